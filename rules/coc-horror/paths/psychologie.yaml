# What shock and madness change in the core's path.
abilities:
  mental-d-acier: null
  intervention-psychologique: null
  calmer-un-adversaire: null
  analyse-personnelle: {name: {fr: Analyse personnelle, en: Self-analysis}, rank: 2, page: 76, effects: [{on: crisis, bonus: 5},
      {on: shock, sets: {madness-ignored: "1 + @rank / 4"}}]}
  aide-psychologique: {name: {fr: Aide psychologique, en: Counselling}, rank: 3, page: 76, limited: true, uses: {count: 1, per: round},
    power: {aims: ally, roll: {with: cha, dc: 10 + @target_madness},
      says: {en: a success ends a passing crisis, fr: une réussite met fin à une crise passagère}}}
  psychotherapie:
    name: {fr: Psychothérapie, en: Therapy}
    rank: 3
    page: 76
    power:
      aims: ally
      does:
        - if: "(@target_madness > 0) * (@target_folie_soignee < 1 + @rank / 5)"
          inflict: [{state: en-therapie, for: 1d6, unit: days}]
          gain: {folie-soignee: 1}
      says:
        en: the two spend those days together; an ally is healed once, and again at rank 5
        fr: ils passent ces jours ensemble ; un allié est soigné une fois, puis une autre au rang 5
