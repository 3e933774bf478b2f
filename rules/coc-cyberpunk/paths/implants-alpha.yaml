abilities:
  implants-alpha:
    name: {fr: implants alpha, en: alpha implants}
    rank: 1
    page: 278
    effects:
      - {is: spares-score}
      - {on: cyberlose, sets: {cyberlose-relief: 2}}
  boost:
    rank: 2
    page: 278
    uses: {count: 1, per: day}
    power:
      aims: self
      says: {en: "one implant's bonus counts twice this round", fr: "un bonus d'implant compte deux fois ce tour-ci"}
  un-de-plus-c-est-egal:
    name: {fr: "un de plus, c'est égal", en: one more makes no odds}
    rank: 3
    page: 278
    effects: [{is: brings-implant}]
  terminator:
    rank: 4
    page: 278
    power:
      aims: self
      says:
        en: "rebuilt after death: 2 months, CON -1, 20,000 NY and any implant destroyed"
        fr: "reconstruit après sa mort : 2 mois, CON -1, 20 000 NY et tout implant détruit"
  grade-3:
    name: {fr: grade 3, en: grade 3}
    rank: 5
    page: 278
    effects: [{is: raises-grade}]
