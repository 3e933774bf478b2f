# Checks through sheets, each worked out from the book.
pack: coc-cyberpunk
cases:
  - name: chrome takes CHA, and its frenzy gives +2, +1d6 and -4 DEF
    source: COC p. 233
    sheets: {x: {family: action, hp_max: 20, stats: {CHA: 12, CON: 18}, base_attack: {ranged: 1}, paths: {chrome: 1}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set x hp=4}
      - {run: damage -t x --damage 2, dice: [10]}
      - {run: attack -a x -t d --damage 1d6 --ranged, dice: [10, 2, 3], expect: {total: 13, damage: 5}}
      - {run: attack -a d -t x --damage 1d6, dice: [2], expect: {def: 6}}
  - name: the implants' frenzy gives +1 and +1
    source: COC p. 264
    sheets: {x: {family: action, hp_max: 20, stats: {CON: 18}, base_attack: {melee: 1}, paths: {cyber-implants: 2}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: damage -t x --damage 15}
      - {run: damage -t x --damage 1, dice: [11]}
      - {run: attack -a x -t d --damage 1d6, dice: [10, 2], expect: {total: 12, damage: 3}}
  - name: a test that meets 10 + rank keeps control
    source: COC p. 264
    sheets: {x: {family: action, hp_max: 20, stats: {CON: 18}, paths: {cyber-implants: 2}}}
    steps:
      - {run: damage -t x --damage 16, dice: [12]}
      - {run: game show x, expect: {conditions: []}}
