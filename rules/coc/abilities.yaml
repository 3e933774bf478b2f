# What a path leaves to the player's choice: exploits physiques 2 and 5, fixeur 5.
specialite-for: {name: {fr: Spécialité de FOR, en: FOR speciality}, kind: choix, page: 22, effects: [{on: attack+melee, damage: 1}]}
specialite-dex: {name: {fr: Spécialité de DEX, en: DEX speciality}, kind: choix, page: 22, effects: [{def: 1}]}
specialite-con: {name: {fr: Spécialité de CON, en: CON speciality}, kind: choix, page: 22, effects: [{hp: 3}]}
specialite-contact: {name: {fr: Spécialité de contact, en: Melee speciality}, kind: choix, page: 22, effects: [{adds: {melee: 1}}]}
specialite-distance: {name: {fr: Spécialité de distance, en: Ranged speciality}, kind: choix, page: 22, effects: [{adds: {ranged: 1}}]}
entrainement-for: {name: {fr: Entraînement de FOR, en: FOR training}, kind: choix, page: 22, effects: [{adds: {for: 2}}, {on: for, best: true}]}
entrainement-dex: {name: {fr: Entraînement de DEX, en: DEX training}, kind: choix, page: 22, effects: [{adds: {dex: 2}}, {on: dex, best: true}]}
entrainement-con: {name: {fr: Entraînement de CON, en: CON training}, kind: choix, page: 22, effects: [{adds: {con: 2}}, {on: con, best: true}]}
pourvoyeur-dex: {name: {fr: Pourvoyeur adroit, en: Deft supplier}, kind: choix, page: 122, effects: [{adds: {dex: 2}}]}
pourvoyeur-cha: {name: {fr: Pourvoyeur charmeur, en: Charming supplier}, kind: choix, page: 122, effects: [{adds: {cha: 2}}]}

# Gadgets. Those that shoot or stab are among the weapons too.
chaussure-avec-kit-d-evasion: {name: {fr: Chaussure avec kit d'évasion, en: Escape-kit shoe}, kind: gadget, page: 127,
  effects: [{on: test, when: evasion, bonus: 5}]}
chewing-gum-explosif: {name: {fr: Chewing-gum explosif, en: Explosive chewing gum}, kind: gadget, page: 127,
  power: {aims: area,
    does: [{unless: [moitie, tiers], damage: 6d6}, {when: moitie, damage: 3d6}, {when: tiers, unless: moitie, damage: 2d6}],
    says: {en: "it goes off after 3d6 rounds, within a metre", fr: "il détone après 3d6 tours, dans un rayon d'un mètre"}}}
fibre-optique-d-intrusion: {name: {fr: Fibre optique d'intrusion, en: Spy fibrescope}, kind: gadget, page: 127}
mallette-avec-kit-d-enregistrement: {name: {fr: Mallette avec kit d'enregistrement, en: Recording briefcase}, kind: gadget, page: 127}
mallette-blindee: {name: {fr: Mallette blindée, en: Armoured briefcase}, kind: gadget, page: 127}
montre-detonateur: {name: {fr: Montre-détonateur, en: Detonator watch}, kind: gadget, page: 127}
montre-garrot: {name: {fr: Montre-garrot, en: Garrotte watch}, kind: gadget, page: 129,
  effects: [{on: attack+unarmed, when: used, bonus: -5, deals: 2d4, damage: "-@for", is: lethal},
    {on: attack+unarmed, when: used, after: hit, does: [{inflict: [{state: immobilise, held: true}, {state: etrangle, held: true},
      {state: gorge-serree, for: 1}]}]}]}
ordinateur-fusil: {name: {fr: Ordinateur-fusil, en: Laptop rifle}, kind: gadget, page: 129,
  effects: [{on: attack+ordinateur-fusil, says: {en: "2d6 rounds to put together, and four bullets",
      fr: "2d6 tours de montage, et quatre balles"}}]}
paquet-de-cigarettes-radio: {name: {fr: Paquet de cigarettes radio, en: Cigarette-pack radio}, kind: gadget, page: 129}
parapluie-pare-balles: {name: {fr: Parapluie pare-balles, en: Bulletproof umbrella}, kind: gadget, page: 129,
  effects: [{on: attack, when: used, def: 4}, {on: [attack+firearm, damage+firearm], against: true, when: used, dr: 5, is: pierced}]}
pistolet-de-poche: {name: {fr: Pistolet de poche, en: Pocket pistol}, kind: gadget, page: 129,
  effects: [{on: conceal+pistolet-de-poche, says: {en: "it takes PER 20 to spot, but a thorough search finds it",
      fr: "il faut PER 20 pour le repérer, mais une vraie fouille le trouve"}}]}
stylo-lance-missile: {name: {fr: Stylo lance-missile, en: Missile pen}, kind: gadget, page: 129,
  effects: [{on: attack+stylo-lance-missile, says: {en: "the pen has one shot only",
      fr: "le stylo ne tire qu'une fois"}}]}
telephone-emp: {name: {fr: Téléphone EMP, en: EMP phone}, kind: gadget, page: 129,
  power: {aims: ally, does: [{damage: 1d6, type: electricite, inflict: [{state: etourdi, for: 1d6}]}],
    says: {en: "electronics fail within 10 metres; the target is whoever holds it", fr: "l'électronique lâche à 10 mètres ; la cible est celui qui le tient"}}}
telephone-espion: {name: {fr: Téléphone espion, en: Spy phone}, kind: gadget, page: 129}

# A vehicle's fittings, which its driver's sheet lists. The rule vehicles.fittings has their other figures.
blindage: {name: {fr: Blindage, en: Armour plating}, kind: gadget, page: 130,
  effects: [{on: test+driving, sets: {hull-def: 2, hull-agi: -1}}]}
chausse-trappe: {name: {fr: Chausse-trappe, en: Caltrops}, kind: gadget, page: 130, uses: {count: 1, per: round},
  effects: [{on: test+driving, when: used, is: caltrops}]}
disperseur-d-huile: {name: {fr: Disperseur d'huile, en: Oil slick}, kind: gadget, page: 130, uses: {count: 1, per: round},
  effects: [{on: test+driving, when: used, is: oil}]}
ecran-de-fumee: {name: {fr: Écran de fumée, en: Smoke screen}, kind: gadget, page: 130, uses: {count: 1, per: round},
  effects: [{on: test+driving, when: used, is: smoke}]}
nitro: {name: {fr: Nitro, en: Nitro}, kind: gadget, page: 130, uses: {count: 1, per: round},
  effects: [{on: test+driving, when: used, is: nitro}]}
pneus-anti-crevaison: {name: {fr: Pneus anti-crevaison, en: Run-flat tyres}, kind: gadget, page: 130,
  effects: [{on: test+driving, is: run-flat}]}
plaque-pivotante: {name: {fr: Plaque pivotante, en: Revolving number plate}, kind: gadget, page: 131,
  effects: [{on: test, allies: true, bonus: -5}]} # whoever traces the vehicle names it
vitres-blindees: {name: {fr: Vitres blindées, en: Armoured glass}, kind: gadget, page: 131,
  effects: [{on: test+driving, sets: {hull-dr: 5}}]}
vitres-teintees: {name: {fr: Vitres teintées, en: Tinted windows}, kind: gadget, page: 131,
  power: {aims: self, does: [{inflict: [{state: vitres-en-bascule, for: 1d6}]}],
    says: {en: "the windows then look clear, dark or empty", fr: "les vitres paraissent ensuite claires, noires ou vides"}}}

# A major NPC or a boss
pnj-majeur: {name: {fr: PNJ majeur, en: Major NPC}, kind: creature, page: 135, effects: [{on: defi, risk: 1}]}

# Weaknesses
phobie: {name: {fr: Phobie, en: Phobia}, kind: faiblesse, page: 132,
  effects: [{on: courage, when: used, flags: {dc: 20}}, {on: power+cha, when: peur, immune: effraye}],
  power: {aims: self, roll: {with: cha, is: peur, dc: 20},
    fails: [{only: effraye, inflict: [panique], lift: effraye}, {only: not-panique, inflict: [effraye]}]},
  says: {fr: "d'autres tests si l'exposition dure ou est voulue", en: "further tests if the exposure lasts or is chosen"}}
dependance: {name: {fr: Dépendance, en: Addiction}, kind: faiblesse, page: 132,
  power: {aims: self, does: [{only: en-manque, inflict: [affaibli]}, {inflict: [distrait, en-manque]}]}} # for each day without
demon-du-jeu: {name: {fr: Démon du jeu, en: Gambling}, kind: faiblesse, page: 132,
  power: {aims: self, roll: {with: cha, dc: 20}, fails: [{inflict: [distrait]}]}}
gout-de-la-violence: {name: {fr: Goût de la violence, en: Taste for violence}, kind: faiblesse, page: 132,
  power: {aims: self, roll: {with: cha, dc: 20}, fails: [{inflict: [distrait]}]}}
hypersexualite: {name: {fr: Hypersexualité, en: Hypersexuality}, kind: faiblesse, page: 132,
  power: {aims: self, roll: {with: cha, dc: 20}, fails: [{inflict: [distrait]}]}}
attachement-emotionnel: {name: {fr: Attachement émotionnel, en: Emotional attachment}, kind: faiblesse, page: 133,
  effects: [{on: attack, when: vengeance, bonus: 1, damage: 1}],
  power: {aims: self, does: [{inflict: [{state: distrait, for: 1d6}]}]}}

# The bestiary's, whose figures often differ from a path's ability of the same name.
formation-scientifique: {name: {fr: Formation scientifique, en: Scientific training}, kind: creature, page: 303,
  effects: [{on: test, when: [sciences, science-choisie], bonus: 5}, {on: test, when: science-choisie, bonus: 5}]}
grosse-tete: {name: {fr: Grosse tête, en: Egghead}, kind: creature, page: 303}
attaque-double: {name: {fr: Attaque double, en: Double attack}, kind: creature, page: 303, limited: true,
  uses: {count: 1, per: round},
  effects: [{on: attack, when: used, extra: 1}, {on: attack+extra+not-earned, when: used, weakens: true}]}
capitaine: {name: {fr: Capitaine, en: Captain}, kind: creature, page: 304,
  effects: [{on: [attack, initiative], allies: true, stack: chef, bonus: 2}, {on: attack, allies: true, stack: chef, damage: 2}]}
commandant: {name: {fr: Commandant, en: Commander}, kind: creature, page: 304,
  effects: [{on: [attack, initiative], allies: true, stack: chef, bonus: 3}, {on: attack, allies: true, stack: chef, damage: 3}, {when: escorte, halves: true}]}
tireur-d-elite: {name: {fr: Tireur d'élite, en: Sharpshooter}, kind: creature, page: 304,
  effects: [{on: attack+ranged, when: used, dice: 2d6, weakens: true}]}
ignorer-la-douleur: {name: {fr: Ignorer la douleur, en: Ignore the pain}, kind: creature, page: 304,
  uses: {count: 1, per: scene},
  effects: [{on: [attack, damage, blast, power], spares: true}]}
attaque-deloyale: {name: {fr: Attaque déloyale, en: Sneak attack}, kind: creature, page: 305,
  effects: [{on: attack, when: [dans-le-dos, cible-surprise], seen: vs-surpris, damage: 2d6, is: sneak}]}
discretion: {name: {fr: Discrétion, en: Sneaking}, kind: creature, page: 305,
  effects: [{on: dex+not-ambush, when: discretion, bonus: 5}, {on: ambush, bonus: 5}]}
malediction: {name: {fr: Malédiction, en: Curse}, kind: creature, page: 305, limited: true,
  power: {roll: {with: magic, against: magic}, does: [{inflict: [{state: malediction, for: 1d6}]}]}}
choc: {name: {fr: Choc, en: Shock}, kind: creature, page: 305, limited: true,
  power: {roll: {with: magic, against: def}, spell: true, does: [{damage: 1d6 + @cha, type: magique}, {save: {stat: for, dc: 15}, inflict: [renverse]}]}}
chef-spirituel: {name: {fr: Chef spirituel, en: Spiritual leader}, kind: creature, page: 305,
  effects: [{on: [attack, initiative], allies: true, stack: chef, bonus: 1}, {on: attack, allies: true, stack: chef, damage: 1}]}
chef-spirituel-du-grand-pretre: {name: {fr: Chef spirituel du grand prêtre, en: High priest's leadership}, kind: creature, page: 305,
  effects: [{on: [attack, initiative], when: chef-spirituel, allies: true, stack: chef, bonus: 2}, {on: attack, when: chef-spirituel, allies: true, stack: chef, damage: 2}]}
chair-a-canon: {name: {fr: Chair à canon, en: Cannon fodder}, kind: creature, page: 305, uses: {count: 1, per: round},
  effects: [{on: attack, when: used, against: true, negates: true, is: diverts,
      says: {fr: un sous-fifre subit ce coup à sa place, en: a minion takes this blow instead}},
    {on: power+not-area, when: used, evades: 1}]}
# The DEF alone: he also has chair-a-canon, which counts its one use a round.
chair-a-canon-du-grand-pretre: {name: {fr: Chair à canon du grand prêtre, en: High priest's cannon fodder}, kind: creature, page: 305,
  effects: [{on: attack, when: sous-fifres, def: 5}]}
charge: {name: {fr: Charge, en: Charge}, kind: creature, page: 306, limited: true,
  effects: [{on: attack+melee, when: used, best: true},
    {on: attack+melee+vs-smaller, when: used, after: hit, does: [{save: {stat: for, against: for}, inflict: [renverse]}]}]}
monture: {name: {fr: Monture, en: Mount}, kind: creature, page: 306,
  effects: [{on: lift, says: {en: "FOR counts twice for carrying",
      fr: "la FOR compte double pour porter"}}]}
embuscade: {name: {fr: Embuscade, en: Ambush}, kind: creature, page: 306-309,
  effects: [{on: ambush, bonus: 5},
    {on: attack, when: cible-surprise, seen: vs-surpris, dice: 1d6},
    {on: attack+vs-weaker, when: cible-surprise, seen: vs-surpris, after: hit, does: [{inflict: [renverse]}]}]}
embuscade-du-serpent: {name: {fr: Embuscade du serpent, en: Snake's ambush}, kind: creature, page: 309, effects: [{on: ambush, bonus: 9}]}
maintenir-sa-proie: {name: {fr: Maintenir sa proie, en: Hold the prey}, kind: creature, page: 306,
  effects: [{on: attack, after: hit, does: [{inflict: [{state: maintenu, held: true}]}]}]}
peau-epaisse: {name: {fr: Peau épaisse, en: Thick hide}, kind: creature, page: 306,
  effects: [{on: [attack+not-magic, damage, blast], shrugs: 5}]}
enrager: {name: {fr: Enrager, en: Enrage}, kind: creature, page: 307-309,
  effects: [{on: attack+melee, when: rage, seen: [enrage, below-half], bonus: 5, dice: 1d6},
    {when: rage, seen: [enrage, below-half], ignores: wound, immune: [effraye, panique]},
    {after: critical, does: [{inflict: [enrage]}]}, {after: halved, does: [{inflict: [enrage]}]},
    {after: falls, does: [{inflict: [{state: dernier-souffle, for: 1}]}]}]}
rage-de-l-ours: {name: {fr: Rage de l'ours, en: Bear's rage}, kind: creature, page: 308,
  effects: [{on: attack+melee, when: [rage, enrager], seen: [enrage, below-half], bonus: 3, dice: 1d6},
    {when: [rage, enrager], seen: [enrage, below-half], ignores: wound, immune: [effraye, panique]},
    {after: critical, does: [{inflict: [enrage]}]}, {after: halved, does: [{inflict: [enrage]}]},
    {after: falls, does: [{inflict: [{state: dernier-souffle, for: 1}]}]}]}
passage-par-les-arbres: {name: {fr: Passage par les arbres, en: Through the trees}, kind: creature, page: 307}
encerclement: {name: {fr: Encerclement, en: Encircle}, kind: creature, page: 307,
  effects: [{on: attack+melee, when: surnombre, def: 5}]}
quadrupede: {name: {fr: Quadrupède, en: Quadruped}, kind: creature, page: 45, effects: [{on: chase+not-driving, is: quadrupede}]}
lent: {name: {fr: Lent, en: Slow}, kind: creature, page: 308,
  effects: [{on: chase+not-driving, says: {en: "15 m a move, for which the book gives no modifier",
      fr: "15 m par mouvement, sans modificateur prévu par le livre"}}]}
vol: {name: {fr: Vol, en: Flight}, kind: creature, page: 308, effects: [{on: chase+not-driving, is: volant}],
  says: {fr: "en vol, 20 m par mouvement pour une nuée, 40 m pour un drone", en: "in flight, 20 m a move for a swarm, 40 m for a drone"}}
recouvrir: {name: {fr: Recouvrir, en: Engulf}, kind: creature, page: 308, limited: true,
  effects: [{on: attack, when: used, after: hit, does: [{inflict: [{state: recouvert, held: true}]}]}]}
cibles-multiples: {name: {fr: Cibles multiples, en: Many targets}, kind: creature, page: 308, effects: [{on: [attack+not-area, damage+not-area], cap: 1}]}
immunite-aux-attaques-conventionnelles: {name: {fr: Immunité aux attaques conventionnelles, en: Immune to ordinary attacks}, kind: creature, page: 308,
  effects: [{on: [attack+not-area, damage+not-area], negates: true}]}
poison: {name: {fr: Poison, en: Poison}, kind: creature, page: 308,
  effects: [{is: venomous}, {on: attack, after: hit, does: [{save: {stat: con, dc: 10}, type: poison, faints: true}]},
    {on: attack, when: recouvrir, after: hit, does: [{only: recouvert, inflict: [{state: couvert-d-araignees, held: true}]}]}]}
etreinte: {name: {fr: Étreinte, en: Constrict}, kind: creature, page: 309,
  effects: [{on: attack, after: hit,
    does: [{save: {stat: [for, dex], against: for}, inflict: [renverse, {state: etreint, held: true}]}]}]}
venin: {name: {fr: Venin, en: Venom}, kind: creature, page: 309,
  effects: [{is: venomous}, {on: attack, after: hit,
    does: [{save: {stat: con, dc: 15}, type: poison, inflict: [{state: envenime, for: 1d6, doses: 3}, {state: mordu, same: true, unit: hours, doses: 3}]}]}]}
crachat: {name: {fr: Crachat, en: Spit}, kind: creature, page: 309, limited: true,
  power: {does: [{save: {stat: dex, dc: 12}, inflict: [{state: aveugle, for: 1d6}]}]}}
agripper: {name: {fr: Agripper, en: Grab}, kind: creature, page: 311,
  effects: [{on: attack, natural: 15, after: hit, does: [{inflict: [{state: agrippe, held: true}]}, {save: {stat: for, dc: 12}, inflict: [renverse]}]}]}
attaque-en-meute: {name: {fr: Attaque en meute, en: Pack attack}, kind: creature, page: 311, effects: [{on: attack, when: meute, bonus: 2}]}
renverser: {name: {fr: Renverser, en: Knock down}, kind: creature, page: 311,
  effects: [{on: attack, natural: 15, after: hit, does: [{save: {stat: for, dc: 15}, inflict: [renverse]}]}]}
rapide: {name: {fr: Rapide, en: Fast}, kind: creature, page: 311, gm: true,
  effects: [{on: chase+not-driving, is: rapide, says: {en: "no bonus under a ceiling lower than 3 m", fr: "pas de bonus sous un plafond de moins de 3 m"}}]}
