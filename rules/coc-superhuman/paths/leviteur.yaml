abilities:
  levitation:
    name: {fr: lévitation, en: levitation}
    rank: 1
    says:
      fr: "monte ou descend de 20 m par mouvement, à la verticale seulement"
      en: "rises or sinks 20 m a move, straight up or down only"
    effects:
      - {def: "@rank"}
  vol:
    name: {fr: vol, en: flight}
    rank: 2
    says: {fr: "vole à 20 m par mouvement, jusqu'à 10 000 m d'altitude", en: "flies 20 m a move, up to 10,000 m high"}
    effects:
      - {on: chase+not-driving, is: volant}
  attaque-en-pique:
    name: {fr: attaque en piqué, en: diving attack}
    rank: 3
    effects:
      - {on: attack+melee+not-extra, when: [pique, used], bonus: 1 + (@rank >= 5), dice: (1 + (@rank >= 5))d6}
  vol-rapide:
    name: {fr: vol rapide, en: fast flight}
    rank: 4
    effects:
      - {on: chase+not-driving, is: rapide}
    power:
      aims: self
      says:
        en: 80 m a move; up to 25,000 m high, with no air above 15,000
        fr: 80 m par mouvement ; plafond de 25 000 m, sans air au-delà de 15 000
  voyage:
    name: {fr: voyage, en: long flight}
    rank: 5
    power:
      aims: self
      says:
        en: from 60 km/h, doubling each round up to 100 × DEX score; 4 hours
        fr: 60 km/h, doublés à chaque tour jusqu'à 100 × valeur de DEX ; 4 heures
