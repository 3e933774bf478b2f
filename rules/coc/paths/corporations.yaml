abilities:
  corporatisme: {name: {fr: Corporatisme, en: One of us}, rank: 1,
    effects: [{on: test+not-cha, when: metier, bonus: 5}, {on: cha, when: confreres, bonus: "@rank"}]}
  appel-a-un-ami: {name: {fr: Appel à un ami, en: Phone a friend}, rank: 2,
    uses: {count: 1, per: day},
    power: {aims: self, roll: {with: cha, dc: 10}, says: {en: "--dc 15 for a hard favour, 20 for a dangerous one", fr: "--dc 15 pour un service difficile, 20 s'il est dangereux"}}}
  cinquante-cinquante: {name: {fr: 50/50, en: 50/50}, rank: 3}
  joker: {name: {fr: Joker, en: Wild card}, rank: 4, uses: {count: 1, per: adventure}}
  mandarin: {name: {fr: Mandarin, en: Mandarin}, rank: 5, effects: [{adds: {cha: 2, int: 2}}]}
