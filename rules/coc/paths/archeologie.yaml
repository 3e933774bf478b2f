abilities:
  formation-d-historien: {name: {fr: Formation d'historien, en: Historian's training}, rank: 1,
    effects: [{on: test, when: [histoire, periode-choisie], bonus: "@rank"}, {on: test, when: periode-choisie, bonus: 5}]}
  langues-anciennes: {name: {fr: Langues anciennes, en: Ancient languages}, rank: 2, effects: [{on: test, when: langue-morte, bonus: 5}],
    says: {fr: "une langue morte connue par rang", en: "one dead language known for each rank"}}
  speleologue: {name: {fr: Spéléologue, en: Caver}, rank: 3,
    effects: [{on: test, when: passage-etroit, bonus: 5}, {on: aveugle+melee, bonus: 3}, {on: [aveugle+ranged, aveugle+magic], bonus: 5},
      {on: aveugle+initiative, bonus: 3}, {on: aveugle+attack, def: 3}]}
  vigilance: {name: {fr: Vigilance, en: Vigilance}, rank: 4,
    effects: [{on: [detecting, sprung], bonus: 5}, {on: test+not-trap+not-sprung, when: piege, bonus: 5}, {on: trap, halves: true}]}
  savoirs-interdits: {name: {fr: Savoirs interdits, en: Forbidden lore}, rank: 5,
    effects: [{on: [test, magic+opposing], when: surnaturel, bonus: 5}, {on: attack, when: surnaturel, def: 2}]}
