abilities:
  force-divine:
    name: {fr: force divine, en: divine strength}
    rank: 1
    effects:
      - {adds: {for: "@rank"}}
      - {on: for, from: 3, best: true}
  armure-de-foi:
    name: {fr: armure de foi, en: armour of faith}
    rank: 2
    page: 159
    effects:
      - {def: 2}
      - {from: 4, def: 1}
  glaive-de-la-foi:
    name: {fr: glaive de la foi, en: sword of faith}
    rank: 3
    page: 159
    effects:
      - {on: attack+melee+not-unarmed+not-power, when: [glaive, creature-des-tenebres], bonus: 1, flags: {type: sacre}}
      - {on: attack+melee+not-unarmed+not-power, when: [glaive, creature-des-tenebres], flags: {type: argent}}
      - {on: attack+melee+not-unarmed+not-power+vs-dark, when: [glaive, creature-des-tenebres], dice: 1d6}
    # The same die, against a creature of darkness that its sheet does not show as one.
  fleau-des-tenebres:
    name: {fr: fléau des ténèbres, en: bane of darkness}
    rank: 3
    page: 159
    effects:
      - on: attack+melee+not-unarmed+not-vs-dark
        when: creature-des-tenebres
        dice: 1d6
  foudre-de-dieu:
    name: {fr: foudre de dieu, en: God's lightning}
    rank: 4
    page: 159
    limited: true
    uses: {count: 1, per: day}
    power:
      roll: {with: magic, against: def}
      does: [{damage: 5d6 + @cha, type: sacre}]
      fails: [{damage: (5d6 + @cha) / 2, type: sacre}]
      says: {fr: "en plein air seulement, à 50 m", en: "outdoors only, to 50 m"}
  jugement-dernier:
    name: {fr: jugement dernier, en: last judgement}
    rank: 5
    page: 159
    limited: true
    power:
      roll: {with: magic, against: def}
      does:
        - {unless: [creature-impie], only: [unholy], inflict: [{state: juge, rank: "@cha", held: true}]}
        - {when: [creature-impie], inflict: [{state: juge, rank: "@cha", held: true}]}
      says:
        fr: à 30 m, pour un mouvement par tour
        en: within 30 m, for a move action each round
