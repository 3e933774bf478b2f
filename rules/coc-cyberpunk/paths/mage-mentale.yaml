abilities:
  injonction-du-mage:
    name: {fr: Injonction, en: Command}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      roll: {with: magic, against: magic, is: mental}
      does: [{inflict: [{state: aux-ordres-du-mage, for: 1}]}]
      says:
        en: "a suicidal order only wastes the victim's turn"
        fr: "un ordre suicidaire lui fait juste perdre son tour"
  sommeil-du-mage:
    name: {fr: Sommeil, en: Sleep}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: area
      roll: {with: magic, dc: 1}
      does:
        - if: "(@target_nc <= @level)"
          only: [not-non-living]
          budget: 2 * @total
          inflict: [{state: sommeil-de-mage, for: 1d6 + @int, unit: minutes}]
      says:
        en: name all who are in the 10 m zone; a slap wakes one
        fr: nommez tous ceux de la zone de 10 m ; une gifle en réveille un
  mirage-du-mage:
    name: {fr: Mirage, en: Mirage}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      aims: self
      spell: true
      does:
        - {unless: anime, inflict: [{state: mirage-en-cours, for: 5 + @int, unit: minutes}]}
        - {when: anime, inflict: [{state: mirage-en-cours, for: 5 + @int}]}
      says:
        en: "10 m a side for each rank, up to 500 m away; a tenth of both if it moves"
        fr: "10 m de côté par rang, jusqu'à 500 m ; dix fois moins s'il bouge"
  imitation-du-mage:
    name: {fr: Imitation, en: Imitation}
    rank: 4
    page: 259
    limited: true
    costs: {mana: 4}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: traits-empruntes, for: 5 + @int, unit: minutes}]}]
  maitrise-interieure:
    name: {fr: Maîtrise intérieure, en: Inner mastery}
    rank: 5
    page: 259
    effects:
      - {adds: {cha: 2, int: 2}}
      - {on: [cha, int], best: true}
