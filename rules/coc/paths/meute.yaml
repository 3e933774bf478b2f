abilities:
  interchangeables: {name: {fr: Interchangeables, en: Interchangeable}, rank: 1, gm: true,
    effects: [{on: con, best: true}, {on: attack, when: surnombre, def: 3},
      {on: attack, against: true, says: {en: "the damage may go to any of the pack in contact",
        fr: "les DM peuvent aller à tout membre de la meute au contact"}}]}
  attaque-en-traitre: {name: {fr: Attaque en traître, en: Treacherous attack}, rank: 2, limited: true,
    effects: [{on: attack, when: used, seen: vs-surpris, bonus: 3, dice: 2d6, is: sneak}]}
  l-hallali:
    name: {fr: L'hallali, en: The kill}
    rank: 3
    effects:
      - {on: [attack+melee, attack+--contact], after: missed, extra: 1}
      - {on: [attack+melee, attack+--contact], after: struck, up_to: 5, extra: 1}
      - {on: attack+riposte, bonus: 3, dice: 2d6}
      - on: attack
        against: true
        says: {en: "any of the pack in contact strikes back too", fr: "tout membre de la meute au contact riposte aussi"}
