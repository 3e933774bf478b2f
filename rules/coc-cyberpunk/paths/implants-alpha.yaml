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
      does:
        - {when: rd, inflict: [{state: boost-rd, for: 1}]}
        - {when: init, inflict: [{state: boost-init, for: 1}]}
        - {when: attaque, inflict: [{state: boost-attaque, for: 1}]}
        - {when: def, inflict: [{state: boost-def, for: 1}]}
        - {when: dm, inflict: [{state: boost-dm, for: 1}]}
        - {when: test, inflict: [{state: boost-test, for: 1}]}
        - {when: for, inflict: [{state: boost-for, for: 1}]}
        - {when: dex, inflict: [{state: boost-dex, for: 1}]}
        - {when: con, inflict: [{state: boost-con, for: 1}]}
        - {when: per, inflict: [{state: boost-per, for: 1}]}
        - {when: seuil, inflict: [{state: boost-threshold, for: 1}]}
        - {when: pv, inflict: [{state: boost-hp, for: 1}]}
        - {when: portee, inflict: [{state: boost-portee, for: 1}]}
        - {when: chute, inflict: [{state: boost-chute, for: 1}]}
      says:
        en: --use picks the bonus among rd, init, attaque, def, dm, test, for, dex, con, per, seuil, pv, portee and chute
        fr: --use choisit le bonus parmi rd, init, attaque, def, dm, test, for, dex, con, per, seuil, pv, portee et chute
  un-de-plus-c-est-egal:
    name: {fr: "un de plus, c'est égal", en: one more makes no odds}
    rank: 3
    page: 278
    effects: [{is: brings-implant}]
  terminator:
    rank: 4
    page: 278
    effects: [{is: rebuilt}, {adds: {con-perdue: 99}}]
  grade-3:
    name: {fr: grade 3, en: grade 3}
    rank: 5
    page: 278
    effects: [{is: raises-grade}]
