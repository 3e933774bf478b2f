# Rules that reach beyond the action that they were written for.
pack: coc-pulp
sheets:
  vera: {family: aventure, level: 5, hp_max: 30, stats: {CHA: 14, CON: 12}, weapons: pistolet-moyen}
  goon: {like: gros-bras-pulp}
cases:
  - name: a hero being captured spends no luck on anything
    source: COC p. 89
    steps:
      - {run: game set vera conditions+=capture wounded=yes}
      - {run: test -a vera -s dex --dc 15 --luck always, error: luck point}
      - {run: test -a vera -s dex --dc 15 --luck needed, dice: [8], expect: {total: 8, luck_spent: false}}
      - {run: opposed -a goon -t vera -s for --vs-luck always, error: luck point}
      - {run: scratch -a vera, error: being captured}
      - {run: attack -a vera -t goon -u adrenaline, error: does nothing}
      - {run: attack -a vera -t goon -u plus-de-munitions, error: does nothing}
  - name: critical damage leaves a minor NPC no hit point
    source: COC p. 87
    run: damage -t goon --damage 1 --critical
    expect: {damage: 2, hp: 0, outcome: dying}
  - name: critical temporary damage only knocks a minor NPC out
    source: COC p. 87
    run: damage -t goon --damage 3 --critical --temporary
    expect: {outcome: knocked-out}
  - name: a wound in a last stand rolls its test above 0 HP too
    source: COC p. 87
    steps:
      - {run: game set vera hp=20 unconscious=yes}
      - {run: last-stand -a vera, dice: [3], expect: {rounds: 5}}
      - {run: damage -t vera --damage 4, dice: [12], expect: {hp: 16}}
      - {run: game show vera, expect: {conditions.0.name: baroud}}
      - {run: damage -t vera --damage 4, dice: [11], expect: {hp: 12}}
      - {run: game show vera, expect: {conditions: [], unconscious: true}}
