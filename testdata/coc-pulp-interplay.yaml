# Checks through sheets, each worked out from the book.
pack: coc-pulp
cases:
  - name: Chance insolente gives a point for each rank, on another sheet
    source: COC p. 86
    sheets: {x: {family: action, level: 4, stats: {CHA: 12}}}
    steps:
      - {run: game show x, expect: {luck: 7}}
  - name: the lesser weapon's dodge is for melee, and the unarmed one for shots too
    source: COC pp. 85-86
    sheets: {x: {family: action, level: 2}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t x -w couteau --vs-use desarme, dice: [2], expect: {def: 15}}
      - {run: attack -a d -t x -w arc --vs-use desarme, dice: [2], expect: {def: 15}}
      - {run: attack -a d -t x -w arc --vs-use moins-arme, error: true}
  - name: a luck point cancels a misfire, once a fight
    source: COC p. 87
    sheets: {x: {family: action}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w pistolet-moyen -u plus-de-munitions, dice: [2], expect: {outcome: miss}}
      - {run: game show x, expect: {luck: 2}}
  - name: a villain ignores one attack in a fight
    source: COC p. 88
    sheets: {v: {like: gros-bras, paths: {mechant-pulp: 1}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t v -w hachette --vs-use insaisissable, dice: [18, 4], expect: {damage: 0}}
      - {run: attack -a d -t v -w hachette --vs-use insaisissable, error: true}
  - name: someone in a last stand suffers no wound's d12 and no other penalty
    source: COC p. 87
    sheets: {x: {family: action, level: 5}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set x hp=0 wounded=true conditions+=effraye}
      - {run: last-stand -a x, dice: [3]}
      - {run: attack -a x -t d -w couteau, dice: [13, 2], expect: {dice.0.sides: 20, natural: 13, outcome: hit}}
      - {run: test -a x -s int, dice: [10], expect: {total: 10}}
  - name: magnetism halves any weapon that the GM calls metal
    source: COC p. 98
    sheets:
      m: {family: magie, def: 10, hp_max: 30, stats: {CON: 18}}
      g: {def: 12, hp_max: 20, attacks: {barre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: game set m conditions+=magnetisme}
      - {run: attack -a g -t m --vs-use metal, dice: [10, 7], expect: {damage: 3}}
  - name: a summoned demon is no pulp hero
    source: COC p. 93
    sheets: {g: {family: magie, level: 8, paths: {magie-du-demon: 5}}}
    steps:
      - {run: power invocation-d-un-demon -a g, dice: [2]}
      - {run: game show demon-invoque-1, expect: {luck: 0}}
