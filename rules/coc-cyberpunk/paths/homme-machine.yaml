# What each rank may be worth is under rules.implants.
abilities:
  premier-implant-machine:
    name: {fr: premier implant (machine), en: first implant (machine)}
    rank: 1
    effects: [{is: brings-implant}]
  second-implant-machine:
    name: {fr: second implant (machine), en: second implant (machine)}
    rank: 2
    effects: [{is: brings-implant}]
  troisieme-implant-machine:
    name: {fr: troisième implant (machine), en: third implant (machine)}
    rank: 3
    effects: [{is: brings-implant}]
  quatrieme-implant-machine:
    name: {fr: quatrième implant (machine), en: fourth implant (machine)}
    rank: 4
    effects: [{is: brings-implant}]
  cinquieme-implant-machine:
    name: {fr: cinquième implant (machine), en: fifth implant (machine)}
    rank: 5
    effects: [{is: brings-implant}]
