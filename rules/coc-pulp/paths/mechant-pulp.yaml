abilities:
  # The book gives one name to the free move and to ignoring an attack. Each has its own use.
  poudre-d-escampette:
    name: {fr: poudre d'escampette, en: quick getaway}
    rank: 1
    uses: {count: 1, per: scene, shared: insaisissable}
    effects:
      - {on: [attack, damage, blast, power, fantasy-spell], when: used, negates: true}
      - {on: [attack, power], when: used, evades: 1}
  fuite-du-mechant:
    name: {fr: fuite du méchant, en: villain's dash}
    rank: 1
    uses: {count: 1, per: scene}
    power:
      aims: self
      says: {fr: "un mouvement gratuit de 40 m, à tout moment", en: "a free move of 40 m, at any moment"}
  insaisissable:
    name: {en: untouchable}
    rank: 1
    uses: {count: 1, per: scene}
    effects:
      - {on: [attack, damage, blast, power, fantasy-spell], when: used, negates: true}
      - {on: [attack, power], when: used, evades: 1}
  chair-a-canon:
    name: {fr: chair à canon, en: cannon fodder}
    rank: 2
    uses: {count: 1, per: round}
    effects:
      - on: [attack, power+not-area]
        when: used
        against: true
        negates: true
        is: diverts
        says: {fr: un sous-fifre subit ce coup à sa place, en: a minion takes this blow instead}
      - {on: power+not-area, when: used, evades: 1}
  bien-entoure: {name: {fr: bien entouré, en: among minions}, rank: 2, effects: [{on: attack, when: [sbires, minions], def: 5}]}
  # The book sets no limit to the points, and a reserve needs one.
  porteur-de-poisse:
    name: {en: jinx bearer}
    rank: 3
    effects:
      - {adds: {poisse: 99}}
      - {on: [attack, opposed, series, disarm, surprise, power], against: true, worst: true}
  coup-de-poisse:
    name: {en: jinx, also: poisse}
    rank: 3
    costs: {poisse: 1}
    effects:
      - {on: [attack, opposed, series, disarm, surprise, power], when: used, against: true, bonus: -10}
      - {on: [test, attack, power], allies: true, bonus: -10}
