abilities:
  sergent: {name: {fr: Sergent, en: Sergeant}, rank: 1,
    gm: true, uses: {count: 1, per: scene},
    effects: [{on: cha, best: true}, {on: [attack, damage, blast, power], spares: true}]}
  capitaine: {name: {fr: Capitaine, en: Captain}, rank: 2,
    gm: true,
    effects: [{on: [attack, initiative], allies: true, stack: chef, bonus: 2}, {on: attack, allies: true, stack: chef, damage: 2}]}
  commandant: {name: {fr: Commandant, en: Commander}, rank: 3,
    effects: [{on: [attack, initiative], allies: true, stack: chef, bonus: 3}, {on: attack, allies: true, stack: chef, damage: 3},
      {on: attack, allies: true, def: 3}, {when: escorte, halves: true}]}
