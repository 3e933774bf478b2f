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
        - {when: rd, inflict: [{state: boost-rd, until: next-turn}]}
        - {when: init, inflict: [{state: boost-init, for: 1}]}
        - {when: attaque, inflict: [{state: boost-attaque, until: next-turn}]}
        - {when: def, inflict: [{state: boost-def, until: next-turn}]}
        - {when: dm, inflict: [{state: boost-dm, until: next-turn}]}
        - {when: test, inflict: [{state: boost-test, until: next-turn}]}
        - {when: for, inflict: [{state: boost-for, until: next-turn}]}
        - {when: dex, inflict: [{state: boost-dex, until: next-turn}]}
        - {when: con, inflict: [{state: boost-con, until: next-turn}]}
        - {when: per, inflict: [{state: boost-per, until: next-turn}]}
        - {when: seuil, inflict: [{state: boost-threshold, until: next-turn}]}
        - {when: pv, inflict: [{state: boost-hp, until: next-turn}]}
        - {when: portee, inflict: [{state: boost-portee, until: next-turn}]}
        - {when: chute, inflict: [{state: boost-chute, until: next-turn}]}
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
