pack: coc-zombies
sheets:
  ana: {family: action, stats: {FOR: 10, DEX: 16}}
  bob: {family: action}
cases:
  - name: the infected turn when their rounds are over
    source: COC pp. 102-103
    steps:
      - {run: contagion -a ana --damage 10, dice: [2, 1, 1], expect: {outcome: infected, time: 2}}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game show ana, expect: {dead: false}}
      - {run: game next}
      - {run: game next}
      - {run: game show ana, expect: {dead: true, conditions: [{name: zombifie}]}}
  - name: the slain have risen by the end of the scene
    source: COC p. 103
    steps:
      - {run: game set ana dead=yes}
      - {run: contagion -a ana --slain, dice: [1]}
      - {run: game end scene}
      - {run: game show ana, expect: {conditions: [{name: zombifie}]}}
  - name: an infection of days outlasts a scene
    source: COC p. 103
    steps:
      - {run: contagion -a ana --damage 1, dice: [2, 2]}
      - {run: game end scene}
      - {run: game end day}
      - {run: game show ana, expect: {dead: false}}
      - {run: game end day, expect: {changes.0: {who: ana, key: dead, after: true}}}
  - name: of two bites, the faster turns its victim
    source: COC p. 103
    steps:
      - {run: contagion -a ana --damage 7, dice: [2, 3, 3]}
      - {run: contagion -a ana --damage 1, dice: [2, 6]}
      - {run: game end scene, expect: {changes.0: {who: ana, key: dead, after: true}}}
  - name: someone whom the GM has cured does not turn
    source: COC p. 103
    steps:
      - {run: contagion -a ana --damage 7, dice: [2, 3, 3]}
      - {run: game set ana conditions-=infecte}
      - {run: game end scene}
      - {run: game show ana, expect: {dead: false, conditions: []}}
  - name: a load above FOR leaves one action a round, until it is lightened
    source: COC p. 111
    steps:
      - {run: game set ana provisions=5 transport=3}
      - {run: burden -a ana, expect: {load: 11, changes: [{who: ana, key: conditions, after: [{name: encombre}]}]}}
      - {run: game set ana provisions=4}
      - {run: burden -a ana, expect: {load: 10, changes: [{who: ana, key: conditions, after: []}]}}
