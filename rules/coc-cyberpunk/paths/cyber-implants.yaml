abilities:
  cyberlose-des-implants: {name: {fr: implants et cyberlose, en: implants and cyberlose}, rank: 1, gm: true, effects: [{on: attack+not-magic, when: frenesie, seen: frenesie-des-implants, damage: "max(1 - @chrome, 0)"}]}
