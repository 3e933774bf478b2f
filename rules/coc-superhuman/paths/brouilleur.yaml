abilities:
  furtif:
    name: {fr: furtif, en: stealthy}
    rank: 1
    says:
      fr: "trompe un sondeur de son niveau ou moins ; sinon, test opposé d'INT"
      en: "fools a mind reader of their level or less; otherwise, an opposed INT test"
    effects:
      - {on: test, when: [discretion, anonymat], seen: ambush, bonus: 5}
  transparent:
    name: {fr: transparent, en: forgettable}
    rank: 2
    power:
      aims: foes
      does:
        - {save: {stat: int, dc: 15 + @int}, inflict: [memoire-confuse]}
      says:
        en: for a witness who tries to recall the mutant; daily company never forgets
        fr: pour un témoin qui cherche à se rappeler le mutant ; ses familiers n'oublient pas
  disparition:
    name: {fr: disparition, en: vanishing}
    rank: 3
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: disparu, for: 1d6 + @int, unit: minutes}]}
      says:
        en: after 5 quiet rounds, those present forget the mutant
        fr: après 5 tours sans se signaler, les présents oublient le mutant
  invisibilite-majeure:
    name: {fr: invisibilité majeure, en: greater invisibility}
    rank: 4
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: en-invisibilite-majeure, for: 1d6 + @int}]}
  invisibilite-de-groupe:
    name: {fr: invisibilité de groupe, en: group invisibility}
    rank: 5
    page: 214-215
    limited: true
    power:
      aims: allies
      most: "@int"
      does:
        - {inflict: [{state: disparu, for: 1d6 + @int, unit: minutes}]}
      says:
        en: all stay within 20 m of the mutant
        fr: tous restent à 20 m du mutant
