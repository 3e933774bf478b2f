abilities:
  instinct-de-survie: {name: {fr: Instinct de survie, en: Survival instinct}, rank: 1,
    effects: [{on: [int, cha], best: true}, {on: attack, when: sous-mi-pv, seen: below-half, def: 3},
      {on: [paralyse, immobilise, ralenti, saisi, dans-les-serres, agrippe, maintenu, etreint], after: turn,
        does: [{save: {stat: [int, dex], dc: 10},
          lift: [paralyse, immobilise, ralenti, saisi, dans-les-serres, agrippe, maintenu, etreint, etrangle]}]}],
    says: {fr: "un mouvement de plus par tour, à tout moment", en: "one more move each round, at any moment"}}
  chair-a-canon: {name: {fr: Chair à canon, en: Cannon fodder}, rank: 2, effects: [{on: attack, when: sous-fifres, def: 3}]}
  bouclier-humain: # the other half of chair-a-canon
    name: {fr: Bouclier humain, en: Human shield}
    rank: 2
    uses: {count: 1, per: round}
    effects:
      - on: attack
        when: used
        against: true
        negates: true
        is: diverts
        says: {fr: un sous-fifre à 3 m subit ce coup à sa place, en: a minion within 3 m takes this blow instead}
      - {on: power+not-area, when: used, evades: 1}
  # The book sets no limit to the points, and a reserve needs one.
  porteur-de-poisse:
    name: {fr: Porteur de poisse, en: Jinx}
    rank: 3
    effects:
      - {adds: {poisse-du-pnj: 99}}
      - {on: [attack, opposed, series, disarm, surprise, power], against: true, worst: true}
  coup-de-poisse:
    name: {fr: Coup de poisse, en: Bad luck, also: poisse}
    rank: 3
    costs: {poisse-du-pnj: 1}
    effects:
      - {on: [attack, opposed, series, disarm, surprise, power], when: used, against: true, bonus: -10}
      - {on: [test, attack, power], allies: true, bonus: -10}
