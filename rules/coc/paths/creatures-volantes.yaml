abilities:
  vol-rapide: {name: {fr: Vol rapide, en: Swift flight}, rank: 1, gm: true,
    effects: [{on: per, best: true}, {on: attack, when: pique, bonus: 5, dice: 1d6},
      {on: chase+not-driving, is: [volant, mouvement-en-plus]}]}
  agripper: {name: {fr: Agripper, en: Grab}, rank: 2,
    effects: [{on: attack, when: cible-agrippee, seen: vs-dans-les-serres, bonus: 5, dice: 1d6},
      {on: attack, natural: 15, after: hit, does: [{inflict: [{state: dans-les-serres, held: true}]}]},
      {on: attack+vs-smaller, natural: 15, after: hit, does: [{inflict: [{state: immobilise, held: true}]}]}]}
  emporter-dans-les-airs: {name: {fr: Emporter dans les airs, en: Carry off}, rank: 3,
    effects: [{on: attack+vs-dans-les-serres+vs-smaller, says: {en: "a move lifts the prey, whose fall is 5d6, then 10d6",
        fr: "un mouvement emporte la proie, dont la chute fait 5d6, puis 10d6"}}]}
