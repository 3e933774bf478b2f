cash-dm: {name: {fr: cash aux DM, en: cash damage}, kind: cash, page: 232, costs: {luck: 1}, effects: [{on: attack, when: used, dice: "1d(6 + @luck_faces)"}]}
cash-def: # The die comes off the attack, which leaves the same margin.
  name: {fr: cash en DEF, en: cash DEF}
  kind: cash
  page: 232
  costs: {luck: 1}
  effects:
    - {on: attack+not---def, against: true, when: used, bonus: "-1d(6 + @luck_faces)e"}
    - on: attack+--def
      against: true
      when: used
      says: {en: the DEF that is typed must count the die, fr: la DEF saisie doit compter le dé}

sans-armes-lourdes:
  name: {fr: sans armes lourdes, en: no heavy weapons}
  kind: profil
  page: 250
  effects:
    - {on: [lance-grenade, lance-roquette, mitrailleuse-legere, mitrailleuse-moyenne, mitrailleuse-lourde], bonus: -2, damage: -2}
accro-a-la-matrice:
  name: {fr: accro à la matrice, en: hooked on the matrix}
  kind: profil
  page: 239
  effects: [{when: couverture-faible, bonus: -1}, {when: couverture-nulle, bonus: -3}]
eveille: # its mental attack is INT alone, since its magic attack is another score
  name: {fr: éveillé, en: awakened}
  kind: profil
  page: 255
  effects: [{on: matrix, sets: {mental-attack: "@int"}}]
magie-hermetique:
  name: {fr: magie hermétique, en: hermetic magic}
  kind: profil
  page: 257
  effects: [{adds: {mana: "@level + @int"}}, {is: mage}]
magie-chamanique: {name: {fr: magie chamanique, en: shamanic magic}, kind: profil, page: 254, effects: [{adds: {mana: "@level + @cha"}}]}
magie-d-adepte: # mana comes only with a path of spells
  name: {fr: magie d'adepte, en: adept's magic}
  kind: profil
  page: 255
  if: >-
    max(@mage_combat, @mage_mentale, @mage_mana, @chaman_esprits, @chaman_gaia, @chaman_guerisseur,
    @monde_astral, @magie_tactique, @magie_naturelle, @magie_pratique, @magie_toxique)
  effects: [{adds: {mana: "@level - 2 + @cha"}}]
magie-apprise:
  name: {fr: magie apprise, en: learned magic}
  kind: profil
  page: 255
  if: >-
    max(@mage_combat, @mage_mentale, @mage_mana, @chaman_esprits, @chaman_gaia, @chaman_guerisseur,
    @monde_astral, @magie_tactique, @magie_naturelle, @magie_pratique, @magie_toxique)
  effects:
    - adds:
        mana: >-
          @cha + max(@mage_combat, @mage_mentale, @mage_mana, @chaman_esprits, @chaman_gaia, @chaman_guerisseur,
          @monde_astral, @magie_tactique, @magie_naturelle, @magie_pratique, @magie_toxique)
non-eveille: # its sheet's magic is a mental attack, and a spell takes CHA alone
  name: {fr: non éveillé, en: unawakened}
  kind: profil
  page: 255
  effects: [{on: magic+spell, bonus: "@cha - @magic"}]

interface-neurale:
  name: {fr: interface neurale, en: neural interface}
  kind: équipement
  page: 246
  effects:
    - {is: interface}
    - {on: attack, when: arme-interfacee, bonus: 1}
electro-impact: {name: {fr: électro-impact, en: shock edge}, kind: équipement, page: 251, effects: [{on: attack+melee, when: used, dice: 1d6}]}
exosquelette-actif: # gives back half of the armour's penalty
  name: {fr: exosquelette actif, en: powered exoskeleton}
  kind: équipement
  page: 252
  says: {fr: "après 6 heures, donner l'état batterie-vide", en: "after 6 hours, give the condition batterie-vide"}
  effects: [{init: "if(@rigger_techos >= 4, 2, 4)", adds: {for-mod: 2}}, {on: dex, bonus: 4}]

race-elfe: {name: {fr: elfe, en: elf}, kind: race, page: 254,
  effects: [{adds: {for: -2, con: -2, dex: 2, cha: 2}}, {on: attack+unlit, sets: {dark-sight: 30}}]}
race-nain: {name: {fr: nain, en: dwarf}, kind: race, page: 254,
  effects: [{adds: {dex: -2, con: 2}}, {on: attack+unlit, sets: {dark-sight: 30}}]}
race-orque: {name: {fr: orque, en: ork}, kind: race, page: 254,
  effects: [{adds: {for: 2, con: 2, int: -2, cha: -2}}, {on: attack+unlit, sets: {dark-sight: 30}}]}
race-troll: {name: {fr: troll, en: troll}, kind: race, page: 254,
  effects: [{adds: {for: 4, con: 4, cha: -4, int: -2, dex: -2}}, {on: attack+unlit, sets: {dark-sight: 30}}]}

# What summoned spirits are made of.
corps-invoque:
  name: {fr: corps invoqué, en: summoned body}
  kind: creature
  page: 258
  effects:
    - {is: [magical, spirit]}
    - on: [attack+not-magic+not-spell+not-magique, damage+firearm+not-magique, blast,
        power+not-spell+not-magique+not-feu+not-froid+not-electricite+not-acide+not-poison+not-son+not-mental+not-sacre+not-impie]
      dr: 10
corps-elementaire: {name: {fr: corps élémentaire, en: elemental body}, kind: creature, page: 258, effects: [{is: elemental}]}
corps-de-feu: {name: {fr: corps de feu, en: body of fire}, kind: creature, page: 258, effects: [{on: feu, negates: true}]}
corps-de-froid: {name: {fr: corps de froid, en: body of cold}, kind: creature, page: 258, effects: [{on: froid, negates: true}]}
corps-de-foudre: {name: {fr: corps de foudre, en: body of lightning}, kind: creature, page: 258, effects: [{on: electricite, negates: true}]}

# A shaman's totem: ranks 2 and 4 of chaman-esprits.
totem-ours:
  name: {fr: Totem ours, en: Bear totem}
  kind: choix
  page: 259
  effects: [{on: test, when: intimidation, bonus: 5}]
totem-superieur-ours:
  name: {fr: Totem supérieur ours, en: Greater bear totem}
  kind: choix
  page: 259
  effects: [{adds: {for: 2}}, {on: for, best: true}]
totem-panthere:
  name: {fr: Totem panthère, en: Panther totem}
  kind: choix
  page: 259
  effects: [{on: test, when: acrobatie, bonus: 5}]
totem-superieur-panthere:
  name: {fr: Totem supérieur panthère, en: Greater panther totem}
  kind: choix
  page: 259
  effects: [{adds: {dex: 2}}, {on: dex, best: true}]
totem-loup:
  name: {fr: Totem loup, en: Wolf totem}
  kind: choix
  page: 259
  effects: [{on: test, when: course, bonus: 5}]
totem-superieur-loup:
  name: {fr: Totem supérieur loup, en: Greater wolf totem}
  kind: choix
  page: 259
  effects: [{adds: {con: 2}}, {on: con, best: true}]
totem-renard:
  name: {fr: Totem renard, en: Fox totem}
  kind: choix
  page: 259
  effects: [{on: test, when: discretion, seen: ambush, bonus: 5}]
totem-superieur-renard:
  name: {fr: Totem supérieur renard, en: Greater fox totem}
  kind: choix
  page: 259
  effects: [{adds: {int: 2}}, {on: int, best: true}]
totem-corbeau:
  name: {fr: Totem corbeau, en: Raven totem}
  kind: choix
  page: 259
  effects: [{on: test, when: [observation, vue], bonus: 5}]
totem-superieur-corbeau:
  name: {fr: Totem supérieur corbeau, en: Greater raven totem}
  kind: choix
  page: 259
  effects: [{adds: {per: 2}}, {on: per, best: true}]
totem-aigle:
  name: {fr: Totem aigle, en: Eagle totem}
  kind: choix
  page: 259
  effects: [{on: test, when: persuasion, bonus: 5}]
totem-superieur-aigle:
  name: {fr: Totem supérieur aigle, en: Greater eagle totem}
  kind: choix
  page: 259
  effects: [{adds: {cha: 2}}, {on: cha, best: true}]
# What the paths of profiles and backgrounds leave to the player's choice.
griffes-du-commando:
  name: {fr: griffes du commando, en: commando's claws}
  kind: choix
  page: 235
  effects:
    - {on: attack+unarmed, deals: 1d6, is: lethal}
    - {on: attack+unarmed+not-extra, when: [cible-surprise, assassin], seen: vs-surpris, damage: (@chrome_commando)d6, is: sneak}
    - {on: cyberlose, sets: {added-ranks: 1}}
digilames-du-commando:
  name: {fr: digilames du commando, en: commando's finger razors}
  kind: choix
  page: 235
  effects:
    - {on: attack+unarmed, damage: "@dex - @for", is: lethal}
    - {on: attack+unarmed+not-extra, when: [cible-surprise, assassin], seen: vs-surpris, damage: (@chrome_commando)d6, is: sneak}
    - {on: cyberlose, sets: {added-ranks: 1}}
petit-fute-init:
  name: {fr: petit futé (Init.), en: street smart (initiative)}
  kind: choix
  page: 236
  effects: [{init: "(@int <= 0)"}]
petit-fute-def:
  name: {fr: petit futé (DEF), en: street smart (DEF)}
  kind: choix
  page: 236
  effects: [{def: "(@int <= 0)"}]
gang-contact:
  name: {fr: gang des armes de contact, en: melee gang}
  kind: choix
  page: 237
  effects: [{on: attack+melee+not-unarmed, bonus: 1, damage: 1}]
gang-armes-a-feu:
  name: {fr: gang des armes à feu, en: gun gang}
  kind: choix
  page: 237
  effects: [{on: attack+firearm, bonus: 1, damage: 1}]
gang-motos:
  name: {fr: gang de motards, en: biker gang}
  kind: choix
  page: 238
  effects:
    - {on: dex, when: moto, bonus: 5}
    - {on: attack+driving, when: moto, ignores: driving}
gang-pugilat:
  name: {fr: gang de pugilistes, en: brawling gang}
  kind: choix
  page: 238
  effects: [{def: 2}, {on: [attack+unarmed, attack+cybergriffes, attack+cyberdigilames], deals: 1d6}]
forme-for: {name: {fr: forme (FOR), en: form (FOR)}, kind: choix, page: 272, effects: [{adds: {for: 2}}]}
forme-dex: {name: {fr: forme (DEX), en: form (DEX)}, kind: choix, page: 272, effects: [{adds: {dex: 2}}]}
forme-con: {name: {fr: forme (CON), en: form (CON)}, kind: choix, page: 272, effects: [{adds: {con: 2}}]}
forme-de-combat:
  name: {fr: forme de combat, en: fighting form}
  kind: choix
  page: 272
  effects:
    - {adds: {melee: 1}}
    - {on: [attack+unarmed, attack+cybergriffes, attack+cyberdigilames], sets: {more-sides: 2}}
enveloppe-for: {name: {fr: enveloppe (FOR), en: shell (FOR)}, kind: choix, page: 272, effects: [{adds: {for: -2}}]}
enveloppe-con: {name: {fr: enveloppe (CON), en: shell (CON)}, kind: choix, page: 272, effects: [{adds: {con: -2}}]}
formation-au-contact:
  {name: {fr: formation au contact, en: melee training}, kind: choix, page: 275, effects: [{adds: {melee: 1}}]}
formation-au-tir:
  {name: {fr: formation au tir, en: marksmanship}, kind: choix, page: 275, effects: [{adds: {ranged: 1}}]}
machine: {name: {en: machine}, kind: creature, page: 242, effects: [{is: non-living}, {on: poison, negates: true}]}
telecommande: {name: {fr: télécommandé, en: remote-controlled}, kind: creature, page: 242, effects: [{is: led}]}

# A vehicle's plating, which its driver's sheet lists
blindage-leger:
  name: {fr: blindage léger, en: light plating}
  kind: gadget
  page: 253
  effects: [{on: test+driving, sets: {hull-plating: "2 + 2 * (@rigger_techos >= 4)", hull-agi: -1}}]
blindage-moyen:
  name: {fr: blindage moyen, en: medium plating}
  kind: gadget
  page: 253
  effects: [{on: test+driving, sets: {hull-plating: "4 + 2 * (@rigger_techos >= 4)", hull-agi: -2}}]
blindage-lourd:
  name: {fr: blindage lourd, en: heavy plating}
  kind: gadget
  page: 253
  effects: [{on: test+driving, sets: {hull-plating: "6 + 2 * (@rigger_techos >= 4)", hull-agi: -3}}]
