abilities:
  etiquette-athlete:
    name: {fr: étiquette (athlète), en: etiquette (athlete)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-athlete, stack: etiquette, bonus: 5}
  # A choice, in abilities: forme-for, forme-dex, forme-con or forme-de-combat.
  forme-olympique:
    name: {fr: forme olympique, en: peak form}
    rank: 2
    page: 272
  volonte-de-fer-de-l-athlete:
    name: {fr: volonté de fer, en: iron will}
    rank: 3
    page: 272
    effects:
      - {hp: 3}
      - {on: test, when: [volonte, douleur, fatigue], bonus: 5}
  dopage:
    name: {fr: dopage, en: doping}
    rank: 4
    page: 272
    costs: {luck: 1}
    effects:
      - {on: [for, dex, con], when: used, bonus: "2 * 1d(6 + @luck_faces)e"}
      - on: [for+--luck, dex+--luck, con+--luck]
        says:
          fr: "--use dopage remplace --luck, avec un meilleur dé"
          en: "--use dopage replaces --luck, with a better die"
  # Its characteristic is a choice, for the sheet's `superior`.
  physique-d-exception:
    name: {fr: physique d'exception, en: exceptional physique}
    rank: 5
    page: 272
    says:
      fr: "deux d20 en FOR, DEX ou CON, au choix, à noter sous superior sur la fiche"
      en: "two d20 for a choice of FOR, DEX or CON, to list under superior on the sheet"
    effects:
      - {hp: 5}
