# Implants through sheets, worked by hand from the book. A missing score is 10, and a
# fixer has +1 in each attack.
pack: coc-cyberpunk
sheets:
  cible: {def: 10, init: 1, hp_max: 90, mods: {CON: 9}, attacks: {pistolet-lourd: {mod: 5, damage: 1d10}}}
  griffe: {profile: fixer, stats: {FOR: 14}, paths: {cyber-implants: 1}, implants: {arme-de-contact: 1}}
  rasoir: {profile: fixer, stats: {FOR: 12, DEX: 16}, paths: {cyber-implants: 1}, implants: {arme-de-contact: {weapon: cyberdigilames}}}
  commando: {profile: chrome, paths: {chrome-commando: 4, cyber-implants: 1}, implants: {arme-de-contact: 1}}
  paume: {profile: fixer, stats: {FOR: 14}, paths: {cyber-implants: 3}, implants: {arme-a-distance: {weapon: cyberpistolet-moyen}, interface-neurale: 1}}
  peau: {profile: fixer, hp_max: 60, paths: {cyber-implants: 3}, implants: {armure-dermale: 1}}
  plaque: {profile: fixer, hp_max: 60, paths: {cyber-implants: 4}, armour: armure-balistique, implants: {armure-dermale: 2}}
  bras: {profile: fixer, hp_max: 60, paths: {cyber-implants: 5}, implants: {bras-cybernetiques: 1}}
  manchot: {profile: fixer, stats: {CHA: 12}, paths: {cyber-implants: 5}, implants: {bras-cybernetiques: 1, arme-de-contact: 1, arme-a-distance: 1}}
  prise: {profile: fixer, stats: {INT: 16, DEX: 12}, paths: {cyber-implants: 1}, implants: {interface-neurale: 1}}
  jambes: {profile: fixer, hp_max: 60, paths: {cyber-implants: 5}, implants: {jambes-cybernetiques: 1}}
  vif: {profile: fixer, paths: {cyber-implants: 3}, implants: {reflexes-cables: 1}}
  eclair: {profile: fixer, stats: {INT: 12}, paths: {cyber-implants: 5}, implants: {reflexes-cables: {grade: 2, tech: bio}}}
  logiciel: {profile: fixer, paths: {cyber-implants: 3}, implants: {reflexologiciels: 1}}
  expert: {profile: fixer, paths: {cyber-implants: 5}, implants: {reflexologiciels: 2}}
  muscle: {profile: fixer, stats: {DEX: 10}, paths: {cyber-implants: 3}, implants: {renforcement-musculaire: 1}}
  colosse: {profile: fixer, paths: {cyber-implants: 5}, implants: {renforcement-musculaire: {grade: 2, points: {FOR: 6}}}}
  coeur: {profile: fixer, paths: {cyber-implants: 3}, implants: {renforcement-vital: 1}}
  roc: {profile: fixer, paths: {cyber-implants: 5}, implants: {renforcement-vital: 2}}
  oeil: {profile: fixer, paths: {cyber-implants: 1}, implants: {sens-cybernetises: 1}}
  sirene:
    profile: fixer
    paths: {cyber-implants: 3}
    implants: {adaptation-sous-marine: {tech: bio}, systeme-filtrant: {tech: bio}, systeme-pherohormonal: 1}
  lezard: {profile: fixer, hp_max: 20, paths: {cyber-implants: 3}, implants: {tissus-regenerants: 1}}

  mark: {profile: fixer, paths: {cyber-implants: 1}, implants: {armure-dermale: 1}}
  mark-apres: {profile: fixer, paths: {cyber-implants: 3}, implants: {armure-dermale: 1, interface-neurale: 1, sens-cybernetises: 1}}
  spezer: {profile: fixer, hp_max: 20, stats: {CON: 15, CHA: 12}, paths: {cyber-implants: 3}, implants: {reflexes-cables: {grade: 2, wild: true}}}
  spezer-apres: {profile: fixer, paths: {cyber-implants: 4}, implants: {reflexes-cables: {grade: 2, wild_from: 2}}}
  spezer-alpha:
    profile: fixer
    paths: {cyber-implants: 4}
    implants: {interface-neurale: 1, systeme-filtrant: 1, arme-de-contact: {alpha: true}, sens-cybernetises: {alpha: true}}
  vif-argent: {profile: fixer, hp_max: 20, implants: {armure-dermale: {alpha: true, wild: true}}}
  sans-rang: {profile: fixer, implants: {sens-cybernetises: 1}}
  neo: {profile: hacker, implants: {}, weapons: pistolet-leger}
  trinity: {profile: hacker, paths: {cyber-implants: 2}, implants: {interface-neurale: 1, sens-cybernetises: 1}}
  molly:
    profile: chrome
    hp_max: 30
    stats: {CHA: 15}
    paths: {chrome: 4}
    implants: {interface-neurale: 1, armure-dermale: 2, reflexes-cables: 2, reflexologiciels: 1}
  ancien: {profile: fixer, stats: {CHA: 12}, paths: {cyber-implants: 2}}
  sbire: {like: garde, implants: {reflexologiciels: 2}}
  temoin: {like: garde}

  machine:
    profile: fixer
    paths: {homme-machine: 5}
    implants: {armure-dermale: 2, bras-cybernetiques: 1, jambes-cybernetiques: 1, reflexes-cables: 1, reflexologiciels: 1}
  alpha: {profile: fixer, paths: {cyber-implants: 2, implants-alpha: 1}, implants: {interface-neurale: 1, systeme-pherohormonal: 1}}
  alpha-bio: {profile: fixer, paths: {cyber-implants: 2, implants-alpha: 1}, implants: {interface-neurale: 1, systeme-pherohormonal: {spared: true}}}
  alpha-3: {profile: fixer, paths: {cyber-implants: 2, implants-alpha: 3}, implants: {interface-neurale: 1, sens-cybernetises: 1, reflexes-cables: 1}}
  alpha-5: {profile: fixer, level: 20, paths: {cyber-implants: 5, implants-alpha: 5}, implants: {reflexes-cables: 3}}
  troisieme: {profile: fixer, hp_max: 60, paths: {chrome: 5}, implants: {armure-dermale: 3, reflexologiciels: 3, renforcement-musculaire: 3}}
cases:
  - {name: "implants/arme-de-contact: claws have +2 and add FOR", source: p. 267, run: attack -a griffe -t cible, dice: [10, 5], expect: {total: 15, damage: 7}}
  - {name: "implants/arme-de-contact: razors add DEX in place of FOR", source: p. 267, run: attack -a rasoir -t cible, dice: [10, 3], expect: {total: 14, damage: 6}}
  - {name: "implants/arme-de-contact: a commando's claws are d8 and critical on 18", source: p. 267, run: attack -a commando -t cible, dice: [18, 7], expect: {damage: 14}}
  - {name: "implants/arme-a-distance: +2, and nothing from an interface", source: p. 267, run: attack -a paume -t cible --use arme-interfacee, dice: [10, 7], expect: {total: 13, damage: 7}}
  - name: "implants/armure-dermale: grade 1 stops 3 and raises the threshold by 3"
    source: p. 267
    steps:
      - {run: damage -t peau --damage 15, expect: {damage: 12, outcome: hurt}}
      - {run: damage -t peau --damage 16, dice: [12], expect: {damage: 13, outcome: serious-wound}}
      - {run: damage -t peau --damage 4 --type mental, expect: {damage: 4}}
  - name: "implants/armure-dermale: grade 2 stops 5, not 8, and does not add to a vest"
    source: p. 267
    steps:
      - {run: damage -t plaque --damage 19, expect: {damage: 14, outcome: hurt}}
      - {run: attack -a cible -t plaque, dice: [12, 9], expect: {damage: 1}}
  - name: "implants/bras-cybernetiques: blows, climbing and the threshold"
    source: p. 267
    steps:
      - {run: attack -a bras -t cible, dice: [10, 3], expect: {total: 13, damage: 5, hp: 85}}
      - {run: test -a bras -s for --use bras, dice: [10], expect: {total: 15}}
      - {run: test -a bras -s for --use escalade, dice: [10], expect: {total: 20}}
      - {run: damage -t bras --damage 10, expect: {outcome: hurt}}
  - {name: "implants/bras-cybernetiques: one weapon in them costs no CHA", source: p. 267, steps: [{run: game show manchot, expect: {implants_toll.cha: 2}}]}
  - name: "implants/interface-neurale: guns and vehicles"
    source: p. 267
    steps:
      - {run: attack -a prise -t cible -w pistolet-leger --use arme-interfacee, dice: [10, 1], expect: {total: 13}}
      - {run: test -a prise -s dex --use vehicule-interface, dice: [10], expect: {total: 15}} # INT +3, and 2
  - name: "implants/jambes-cybernetiques: a fall is 10 m shorter"
    source: pp. 267-268
    steps:
      - {run: fall -a jambes --height 13 --no-test, dice: [4], expect: {damage: 4}}
      - {run: test -a jambes -s for --use jambes, dice: [10], expect: {total: 15}}
      - {run: damage -t jambes --damage 11, expect: {outcome: hurt}}
  - {name: "implants/reflexes-cables: grade 1 gives +6", source: p. 268, steps: [{run: game show vif, expect: {init: 16, mods.cha: -1}}]}
  - name: "implants/reflexes-cables: grade 2 gives +12 in all, and each grade takes its point"
    source: pp. 264, 268
    steps:
      - {run: game show eclair, expect: {init: 22, mods.int: 0, implants_toll: {con: 0, int: 2, cha: 0, price: 0}, implants.0.value: 25000}}
  - name: "implants/reflexologiciels: +1, then +2"
    source: p. 268
    steps:
      - {run: game show logiciel, expect: {init: 11, def: 11, melee: 2, ranged: 2}}
      - {run: game show expert, expect: {init: 12, def: 12, melee: 3, ranged: 3}}
      - {run: test -a expert -s dex --use pilotage, dice: [10], expect: {total: 12}}
  - name: "implants/renforcement-musculaire: 3 points, then 6, where the sheet says"
    source: p. 268
    steps:
      - {run: game show muscle, expect: {mods.for: 1, init: 11}}
      - {run: game show colosse, expect: {mods.for: 3, init: 10}}
  - name: "implants/renforcement-vital: grade 1"
    source: p. 268
    steps:
      - {run: game show coeur, expect: {hp_max: 13}}
      - {run: test -a coeur -s con, dice: [3, 14], expect: {total: 14}}
  - name: "implants/renforcement-vital: grade 2 adds CON, and is never weakened"
    source: p. 268
    steps:
      - {run: game show roc, expect: {hp_max: 14}}
      - {run: test -a roc -s per --wounded --condition affaibli, dice: [15], expect: {total: 15}}
  - name: "implants/sens-cybernetises: PER, flashes and dim light"
    source: p. 268
    steps:
      - {run: game show oeil, expect: {mods.per: 1}}
      - {run: flash-grenade -a oeil, dice: [], expect: {rounds: 0}}
      - {run: attack -a oeil -t cible -w pistolet-leger --light dim --distance 20, dice: [5], expect: {total: 6, dice.0.sides: 20}}
  - {name: "implants/adaptation-sous-marine: +10 to swim", source: p. 268, run: test -a sirene -s for --use natation, dice: [5], expect: {total: 15}}
  - name: "implants/systeme-filtrant: no poison takes hold"
    source: pp. 268-269
    steps:
      - {run: poison -a sirene --poison violent, dice: [], expect: {outcome: resisted, damage: 0}}
      - {run: damage -t sirene --damage 5 --type poison, expect: {damage: 0}}
      - {run: test -a sirene -s con --use milieu-hostile, dice: [5], expect: {total: 15}}
  - name: "implants/systeme-pherohormonal: +5 to read and to sway"
    source: p. 269
    steps:
      - {run: test -a sirene -s per --use emotions, dice: [5], expect: {total: 10}}
      - {run: test -a sirene -s cha --use persuasion, dice: [5], expect: {total: 10}}
  - name: "implants/tissus-regenerants: 5 HP an hour"
    source: p. 269
    steps:
      - {run: game set lezard hp=10}
      - {run: power tissus-regenerants -a lezard}
      - {run: game show lezard, expect: {hp: 15}}

  # What they cost
  - name: an implant past its rank's limit takes CON, until a later rank brings it
    source: p. 265
    steps:
      - {run: game show mark, expect: {implants_toll: {con: 1, int: 0, cha: 1, price: 5000}, mods.con: -1, cyberlose: {threshold: 2, dc: 11}}}
      - {run: game show mark-apres, expect: {implants_toll.con: 0, implants_toll.cha: 3}}
  - name: wild implants take CON, and count in the cyberlose that a blow calls for
    source: p. 265 # at the listed prices, 25,000 in all
    steps:
      - {run: game show spezer, expect: {implants_toll: {con: 5, int: 0, cha: 2, price: 25000}, cyberlose: {threshold: 10, dc: 17}}}
      - {run: damage -t spezer --damage 9, dice: []}
      - {run: damage -t spezer --damage 1, dice: [16]}
      - {run: calm-down -a spezer, dice: [17], expect: {dc: 17, outcome: calm, lifted: frenesie-des-implants}}
      - {run: cyberlose -a spezer, dice: [16], expect: {threshold: 10, outcome: frenzy}}
  - {name: a rank takes in one wild grade, source: p. 265, steps: [{run: game show spezer-apres, expect: {implants_toll.con: 3, cyberlose: {threshold: 10, dc: 16}}}]}
  - name: two alpha implants take one point between them, and one of threshold each
    source: p. 270
    steps:
      - {run: game show spezer-alpha, expect: {implants_toll: {con: 0, int: 0, cha: 3, price: 20000}, cyberlose: {threshold: 6, dc: 14}}}
  - name: a wild alpha implant alone brings cyberlose
    source: p. 270
    steps:
      - {run: game show vif-argent, expect: {implants_toll: {con: 1, int: 0, cha: 0, price: 30000}, cyberlose: {threshold: 1, dc: 12}}}
      - {run: game set vif-argent hp=2}
      - {run: damage -t vif-argent --damage 4, dice: [11]}
      - {run: attack -a vif-argent -t cible -w pistolet-leger, dice: [10, 3], expect: {total: 12, damage: 4}}
  - {name: an implant with no rank is wild, source: p. 265, steps: [{run: game show sans-rang, expect: {implants.0.wild: true, implants_toll.con: 1}}]}
  - name: a hacker's interface is the first rank, takes no CHA, and counts once
    source: p. 266
    steps:
      - {run: game show neo, expect: {implants_toll.cha: 0, cyberlose: {threshold: 2, dc: 11}}}
      - {run: attack -a neo -t cible --use arme-interfacee, dice: [10, 1], expect: {total: 11}}
      - {run: game show trinity, expect: {implants_toll: {con: 0, int: 0, cha: 1, price: 0}}}
  - name: chosen implants replace the chrome path's own, and its fourth rank takes one point for two
    source: p. 266
    steps:
      - {run: game show molly, expect: {init: 23, mods.per: 0, mods.cha: 0, implants_toll.cha: 5, implants_toll.con: 0, cyberlose.threshold: 8}}
      - {run: damage -t molly --damage 9, expect: {damage: 4}}
      - {run: attack -a molly -t cible -w pistolet-leger --condition frenesie-du-chrome, dice: [10, 3, 2], expect: {total: 15, damage: 5}}
  - {name: a sheet that lists no implant keeps its scores, steps: [{run: game show ancien, expect: {mods.cha: 1}}]}
  - name: an NPC's implants need no rank
    source: p. 268
    steps:
      - {run: game show temoin, expect: {def: 10}}
      - {run: game show sbire, expect: {def: 12, implants_toll.con: 0}}

  # The paths that bring them
  - {name: "cyber-implants/premier-implant: 5,000 NY", source: p. 264, steps: [{run: game show oeil, expect: {implants_toll.con: 0}}]}
  - {name: "cyber-implants/second-implant: 5,000 NY", source: p. 264, steps: [{run: game show trinity, expect: {implants_toll.con: 0}}]}
  - {name: "cyber-implants/troisieme-implant: 10,000 NY", source: p. 264, steps: [{run: game show vif, expect: {implants_toll.con: 0}}]}
  - {name: "cyber-implants/quatrieme-implant: 10,000 NY", source: p. 264, steps: [{run: game show plaque, expect: {implants_toll.con: 0}}]}
  - {name: "cyber-implants/cinquieme-implant: 15,000 NY", source: p. 264, steps: [{run: game show bras, expect: {implants_toll.con: 0}}]}
  - name: "cyber-implants/cyberlose-des-implants: its frenzy adds 1"
    source: p. 264
    run: attack -a vif -t cible -w pistolet-leger --condition frenesie-des-implants
    dice: [10, 3]
    expect: {total: 12, damage: 4}
  - {name: "homme-machine/premier-implant-machine: 10,000 NY", source: p. 277, steps: [{run: game show machine, expect: {implants_toll.con: 0}}]}
  - {name: "homme-machine/second-implant-machine: a point of threshold a rank", source: p. 277, steps: [{run: game show machine, expect: {cyberlose: {threshold: 5, dc: 15}}}]}
  - {name: "homme-machine/troisieme-implant-machine: 15,000 NY", source: p. 277, steps: [{run: game show machine, expect: {implants_toll.price: 0}}]}
  - {name: "homme-machine/quatrieme-implant-machine: 15,000 NY again", source: p. 277, steps: [{run: game show machine, expect: {implants_toll.price: 0}}]}
  - {name: "homme-machine/cinquieme-implant-machine: two for one point", source: p. 277, steps: [{run: game show machine, expect: {implants_toll.cha: 5}}]}
  - name: "implants-alpha/implants-alpha: 2 off the threshold, and a point back"
    source: p. 278
    steps:
      - {run: game show alpha, expect: {implants_toll.cha: 0, implants_toll.int: 1, cyberlose: {threshold: 2, dc: 12}}}
      - {run: game show alpha-bio, expect: {implants_toll.cha: 1, implants_toll.int: 0}}
  - name: "implants-alpha/boost: once a day"
    source: p. 278
    steps:
      - {run: power boost -a alpha-3}
      - {run: game show alpha-3, expect: {boost: 0}}
  - name: "implants-alpha/un-de-plus-c-est-egal: no score and no cyberlose"
    source: p. 278
    steps:
      - {run: game show alpha-3, expect: {implants_toll: {con: 0, int: 0, cha: 1, price: 0}, cyberlose: {threshold: 2, dc: 12}}}
  - {name: "implants-alpha/grade-3: +18, at no further cost", source: p. 278, steps: [{run: game show alpha-5, expect: {init: 28, implants_toll.con: 0, warnings: []}}]}
  - name: the other third grades
    source: p. 278
    steps:
      - {run: game show troisieme, expect: {mods.for: 2, mods.dex: 2, def: 15}} # 10 + 3 + 2 in each score
      - {run: damage -t troisieme --damage 23, expect: {damage: 16, outcome: hurt}}
  - name: "implants/tissus-regenerants: nothing with a serious wound"
    source: p. 269
    steps:
      - {run: damage -t lezard --damage 10, dice: [11], expect: {outcome: serious-wound}}
      - {run: power tissus-regenerants -a lezard, error: would do nothing}
      - {run: game show lezard, expect: {hp: 10}}

  # Other paths that meet implants
  - name: "passe-addict/accoutumance: one implant takes no score"
    source: p. 271
    sheets:
      a: {profile: fixer, paths: {passe-addict: 3, cyber-implants: 2}, implants: {interface-neurale: 1, sens-cybernetises: 1}}
      b:
        profile: fixer
        paths: {passe-addict: 3, cyber-implants: 2, implants-alpha: 1}
        implants: {interface-neurale: 1, systeme-pherohormonal: 1}
    steps:
      - {run: game show a, expect: {implants_toll.cha: 1}}
      - {run: game show b, expect: {implants_toll.cha: 0, implants_toll.int: 0}}
  - name: "chrome-commando/assassin: with implanted claws or razors"
    source: p. 234
    steps:
      - {run: attack -a commando -t cible --use cible-surprise, dice: [10, 7, 1, 2, 3, 4], expect: {damage: 17}}
      - run: attack -a commando -t cible -w cyberdigilames --use cible-surprise
        dice: [10, 5, 1, 2, 3, 4]
        expect: {damage: 15}
  - name: "chrome-commando/corps-a-corps: two attacks with implanted claws or razors"
    source: p. 235
    steps:
      - {run: attack -a commando -t cible --use corps-a-corps, dice: [10, 7, 10, 6], expect: {hits: 2, damage: 13}}
      - {run: attack -a commando -t cible -w cyberdigilames --use corps-a-corps, dice: [10, 4, 10, 5], expect: {damage: 9}}
  - name: "adepte-prouesses-physiques/vif-argent: DEX with implanted blades, once beside martial arts"
    source: pp. 255-256, 276
    sheets:
      a: {profile: fixer, stats: {DEX: 16}, paths: {adepte-prouesses-physiques: 1, cyber-implants: 1}, implants: {arme-de-contact: 1}}
      b:
        profile: fixer
        stats: {DEX: 16}
        paths: {adepte-prouesses-physiques: 1, cyber-arts-martiaux: 1, cyber-implants: 1}
        implants: {arme-de-contact: {weapon: cyberdigilames}}
    steps:
      - {run: attack -a a -d 30, dice: [10], expect: {total: 16}}
      - {run: attack -a b -d 30, dice: [10], expect: {total: 16}}
  - name: "ganger-tribu/gang-pugilat: implanted razors deal 1d6"
    source: p. 238
    sheets:
      a:
        profile: ganger
        paths: {ganger-tribu: 2, cyber-implants: 1}
        abilities: gang-pugilat
        implants: {arme-de-contact: {weapon: cyberdigilames}}
    steps:
      - {run: attack -a a -d 10, dice: [10, 5], expect: {damage: 5, dice.1.sides: 6}}
  - name: "passe-athlete/forme-de-combat: implanted blades go up one die"
    source: pp. 267, 272
    sheets:
      a: {profile: fixer, paths: {passe-athlete: 2, cyber-implants: 1}, abilities: forme-de-combat, implants: {arme-de-contact: 1}}
      b:
        profile: chrome
        paths: {passe-athlete: 2, chrome-commando: 4, cyber-implants: 1}
        abilities: forme-de-combat
        implants: {arme-de-contact: 1}
    steps:
      - {run: attack -a a -d 10, dice: [10, 7], expect: {total: 14, dice.1.sides: 8}}
      - {run: attack -a a -d 10 -w cyberdigilames, dice: [10, 5], expect: {dice.1.sides: 6}}
      - {run: attack -a b -d 10, dice: [10, 9], expect: {dice.1.sides: 10}}
