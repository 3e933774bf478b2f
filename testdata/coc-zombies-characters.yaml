# What the zombie genre reads from a sheet, and leaves on it.
pack: coc-zombies
sheets:
  claire: {family: action, hp_max: 30}
  walker: {like: zombie}
  runner: {like: zombie-coureur}
  brute: {like: zombie-costaud}
  toxic: {like: zombie-toxique, hp_max: 3, superior: [CON]}
cases:
  - name: a runner keeps its feet on the best of two dice
    source: COC pp. 113, 117
    run: attack -a claire -t runner -w mains-nues --kick
    dice: [12, 3, 2, 11]
    expect: {toppled: false} # 11 + 2 against 10 + 3
  - name: a netted zombie meets a kick on a d12, and stays down for the scene
    source: COC pp. 40, 113
    steps:
      - {run: game set walker conditions+=immobilised}
      - {run: attack -a claire -t walker -w mains-nues --kick, dice: [10, 3, 12], expect: {dice.2.sides: 12, toppled: true}}
      - {run: attack -a claire -t walker -w machette, dice: [4], expect: {def: 5}}
      - {run: game end scene}
      - {run: game show walker, expect: {hp: 12, conditions: [{name: immobilise}]}}
  - name: a superior CON counts in a toxic zombie's refusal to die
    source: COC p. 117
    run: attack -a claire -t toxic -w machette
    dice: [10, 4, 2, 8]
    expect: {hp: 1} # 8 + 1 against 5 + 4
  - name: a brute's grip holds its victim
    source: COC p. 117
    steps:
      - {run: attack -a brute -t claire --bonus -5, dice: [15, 2], expect: {damage: 6}}
      - {run: test -a claire -s for, dice: [5], expect: {dice.0.sides: 12}}
      - {run: chase -a walker -t claire --distance 10 --limit 50, error: cannot}
  - name: a lucky dodge costs the target a point, and no hit points
    source: COC p. 104
    steps:
      - {run: attack -a walker -t claire --vs-use esquive-chanceuse, dice: [10, "..."], expect: {bitten: false}}
      - {run: game show claire, expect: {hp: 30, luck: 1}}
  - name: luck staves off contagion
    source: COC p. 103
    steps:
      - {run: contagion -a claire --damage 2 --luck needed, dice: [10], expect: {outcome: safe}}
      - {run: game show claire, expect: {luck: 1, conditions: []}}
  - name: an infection turns its victim when its time is up
    source: COC p. 103
    steps:
      - {run: contagion -a claire --damage 7, dice: [10, 2, 3], expect: {outcome: infected, time: 5, time_unit: minutes}}
      - {run: game end day}
      - {run: game show claire, expect: {dead: true, conditions: [{name: zombifie}]}}
  - name: a repair spends transport only when it works
    source: COC p. 111
    steps:
      - {run: game set claire transport=3}
      - {run: mend -a claire --place workshop, dice: [14], expect: {changes: []}}
      - {run: mend -a claire --place workshop, dice: [15, 4], expect: {changes: [{who: claire, key: transport, before: 3, after: 2}]}}
  - name: cocktails spend transport even when botched
    source: COC p. 114
    steps:
      - {run: game set claire transport=1}
      - {run: molotov -a claire, dice: [14], expect: {cocktails: 2, changes: [{who: claire, key: transport, before: 1, after: 0}, {key: gear, after: [{count: 2}]}]}}
  - name: what is gleaned goes on the sheet
    source: COC p. 112
    run: glean -a claire --staying
    dice: [15]
    expect: {changes: [{who: claire, key: provisions, before: 0, after: 2}]}
  - name: a salvaged gun is paid from the sheet
    source: COC p. 113
    steps:
      - {run: game set claire ammunition=9}
      - {run: salvage -a claire -w pistolet-moyen, expect: {changes: [{who: claire, key: ammunition, before: 9, after: 1}]}}
  - name: "survivant-fossoyeur/show-time: one more attack, on a zombie alone"
    source: COC p. 107
    sheets: {a: {family: action, paths: {survivant-fossoyeur: 5}}, b: {family: action}, z: {like: zombie}}
    steps:
      - {run: attack -a a -t b -u show-time, error: does nothing}
      - {run: attack -a a -t z -u show-time, dice: [2, 3], expect: {attacks.0.natural: 2, attacks.1.natural: 3}}
  - name: a brute's grip ends as it is destroyed
    source: COC p. 117
    sheets: {a: {family: action, hp_max: 60, stats: {CON: 20}}, z: {like: zombie-costaud}}
    steps:
      - {run: attack -a z -t a, dice: [15, 1, "..."], expect: {grabbed: true}}
      - {run: damage -t z --damage 99 --critical}
      - {run: game show a, expect: {conditions: []}}
