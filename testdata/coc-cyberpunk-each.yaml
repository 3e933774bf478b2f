# One case for each ability that no wider case needs.
pack: coc-cyberpunk
sheets:
  elf: {family: action, hp_max: 20, abilities: race-elfe}
  dwarf: {family: action, stats: {DEX: 12, CON: 12}, abilities: race-nain}
  ork: {family: action, stats: {FOR: 12, CON: 12, INT: 12, CHA: 12}, abilities: race-orque}
  troll: {family: action, stats: {FOR: 12, DEX: 12, CON: 12, INT: 12, CHA: 12}, abilities: race-troll}
cases:
  - name: "traits/affinite-avec-les-esprits: +5 to tests about spirits, and +1 to attack them"
    source: COC p. 285
    sheets: {a: {family: action, trait: affinite-avec-les-esprits}}
    steps:
      - {run: test -a a -s per -u esprits, dice: [7], expect: {total: 12}}
      - {run: attack -a a -d 15 --damage 1 -u esprits, dice: [7], expect: {total: 8}}
  - name: "traits/affinite-pour-la-magie: +1 to magic attacks, and +5 to occult lore"
    source: COC p. 285
    sheets: {a: {family: action, trait: affinite-pour-la-magie}}
    steps:
      - {run: test -a a -s magic, dice: [7], expect: {total: 8}}
      - {run: test -a a -s int -u occulte, dice: [7], expect: {total: 12}}
  - name: "traits/cameleon-astral: +5 to mask an aura"
    source: COC p. 285
    sheets: {a: {family: action, trait: cameleon-astral}}
    run: opposed -a a -s magic -u aura --vs 0
    dice: [7, 10]
    expect: {total: 12}
  - name: "traits/force-vitale: a mana point more, and another at level 5"
    source: COC pp. 257, 285
    sheets: {a: {profile: mage, stats: {INT: 14}, trait: force-vitale}, b: {profile: mage, level: 5, stats: {INT: 14}, trait: force-vitale}}
    steps:
      - {run: game show a, expect: {mana: 4}}
      - {run: game show b, expect: {mana: 9}}
  - name: "abilities/accro-a-la-matrice: -1 with a weak signal, and -3 with none"
    source: COC p. 239
    sheets: {a: {profile: hacker}}
    steps:
      - {run: test -a a -s per -u couverture-faible, dice: [7], expect: {total: 6}}
      - {run: test -a a -s per -u couverture-nulle, dice: [7], expect: {total: 4}}
  - name: "abilities/race-elfe: an elf with no written CON has 8, and is seriously wounded by 8"
    source: COC p. 254
    steps:
      - {run: test -a elf -s cha, dice: [7], expect: {total: 8}}
      - {run: damage -t elf --damage 7, expect: {outcome: hurt}}
      - {run: damage -t elf --damage 8, dice: [12], expect: {outcome: serious-wound}}
  - name: "abilities/race-nain: -2 DEX and +2 CON"
    source: COC p. 254
    steps:
      - {run: test -a dwarf -s dex, dice: [7], expect: {total: 7}}
      - {run: test -a dwarf -s con, dice: [7], expect: {total: 9}}
  - name: "abilities/race-orque: +2 FOR and -2 INT"
    source: COC p. 254
    steps:
      - {run: test -a ork -s for, dice: [7], expect: {total: 9}}
      - {run: test -a ork -s int, dice: [7], expect: {total: 7}}
  - name: "abilities/race-troll: +4 CON and -4 CHA"
    source: COC p. 254
    steps:
      - {run: test -a troll -s con, dice: [7], expect: {total: 10}}
      - {run: test -a troll -s cha, dice: [7], expect: {total: 6}}
  - name: "abilities/forme-for: +2 FOR"
    source: COC p. 272
    sheets: {a: {family: action, stats: {FOR: 14}, abilities: forme-for}}
    run: test -a a -s for
    dice: [7]
    expect: {total: 10}
  - name: "abilities/forme-con: +2 CON"
    source: COC p. 272
    sheets: {a: {family: action, stats: {CON: 14}, abilities: forme-con}}
    run: test -a a -s con
    dice: [7]
    expect: {total: 10}
  - name: "abilities/enveloppe-con: -2 CON"
    source: COC p. 272
    sheets: {a: {family: action, stats: {CON: 14}, abilities: enveloppe-con}}
    run: test -a a -s con
    dice: [7]
    expect: {total: 8}
  - name: "abilities/formation-au-contact: +1 in melee"
    source: COC p. 275
    sheets: {a: {family: action, abilities: formation-au-contact}}
    run: test -a a -s melee
    dice: [7]
    expect: {total: 8}
  - name: "abilities/petit-fute-def: +1 DEF with no INT to add"
    source: COC p. 236
    sheets: {a: {family: action, abilities: petit-fute-def}}
    run: attack -t a --damage 1
    dice: [7]
    expect: {def: 11}
  - name: "implants/renforcement-musculaire: grade 3 adds 2 to FOR and to DEX, beyond the 6 points"
    source: COC pp. 268, 278
    sheets: {a: {profile: fixer, paths: {cyber-implants: 5}, implants: {renforcement-musculaire: {grade: 3, points: {FOR: 6}}}}}
    steps:
      - {run: game show a, expect: {mods.for: 4, mods.dex: 1}}
  - name: "abilities/totem-panthere: +5 in its field"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-panthere}}
    run: test -a a -s dex -u acrobatie
    dice: [7]
    expect: {total: 12}
  - name: "abilities/totem-superieur-panthere: +2 DEX, and the best of two"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-superieur-panthere}}
    run: test -a a -s dex
    dice: [3, 9]
    expect: {total: 10}
  - name: "abilities/totem-loup: +5 in its field"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-loup}}
    run: test -a a -s con -u course
    dice: [7]
    expect: {total: 12}
  - name: "abilities/totem-superieur-loup: +2 CON, and the best of two"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-superieur-loup}}
    run: test -a a -s con
    dice: [3, 9]
    expect: {total: 10}
  - name: "abilities/totem-renard: +5 in its field"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-renard}}
    run: test -a a -s int -u discretion
    dice: [7]
    expect: {total: 12}
  - name: "abilities/totem-superieur-renard: +2 INT, and the best of two"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-superieur-renard}}
    run: test -a a -s int
    dice: [3, 9]
    expect: {total: 10}
  - name: "abilities/totem-corbeau: +5 in its field"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-corbeau}}
    run: test -a a -s per -u observation
    dice: [7]
    expect: {total: 12}
  - name: "abilities/totem-superieur-corbeau: +2 PER, and the best of two"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-superieur-corbeau}}
    run: test -a a -s per
    dice: [3, 9]
    expect: {total: 10}
  - name: "abilities/totem-aigle: +5 in its field"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-aigle}}
    run: test -a a -s cha -u persuasion
    dice: [7]
    expect: {total: 12}
  - name: "abilities/totem-superieur-aigle: +2 CHA, and the best of two"
    source: COC p. 259
    sheets: {a: {family: action, abilities: totem-superieur-aigle}}
    run: test -a a -s cha
    dice: [3, 9]
    expect: {total: 10}
  - name: "abilities/corps-de-froid: its own element does it no harm"
    source: COC p. 258
    sheets: {a: {family: action, abilities: corps-de-froid}}
    run: damage -t a --damage 6 --type froid
    expect: {damage: 0}
  - name: "abilities/corps-de-foudre: its own element does it no harm"
    source: COC p. 258
    sheets: {a: {family: action, abilities: corps-de-foudre}}
    run: damage -t a --damage 6 --type electricite
    expect: {damage: 0}
  - name: "abilities/corps-elementaire: a ward against the elements halves an elemental's blow"
    source: COC p. 258
    sheets: {a: {family: action, abilities: corps-elementaire}, b: {family: action, hp_max: 30}}
    steps:
      - {run: game set b conditions+=adapte-aux-elements}
      - {run: attack -a a -t b --damage 8, dice: [15], expect: {damage: 4}}
  - name: "traits/magie-efficace: +1 to a spell's healing"
    source: COC p. 285
    sheets:
      a: {profile: chaman, trait: magie-efficace, stats: {CHA: 14}, paths: {chaman-guerisseur: 1}}
      b: {family: action, hp_max: 30}
    steps:
      - {run: game set b hp=10}
      - {run: power soins -a a -t b, dice: [4]}
      - {run: game show b, expect: {hp: 17}}
  - name: "traits/cameleon-astral: +2 to the spirit's DEF, and none to the body's"
    source: COC pp. 283, 285
    sheets:
      a: {profile: chaman, level: 9, trait: cameleon-astral, base_attack: {magic: 2}, stats: {PER: 12, CHA: 14}, paths: {monde-astral: 5}}
      b: {family: action}
    steps:
      - {run: power projection-astrale-du-monde-astral -a a, dice: [2]}
      - {run: attack -a b -t a -w poignard --vs-use astral, dice: [2], expect: {def: 16}}
      - {run: attack -a b -t a -w poignard, dice: [2], expect: {def: 10}}
