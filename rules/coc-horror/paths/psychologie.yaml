# What shock and madness change in the core's path.
abilities:
  mental-d-acier: null
  intervention-psychologique: null
  analyse-personnelle: {name: {fr: Analyse personnelle, en: Self-analysis}, rank: 2, page: 76, gm: true, effects: [{on: crisis, bonus: 5},
      {on: shock, sets: {madness-ignored: "1 + @rank / 4"}}]}
  aide-psychologique: {name: {fr: Aide psychologique, en: Counselling}, rank: 3, page: 76}
