abilities:
  a-l-ecoute: {name: {fr: À l'écoute, en: Good listener}, rank: 1,
    effects: [{on: search+cha, bonus: "2 * @rank"}, {on: cha+not-search, when: aveu, bonus: "2 * @rank"}, {on: per, when: emotions, bonus: "2 * @rank"}]}
  mental-d-acier: {name: {fr: Mental d'acier, en: Nerves of steel}, rank: 2, effects: [{after: fumble, does: [{gain: {luck: 1}}]}]}
  intervention-psychologique: {name: {fr: Intervention psychologique, en: Talk down}, rank: 3, limited: true,
    power: {aims: ally, roll: {with: cha, dc: 10}, does: [{lift: [effraye, panique, enrage, enerve]}]}}
  calmer-un-adversaire:
    name: {fr: Calmer un adversaire, en: Talk a foe down}
    rank: 3
    limited: true
    power:
      roll: {with: cha, dc: 15}
      does: [{inflict: [{state: apaise, for: 1d6}]}]
  examen-psychologique: {name: {fr: Examen psychologique, en: Psychological assessment}, rank: 4, page: 26,
    power: {roll: {with: per, is: [emotions, examen-psychologique], against: cha},
      says: {en: "tell the target's mood, after 1d6 minutes of talk", fr: "révéler l'humeur de la cible, après 1d6 minutes d'échange"}}}
  intuition-heroique: {name: {fr: Intuition héroïque, en: Heroic intuition}, rank: 5, page: 26, effects: [{adds: {cha: 2}}, {on: per, best: true}]}
