abilities:
  frigo:
    name: {fr: frigo, en: icebox}
    rank: 1
    effects:
      - {on: froid, dr: 5 * @rank}
    power:
      roll: {with: melee, against: def}
      does:
        - {type: froid, save: {stat: con, dc: 10}, inflict: [{state: ralenti, for: "@rank"}]}
  zone-glaciale:
    name: {fr: zone glaciale, en: freezing zone}
    rank: 2
    limited: true
    power:
      aims: area
      does:
        - if: >-
            (@target_givreur + @target_demon + (@target_bouclier_de_la_foi >= 3)
            + (@target_mere_terre >= 2) * (@target_in_loup + @target_in_hybride + @target_in_transforme) = 0)
          only: [not-en-pyromorphose]
          type: froid
          save: {stat: con, dc: 15}
          inflict: [{state: affaibli, for: 1d6 + @con}]
      says:
        en: a radius of 5 m a rank; leave out anyone else who resists cold
        fr: un rayon de 5 m par rang ; omettez tout autre être qui résiste au froid
  tempete-de-grele:
    name: {fr: tempête de grêle, en: hailstorm}
    rank: 3
    limited: true
    power:
      aims: area
      does:
        - {damage: (@rank)d6, type: froid, save: {stat: con, dc: 15, half: true}}
      says:
        en: 10 m across, within 30 m
        fr: 10 m de diamètre, à 30 m au plus
  projectile-de-glace:
    name: {fr: projectile de glace, en: ice lance}
    rank: 4
    limited: true
    power:
      roll: {with: ranged, against: def}
      does:
        - {damage: 3d6 + @con, type: froid, inflict: [{state: ralenti, for: 1}]}
        - if: "@critical"
          inflict: [{state: pris-dans-la-glace, for: 1d6, ends: {stat: for, dc: 15}}]
      says:
        en: range 50 m
        fr: portée 50 m
  armure-de-glace:
    name: {fr: armure de glace, en: ice armour}
    rank: 5
    page: 209
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: en-armure-de-glace, for: 1d6 + @con}]}
