abilities:
  vol-rapide: {name: {fr: Vol rapide, en: Swift flight}, rank: 1,
    effects: [{on: per, best: true}, {on: attack, when: pique, bonus: 5, dice: 1d6},
      {on: chase+not-driving, is: [volant, mouvement-en-plus]}],
    says: {fr: "un mouvement de plus en vol ; piqué au premier tour seulement, sur une cible au sol",
      en: "one more move in flight; a dive only in round one, at a grounded target"}}
  agripper: {name: {fr: Agripper, en: Grab}, rank: 2,
    effects: [{on: attack, when: cible-agrippee, seen: vs-dans-les-serres+vs-held, bonus: 5, dice: 1d6},
      {on: attack, natural: 15, after: hit, does: [{inflict: [{state: dans-les-serres, held: true}]}]},
      {on: attack+vs-smaller, natural: 15, after: hit, does: [{inflict: [{state: immobilise, held: true}]}]}]}
  # Each use takes the prey higher. The condition's rank is the dice of its fall.
  emporter-dans-les-airs:
    name: {fr: Emporter dans les airs, en: Carry off}
    rank: 3
    power:
      does:
        - unless: chute
          only: dans-les-serres
          if: (@target_size < @size)
          inflict: [{state: emporte, rank: 5 + 5 * @target_in_emporte}]
        - {when: chute, only: emporte, damage: (@target_rank_in_emporte)d6, type: fall, lift: [emporte, dans-les-serres, immobilise]}
