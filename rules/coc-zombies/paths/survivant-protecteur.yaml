abilities:
  protecteur-soutien: {rank: 1, name: {fr: soutien, en: support}, uses: {count: 1, per: round}}
  sens-du-partage:
    rank: 2
    name: {fr: sens du partage, en: sharing}
    power:
      aims: allies
      does: [{gain: {provisions: 1}}]
      says:
        en: for each point that the protector eats, one companion, or two at rank 5
        fr: pour chaque point que mange le protecteur, un compagnon, ou deux au rang 5
  protecteur-defenseur:
    rank: 3
    name: {fr: défenseur, en: defender}
    effects: [{on: attack+not-bite, allies: true, def: 1}, {on: attack+bite, allies: true, def: 2}]
  loyaute-indefectible:
    rank: 4
    name: {fr: loyauté indéfectible, en: unfailing loyalty}
    effects: [{on: attack, when: [venger, avenge], bonus: 2, dice: 1d6}]
  tir-protecteur:
    {rank: 4, name: {fr: tir protecteur, en: protective fire}, effects: [{on: attack+firearm, when: [compagnon-menace, companion-engaged], sets: {misfire: 1}}]}
  pilier-de-la-communaute:
    rank: 5
    name: {fr: pilier de la communauté, en: pillar of the community}
    uses: {count: 1, per: scene}
    power:
      aims: allies
      does: [{gain: {pv-temporaires: "@level"}}]
      says: {en: name the protector and each companion in sight, fr: nommez le protecteur et chaque compagnon en vue}
