abilities:
  intimidant:
    name: {fr: intimidant, en: intimidating}
    rank: 1
    effects:
      - {on: test, when: [intimidation, peur], seen: courage, bonus: 5}
  monolithe:
    name: {fr: monolithe, en: monolith}
    rank: 2
    effects:
      - {on: not-power+not-magic+not-magique+not-mental+not-sacre+not-poison, stack: feerique, dr: "@rank"}
      - {on: power, when: physique, seen: physique, stack: feerique, dr: "@rank"}
  brise-fer:
    name: {fr: brise-fer, en: ironbreaker}
    rank: 3
    effects:
      - {on: attack+unarmed, deals: 1d6, is: lethal}
      - {on: smash+not-unarmed, sets: {dice-times: 2, bonus-times: 2}}
  colossal:
    name: {fr: colossal, en: colossal}
    rank: 4
    effects:
      - {on: [for, con], best: true}
      - {on: test, when: discretion, seen: ambush, bonus: -5}
  forme-massive:
    name: {fr: forme massive, en: massive form}
    rank: 5
    limited: true
    power:
      aims: self
      does:
        - {unless: [fin], inflict: [{state: en-forme-massive, for: 1d6 + @con, unit: minutes}]}
        - {when: [fin], lift: en-forme-massive}
