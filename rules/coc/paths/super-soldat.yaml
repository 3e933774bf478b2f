abilities:
  defis-du-super-soldat: {name: {fr: Défis du super-soldat, en: Super-soldier's défis}, rank: 1,
    effects: [{on: defi, when: [poursuite-a-pied, interrogatoire, torture], seen: [pursuit+not-driving, torture], risk: 1}]}
  solide-comme-le-roc: {name: {fr: Solide comme le roc, en: Rock solid}, rank: 1,
    effects: [{on: [attack+not-magic+not-unarmed+not-natural, attack+unarmed+vs-arme-de-fortune, blast], dr: "(@rank + 1) / 2"},
      {on: damage, when: arme, seen: firearm, dr: "(@rank + 1) / 2"}]}
  arme-improvisee: {name: {fr: Arme improvisée, en: Improvised weapon}, rank: 2, costs: {luck: 1},
    effects: [{on: attack+unarmed+arme-de-fortune, deals: 1d6, is: lethal}], power: {aims: self, does: [{inflict: [arme-de-fortune]}]}}
  dynamiteur: {name: {fr: Dynamiteur, en: Demolition}, rank: 3, page: 125,
    uses: {count: 1, per: adventure},
    power: {aims: self, roll: {with: int, dc: 15}, says: {en: "a vehicle or a house is destroyed", fr: "un véhicule ou une habitation est détruit"}}}
  cohesion-de-groupe: {name: {fr: Cohésion de groupe, en: Unit cohesion}, rank: 4, page: 125, effects: [{on: attack, allies: true, bonus: 1, damage: 1}]}
  # The other two choices of rank 4.
  cohesion-defensive: {name: {fr: Cohésion défensive, en: Unit defence}, rank: 4, page: 125, effects: [{on: attack, allies: true, def: 2}]}
  cohesion-d-initiative: {name: {fr: Cohésion d'initiative, en: Unit initiative}, rank: 4, page: 125, effects: [{on: initiative, allies: true, bonus: 5}]}
  deux-pour-le-prix-d-un: {name: {fr: Deux pour le prix d'un, en: Two for one}, rank: 5, page: 125,
    effects: [{on: attack+--then, when: used, extra: 1, is: same-roll, sets: {shared-def: 2}}]}
