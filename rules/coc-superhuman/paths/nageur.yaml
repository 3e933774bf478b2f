abilities:
  adaptation-aquatique:
    name: {fr: adaptation aquatique, en: water breathing}
    rank: 1
  nage-rapide:
    name: {fr: nage rapide, en: fast swimming}
    rank: 2
    says:
      fr: "par rang, nage 20 m par mouvement ; plonge à 1 000 m"
      en: "for each rank, swims 20 m a move; dives to 1,000 m"
    effects:
      - {on: attack+ranged+dim, ignores: dim}
      - {on: attack+unlit, sets: {dark-sight: 10 * @rank}}
  habitant-des-grands-fonds:
    name: {fr: habitant des grands-fonds, en: deep dweller}
    rank: 3
    effects:
      - on: test
        when: [evasion, etreinte]
        seen: [power+for+etreint, power+for+saisi, power+for+agrippe, power+for+maintenu, power+for+dans-les-serres,
          power+for+etrangle]
        bonus: 5
      # Rank 5 extends this DR to all damage, and does not double it.
      - when: contondant
        seen: [blunt, marteau, unarmed+not-natural+not-vs-loup+not-vs-hybride+not-vs-transforme+not-vs-en-sombre-loup]
        dr: 5 * (@rank < 5)
  jet-d-eau:
    name: {fr: jet d'eau, en: water jet}
    rank: 4
    limited: true
    power:
      roll: {with: ranged, against: def}
      does:
        - {damage: 2d6 + @con}
        - {save: {stat: for, against: con}, inflict: [renverse]}
      says:
        en: range 20 m; whoever falls is swept 2d6 m, and open to jet-d-eau-maintenu
        fr: portée 20 m ; qui tombe est emporté sur 2d6 m, et exposé à jet-d-eau-maintenu
  jet-d-eau-maintenu:
    name: {fr: jet d'eau maintenu, en: sustained water jet}
    rank: 4
    limited: true
    power:
      does:
        - {only: [renverse], damage: 2d6, save: {stat: for, against: con}}
      says:
        en: until it wins this test, the target stays down and slides 2d6 m
        fr: tant qu'elle perd ce test, la cible reste à terre et glisse de 2d6 m
  habitant-des-abysses:
    name: {fr: habitant des abysses, en: abyss dweller}
    rank: 5
    effects:
      - {dr: 5, adds: {for: 2}}
