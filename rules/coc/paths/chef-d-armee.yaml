abilities:
  sergent: {name: {fr: Sergent, en: Sergeant}, rank: 1,
    uses: {count: 1, per: scene},
    effects: [{on: cha, best: true}, {on: [attack, damage, blast, power], spares: true}],
    says: {fr: "un subordonné en vue gagne une attaque ou un mouvement, une fois par tour",
      en: "a subordinate in sight gains an attack or a move, once a round"}}
  capitaine: {name: {fr: Capitaine, en: Captain}, rank: 2,
    effects: [{on: [attack, initiative], allies: true, stack: chef, bonus: 2}, {on: attack, allies: true, stack: chef, damage: 2}]}
  # The other half of rank 2, which takes the captain's own turn.
  assaut-du-capitaine: {name: {fr: Assaut du capitaine, en: Captain's assault}, rank: 2, limited: true, uses: {count: 1, per: round},
    effects: [{on: attack, when: used, extra: 1}]}
  commandant: {name: {fr: Commandant, en: Commander}, rank: 3,
    effects: [{on: [attack, initiative], allies: true, stack: chef, bonus: 3}, {on: attack, allies: true, stack: chef, damage: 3},
      {on: attack, allies: true, def: 3}, {when: escorte, halves: true}]}
