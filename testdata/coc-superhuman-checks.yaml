# Worked from the book before they were run.
pack: coc-superhuman
sheets:
  mind: {profile: mutant-psycho, hp_max: 40, stats: {INT: 16}, paths: {psychogene: 5}}
  merc: {mods: {CON: 10}, def: 12, init: 5, hp_max: 90, attacks: {pistolet-lourd: {mod: 5, damage: 1d10}, sabre: {mod: 5, damage: 1d8, kind: melee}}}
  uriel: {profile: ange, hp_max: 40, stats: {FOR: 14, DEX: 14, CON: 18, INT: 8, CHA: 16}, paths: {sainte: 3}}
  convert: {family: action, stats: {INT: 8, CHA: 15}, paths: {sainte: 5}}
  fiend: {profile: demon, hp_max: 40, stats: {FOR: 14, CON: 13}, paths: {demon: 2}}
  duke: {profile: demon, hp_max: 40, stats: {CON: 16, CHA: 16}, paths: {demon: 5}}
  troll: {profile: ogre, hp_max: 40, stats: {FOR: 14, CON: 16, CHA: 9}, paths: {voile: 3, ogre: 2}}
  wyrm: {family: action, stats: {INT: 8, CHA: 14}, paths: {voile: 2, dragon: 2}}
  runt: {profile: loup-garou, hp_max: 40, stats: {FOR: 8, DEX: 16, CON: 8, CHA: 16}, paths: {loup-garou: 3}}
  chief: {profile: loup-garou, hp_max: 40, stats: {FOR: 16, DEX: 12, CON: 16}, paths: {loup-garou: 5}}
  lestat: {profile: vampire, hp_max: 40, stats: {FOR: 14, CON: 18}, paths: {vampire: 2}}
  marble: {profile: vampire, hp_max: 40, stats: {CON: 16}, paths: {vampire: 4, resilience-sepulcrale: 4}}
  brute: {profile: mutant-endo, hp_max: 40, stats: {FOR: 12, DEX: 18, CON: 14, INT: 12}, paths: {endogene: 3}}
  spark: {profile: mutant-exo, hp_max: 40, stats: {FOR: 12, DEX: 14}, paths: {exogene: 5}}
  cape: {profile: superheros-endo, level: 4, stats: {CON: 14, CHA: 14}, paths: {endogene: 1}}
  titan: {profile: superheros-endo, hp_max: 60, stats: {FOR: 14}, paths: {endogene: 1}, abilities: puissance-majeure}
  oracle: {profile: superheros-psycho, hp_max: 60, stats: {INT: 16}, paths: {psychogene: 3}, abilities: puissance-mineure}
cases:
  - {name: an angel of rank 3 takes 3 off a shock, source: COC p. 157, run: damage -t uriel --damage 7 --type electricite, expect: {damage: 4}}
  - {name: a vampire's bullet is not magic to an angel, source: COC p. 157, run: attack -a lestat -t uriel -w pistolet-leger, dice: [14, 5], expect: {damage: 5}}
  - {name: holy water is not a toy that a demon halves, source: "COC pp. 158, 164", run: power eau-benite -a uriel -t duke, dice: [10, 3, 4], expect: {total: 12, damage: 10}}
  - {name: holy water passes dead flesh too, source: COC p. 158, run: power eau-benite -a uriel -t marble, dice: [10, 3, 4], expect: {damage: 10}}
  - {name: a human profile's angel casts by the raised CHA, source: COC pp. 157-158, steps: [{run: game show convert, expect: {magic: 5}}, {run: test -a convert -s cha, dice: [4, 11], expect: {total: 14}}]}
  - {name: a demon's pain is lessened on an angel, source: "COC pp. 157, 164", run: power infliger-la-douleur -a duke -t uriel, dice: [10, 5, 11], expect: {total: 14, damage: 5}}
  - {name: two ranks of demon lift CON 13 to 15, source: COC p. 164, run: test -a fiend -s con, dice: [9], expect: {total: 11}}
  - {name: poison still harms a demon of rank 2, source: COC p. 164, run: damage -t fiend --damage 6 --type poison, expect: {damage: 6}}
  - {name: a great demon halves an arrow, source: COC p. 164, run: attack -a spark -t duke --ranged --damage 1d8, dice: [10, 6], expect: {damage: 3}}
  - {name: a demon in a church attacks with the d12, source: COC p. 164, run: attack -a fiend -t merc -w poignard --condition lieu-saint, dice: [9, 2], expect: {dice.0.sides: 12, total: 12, damage: 4}}
  - {name: an ogre's scores follow the veil and the ancestry, source: COC pp. 169-171, steps: [{run: test -a troll -s for, dice: [10], expect: {total: 13}}, {run: test -a troll -s con, dice: [10], expect: {total: 12}}, {run: test -a troll -s cha, dice: [10], expect: {total: 10}}]}
  - {name: a dragon with a human profile casts by CHA 18, source: COC pp. 169-171, steps: [{run: game show wyrm, expect: {magic: 4}}]}
  - {name: the veil's rank stops lead and not steel, source: COC p. 171, steps: [{run: attack -a merc -t troll -w pistolet-lourd, dice: [10, 7], expect: {damage: 4}}, {run: attack -a merc -t wyrm -w sabre, dice: [10, 7], expect: {damage: 7}}]}
  - {name: a fey keeps the d20 with a bow and loses it at a computer, source: COC p. 171, steps: [{run: attack -a troll -t merc --ranged --damage 1d6, dice: [5], expect: {dice.0.sides: 20}}, {run: test -a troll -s int --use technologie, dice: [5], expect: {dice.0.sides: 12}}]}
  - {name: a weak man's wolf bites by rank alone, source: COC p. 181, steps: [{run: shapeshift -a runt --form loup --full-moon}, {run: attack -a runt -t merc, dice: [8, 4], expect: {total: 13, damage: 7}}, {run: attack -a merc -t runt -w sabre, dice: [10], expect: {def: 16, outcome: miss}}]}
  - {name: a wolf resists its rage with CHA -3, source: COC pp. 180-181, steps: [{run: shapeshift -a runt --form loup --full-moon}, {run: damage -t runt --damage 10, dice: [15], expect: {damage: 2}}, {run: attack -a merc -t runt -w sabre, dice: [3], expect: {def: 13}}]}
  - {name: a giant wolf tests FOR at rank + 1 with two dice, source: COC p. 181, steps: [{run: shapeshift -a chief --form loup --full-moon}, {run: test -a chief -s for, dice: [3, 10], expect: {total: 16}}]}
  - {name: a great hybrid spends rage on its claws, source: COC pp. 180-181, steps: [{run: shapeshift -a chief --form hybride --full-moon}, {run: game set chief rage=2}, {run: attack -a chief -t merc --use elan-de-rage, dice: [2, 7], expect: {total: 20, damage: 13}}, {run: game show chief, expect: {rage: 1}}]}
  - {name: a hybrid shoots with the d12 and 2 more DEX, source: COC p. 181, steps: [{run: shapeshift -a runt --form hybride --full-moon}, {run: attack -a runt -t merc -w pistolet-leger, dice: [5], expect: {dice.0.sides: 12, total: 10}}]}
  - {name: silver is ordinary to a vampire without dead flesh, source: COC pp. 191-193, run: damage -t lestat --damage 9 --type argent, expect: {damage: 7}}
  - {name: marble skin halves a bullet after both DRs, source: COC p. 193, run: damage -t marble --damage 18 --firearm, expect: {damage: 5}}
  - {name: marble skin halves a silver bullet with no DR, source: COC p. 193, run: damage -t marble --damage 18 --firearm --type argent, expect: {damage: 9}}
  - {name: fangs deal a bare d4 whatever the FOR, source: COC p. 188, run: attack -a lestat -t merc -w crocs, dice: [10, 3], expect: {total: 13, damage: 3}}
  - {name: a day walker of rank 4 still rolls the d12, source: COC p. 192, run: test -a marble -s dex --condition plein-jour, dice: [7], expect: {dice.0.sides: 12, total: 7}}
  - {name: thirst hinders a vampire's magic attack, source: COC p. 190, run: attack -a lestat -t merc --stat magic --damage 1d6 --condition soif-4, dice: [10], expect: {total: 7}}
  - {name: mist ignores a sabre and burns in fire, source: COC p. 194, steps: [{run: power corps-de-brume -a marble}, {run: attack -a merc -t marble -w sabre, dice: [20, 7], expect: {damage: 0}}, {run: damage -t marble --damage 6 --type feu, expect: {damage: 6}}]}
  - {name: a seasoned mutant punches by DEX and hurts by FOR, source: COC p. 199, run: attack -a brute -t merc, dice: [6, 4], expect: {total: 13, damage: 5, hp: 85}}
  - {name: an exo-active's fist is a lethal d4, source: COC p. 206, run: attack -a spark -t merc, dice: [11, 3], expect: {dice.1.sides: 4, damage: 4, hp: 86}}
  - {name: two missed shots feed an exo-active's last one, source: COC p. 206, steps: [{run: attack -a spark -t merc -w pistolet-leger, dice: [4]}, {run: attack -a spark -t merc -w pistolet-leger, dice: [5]}, {run: attack -a spark -t merc -w pistolet-leger --use attaque-finale-exo, dice: [6, 3, 2, 4], expect: {total: 12, damage: 9}}]}
  - {name: a superhero of level 4 has full dice and level + CHA celebrity, source: COC pp. 221-222, steps: [{run: game show cape, expect: {hp: 58, luck: 6}}]}
  - {name: a major hero hits a minor one for the difference, source: COC p. 225, run: attack -a titan -t oracle, dice: [10, 4], expect: {damage: 11}}
  - {name: an angel's rank comes off a vampire's claws, source: COC p. 157, run: attack -a lestat -t uriel, dice: [10, 5], expect: {total: 13, damage: 4}}
  - {name: an angel's rank comes off a demon's dagger, source: COC p. 157, run: attack -a fiend -t uriel -w poignard, dice: [10, 3], expect: {total: 13, damage: 2}}
  - {name: an angel's rank comes off an ogre's dagger, source: COC p. 157, run: attack -a troll -t uriel -w poignard, dice: [10, 3], expect: {total: 15, damage: 3}}
  - {name: poison does nothing to a vampire's hit points, source: COC p. 188, run: damage -t lestat --damage 9 --type poison, expect: {damage: 0}}
  - {name: iron will adds 5 against a mind attack, source: "COC pp. 199, 214", run: power attaque-mentale -a mind -t brute, dice: [10, "..."], expect: {total: 15, outcome: failure}}
  - {name: a power class adds to a mind attack, source: COC p. 225, run: power attaque-mentale -a oracle -t merc, dice: [10, 2, 3], expect: {damage: 13}}
