abilities:
  etiquette-scientifique:
    name: {fr: étiquette (scientifique), en: etiquette (scientist)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-scientifique, stack: etiquette, bonus: 5}
  formation-scientifique-du-chercheur:
    name: {fr: formation scientifique, en: scientific training}
    rank: 2
    effects:
      - {on: test+not-matrix, when: [sciences, science-choisie], bonus: "@rank"}
      - {on: test+not-matrix, when: science-choisie, bonus: 5}
  vivacite-d-esprit:
    name: {fr: vivacité d'esprit, en: quick wits}
    rank: 3
    effects:
      - {init: "@int"}
      - {on: dex, when: esquive, seen: dodge, bonus: "@int"}
  # Its free points may also go to initiative, by hand.
  tacticien-du-chercheur:
    name: {fr: tacticien, en: tactician}
    rank: 4
    uses: {count: "@int", per: day}
    effects:
      - {on: [test, melee, ranged, magic], when: used, bonus: "1d(6 + @luck_faces)e"}
  tacticien-aux-dm:
    name: {fr: tacticien aux DM, en: tactician on damage}
    rank: 4
    uses: {count: "@int", per: day, shared: tacticien-du-chercheur}
    effects:
      - {on: attack, when: used, dice: "1d(6 + @luck_faces)"}
  tacticien-en-def: # as cash-def
    name: {fr: tacticien en DEF, en: tactician on DEF}
    rank: 4
    uses: {count: "@int", per: day, shared: tacticien-du-chercheur}
    effects:
      - {on: attack+not---def, against: true, when: used, bonus: "-1d(6 + @luck_faces)e"}
  intelligence-heroique-du-chercheur:
    name: {fr: intelligence héroïque, en: heroic intelligence}
    rank: 5
    page: 275
    effects:
      - {adds: {int: 2}}
      - {on: int, best: true}
