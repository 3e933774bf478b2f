abilities:
  second-role:
    name: {fr: second rôle, en: bit part}
    rank: 1
    effects:
      - {is: minor}
      - {on: [damage, power, fantasy-spell], after: critical, does: [{gain: {hp: "0 - @hp"}}]}
