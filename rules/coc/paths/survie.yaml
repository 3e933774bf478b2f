abilities:
  ami-de-la-nature: {name: {fr: Ami de la nature, en: At home in the wild}, rank: 1,
    effects: [{on: [guide, survive, forage], bonus: "2 * @rank"}, {on: test+not-guide+not-survive+not-forage, when: survie, bonus: "2 * @rank"},
      {on: initiative, when: survie, bonus: "@rank"}]}
  endurant: {name: {fr: Endurant, en: Tireless}, rank: 2, effects: [{on: travel, sets: {periods: 1}}]}
  milieux-extremes: {name: {fr: Milieux extrêmes, en: Extreme environments}, rank: 3, effects: [{on: test, when: milieu-extreme, seen: harsh, bonus: 5}]}
  guide: {name: {fr: Guide, en: Guide}, rank: 4, page: 27, effects: [{on: test, allies: true, bonus: 5}]}
  survivant: {name: {fr: Survivant, en: Survivor}, rank: 5, page: 27,
    effects: [{on: con, best: true}, {on: wounded+test, ignores: wound}]}
