abilities:
  modification-d-apparence:
    name: {fr: modification d'apparence, en: changed looks}
    rank: 1
    effects:
      - {on: test, when: [deguisement, discretion], seen: ambush, bonus: 10}
  modification-de-structure:
    name: {fr: modification de structure, en: changed frame}
    rank: 2
    limited: true
    effects:
      - {on: test+structure-reduite, when: discretion, seen: ambush, bonus: "@rank"}
    power:
      aims: self
      does:
        - {lift: [structure-agrandie, structure-reduite, en-forme-monstrueuse]}
        - {when: [grand], inflict: [structure-agrandie]}
        - {when: [petit], unless: [grand], inflict: [structure-reduite]}
      says:
        en: "--use grand or petit, by 20 cm a rank; with neither, or asleep, the usual size"
        fr: "--use grand ou petit, de 20 cm par rang ; sans cela, ou endormi, la taille habituelle"
  sosie:
    name: {fr: sosie, en: lookalike}
    rank: 3
    limited: true
  forme-elastique:
    name: {fr: forme élastique, en: elastic body}
    rank: 4
    page: 203-204
    effects:
      - on:
          - not-feu+not-froid+not-electricite+not-acide+not-poison+not-son+not-mental+not-magique+not-sacre
          - sacre+melee+not-power # an angel's sword is still a blade
        dr: 5
      - {on: [attack+melee, test], when: allonge, weakens: true}
  forme-monstrueuse:
    name: {fr: forme monstrueuse, en: monstrous form}
    rank: 5
    page: 204
    limited: true
    effects:
      - {on: attack+melee+en-forme-monstrueuse, when: used, extra: 1}
      - {on: attack+extra+not-earned+en-forme-monstrueuse, when: used, weakens: true}
    power:
      aims: self
      does:
        - {lift: [structure-agrandie, structure-reduite], inflict: [{state: en-forme-monstrueuse, for: 1d6 + @con}]}
      says:
        en: the extra arms strike with --use forme-monstrueuse, as a limited action
        fr: les bras en plus frappent avec --use forme-monstrueuse, en action limitée
