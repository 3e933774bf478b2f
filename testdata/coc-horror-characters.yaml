# What a shock reads from a sheet, and leaves on it.
pack: coc-horror
sheets:
  ada: {family: action, stats: {DEX: 14}} # 2 shock points
  bo: {family: action, superior: [CHA]}
  analyst: {family: reflexion, paths: {psychologie: 2}}
cases:
  - name: a bad shock costs a point, and the victim's next turn
    source: COC p. 75
    sheets:
      ada: {family: action, stats: {DEX: 14}}
      bo: {family: action}
    steps:
      - {run: shock -a bo, dice: [7, 1], expect: {points: 1}}
      - {run: game next}
      - {run: game order, expect: {ada.current: true, ada.round: 2}}
      - {run: game show bo, expect: {luck: 1, conditions: []}}
  - name: the stunned still face a shock
    source: COC p. 75
    steps:
      - {run: game set ada conditions+=stunned}
      - {run: shock -a ada, dice: [14], expect: {outcome: shaken, points: 1}}
  - name: a wound and fright count against a crisis
    source: COC pp. 43, 56, 75
    steps:
      - {run: game set ada luck=0 wounded=yes conditions+=frightened}
      - {run: shock -a ada --dc 10, dice: [12, 12, 3, 4], expect: {dice.1.sides: 12, madness: 1, outcome: crisis}} # 12 - 5 against 11
  - name: a superior CHA counts against a crisis
    source: COC p. 75
    steps:
      - {run: game set bo luck=0}
      - {run: shock -a bo, dice: [3, 10, 3, 11], expect: {madness: 1, outcome: shaken}}
  - name: shock points buy a victim no luck
    source: COC p. 75
    run: attack -a bo -t ada --damage 5 --vs-luck always
    error: luck
  - name: Analyse personnelle ignores the first madness point
    source: COC p. 76
    steps:
      - {run: game set analyst luck=0}
      - {run: shock -a analyst, dice: [10], expect: {madness: 0, outcome: shaken}}
      - {run: shock -a analyst, dice: [10, 6], expect: {madness: 1, outcome: shaken}} # 6 + 5 against 11
      - {run: game show analyst, expect: {madness: 1}}
  - name: rank 4 of psychology takes two points off the occult's
    source: COC pp. 76, 78
    sheets:
      sage: {family: reflexion, paths: {psychologie: 4, occulte: 3}}
    steps:
      - {run: game set sage luck=0}
      - {run: shock -a sage, dice: [4, 6], expect: {madness: 1, outcome: shaken}}
  - name: the occult path costs a madness point at ranks 1 and 3
    source: COC p. 78
    sheets:
      novice: {family: action, paths: {occulte: 2}}
      adept: {family: action, level: 4, paths: {occulte: 3}}
    steps:
      - {run: game show novice, expect: {madness: 1}}
      - {run: game set adept luck=0}
      - {run: shock -a adept, dice: [4, 12, 1, 1], expect: {madness: 3, outcome: crisis}} # 12 against 13
      - {run: game set adept madness=1}
      - {run: game show adept, expect: {madness: 1}}
  - name: Résistance occulte spends a shock point to ignore a wound
    source: COC p. 79
    sheets:
      adept: {family: action, paths: {occulte: 2}}
    steps:
      - {run: game set adept wounded=yes}
      - {run: power resistance-occulte -a adept}
      - {run: test -a adept -s for, dice: [15], expect: {dice.0.sides: 20}}
      - {run: game show adept, expect: {luck: 2}}
      - {run: fade -a adept --minutes 60}
      - {run: test -a adept -s for, dice: [5], expect: {dice.0.sides: 12}}
  - name: Force d'âme gives a point back once a day, and only at 0
    source: COC p. 79
    sheets:
      adept: {family: action, paths: {occulte: 4}}
    steps:
      - {run: game set adept luck=0}
      - {run: power force-d-ame -a adept}
      - {run: power force-d-ame -a adept, error: no use}
      - {run: game end day}
      - {run: power force-d-ame -a adept, error: would do nothing}
      - {run: game show adept, expect: {luck: 1}}
  - name: "psychologie/aide-psychologique: CHA against 10 and the victim's madness"
    source: COC p. 76
    sheets: {a: {family: reflexion, stats: {CHA: 14}, paths: {psychologie: 3}}, b: {family: action}}
    steps:
      - {run: game set b madness=3}
      - {run: power aide-psychologique -a a -t b, dice: [10], expect: {dc: 13, total: 12, outcome: failure}}
