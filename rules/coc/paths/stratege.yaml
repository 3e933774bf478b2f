abilities:
  defis-du-stratege: {name: {fr: Défis du stratège, en: Strategist's défis}, rank: 1,
    effects: [{on: defi, when: [filature, debriefing, negociation], risk: 1}]}
  esprit-d-equipe: {name: {fr: Esprit d'équipe, en: Team spirit}, rank: 1,
    effects: [{on: test, when: used, bonus: 5}, {on: test, allies: true, bonus: 5}],
    says: {fr: "en coopération seulement", en: "only when cooperating"}}
  aide-doublee: {name: {fr: Esprit d'équipe (aide doublée), en: Team spirit's doubled help}, rank: 1, page: 125,
    effects: [{on: [test, defi], when: used, sets: {help-times: 2}}, {on: [test, defi], allies: true, sets: {help-times: 2}}],
    says: {fr: "au lieu du +5, et si le stratège coopère", en: "in place of the +5, and if the strategist cooperates"}}
  leader-naturel: {name: {fr: Leader naturel, en: Natural leader}, rank: 2,
    uses: {count: "@cha", per: day},
    effects: [{when: used, rerolls: true}, {allies: true, rerolls: true}]}
  leader-naturel-dm:
    name: {fr: Leader naturel (DM), en: Natural leader's damage}
    rank: 2
    uses: {count: "@cha", per: day, shared: leader-naturel}
    effects:
      - {on: [attack, blast, power], when: used, is: reroll-die}
      - {on: [attack, blast, power], allies: true, is: reroll-die}
  plusieurs-cordes-a-son-arc: {name: {fr: Plusieurs cordes à son arc, en: Many talents}, rank: 3, uses: {count: 1, per: adventure}}
  # The other half of rank 3, which has a use of its own.
  defi-improvise: {name: {fr: Défi improvisé, en: Improvised défi}, rank: 3, uses: {count: 1, per: adventure}, effects: [{on: defi, when: used, risk: 1}]}
  un-plan-sans-accroc: {name: {fr: Un plan sans accroc, en: A flawless plan}, rank: 4, costs: {luck: 1},
    effects: [{on: defi, is: planned}, {on: [test, attack], when: used, rescues: true}]}
  la-tete-et-les-jambes: {name: {fr: La tête et les jambes, en: Brains and brawn}, rank: 5}
