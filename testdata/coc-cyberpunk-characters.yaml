# What cyberpunk's actions read from a sheet, and leave on it.
pack: coc-cyberpunk
sheets:
  neo: {profile: hacker, hp_max: 30} # mental attack +3, 3 cash points
  trinity: {profile: hacker, hp_max: 30}
  jed: {profile: ganger, hp_max: 30}
cases:
  - name: the dead cannot be attacked in the matrix
    source: COC p. 249
    steps:
      - {run: game set trinity dead=yes}
      - {run: matrix-attack -a neo -t trinity, error: dead}
  - name: the panicked do not attack in the matrix
    source: COC pp. 56, 249
    steps:
      - {run: game set neo conditions+=panicked}
      - {run: matrix-attack -a neo -t trinity, error: cannot}
  - name: the victim of a matrix attack stays awake by its own conditions
    source: COC pp. 56, 249
    steps:
      - {run: game set trinity conditions+=frightened}
      - {run: matrix-attack -a neo -t trinity, dice: [10, 6, 4, 12, 2], expect: {total: 13, damage: 10, wound: unconscious}} # 12 - 5 against 8
      - {run: game show trinity, expect: {hp: 20, wounded: true}}
  - name: a cash die keeps a victim awake
    source: COC p. 232
    steps:
      - {run: damage -t jed --damage 12 --luck needed, dice: [5, 3], expect: {outcome: serious-wound}}
      - {run: game show jed, expect: {luck: 2}}
  - name: a cash die counts in a chase
    source: COC pp. 44, 232
    run: chase -a jed -t neo --distance 30 --limit 100 --luck always
    dice: [10, 12, 3]
    expect: {distance: 20, changes: [{who: jed, key: luck, before: 3, after: 2}]}
  - name: cash spent on initiative comes off the sheet
    source: COC p. 232
    steps:
      - {run: roll-initiative -a jed --cash, dice: [2, 3], expect: {total: 15}}
      - {run: game show jed, expect: {luck: 2}}
  - name: a whip's cut is recorded on its wielder
    source: COC p. 252
    run: whip-mishap -a jed
    dice: [14, 3, 4]
    expect: {changes: [{who: jed, key: hp, before: 30, after: 23}]}
  - name: a flash grenade weighs on a test made in passing
    source: COC p. 250
    steps:
      - {run: flash-grenade -a jed, dice: [14, 1], expect: {rounds: 2}}
      - {run: damage -t jed --damage 12, dice: [12, 2], expect: {outcome: unconscious}} # 12 - 5 against 8
  - name: a medkit treats the hurt of caltrops
    source: COC pp. 55, 253
    steps:
      - {run: trap -a jed --trap chausse-trappe --sprung, expect: {hp: 29}}
      - {run: medkit -a jed --grade basic, dice: [3], expect: {hp: 30}}
      - {run: game show jed, expect: {conditions: [{name: sous-medkit}]}}
