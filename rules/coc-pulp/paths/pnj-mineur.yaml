abilities:
  second-role:
    name: {fr: second rôle, en: bit part}
    rank: 1
    effects: [{is: minor}]
