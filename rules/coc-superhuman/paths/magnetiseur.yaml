abilities:
  controle:
    name: {fr: contrôle, en: metal control}
    rank: 1
    limited: true
    # An object dropped from 10 m. Each heavier one takes a rank more.
    power:
      does:
        - {unless: [gros-objet, moto, voiture, autobus], only: [not-surpris], damage: 1, type: physique, save: {stat: dex, dc: 10}}
        - {when: [gros-objet], if: "(@rank >= 2)", only: [not-surpris], damage: 1d6, type: physique, save: {stat: dex, dc: 10}}
        - {when: [moto], if: "(@rank >= 3)", only: [not-surpris], damage: 2d6, type: physique, save: {stat: dex, dc: 10}}
        - {when: [voiture], if: "(@rank >= 4)", only: [not-surpris], damage: 4d6, type: physique, save: {stat: dex, dc: 10}}
        - {when: [autobus], if: "(@rank >= 5)", only: [not-surpris], damage: 8d6, type: physique, save: {stat: dex, dc: 10}}
        - {unless: [gros-objet, moto, voiture, autobus], only: [surpris], damage: 1, type: physique}
        - {when: [gros-objet], if: "(@rank >= 2)", only: [surpris], damage: 1d6, type: physique}
        - {when: [moto], if: "(@rank >= 3)", only: [surpris], damage: 2d6, type: physique}
        - {when: [voiture], if: "(@rank >= 4)", only: [surpris], damage: 4d6, type: physique}
        - {when: [autobus], if: "(@rank >= 5)", only: [surpris], damage: 8d6, type: physique}
      says:
        en: ranks 2 to 5 allow --use gros-objet, moto, voiture, autobus; the surprised get no test
        fr: les rangs 2 à 5 ouvrent --use gros-objet, moto, voiture, autobus ; pas de test pour qui est surpris
  arracher:
    name: {fr: arracher, en: wrench away}
    rank: 2
    limited: true
    power:
      aims: foes
      most: "@rank"
      roll: {with: magic, against: for-score}
      does:
        - {inflict: [{state: objet-arrache, for: 1}]}
      says:
        en: a metal object lands at the mutant's feet, or 20 m off
        fr: un objet de métal atterrit aux pieds du mutant, ou à 20 m
  projection:
    name: {fr: projection, en: hurled metal}
    rank: 3
    power:
      roll: {with: ranged, against: def}
      does:
        - {damage: 2d6 + @int, type: physique}
        - {unless: [objet-leger], save: {stat: for, dc: 10 + @rank}, inflict: [renverse]}
      says:
        en: range 30 m; under 5 kg, --use objet-leger
        fr: portée 30 m ; sous 5 kg, --use objet-leger
  champ-magnetique:
    name: {fr: champ magnétique, en: magnetic field}
    rank: 4
    limited: true
    power:
      aims: allies
      does:
        - {inflict: [{state: sous-champ-magnetique, until: next-turn}]}
      says:
        en: a radius of 1 to 5 m, kept up each round; by a move action at rank 5
        fr: un rayon de 1 à 5 m, à entretenir chaque tour ; par un mouvement au rang 5
  repulsion-magnetique:
    name: {fr: répulsion magnétique, en: magnetic repulsion}
    rank: 4
    power:
      does:
        - {save: {stat: for, dc: "@int_score + 5"}, inflict: [{state: refoule, for: 1}]}
      says:
        en: for a bearer of metal who would strike into the field; driven back, it cannot
        fr: pour un porteur de métal qui veut frapper dans le champ ; refoulé, il ne le peut pas
  deformation:
    name: {fr: déformation, en: metal shaping}
    rank: 5
    limited: true
    power:
      aims: self
      says:
        en: a cubic metre of ordinary metal each round
        fr: un mètre cube de métal ordinaire par tour
