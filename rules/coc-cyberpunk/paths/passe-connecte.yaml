abilities:
  etiquette-connecte:
    name: {fr: étiquette (connecté), en: etiquette (networker)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-connecte, stack: etiquette, bonus: 5}
  # Its loss is a choice, in abilities: enveloppe-for or enveloppe-con.
  enveloppe-de-chair:
    name: {fr: enveloppe de chair, en: shell of flesh}
    rank: 2
    effects:
      - {is: interface}
      - {adds: {magic: "2 * (1 - @eveille)"}}
      - {on: matrix+magic, bonus: "2 * @eveille"}
  deconnecte:
    name: {fr: déconnecté, en: disconnected}
    rank: 3
    effects:
      - on: [below-half+attack, below-half+magic, below-half+roll-initiative,
          wounded+attack, wounded+magic, wounded+roll-initiative]
        bonus: 2
      - {on: [below-half+attack, wounded+attack], def: 2}
      - on: [below-half+matrix-attack, wounded+matrix-attack]
        against: true
        bonus: -2 # its DEF there
  version-beta:
    name: {fr: version beta, en: beta version}
    rank: 4
    costs: {luck: 1}
    effects:
      - {on: [test, matrix], when: used, bonus: "2 * 1d(6 + @luck_faces)e"}
      - on: matrix+--luck
        says:
          fr: "--use version-beta remplace --luck, avec un meilleur dé"
          en: "--use version-beta replaces --luck, with a better die"
  adaptation-irl:
    name: {fr: adaptation IRL, en: IRL adaptation}
    rank: 5
    effects:
      - {init: 2, adds: {per: 2}}
