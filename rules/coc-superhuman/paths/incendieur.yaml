abilities:
  maitrise-du-feu:
    name: {fr: maîtrise du feu, en: mastery of fire}
    rank: 1
    effects:
      - {on: feu, dr: 5 * @rank}
      - {on: attack+unarmed, damage: "@rank"}
    power:
      roll: {with: melee, against: def}
      does:
        - {damage: 1d6 + @rank, type: feu}
  projectile-de-feu:
    name: {fr: projectile de feu, en: fire bolt}
    rank: 2
    power:
      roll: {with: ranged, against: def}
      does:
        - {damage: 1d6 + @con, type: feu, inflict: [embrase-par-projectile]}
      says:
        en: range 10 m a rank
        fr: portée de 10 m par rang
  controle-du-feu:
    name: {fr: contrôle du feu, en: fire control}
    rank: 3
    power:
      aims: self
      roll: {with: con, dc: 10}
      says:
        en: "a fire grows or shrinks one size: up to a house, a building at rank 4, a town at rank 5"
        fr: "un feu gagne ou perd une taille : jusqu'à une maison, un bâtiment au rang 4, une ville au rang 5"
  sphere-explosive:
    name: {fr: sphère explosive, en: exploding sphere}
    rank: 4
    page: 209-210
    limited: true
    power:
      aims: area
      does:
        - {damage: 4d6 + @con, type: feu, save: {stat: dex, dc: 15, half: true}}
      says:
        en: 10 m across, within 30 m
        fr: 10 m de diamètre, à 30 m au plus
  pyromorphose:
    name: {fr: pyromorphose, en: body of fire}
    rank: 5
    page: 210
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: en-pyromorphose, for: 1d6 + @con}]}
      says:
        en: it flies 30 m a move
        fr: vol de 30 m par mouvement
