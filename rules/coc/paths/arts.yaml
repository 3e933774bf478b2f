abilities:
  formation-artistique: {name: {fr: Formation artistique, en: Artistic training}, rank: 1,
    effects: [{on: test, when: [arts, art-choisi], bonus: "@rank"}, {on: test, when: art-choisi, bonus: 5}]}
  inspiration: {name: {fr: Inspiration, en: Inspiration}, rank: 2,
    uses: {count: "@rank", per: day},
    effects: [{on: test, when: used, rerolls: true}, {on: [melee, ranged, magic], when: used, from: 3, rerolls: true},
      {on: rest, when: used, is: reroll-die}]}
  imprevisible: {name: {fr: Imprévisible, en: Unpredictable}, rank: 3, effects: [{init: "@cha"}]}
  inspiration-dm:
    name: {fr: Inspiration (DM), en: Inspired damage}
    rank: 3
    uses: {count: "@rank", per: day, shared: inspiration}
    effects: [{on: [attack, blast, power], when: used, is: reroll-die}]
  riche: {name: {fr: Riche, en: Rich}, rank: 4}
  celebre: {name: {fr: Célèbre, en: Famous}, rank: 5, page: 20, uses: {count: 1, per: adventure}, effects: [{on: cha, bonus: 5}],
    says: {fr: "des portes s'ouvrent ; un puissant peut intervenir une fois par aventure",
      en: "doors open; someone powerful may step in once an adventure"}}
