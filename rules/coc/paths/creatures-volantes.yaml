abilities:
  vol-rapide: {name: {fr: Vol rapide, en: Swift flight}, rank: 1, gm: true,
    effects: [{on: per, best: true}, {on: attack, when: pique, bonus: 5, dice: 1d6},
      {on: chase+not-driving, is: [volant, mouvement-en-plus]}]}
  agripper: {name: {fr: Agripper, en: Grab}, rank: 2,
    effects: [{on: attack, when: cible-agrippee, seen: vs-dans-les-serres, bonus: 5, dice: 1d6},
      {on: attack, natural: 15, after: hit, does: [{inflict: [{state: dans-les-serres, held: true}]}]},
      {on: attack+vs-smaller, natural: 15, after: hit, does: [{inflict: [{state: immobilise, held: true}]}]}]}
  # The power is the prey's fall, once it is dropped or has broken free.
  emporter-dans-les-airs:
    name: {fr: Emporter dans les airs, en: Carry off}
    rank: 3
    power:
      does:
        - {unless: altitude, damage: 5d6}
        - {when: altitude, damage: 10d6}
        - {lift: [dans-les-serres, immobilise]}
