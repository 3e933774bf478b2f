abilities:
  enfant-du-roc:
    name: {fr: enfant du roc, en: child of the rock}
    rank: 1
    effects:
      - {on: test+not-heal+not-wake, when: souterrain, bonus: 5}
      - on: [recovery, heal]
        says:
          en: "underground, recovery takes half the time"
          fr: "sous terre, la guérison prend moitié moins de temps"
  cuir-epais:
    name: {fr: cuir épais, en: thick hide}
    rank: 2
    effects:
      - {def: 1, adds: {con: 1}}
      - {from: 4, def: 1, adds: {con: 1}}
  connaissance-des-lieux:
    name: {fr: connaissance des lieux, en: sense of place}
    rank: 3
    limited: true
  eboulement:
    name: {fr: éboulement, en: cave-in}
    rank: 4
    limited: true
    power:
      aims: area
      does:
        - {damage: 4d6, type: physique, save: {stat: dex, dc: 15, half: true}}
      says:
        en: "4 metres across; a passage of up to 2 metres takes an hour to clear"
        fr: "4 mètres de diamètre ; un passage de 2 mètres ou moins se dégage en une heure"
  modification-des-lieux:
    name: {fr: modification des lieux, en: reshaping a place}
    rank: 5
    page: 174
    limited: true
    power:
      aims: self
      says:
        en: "one wall, door or stair within 5 metres, for 10 rounds"
        fr: "un mur, une porte ou un escalier à 5 mètres, pour 10 tours"
