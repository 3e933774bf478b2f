pack: ./packs/pulp-zombies.yaml
sheets:
  ana: {family: action, hp_max: 15}
cases:
  - name: a recovery point that serves also takes a point of provisions
    source: COC p. 110
    steps:
      - {run: game set ana hp=5}
      - {run: breather -a ana, error: also takes provisions}
      - {run: game set ana provisions=2}
      - {run: breather -a ana}
      - {run: game show ana, expect: {hp: 15, pr: 3, provisions: 1}}
      - {run: power serrer-les-dents -a ana}
      - {run: game show ana, expect: {pr: 2, provisions: 0}}
  - name: a recovery point that an ordeal takes needs no provisions
    source: COC pp. 85, 110
    run: ordeal -a ana
    expect: {changes: [{who: ana, key: pr, before: 4, after: 3}]}
