abilities:
  instinct-de-survie: {name: {fr: Instinct de survie, en: Survival instinct}, rank: 1,
    gm: true,
    effects: [{on: [int, cha], best: true}, {on: attack, when: sous-mi-pv, seen: below-half, def: 3},
      {on: [paralyse, immobilise, ralenti], after: turn, does: [{save: {stat: [int, dex], dc: 10}, lift: [paralyse, immobilise, ralenti]}]}]}
  chair-a-canon: {name: {fr: Chair à canon, en: Cannon fodder}, rank: 2, gm: true, effects: [{on: attack, when: sous-fifres, def: 3},
      {on: attack, against: true, says: {en: "once a round, a minion within 3 m may take the blow",
        fr: "une fois par tour, un sous-fifre à 3 m peut prendre le coup"}}]}
  porteur-de-poisse: {name: {fr: Porteur de poisse, en: Jinx}, rank: 3, gm: true, effects: [{on: [attack, opposed, series, power], against: true, worst: true},
      {on: [attack, opposed, series], against: true, says: {en: "each luck point spent against it earns it a -10 to inflict",
        fr: "chaque PC dépensé contre lui lui vaut un -10 à infliger"}}]}
