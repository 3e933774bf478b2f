# Checks through sheets, each worked out from the book.
pack: coc-pulp
cases:
  - name: a hero's hit points, luck and recovery points
    source: COC p. 85-86
    sheets: {x: {family: aventure, stats: {CON: 15, CHA: 14}}}
    steps:
      - {run: game show x, expect: {hp: 15, luck: 7, pr: 5}}
  - name: the unarmed hero of level 2 dodges
    source: COC p. 86
    sheets: {x: {family: action, level: 2, stats: {DEX: 14}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w couteau --vs-use desarme, dice: [5], expect: {def: 17}}
      - {run: attack -a d -t x -w couteau --vs-use moins-arme, dice: [5], expect: {def: 14}}
  - name: D'un cheveu ignores a critical, once a fight
    source: COC p. 86
    sheets: {x: {family: action, level: 4, hp_max: 30}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w couteau --vs-use d-un-cheveu, dice: [20, 3], expect: {damage: 0}}
      - {run: attack -a d -t x -w couteau --vs-use d-un-cheveu, error: true}
      - {run: game end scene}
      - {run: attack -a d -t x -w couteau --vs-use d-un-cheveu, dice: [15, 3], expect: {damage: 0}}
  - name: a luck point halves the damage
    source: COC p. 86
    sheets: {x: {family: action, level: 4, hp_max: 30}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w pistolet-moyen --vs-use demi-mal, dice: [15, 7], expect: {damage: 3}}
      - {run: game show x, expect: {hp: 27, luck: 5}}
  - name: a last stand lasts 1d6 + CHA, with the d20, once an adventure
    source: COC p. 86-87
    sheets: {x: {family: action, level: 5, hp_max: 30, stats: {CHA: 14}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: damage -t x --damage 30, dice: ["..."]}
      - {run: last-stand -a x, dice: [3], expect: {rounds: 5}}
      - {run: attack -a x -t d -w couteau, dice: [14, 2], expect: {dice.0.sides: 20, damage: 2}}
      - {run: game end scene}
      - {run: last-stand -a x, error: true}
  - name: a wound in a last stand is tested against 10 + damage
    source: COC p. 87
    sheets: {x: {family: action, level: 5, hp_max: 30, stats: {CHA: 14}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set x hp=0}
      - {run: last-stand -a x, dice: [3]}
      - {run: attack -a d -t x -w couteau, dice: [15, 3, 11]}
      - {run: attack -a x -t d -w couteau, dice: [2], expect: {outcome: miss}}
      - {run: attack -a d -t x -w couteau, dice: [15, 3, 10]}
      - {run: attack -a x -t d -w couteau, error: cannot}
  - name: a critical bought with luck takes out a minor NPC
    source: COC p. 87
    sheets: {x: {family: action}, m: {like: gros-bras-pulp}}
    steps:
      - {run: attack -a x -t m -w couteau --luck always, dice: [12, "..."]}
      - {run: game show m, expect: {hp: 0}}
  - name: luck against a villain gives him jinx, worth -10
    source: COC p. 88
    sheets: {x: {family: action}, v: {like: commandant, paths: {mechant-pulp: 3}}}
    steps:
      - {run: attack -a x -t v -w couteau --luck needed, dice: [15, 4, 2], expect: {total: 14}}
      - {run: game show v, expect: {poisse: 1}}
      - {run: attack -a x -t v -w couteau --vs-use poisse, dice: [15, 16], expect: {total: 5}}
      - {run: game show v, expect: {poisse: 0}}
  - name: minions give a villain 5 DEF, and tests against him take the worse die
    source: COC p. 88
    sheets: {x: {family: action}, v: {like: commandant, paths: {mechant-pulp: 3}}}
    steps:
      - {run: attack -a x -t v -w couteau --vs-use sbires, dice: [15, 18], expect: {def: 17, outcome: miss}}
      - {run: opposed -a x -t v -s per, dice: [15, 4, "..."], expect: {total: 4}}
  - name: captors have +3, and deal temporary damage
    source: COC p. 88-89
    sheets: {x: {family: action, hp_max: 30}, s: {like: soldat}}
    steps:
      - {run: game set x conditions+=capture}
      - {run: attack -a s -t x -w couteau, dice: [5, 2], expect: {total: 11}}
      - {run: game show x, expect: {hp: 30, temporary: 4}}
      - {run: test -a x -s dex -d 15 --luck always, error: true}
