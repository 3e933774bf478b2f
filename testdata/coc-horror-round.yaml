# Checks through sheets, each worked out from the book.
pack: coc-horror
cases:
  - name: Résistance occulte adds a shock point, and 5 against losing one
    source: COC p. 78-79
    sheets: {x: {family: reflexion, paths: {occulte: 2}}, y: {family: reflexion}}
    steps:
      - {run: game show y, expect: {luck: 2}}
      - {run: game show x, expect: {luck: 3}}
      - {run: shock -a x, dice: [10], expect: {total: 15}}
  - name: occult lore brings a madness point at ranks 1 and 3
    source: COC p. 78
    sheets: {x: {family: reflexion, level: 3, paths: {occulte: 3}}}
    steps:
      - {run: test -a x -s int -u sujet-occulte, dice: [5], expect: {total: 11}}
      - {run: game show x, expect: {madness: 2}}
  - name: a survivor adds CON to shock, and the daring their rank
    source: COC p. 76-77
    sheets: {x: {family: action, stats: {CON: 14}, paths: {survie: 5, danger: 2}}}
    steps:
      - {run: shock -a x, dice: [12], expect: {total: 16}}
  - name: counselling replaces all of the core's third rank
    source: COC p. 76
    sheets:
      x: {family: action, paths: {psychologie: 3}}
      d: {family: action, hp_max: 90, def: 12, stats: {CON: 30}}
    steps:
      - {run: power calmer-un-adversaire -a x -t d, error: calmer-un-adversaire}
  - name: "occulte/mauvaise-etoile: it replaces the die of a taunt"
    source: COC p. 79
    sheets:
      x: {family: action, paths: {occulte: 3}}
      y: {family: action, paths: {discours: 2}}
    steps:
      - {run: power etoiles-propices -a x, dice: [2]}
      - {run: power provocation -a y -t x --vs-use mauvaise-etoile, dice: [15, 8], expect: {total: 2}}
