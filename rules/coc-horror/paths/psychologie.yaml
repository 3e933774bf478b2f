# What shock and madness change in the core's path.
abilities:
  mental-d-acier: null
  intervention-psychologique: null
  analyse-personnelle: {name: {fr: Analyse personnelle, en: Self-analysis}, rank: 2, page: 76, gm: true, effects: [{on: crisis, bonus: 5},
      {on: shock, sets: {madness-ignored: "1 + @rank / 4"}}]}
  aide-psychologique: {name: {fr: Aide psychologique, en: Counselling}, rank: 3, page: 76, limited: true, uses: {count: 1, per: round},
    power: {aims: ally, roll: {with: cha, dc: 10 + @target_madness},
      says: {en: "a success ends a passing crisis; 1d6 days together heal a madness point, once, and again at rank 5",
        fr: "une réussite met fin à une crise passagère ; 1d6 jours ensemble ôtent un point de folie, une fois, puis au rang 5"}}}
