# Checks through sheets, each worked out from the book.
pack: coc-horror
cases:
  - name: Même pas peur adds its rank to shock
    source: COC p. 77
    sheets: {x: {family: action, paths: {danger: 3}}}
    steps:
      - {run: shock -a x, dice: [13], expect: {total: 16}}
  - name: a shock point lifts a wound's d12
    source: COC pp. 78-79
    sheets: {x: {family: action, paths: {occulte: 2}}}
    steps:
      - {run: game set x wounded=true}
      - {run: power resistance-occulte -a x}
      - {run: test -a x -s for, dice: [15], expect: {total: 15}}
      - {run: game show x, expect: {luck: 2}}
  - name: Force d'âme gives a point back only at 0
    source: COC p. 79
    sheets: {x: {family: action, paths: {occulte: 4}}, y: {family: action, paths: {occulte: 4}}}
    steps:
      - {run: game set x luck=0}
      - {run: power force-d-ame -a x}
      - {run: game show x, expect: {luck: 1}}
      - {run: game set y luck=1}
      - {run: power force-d-ame -a y, error: would do nothing}
      - {run: game show y, expect: {luck: 1, force-d-ame: 1}}
  - name: psychology takes off the madness that occult lore gives
    source: COC pp. 77-78
    sheets: {x: {family: action, paths: {occulte: 3, psychologie: 2}}, y: {family: action, paths: {occulte: 3, psychologie: 4}}}
    steps:
      - {run: game show x, expect: {madness: 1}}
      - {run: game show y, expect: {madness: 0}}
  - name: otherworldly flesh takes a bite, and none of its venom
    source: COC pp. 79, 308-309
    sheets: {k: {family: reflexion, hp_max: 20, stats: {CON: 12}, paths: {occulte: 5}, abilities: chair-d-outre-monde}}
    steps:
      - {run: game add serpent-venimeux nuee-d-araignees-venimeuses}
      - {run: attack -a serpent-venimeux-1 -t k, dice: [15]}
      - {run: attack -a nuee-d-araignees-venimeuses-1 -t k, dice: [10, 2]}
      - {run: game show k, expect: {conditions: [], unconscious: false}}
