abilities:
  esprit-d-analyse: {name: {fr: Esprit d'analyse, en: Analytical mind}, rank: 1,
    effects: [{on: search, bonus: "@rank"}, {on: test+not-search, when: [indice, preuve, detail, aveu], bonus: "@rank"}]}
  expertise: {name: {fr: Expertise, en: Expertise}, rank: 2, effects: [{on: test, when: used, bonus: 5}]}
  recherche-rapide: {name: {fr: Recherche rapide, en: Quick search}, rank: 3, effects: [{on: search, sets: {haste: 2}}]}
  memoire-eidetique: {name: {fr: Mémoire eidétique, en: Eidetic memory}, rank: 4, effects: [{on: test, when: culture, bonus: 5}],
    says: {fr: "redonner sur demande tout détail déjà vu ou entendu", en: "repeat on request any detail once seen or heard"}}
  flair-infaillible: {name: {fr: Flair infaillible, en: Unerring instinct}, rank: 5, gm: true,
    effects: [{on: search, best: true}, {on: test+not-search, when: [indice, preuve, detail, aveu], best: true},
      {on: search, says: {en: "say so if a useful clue is left behind",
        fr: "signaler tout indice utile laissé sur place"}}]}
