abilities:
  etiquette-enqueteur:
    name: {fr: étiquette (enquêteur), en: etiquette (investigator)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-enqueteur, stack: etiquette, bonus: 5}
  esprit-d-analyse-de-l-enqueteur:
    name: {fr: esprit d'analyse, en: analytical mind}
    rank: 2
    effects:
      - {on: test, when: [indice, preuve, detail, aveu], seen: search, bonus: "@rank"}
  recherche-rapide-de-l-enqueteur:
    name: {fr: recherche rapide, en: quick search}
    rank: 3
    effects:
      - {init: 3}
      - {on: search, sets: {haste: 2}}
  renseignement-matriciel:
    name: {fr: renseignement matriciel, en: matrix intelligence}
    rank: 4
    effects:
      - {on: find-info, bonus: 5}
      - {on: test+not-find-info, when: culture, bonus: 5}
      - on: [matrix+--luck, find-info+--luck]
        says:
          fr: "--use cash-matriciel remplace --luck, avec un meilleur dé"
          en: "--use cash-matriciel replaces --luck, with a better die"
  cash-matriciel:
    name: {fr: cash matriciel, en: matrix cash}
    rank: 4
    costs: {luck: 1}
    effects:
      - {on: [matrix, find-info], when: used, bonus: "max(1d(6 + @luck_faces)e, 1d(6 + @luck_faces)e)"}
  flair-infaillible-de-l-enqueteur:
    name: {fr: flair infaillible, en: unerring instinct}
    rank: 5
    effects:
      - {on: test, when: [indice, preuve, detail, aveu], seen: search, best: true}
      - on: search
        says: {fr: "signaler tout indice utile laissé sur place", en: "say so if a useful clue is left behind"}
