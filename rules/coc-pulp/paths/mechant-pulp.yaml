abilities:
  poudre-d-escampette: {name: {fr: poudre d'escampette, en: quick getaway}, rank: 1, uses: {count: 1, per: scene}}
  insaisissable:
    name: {en: untouchable}
    rank: 1
    uses: {count: 1, per: scene}
    effects: [{on: [attack, damage, blast, power, fantasy-spell], when: used, negates: true}]
  chair-a-canon: {name: {fr: chair à canon, en: cannon fodder}, rank: 2, uses: {count: 1, per: round}}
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
