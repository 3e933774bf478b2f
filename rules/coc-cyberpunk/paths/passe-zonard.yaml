abilities:
  etiquette-zonard:
    name: {fr: étiquette (zonard), en: etiquette (drifter)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-zonard, stack: etiquette, bonus: 5}
  besoin-de-peu:
    name: {fr: besoin de peu, en: frugal}
    rank: 2
    effects:
      - {on: buy-cash, flags: {credit: 3}}
      - on: buy-cash
        says:
          fr: "rendre par game set les PC restés de l'aventure précédente"
          en: "give back, with game set, the points left from the last adventure"
  reactif:
    name: {fr: réactif, en: quick to react}
    rank: 3
    effects:
      - {init: "@per"}
      - {on: dex, when: esquive, seen: dodge, bonus: "@per"}
  adaptable:
    name: {fr: adaptable, en: adaptable}
    rank: 4
    borrows: {rank: 3, kinds: [profil]}
    effects:
      - {adds: {per: 2}}
  garder-les-pieds-sur-terre:
    name: {fr: garder les pieds sur terre, en: feet on the ground}
    rank: 5
    effects:
      - {on: level-cost, flags: {ceiling: 20000}}
