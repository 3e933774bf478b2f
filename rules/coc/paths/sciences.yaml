abilities:
  formation-scientifique: {name: {fr: Formation scientifique, en: Scientific training}, rank: 1,
    effects: [{on: test, when: [sciences, science-choisie], bonus: "@rank"}, {on: test, when: science-choisie, bonus: "@rank"}]}
  grosse-tete: {name: {fr: Grosse tête, en: Egghead}, rank: 2}
  tacticien: {name: {fr: Tacticien, en: Tactician}, rank: 3,
    uses: {count: "@int", per: day},
    effects: [{init: "@int"}, {when: used, rerolls: true}, {on: rest, when: used, is: reroll-die}]}
  tacticien-dm:
    name: {fr: Tacticien (DM), en: Tactician's damage}
    rank: 3
    uses: {count: "@int", per: day, shared: tacticien}
    effects: [{on: [attack, blast, power], when: used, is: reroll-die}]
  violon-d-ingres: {name: {fr: Violon d'Ingres, en: Hobby}, rank: 4, borrows: {rank: 3}}
  intelligence-heroique: {name: {fr: Intelligence héroïque, en: Heroic intelligence}, rank: 5, effects: [{adds: {int: 2}}, {on: int, best: true}]}
