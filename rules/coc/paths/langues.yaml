abilities:
  langues-etrangeres: {name: {fr: Langues étrangères, en: Foreign languages}, rank: 1,
    effects: [{on: test, when: langue-inconnue, bonus: 5}],
    says: {fr: "une langue vivante par rang, à l'oral comme à l'écrit", en: "one living language for each rank, spoken and written"}}
  histoire-et-culture: {name: {fr: Histoire et culture, en: History and culture}, rank: 2, effects: [{on: test, when: pays-connu, bonus: 5}]}
  langues-mortes: {name: {fr: Langues mortes, en: Dead languages}, rank: 3,
    effects: [{on: test, when: [civilisation-connue, civilisation-etudiee, civilisation-maitrisee], bonus: 5},
      {on: test, when: [civilisation-etudiee, civilisation-maitrisee], from: 4, bonus: 5},
      {on: test, when: civilisation-maitrisee, from: 5, bonus: 5}]}
  oreille-fantastique: {name: {fr: Oreille fantastique, en: Uncanny ear}, rank: 4, page: 24, gm: true,
    effects: [{on: test, when: [ouie, memoire, imitation], bonus: 5}],
    power: {roll: {with: per, against: cha},
      says: {en: "tell the target's mood, and any lie on a margin of 10", fr: "révéler l'humeur de la cible, et tout mensonge sur une marge de 10"}}}
  perception-superieure: {name: {fr: Perception supérieure, en: Superior perception}, rank: 5, page: 24,
    effects: [{adds: {per: 2}}, {init: "@per"}, {on: [aveugle+melee, aveugle+initiative], bonus: "max(0, min(5, @per))"},
      {on: [aveugle+ranged, aveugle+magic], bonus: "max(0, min(10, @per))"}, {on: aveugle+attack, def: "max(0, min(5, @per))"}]}
