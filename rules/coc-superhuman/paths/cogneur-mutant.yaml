abilities:
  cogner:
    name: {fr: cogner, en: pummel}
    rank: 1
    effects:
      - {on: attack+unarmed, deals: 1d8, damage: "max(@dex - @for, 0)", is: lethal}
      - {on: attack+unarmed, from: 3, deals: 1d10}
      - {on: attack+unarmed, from: 5, deals: 1d12}
  peau-d-acier:
    name: {fr: peau d'acier, en: steel skin}
    rank: 2
    effects:
      - {def: "@rank"}
  lancer-brutal:
    name: {fr: lancer brutal, en: brutal throw}
    rank: 3
    limited: true
    power:
      roll: {with: ranged, against: def}
      does:
        - {damage: (@rank)d6, type: physique, save: {stat: dex, dc: 15}}
      says:
        en: 10 m; a manhole cover takes FOR +3, a motorbike (rank 4) +5, a car (rank 5) +7
        fr: 10 m ; une plaque d'égout demande FOR +3, une moto (rang 4) +5, une voiture (rang 5) +7
  catapulter:
    name: {fr: catapulter, en: catapult}
    rank: 4
    limited: true
    # A bare-handed attack: short of a throw, it deals what cogner does.
    power:
      roll: {with: melee, against: def, bonus: "max(@dex - @for, 0) * (@endogene >= 3)"}
      does:
        - {if: "(@natural >= 15 and @target_for_score < @for_score)", damage: 3d6 + @for, type: physique}
        - {if: "(@natural >= 15 and @target_for_score < @for_score)", save: {stat: dex, dc: 15}, inflict: [renverse]}
        - if: "(@natural < 15 or @target_for_score >= @for_score)"
          damage: "1d(10 + 2 * (@rank >= 5)) + max(@for, @dex)"
          type: physique
      says:
        en: a throw goes 10 m; a weaker ally is thrown unhurt, with no roll
        fr: un lancer porte à 10 m ; un allié plus faible est lancé sans mal ni jet
  brutalisation:
    name: {fr: brutalisation, en: battering}
    rank: 5
    page: 199-200
    limited: true
    uses: {count: 1, per: scene}
    effects:
      - on: attack+unarmed+not-extra+not-vs-stronger
        when: used
        after: hit
        natural: 15
        does:
          - {if: "(@target_for_score < @for_score)", damage: 4d6 + @for}
          - if: "(@target_for_score < @for_score)"
            save: {stat: con, dc: "@for_score"}
            inflict: [renverse, {state: etourdi, for: 1d6}]
