# What each rank may be worth is under rules.implants.
abilities:
  cyberlose-des-implants:
    name: {fr: implants et cyberlose, en: implants and cyberlose}
    rank: 1
    effects:
      - {on: attack+not-magic, when: frenesie, seen: frenesie-des-implants, damage: "max(1 - @chrome, 0)"}
  premier-implant:
    name: {fr: premier implant, en: first implant}
    rank: 1
    effects: [{is: brings-implant}]
  second-implant:
    name: {fr: second implant, en: second implant}
    rank: 2
    effects: [{is: brings-implant}]
  troisieme-implant:
    name: {fr: troisième implant, en: third implant}
    rank: 3
    effects: [{is: brings-implant}]
  quatrieme-implant:
    name: {fr: quatrième implant, en: fourth implant}
    rank: 4
    effects: [{is: brings-implant}]
  cinquieme-implant:
    name: {fr: cinquième implant, en: fifth implant}
    rank: 5
    effects: [{is: brings-implant}]
