abilities:
  formation-artistique: {name: {fr: Formation artistique, en: Artistic training}, rank: 1,
    effects: [{on: test, when: [arts, art-choisi], bonus: "@rank"}, {on: test, when: art-choisi, bonus: 5}]}
  inspiration: {name: {fr: Inspiration, en: Inspiration}, rank: 2,
    uses: {count: "@rank", per: day},
    effects: [{on: test, when: used, rerolls: true}, {on: [melee, ranged, magic], when: used, from: 3, rerolls: true},
      {on: damage, when: used, from: 3, says: {en: "one die of damage may be rolled again", fr: "un dé de DM peut être relancé"}},
      {on: rest, when: used, says: {en: "one die may be rolled again", fr: "un dé peut être relancé"}}]}
  imprevisible: {name: {fr: Imprévisible, en: Unpredictable}, rank: 3, gm: true, effects: [{init: "@cha"}]}
  riche: {name: {fr: Riche, en: Rich}, rank: 4}
  celebre: {name: {fr: Célèbre, en: Famous}, rank: 5, page: 20, gm: true, uses: {count: 1, per: adventure}, effects: [{on: cha, bonus: 5}]}
