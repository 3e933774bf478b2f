# The paths of cyberpunk's profiles, worked out from the book.
pack: coc-cyberpunk
cases:
  - name: "chrome-tireur/interface-d-arme: +1 with a gun, and no cover"
    source: p. 233
    sheets:
      a: {profile: chrome, paths: {chrome-tireur: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --cover 5, dice: [9, 3], expect: {total: 12, damage: 3}}
  - name: "chrome-tireur/precision: +2 damage within range only"
    source: p. 233
    sheets:
      a: {profile: chrome, paths: {chrome-tireur: 2}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen, dice: [9, 3], expect: {damage: 5}}
      - {run: attack -a a -t t -w pistolet-moyen --distance 30, dice: [15, 3], expect: {total: 13, damage: 3}}
  - name: "chrome-tireur/precision: a better PER replaces the 2"
    source: p. 233
    sheets:
      a: {profile: chrome, paths: {chrome-tireur: 2}, stats: {PER: 18}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen, dice: [9, 3], expect: {damage: 7}}
  - name: "chrome-tireur/tir-a-2-mains: two attacks"
    source: p. 234
    sheets:
      a: {profile: chrome, paths: {chrome-tireur: 4}, stats: {FOR: 16}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-mitrailleur --use tir-a-2-mains, dice: [9, 1, 2, 9, 3, 4]}
      - {run: game show t, expect: {hp: 76}}
  - name: "chrome-tireur/tir-a-2-mains-sur-2-cibles: -5 on each"
    source: p. 234
    sheets:
      a: {profile: chrome, paths: {chrome-tireur: 4}, stats: {FOR: 16}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      u: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t --then u -w pistolet-mitrailleur --use tir-a-2-mains-sur-2-cibles, dice: [13, 14, 3, 4]}
      - {run: game show t, expect: {hp: 90}}
      - {run: game show u, expect: {hp: 81}}
  - name: "chrome-tireur/tir-mortel: a d12 for 2d6 more"
    source: p. 234
    sheets:
      a: {profile: chrome, paths: {chrome-tireur: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - run: attack -a a -t t -w pistolet-moyen --use tir-mortel
        dice: [9, 3, 4, 5]
        expect: {dice.0.sides: 12, damage: 14}

  - name: "chrome-commando/insaisissable-du-commando: the rank in DEF and in stealth"
    source: p. 234
    sheets:
      a: {profile: chrome, paths: {chrome-commando: 2}}
    steps:
      - {run: game show a, expect: {def: 12}}
      - {run: test -a a -s dex --use discretion, dice: [9], expect: {total: 11}}
  - name: "chrome-commando/assassin: a die a rank, which a critical spares"
    source: p. 234
    sheets:
      a: {profile: chrome, paths: {chrome-commando: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=surpris}
      - {run: attack -a a -t t -w poignard, dice: [20, 2, 1, 2, 3], expect: {damage: 10}}
      - {run: attack -a a -t t -w epee, dice: [10, 2], expect: {damage: 2}}
  - name: "chrome-commando/entrainement: two dice for FOR and DEX"
    source: p. 234
    sheets:
      a: {profile: chrome, paths: {chrome-commando: 3}}
    steps:
      - {run: test -a a -s for, dice: [3, 14], expect: {total: 14}}
      - {run: test -a a -s dex, dice: [3, 14], expect: {total: 14}}
  - name: "chrome-commando/corps-a-corps: two attacks with claws"
    source: p. 234
    sheets:
      a: {profile: chrome, paths: {chrome-commando: 4}, abilities: griffes-du-commando, stats: {FOR: 14}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w mains-nues --use corps-a-corps, dice: [10, 5, 10, 3]}
      - {run: game show t, expect: {hp: 78}}
  - name: "chrome-commando/corps-a-corps: finger razors add DEX"
    source: p. 235
    sheets:
      a: {profile: chrome, paths: {chrome-commando: 4}, abilities: digilames-du-commando, stats: {FOR: 12, DEX: 16}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w mains-nues --use corps-a-corps, dice: [10, 3, 10, 1]}
      - {run: game show t, expect: {hp: 80}}
  - name: "chrome-commando/sniper: an aimed shot doubles, and triples on a critical"
    source: p. 235
    sheets:
      a: {profile: chrome, paths: {chrome-commando: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --aim attack, dice: [10, 4], expect: {damage: 8}}
      - {run: attack -a a -t t -w pistolet-moyen --aim attack, dice: [20, 4], expect: {damage: 12}}
      - {run: attack -a a -t t -w pistolet-moyen --aim attack --damage-bonus 2, dice: [10, 1, 4], expect: {damage: 12}}
  - name: "chrome-commando/sniper: no range penalty against the surprised"
    source: p. 235
    sheets:
      a: {profile: chrome, paths: {chrome-commando: 5}, stats: {FOR: 16}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - run: attack -a a -t t -w fusil-de-precision --aim attack --distance 300 --vs-condition surpris
        dice: [2, "..."]
        expect: {total: 4}
      - {run: attack -a a -t t -w fusil-de-precision --aim attack --distance 300, dice: [8], expect: {total: 5}}
  - name: "chrome-commando/sniper: not even the longest range counts against the surprised"
    source: p. 235
    sheets:
      a: {profile: chrome, paths: {chrome-commando: 5}, stats: {FOR: 16}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w fusil-de-precision --aim attack --distance 500, dice: [10], expect: {total: 2}}
      - run: attack -a a -t t -w fusil-de-precision --aim attack --distance 500 --vs-condition surpris
        dice: [2, "..."]
        expect: {total: 4}
  - name: "abilities/griffes-du-commando: cyberlose counts one more rank"
    source: p. 235
    sheets:
      a: {profile: chrome, paths: {chrome: 2, chrome-commando: 4}, abilities: griffes-du-commando}
      b: {profile: chrome, paths: {chrome: 2, chrome-commando: 4}, abilities: digilames-du-commando}
      c: {profile: chrome, paths: {chrome: 2, chrome-commando: 4}}
    steps:
      - {run: game set a hp=1}
      - {run: game set b hp=1}
      - {run: game set c hp=1}
      - {run: cyberlose -a a, dice: [19], expect: {threshold: 6, dc: 13}}
      - {run: cyberlose -a b, dice: [19], expect: {threshold: 6, dc: 13}}
      - {run: cyberlose -a c, dice: [19], expect: {threshold: 4, dc: 12}}

  - name: "fixer-etiquette/beau-parleur-du-fixer: 5 and INT on CHA tests"
    source: p. 235
    sheets:
      a: {profile: fixer, paths: {fixer-etiquette: 1}, stats: {INT: 14}}
    steps:
      - {run: test -a a -s cha, dice: [5], expect: {total: 12}}
  - name: "fixer-etiquette/contacts-du-fixer: +5 with a contact"
    source: p. 235
    sheets:
      a: {profile: fixer, paths: {fixer-etiquette: 2}}
    steps:
      - {run: test -a a -s int --use contact, dice: [5], expect: {total: 10}}
  - name: "fixer-etiquette/contact-double: +10 in all"
    source: p. 235
    sheets:
      a: {profile: fixer, paths: {fixer-etiquette: 2}}
    steps:
      - {run: "test -a a -s int --use contact,contact-double", dice: [5], expect: {total: 15}}
  - name: "fixer-etiquette/as-dans-la-manche-du-fixer: the CHA score for the die, once a fight"
    source: p. 235
    sheets:
      a: {profile: fixer, paths: {fixer-etiquette: 3}, stats: {CHA: 16}}
    steps:
      - {run: test -a a -s dex -d 15 --use as-dans-la-manche-du-fixer, dice: [3], expect: {total: 16}}
      - {run: test -a a -s dex -d 15 --use as-dans-la-manche-du-fixer, dice: [3], error: no use}
  - name: "fixer-etiquette/autre-as-dans-la-manche: again for a cash point"
    source: p. 235
    sheets:
      a: {profile: fixer, paths: {fixer-etiquette: 3}, stats: {CHA: 16}}
    steps:
      - {run: test -a a -s dex -d 15 --use autre-as-dans-la-manche, dice: [3], expect: {total: 16}}
      - {run: game show a, expect: {luck: 5}}
  - name: "fixer-etiquette/negociateur-hors-pair: 20% more, and 10% for allies"
    source: p. 235
    sheets:
      a: {profile: fixer, paths: {fixer-etiquette: 4}, stats: {CHA: 14}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: mission-pay -a a --use negociateur-hors-pair, dice: [], expect: {pay: 7000}}
      - {run: mission-pay -a b --use negociateur-hors-pair, dice: [], expect: {pay: 5500}}
  - name: "fixer-etiquette/celebrite: CHA +2 and two dice"
    source: p. 235
    sheets:
      a: {profile: fixer, paths: {fixer-etiquette: 5}}
    steps:
      - {run: test -a a -s cha, dice: [2, 8], expect: {total: 14}}

  - name: "fixer-terrain/prototypes: +1 with the weapon and the armour"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-terrain: 1}, armour: vetements-balistiques}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --use arme-prototype, dice: [10, 3], expect: {total: 12, damage: 4}}
      - {run: attack -a g -t a -w sabre, dice: [6], expect: {outcome: miss}}
  - name: "fixer-terrain/prototypes: +2 from rank 4"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-terrain: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --use arme-prototype, dice: [10, 3], expect: {total: 13, damage: 5}}
  - name: "fixer-terrain/prototypes: the armour's bonus is on the sheet"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-terrain: 4}, armour: veste-blindee}
      b: {profile: fixer, paths: {fixer-terrain: 4}}
    steps:
      - {run: game show a, expect: {def: 15}}
      - {run: game show b, expect: {def: 10}}
  - name: "fixer-terrain/passe-electronique: a mental attack against the security"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-terrain: 2}, stats: {INT: 14}}
    steps:
      - {run: power passe-electronique -a a --dc 16, dice: [13], expect: {total: 16, outcome: success}}
  - name: "fixer-terrain/petit-fute: INT in initiative and DEF"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-terrain: 3}, stats: {INT: 16}, abilities: petit-fute-def}
    steps:
      - {run: game show a, expect: {init: 13, def: 13}}
  - name: "fixer-terrain/petit-fute: the chosen +1 without INT"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-terrain: 3}, stats: {INT: 8}, abilities: petit-fute-init}
    steps:
      - {run: game show a, expect: {init: 11, def: 10}}
  - name: "fixer-terrain/le-top-du-matos: allies gain 2 in attack, damage and DEF"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-terrain: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: attack -a b -t t --use le-top-du-matos, dice: [9, 3], expect: {total: 12, damage: 5}}
      - {run: attack -a g -t b -w sabre --vs-use le-top-du-matos, dice: [6], expect: {outcome: miss}}
  - name: "fixer-terrain/consommables-a-gogo: half price, and a point for each ally"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-terrain: 5}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: buy-cash -a a --points 2, dice: [], expect: {cost: 150}}
      - {run: power consommables-a-gogo -a a -t b, dice: []}
      - {run: game show b, expect: {luck: 4}}

  - name: "fixer-avantages/drone-de-soutien: a spy drone, with CHA for its rank"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-avantages: 2}, stats: {CHA: 16}}
    steps:
      - {run: power drone-de-soutien -a a, dice: []}
      - {run: game show drone-espion-1, expect: {def: 18}}
      - {run: power drone-de-soutien -a a, dice: [], error: no use}
  - name: "fixer-avantages/observer-par-le-drone-de-soutien: twice CHA, and INT for PER"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-avantages: 2}, stats: {CHA: 16, INT: 14, PER: 12}}
    steps:
      - {run: test -a a -s per --use observer-par-le-drone-de-soutien, dice: [5], expect: {total: 13}}
  - name: "fixer-avantages/drone-de-soutien-arme: an armed drone in its place"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-avantages: 4}, level: 8, stats: {CHA: 14}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power drone-de-soutien-arme -a a, dice: []}
      - {run: attack -a drone-arme-1 -t t, dice: [8, 2, 3], expect: {total: 12, damage: 5}}
      - {run: game show drone-arme-1, expect: {hp_max: 18}}
      - {run: power drone-de-soutien -a a, dice: [], error: no use}
  - name: "fixer-avantages/formation-superieure: the price of the level below"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-avantages: 3}, level: 4}
    steps:
      - {run: game set a nyuans=50000}
      - {run: level-cost -a a, dice: [], expect: {cost: 10000}}
  - name: "fixer-avantages/allie-matriciel: half the level, and 3 points a level to lose"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-avantages: 4}, level: 6}
    steps:
      - {run: power allie-matriciel -a a, dice: []}
      - {run: hack -a hacker-allie-1 --security ordinaire, dice: [9], expect: {total: 12}}
      - {run: game show hacker-allie-1, expect: {hp_max: 19}}
  - name: "fixer-avantages/groupe-de-mercenaires: they stay for level + 2 rounds"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-avantages: 5}, level: 7}
    steps:
      - {run: power groupe-de-mercenaires -a a, dice: []}
      - {run: game show a, expect: {conditions.mercenaires-en-renfort.rounds: 9}}
  - name: "fixer-avantages/rappel-des-mercenaires: 500 NY a level"
    source: p. 237
    sheets:
      a: {profile: fixer, paths: {fixer-avantages: 5}, level: 7}
    steps:
      - {run: game set a nyuans=5000}
      - {run: power rappel-des-mercenaires -a a, dice: []}
      - {run: game show a, expect: {nyuans: 1500, conditions.0.name: mercenaires-en-renfort}}
  - name: "fixer-avantages/tir-des-mercenaires: 2d6 that always hit"
    source: p. 236
    sheets:
      a: {profile: fixer, paths: {fixer-avantages: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power groupe-de-mercenaires -a a, dice: []}
      - {run: power tir-des-mercenaires -a a -t t, dice: [3, 4], expect: {damage: 7}}

  - name: "ganger-tribu/specialite-du-gang: melee weapons and guns"
    source: p. 237
    sheets:
      a: {profile: ganger, paths: {ganger-tribu: 4}, abilities: [gang-contact, gang-armes-a-feu]}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard, dice: [9, 2], expect: {total: 12, damage: 3}}
      - {run: attack -a a -t t -w pistolet-moyen, dice: [10, 2], expect: {total: 12, damage: 3}}
  - name: "ganger-tribu/specialite-du-gang: bikes and brawling"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-tribu: 4}, abilities: [gang-motos, gang-pugilat]}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: test -a a -s dex --use moto, dice: [5], expect: {total: 10}}
      - {run: attack -a a -t t -w mains-nues, dice: [10, 5], expect: {damage: 5}}
      - {run: game show a, expect: {def: 12}}
  - name: "abilities/gang-motos: a biker shoots with the d20 while riding"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-tribu: 2}, abilities: gang-motos}
      t: {npc: true, def: 30, hp_max: 90}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --driving 0, dice: [9, 12], expect: {dice.0.sides: 12}}
      - {run: attack -a a -t t -w pistolet-moyen --driving 0 --use moto, dice: [13, "..."], expect: {dice.0.sides: 20}}
  - name: "ganger-tribu/blouson-noir: a better jacket, with no penalty"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-tribu: 3}, armour: veste-blindee}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: game show a, expect: {def: 14, init: 10}}
      - {run: attack -a g -t a -w colt, dice: [10, 7], expect: {damage: 1}}
  - name: "ganger-tribu/blouson-noir: a coat costs only 2"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-tribu: 3}, armour: manteau-blinde}
    steps:
      - {run: game show a, expect: {def: 15, init: 8}}
  - name: "ganger-tribu/blouson-noir: an armour specialist gains no more than the penalty"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-tribu: 3, rigger-techos: 4}, armour: veste-blindee}
      b: {profile: ganger, paths: {ganger-tribu: 3, rigger-techos: 4}, armour: manteau-blinde}
    steps:
      - {run: game show a, expect: {init: 10}}
      - {run: game show b, expect: {init: 9}}
  - name: "ganger-tribu/jouer-collectif: +2 on a shared target, and +2 for a mate"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-tribu: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: attack -a a -t t -w poignard --use meme-cible, dice: [8, 2], expect: {total: 12, damage: 4}}
      - {run: attack -a b -t t --use cooperation, dice: [9, 2], expect: {total: 12, damage: 2}}
  - name: "ganger-tribu/frere-de-sang: 2d6 hours of help"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-tribu: 5}}
    steps:
      - {run: power frere-de-sang -a a, dice: [3, 4]}
      - {run: game show a, expect: {conditions.avec-son-frere-de-sang.rounds: 2520}}

  - name: "ganger-baston/attaque-sournoise: 1d6 from behind"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-baston: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard --use dans-le-dos, dice: [10, 2, 5], expect: {damage: 7}}
  - name: "ganger-baston/attaque-sournoise-au-sol: someone prone is not yet enough"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-baston: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=renverse}
      - {run: attack -a a -t t -w poignard, dice: [10, 2], expect: {damage: 2}}
      - {run: attack -a a -t t -w poignard --use dans-le-dos, dice: [10, 2, 5], expect: {damage: 7}}
  - name: "ganger-baston/attaque-sournoise: 3d6 by surprise at rank 5"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-baston: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=surpris}
      - {run: attack -a a -t t -w poignard, dice: [10, 2, 1, 2, 3], expect: {damage: 8}}
  - name: "ganger-baston/jeter-a-terre: a 16 throws down, and sneak attacks follow"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-baston: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard, dice: [16, 2, 15, 5]}
      - {run: game show t, expect: {conditions.0.name: renverse}}
      - {run: attack -a a -t t -w poignard, dice: [10, 2, 3, 4], expect: {damage: 9}}
      - {run: attack -a a -t t -w poignard --use dans-le-dos, dice: [10, 2, 3, 4], expect: {damage: 9}}
  - name: "ganger-baston/tir-en-course: -2 for a long run"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-baston: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --use tir-en-course, dice: [10], expect: {total: 9}}
  - name: "ganger-baston/arroser: +2 and 1d6"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-baston: 4}, stats: {FOR: 16}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - run: attack -a a -t t -w pistolet-mitrailleur --use arroser
        dice: [9, 1, 2, 4]
        expect: {total: 12, damage: 7}
  - name: "ganger-baston/attaque-sanglante: a d12 for 2d6 more"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-baston: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - run: attack -a a -t t -w poignard --use attaque-sanglante
        dice: [10, 2, 3, 4]
        expect: {dice.0.sides: 12, damage: 9}

  - name: "ganger-survie/connaissance-de-la-rue: the rank among the poor, and 5 to cow"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-survie: 2}}
    steps:
      - {run: test -a a -s cha --use quartier-pauvre, dice: [5], expect: {total: 7}}
      - {run: "test -a a -s cha --use quartier-pauvre,intimidation", dice: [5], expect: {total: 12}}
  - name: "ganger-survie/connaissance-de-la-rue: a test of DEX is not social"
    source: p. 238
    sheets:
      a: {profile: ganger, paths: {ganger-survie: 3}}
    steps:
      - {run: test -a a -s cha --use quartier-pauvre, dice: [4], expect: {total: 7}}
      - {run: test -a a -s dex --use quartier-pauvre, dice: [4], error: quartier-pauvre}
  - name: "ganger-survie/coriace: +1, +1 and +3"
    source: p. 239
    sheets:
      a: {profile: ganger, paths: {ganger-survie: 2}}
    steps:
      - {run: game show a, expect: {def: 11, init: 11, hp_max: 15}}
  - name: "ganger-survie/coriace: twice that at rank 4"
    source: p. 239
    sheets:
      a: {profile: ganger, paths: {ganger-survie: 4}}
    steps:
      - {run: game show a, expect: {def: 12, init: 12, hp_max: 18}}
  - name: "ganger-survie/avancer-a-couvert: +3 against shots for each move"
    source: p. 239
    sheets:
      a: {profile: ganger, paths: {ganger-survie: 3}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: power avancer-a-couvert -a a, dice: []}
      - {run: attack -a g -t a -w colt, dice: [2], expect: {def: 14}}
      - {run: power avancer-a-couvert -a a, dice: []}
      - {run: attack -a g -t a -w colt, dice: [2], expect: {def: 17}}
      - {run: attack -a g -t a -w sabre, dice: [2], expect: {def: 11}}
  - name: "ganger-survie/sur-ses-gardes-du-ganger: two dice for PER, +5 if surprised, half of a sneak attack"
    source: p. 239
    sheets:
      a: {profile: ganger, paths: {ganger-survie: 4}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: test -a a -s per, dice: [3, 14], expect: {total: 14}}
      - {run: game set a conditions+=surpris}
      - {run: attack -a g -t a -w sabre --vs-use coup-sournois, dice: [10, 6], expect: {def: 12, damage: 3}}
  - name: "ganger-survie/increvable-du-ganger: CON +2 and two dice"
    source: p. 239
    sheets:
      a: {profile: ganger, paths: {ganger-survie: 5}}
    steps:
      - {run: test -a a -s con, dice: [3, 14], expect: {total: 15}}

  - name: "hacker-infiltration/deverrouiller-les-acces: a mental attack against the security"
    source: p. 240
    sheets:
      a: {profile: hacker, paths: {hacker-infiltration: 1}}
    steps:
      - {run: power deverrouiller-les-acces -a a --dc 16, dice: [13], expect: {total: 16, outcome: success}}
  - name: "hacker-infiltration/deverrouiller-les-acces: an awakened one has only INT"
    source: p. 240
    sheets:
      a: {paths: {hacker-infiltration: 1}, profile: mage, stats: {INT: 14, CHA: 18}}
    steps:
      - {run: power deverrouiller-les-acces -a a, dice: [10], expect: {total: 12}}
  - name: "hacker-infiltration/neutraliser-les-securites: asleep for 2d6 minutes"
    source: p. 240
    sheets:
      a: {profile: hacker, paths: {hacker-infiltration: 2}}
    steps:
      - {run: power neutraliser-les-securites -a a, dice: [9, 3, 4], expect: {total: 12}}
      - {run: game show a, expect: {conditions.alarme-en-veille.rounds: 42}}
  - name: "hacker-infiltration/neutraliser-les-securites: a miss by more than 10 sets it off"
    source: p. 240
    sheets:
      a: {profile: hacker, paths: {hacker-infiltration: 2}}
    steps:
      - {run: power neutraliser-les-securites -a a --dc 20, dice: [7]}
      - {run: game show a, expect: {conditions: []}}
      - {run: power neutraliser-les-securites -a a --dc 20, dice: [6]}
      - {run: game show a, expect: {conditions.0.name: alarme-declenchee}}
  - name: "hacker-infiltration/profil-bas-du-hacker: +5 in stealth, and +5 DEF for an action"
    source: p. 240
    sheets:
      a: {profile: hacker, paths: {hacker-infiltration: 3}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: test -a a -s dex --use discretion, dice: [5], expect: {total: 10}}
      - {run: power profil-bas-du-hacker -a a, dice: []}
      - {run: attack -a g -t a -w colt, dice: [2], expect: {def: 15}}
  - name: "hacker-infiltration/inebranlable: +2 under half, and +5 at the level"
    source: p. 240
    sheets:
      a: {profile: hacker, paths: {hacker-infiltration: 4}, level: 4, hp_max: 20, base_attack: {magic: 3}}
    steps:
      - {run: game set a hp=9}
      - {run: test -a a -s dex, dice: [5], expect: {total: 7}}
      - {run: hack -a a --security ordinaire, dice: [9], expect: {total: 14}}
      - {run: game set a hp=4}
      - {run: test -a a -s dex, dice: [5], expect: {total: 10}}
      - {run: roll-initiative -a a, dice: [2], expect: {total: 17}}
  - name: "hacker-infiltration/pirater-les-defenses: +10 DEF against machines, and control of one"
    source: p. 240
    sheets:
      a: {profile: hacker, paths: {hacker-infiltration: 5}}
      d: {like: drone-arme}
    steps:
      - {run: attack -a d -t a --vs-use systeme-automatique, dice: [5], expect: {def: 20}}
      - {run: power pirater-les-defenses -a a -t d, dice: [11], expect: {total: 14}}
      - {run: game show d, expect: {conditions.0.name: systeme-pirate}}
  - name: "hacker-infiltration/pirater-les-defenses: a drone's shot needs no word"
    source: p. 240
    sheets:
      a: {profile: hacker, paths: {hacker-infiltration: 5}}
      d: {like: drone-arme}
      b: {profile: fixer}
    steps:
      - {run: attack -a d -t a, dice: [5], expect: {def: 20}}
      - {run: attack -a b -t a -w pistolet-moyen, dice: [5], expect: {def: 10}}

  - name: "hacker-tacticien/realite-augmentee: the rank in initiative, and +1 DEF"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 3}}
    steps:
      - {run: game show a, expect: {init: 13, def: 11}}
  - name: "hacker-tacticien/expert-en-analyse: allies gain 1 in initiative, attack and DEF"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 2}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: roll-initiative -a b --use expert-en-analyse, dice: [2], expect: {total: 13}}
      - {run: attack -a b -t t --use expert-en-analyse, dice: [5], expect: {total: 7}}
      - {run: attack -a g -t b -w colt --vs-use expert-en-analyse, dice: [2], expect: {def: 11}}
  - name: "hacker-tacticien/controle-de-l-environnement: a die a rank on each foe"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      u: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: "power controle-de-l-environnement -a a -t t,u", dice: [1, 2, 3]}
      - {run: game show u, expect: {hp: 84}}
  - name: "hacker-tacticien/controle-de-l-environnement: or a lost turn"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power controle-de-l-environnement -a a -t t --use diversion, dice: []}
      - {run: game show t, expect: {hp: 90, conditions.0.name: pris-par-une-diversion}}
  - name: "hacker-tacticien/logiciels-de-combat: INT in both attacks"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 4}, stats: {INT: 16}}
    steps:
      - {run: game show a, expect: {melee: 3, ranged: 3}}
  - name: "hacker-tacticien/technomancien: opposed, for 2d6 + INT or for -2"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 5}, stats: {INT: 14}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power technomancien -a a -t t, dice: [10, 10, 3, 4], expect: {damage: 9}}
      - {run: power technomancien -a a -t t --use brouillage, dice: [10, 10, 3]}
      - {run: test -a t -s dex, dice: [10], expect: {total: 8}}
  - name: "hacker-tacticien/technomancien: a hacker deducts the matrix's DR"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 5}, stats: {INT: 16}}
      b: {profile: hacker, paths: {matrice: 3}, hp_max: 40, stats: {INT: 14, CON: 30}}
      c: {profile: hacker, paths: {matrice: 5}, hp_max: 40, stats: {INT: 18, CON: 30}}
    steps:
      - {run: power technomancien -a a -t b, dice: [15, 2, 3, 4], expect: {damage: 8}}
      - {run: power technomancien -a a -t c, dice: [15, 2, 2, 1, 2]}
      - {run: game show c, expect: {hp: 40}}
  - name: "hacker-tacticien/technomancien: a mage resists with INT, and not with magic"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 5}}
      b: {profile: mage, hp_max: 40, stats: {CHA: 18, CON: 30}}
    steps:
      - {run: power technomancien -a a -t b, dice: [10, 12, 3, 4], expect: {damage: 7}}
  - name: "hacker-tacticien/technomancien-contre-machine: against a drone's DEF"
    source: p. 241
    sheets:
      a: {profile: hacker, paths: {hacker-tacticien: 5}, stats: {INT: 14}}
      d: {like: drone-arme}
    steps:
      - {run: power technomancien-contre-machine -a a -t d, dice: [9, 3, 4], expect: {total: 14, damage: 9}}

  - name: "rigger-drones/drone-espion: DEF 15 + rank, and it keeps watch"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-drones: 2}}
    steps:
      - {run: power drone-espion -a a, dice: []}
      - {run: game show drone-espion-1, expect: {def: 17, hp_max: 35}}
      - {run: roll-initiative -a a, dice: [2, 2], expect: {total: 14}}
      - {run: surprise -a a -d 15, dice: [10], expect: {total: 15}}
  - name: "rigger-drones/observer-par-le-drone: 2 a rank, and INT for PER"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-drones: 2}, stats: {INT: 16, PER: 12}}
    steps:
      - {run: test -a a -s per --use observer-par-le-drone, dice: [5], expect: {total: 12}}
  - name: "rigger-drones/reparer-un-drone: 1d6 + INT in an hour"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-drones: 1}, stats: {INT: 14}}
      d: {like: drone-arme}
    steps:
      - {run: game set d hp=1}
      - {run: power reparer-un-drone -a a -t d, dice: [3]}
      - {run: game show d, expect: {hp: 6}}
  - name: "rigger-drones/drone-arme: it shoots with the rank, or with its pilot's attack"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-drones: 2}, level: 3, base_attack: {magic: 4}, stats: {INT: 14, DEX: 14}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power drone-arme -a a, dice: []}
      - {run: game show drone-arme-1, expect: {def: 14, hp_max: 13, init: 14}}
      - {run: attack -a drone-arme-1 -t t, dice: [10, 2, 3], expect: {total: 12, damage: 5}}
      - {run: attack -a drone-arme-1 -t t --use drone-pilote, dice: [10, 2, 3], expect: {total: 16}}
  - name: "rigger-drones/drone-arme: advanced control, heavy weapons and plating"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-drones: 5, rigger-techos: 4}, stats: {INT: 14}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: power drone-arme -a a, dice: []}
      - {run: attack -a drone-arme-1 -t t, dice: [10, 2, 3], expect: {total: 14, damage: 9}}
      - {run: attack -a g -t drone-arme-1 -w sabre, dice: [13, 5], expect: {def: 18, damage: 3}}
  - name: "rigger-drones/drone-missile: +5, for 4d6"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-drones: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power drone-missile -a a -t t, dice: [5, 1, 2, 3, 4], expect: {total: 12, damage: 10}}
  - name: "rigger-drones/souffle-du-missile: 1d6 on those nearby"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-drones: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      u: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: "power souffle-du-missile -a a -t t,u", dice: [4], expect: {damage: 4}}
  - name: "rigger-drones/drone-volant: DEF 16, and the rank to shoot"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-drones: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power drone-volant -a a, dice: []}
      - {run: game show drone-volant-1, expect: {def: 16, hp_max: 11}}
      - {run: attack -a drone-volant-1 -t t, dice: [8, 2, 3], expect: {total: 12, damage: 5}}

  - name: "rigger-vehicules/pilote-emerite-du-rigger: the rank at the wheel"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-vehicules: 2}}
    steps:
      - {run: test -a a -s dex --use pilotage, dice: [5], expect: {total: 7}}
      - {run: roll-initiative -a a --use pilotage, dice: [2], expect: {total: 14}}
  - name: "rigger-vehicules/vehicule-interface: twice the rank, INT for initiative, and the mental attack"
    source: p. 242
    sheets:
      a: {profile: rigger, paths: {rigger-vehicules: 2}, stats: {INT: 16}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: test -a a -s dex --use vehicule-interface, dice: [5], expect: {total: 9}}
      - {run: roll-initiative -a a --use vehicule-interface, dice: [2], expect: {total: 22}}
      - {run: attack -a a -t t -w fusil-d-assaut --mounted --use vehicule-interface, dice: [5], expect: {total: 10}}
  - name: "rigger-vehicules/expert-en-manoeuvres: +5 DEF with no test"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-vehicules: 2}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: power expert-en-manoeuvres -a a, dice: []}
      - {run: attack -a g -t a -w colt, dice: [2], expect: {def: 15}}
  - name: "rigger-vehicules/armes-multiples: two vehicle weapons"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-vehicules: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w fusil-d-assaut --mounted --use armes-multiples, dice: [11, 1, 2, 11, 3, 4]}
      - {run: game show t, expect: {hp: 80}}
  - name: "rigger-vehicules/customisation-du-rigger: heavy armament adds 1d6"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-vehicules: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      d: {like: drone-arme}
    steps:
      - {run: power customisation-du-rigger -a a -t d --use armement-lourd, dice: []}
      - {run: attack -a d -t t, dice: [10, 1, 2, 4], expect: {damage: 7}}

  - name: "rigger-techos/bricoleur: 2 a rank on tests, and the rank on repairs"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-techos: 2}, stats: {INT: 12}}
      d: {like: drone-arme}
    steps:
      - {run: test -a a -s dex --use mecanique, dice: [5], expect: {total: 9}}
      - {run: game set d hp=1}
      - {run: power bricoleur -a a -t d, dice: [3]}
      - {run: game show d, expect: {hp: 7}}
  - name: "rigger-techos/specialiste-en-armes-lourdes: no penalty, and the rank on a vehicle's weapon"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-techos: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w mitrailleuse-legere --mounted, dice: [11, 1, 2, 3], expect: {total: 12, damage: 9}}
  - name: "rigger-techos/specialiste-en-armes-lourdes: a samurai had no penalty to lose"
    source: p. 244
    sheets:
      a: {paths: {rigger-techos: 3}, profile: chrome}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w mitrailleuse-legere --mounted, dice: [10, 1, 2, 3], expect: {total: 12, damage: 9}}
  - name: "rigger-techos/de-a-a-z: plating is DEF +2 and DR 2"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-techos: 3}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
      d: {like: drone-arme}
    steps:
      - {run: power de-a-a-z -a a -t d --use blindage, dice: []}
      - {run: attack -a g -t d -w sabre, dice: [11, 5], expect: {def: 16, damage: 3}}
  - name: "rigger-techos/specialiste-en-blindage: half of the armour's penalty"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-techos: 4}, armour: armure-militaire}
    steps:
      - {run: game show a, expect: {init: 7}}
  - name: "rigger-techos/specialiste-en-blindage: an odd penalty rounds down, and an exoskeleton halves it again"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-techos: 4}, armour: veste-blindee}
      b: {profile: rigger, paths: {rigger-techos: 4}, armour: exosquelette-militaire, abilities: [exosquelette-actif]}
    steps:
      - {run: game show a, expect: {init: 9}}
      - {run: game show b, expect: {init: 8}}
  # A limousine has DEF 15 and DR 5, and an occupant is hit on their sum, p. 48.
  - name: "rigger-techos/specialiste-en-blindage: 2 more DEF and DR for the rigger's vehicle, plated or not"
    source: p. 244
    sheets:
      g: {profile: ganger}
      bare: {profile: rigger, hp_max: 99, stats: {CON: 18}, paths: {rigger-techos: 4}, vehicle: limousine-vip}
      plated: {profile: rigger, hp_max: 99, stats: {CON: 18}, paths: {rigger-techos: 4}, vehicle: limousine-vip, abilities: blindage-moyen}
    steps:
      - {run: attack -a g -t bare --vs-vehicle limousine-vip --occupant -m 19 --damage 15, dice: [19], expect: {def: 24, damage: 8}}
      - {run: attack -a g -t plated --vs-vehicle limousine-vip --occupant -m 19 --damage 15, dice: [19], expect: {def: 32, damage: 4}}
      - {run: attack -a g -t bare --vs-vehicle limousine-vip -w poignard, dice: [2], expect: {def: 17}}
  - name: "rigger-techos/petit-genie: INT +2, two dice, and INT in initiative"
    source: p. 244
    sheets:
      a: {profile: rigger, paths: {rigger-techos: 5}, stats: {INT: 14}}
    steps:
      - {run: test -a a -s int, dice: [3, 10], expect: {total: 13}}
      - {run: game show a, expect: {init: 13}}

  - name: "adepte-contact/arts-martiaux-de-l-adepte: a lethal d6, and the rank in DEF"
    source: p. 255
    sheets:
      a: {profile: adepte, paths: {adepte-contact: 1}, stats: {FOR: 12}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w mains-nues, dice: [10, 5]}
      - {run: game show t, expect: {hp: 84}}
      - {run: game show a, expect: {def: 11}}
  - name: "adepte-contact/arts-martiaux-de-l-adepte: a d10 at rank 5"
    source: p. 255
    sheets:
      a: {profile: adepte, paths: {adepte-contact: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w mains-nues, dice: [10, 9], expect: {damage: 9}}
  - name: "adepte-contact/maitre-d-arme-de-l-adepte: +1, and a katana is critical from 18"
    source: p. 255
    sheets:
      a: {profile: adepte, paths: {adepte-contact: 2}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w katana --use arme-de-predilection, dice: [17, 4], expect: {total: 20, damage: 5}}
      - {run: attack -a a -t t -w katana --use arme-de-predilection, dice: [18, 4], expect: {damage: 10}}
  - name: "adepte-contact/deluge-de-coups: two attacks"
    source: p. 255
    sheets:
      a: {profile: adepte, paths: {adepte-contact: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w epee --use deluge-de-coups, dice: [15, 3, 15, 4]}
      - {run: game show t, expect: {hp: 83}}
  - name: "adepte-contact/deluge-de-trois-coups: three, each on a d12"
    source: p. 255
    sheets:
      a: {profile: adepte, paths: {adepte-contact: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - run: attack -a a -t t -w epee --use deluge-de-trois-coups
        dice: [10, 3, 10, 4, 10, 5]
        expect: {dice.0.sides: 12, dice.2.sides: 12, dice.4.sides: 12}
      - {run: game show t, expect: {hp: 78}}
  - name: "adepte-contact/riposte-de-l-adepte: a missed blow is answered, once a round"
    source: p. 255
    sheets:
      a: {profile: adepte, paths: {adepte-contact: 4}, weapons: epee}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w sabre, dice: [2, 10, 5]}
      - {run: attack -a g -t a -w sabre, dice: [2]}
      - {run: game show g, expect: {hp: 85}}
  - name: "adepte-contact/moment-de-perfection: every blow lands, and none is taken"
    source: p. 255
    sheets:
      a: {profile: adepte, paths: {adepte-contact: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: power moment-de-perfection -a a, dice: []}
      - {run: attack -a a -t t -w epee, dice: [2, 4], expect: {damage: 4}}
      - {run: attack -a a -t t -w epee, dice: [1, 4], expect: {damage: 4}}
      - {run: attack -a a -t t -w epee, dice: [20, 4], expect: {outcome: hit, damage: 4}}
      - {run: attack -a g -t a -w colt, dice: [15], expect: {outcome: miss}}

  - name: "adepte-prouesses-physiques/vif-argent: DEX with a light weapon, and 2 a rank in initiative"
    source: p. 255
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-physiques: 2}, stats: {FOR: 12, DEX: 16}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w katana, dice: [5], expect: {total: 10}}
      - {run: attack -a a -t t -w hache-d-incendie, dice: [5], expect: {total: 8}}
      - {run: game show a, expect: {init: 20}}
  - name: "adepte-prouesses-physiques/course-du-vent: fast in a chase"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-physiques: 2}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: chase -a a -t t --distance 50 --limit 100, dice: [10, 10], expect: {events.0.value: 10}}
  - name: "adepte-prouesses-physiques/insensible-a-la-douleur: a blow is put off"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-physiques: 3}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w sabre --vs-use insensible-a-la-douleur, dice: [10, 5]}
      - {run: game show a, expect: {hp: 10, deferred: 5}}
  - name: "adepte-prouesses-physiques/dernier-tour-de-l-adepte: one more round at 0 HP"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-physiques: 3}}
    steps:
      - {run: game set a hp=2}
      - {run: damage -t a --damage 2, dice: []}
      - {run: game show a, expect: {hp: 0, conditions.0.name: dernier-souffle}}
  - name: "adepte-prouesses-physiques/bullet-time: a melee test dodges a bullet, once a round"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-physiques: 4}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w colt, dice: [10, 14]}
      - {run: attack -a g -t a -w colt, dice: [10, 3], expect: {damage: 3}}
      - {run: game show a, expect: {hp: 7}}
  - name: "adepte-prouesses-physiques/bullet-time: half of an area's damage"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-physiques: 4}}
    steps:
      - {run: damage -t a --damage 8 --area, dice: [], expect: {damage: 4}}
  - name: "adepte-prouesses-physiques/perfection-physique: DEX and CON +2, with two dice"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-physiques: 5}}
    steps:
      - {run: test -a a -s dex, dice: [3, 14], expect: {total: 15}}
      - {run: test -a a -s con, dice: [3, 14], expect: {total: 15}}

  - name: "adepte-prouesses-mentales/attaque-magique: +1, blows that spirits feel, and CHA against them"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-mentales: 1}, stats: {CHA: 14}}
      esprit: {def: 12, hp_max: 90, paths: {meta-creatures: 2}}
    steps:
      - {run: game show a, expect: {magic: 4}}
      - {run: attack -a a -t esprit -w epee --use creature-magique, dice: [12, 4], expect: {damage: 6}}
  - name: "adepte-prouesses-mentales/transe-de-guerison: level + CHA"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-mentales: 2}, level: 3, stats: {CHA: 14}}
    steps:
      - {run: game set a hp=1}
      - {run: power transe-de-guerison -a a, dice: []}
      - {run: game show a, expect: {hp: 6}}
  - name: "adepte-prouesses-mentales/levitation: a fall does nothing"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-mentales: 3}}
    steps:
      - {run: fall -a a --height 3 --no-test, dice: ["..."], expect: {damage: 0}}
  - name: "adepte-prouesses-mentales/force-d-ame-de-l-adepte: a magic test shrugs a spell off"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-mentales: 4}}
      m: {profile: mage, hp_max: 30}
    steps:
      - {run: attack -a m -t a -s magic --damage 1d6, dice: [10, 12]}
      - {run: game show a, expect: {hp: 10}}
  - name: "adepte-prouesses-mentales/force-d-ame-de-l-adepte: no fear"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-mentales: 4}}
    steps:
      - {run: test -a a -s dex --condition effraye, dice: [10], expect: {total: 10}}
  - name: "adepte-prouesses-mentales/perfection-mentale: PER and INT +2, with two dice"
    source: p. 256
    sheets:
      a: {profile: adepte, paths: {adepte-prouesses-mentales: 5}}
    steps:
      - {run: test -a a -s per, dice: [3, 14], expect: {total: 15}}
      - {run: test -a a -s int, dice: [3, 14], expect: {total: 15}}

  # Borrowed ranks. Augmented reality adds its rank to initiative, and 1 to DEF.
  - name: "ganger-tribu/touche-a-tout: a first rank, which grows with the tribe"
    source: p. 237
    sheets:
      a: {profile: ganger, level: 2, paths: {ganger-tribu: 2}, borrowed: {hacker-tacticien: 1}}
    steps:
      - {run: game show a, expect: {init: 12, def: 11, warnings: []}}
  - name: "fixer-avantages/formation-initiale: a first rank"
    source: p. 236
    sheets:
      a: {profile: fixer, level: 2, paths: {fixer-avantages: 2}, borrowed: {hacker-tacticien: 1}}
    steps:
      - {run: game show a, expect: {init: 12, def: 11, warnings: []}}
  - name: "fixer-avantages/formation-superieure: a second rank, without the first"
    source: p. 236
    sheets:
      a: {profile: fixer, level: 3, paths: {fixer-avantages: 3}, borrowed: {chrome-commando: 2}}
    steps:
      - {run: attack -a a -d 10 -w poignard --use cible-surprise, dice: [12, 1, 1, 2, 3], expect: {damage: 7}}
      - {run: game show a, expect: {def: 10}}
