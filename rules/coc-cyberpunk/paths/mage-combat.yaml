abilities:
  mana-blast:
    name: {fr: Mana blast, en: Mana blast}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      roll: {with: magic, against: def}
      does: [{damage: 2d6 + @int, type: magique}]
      fails: [{damage: 1d6, type: magique}]
  mana-blast-elementaire: # fire, unless --use names another element
    name: {fr: Mana blast élémentaire, en: Elemental mana blast}
    rank: 2
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - {unless: [froid, electricite], damage: 2d6 + @int, type: feu}
        - {when: froid, unless: electricite, damage: 2d6 + @int, type: froid}
        - {when: electricite, damage: 2d6 + @int, type: electricite}
      fails:
        - {unless: [froid, electricite], damage: 1d6, type: feu}
        - {when: froid, unless: electricite, damage: 1d6, type: froid}
        - {when: electricite, damage: 1d6, type: electricite}
  mana-blast-de-zone:
    name: {fr: Mana blast de zone, en: Area mana blast}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      aims: area
      spell: true
      does:
        - {unless: [feu, froid, electricite], damage: 2d6 + @int, type: magique, save: {stat: dex, dc: 15, half: true}}
        - when: feu
          unless: [froid, electricite]
          damage: 2d6 + @int
          type: feu
          save: {stat: dex, dc: 15, half: true}
        - {when: froid, unless: electricite, damage: 2d6 + @int, type: froid, save: {stat: dex, dc: 15, half: true}}
        - {when: electricite, damage: 2d6 + @int, type: electricite, save: {stat: dex, dc: 15, half: true}}
  magnetisme-du-mage:
    name: {fr: Magnétisme, en: Magnetism}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: magnetise, for: 1d6 + @int}]}]
  invisibilite-du-mage:
    name: {fr: Invisibilité, en: Invisibility}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: rendu-invisible, for: 1d6 + @int, unit: minutes}]}]
  vol-du-mage:
    name: {fr: Vol, en: Flight}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: vol-de-mage, for: 1d6 + @int, unit: minutes}]}]
      says: {en: "no faster than on foot", fr: "pas plus vite qu'à pied"}
  invocation-d-un-elementaire: # of earth, air or water, unless --use names an element that deals damage
    name: {fr: Invocation d'un élémentaire, en: Summon an elemental}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      aims: self
      spell: true
      does:
        - unless: [feu, froid, electricite]
          summon:
            like: elementaire
            for: 1d6 + @int
            figures: {init: 10 + @level, hp_max: 3 * @level, attack: "@level", damage: "@int"}
        - when: feu
          unless: [froid, electricite]
          summon:
            like: elementaire-de-feu
            for: 1d6 + @int
            figures: {init: 10 + @level, hp_max: 3 * @level, attack: "@level", damage: "@int"}
        - when: froid
          unless: electricite
          summon:
            like: elementaire-de-froid
            for: 1d6 + @int
            figures: {init: 10 + @level, hp_max: 3 * @level, attack: "@level", damage: "@int"}
        - when: electricite
          summon:
            like: elementaire-de-foudre
            for: 1d6 + @int
            figures: {init: 10 + @level, hp_max: 3 * @level, attack: "@level", damage: "@int"}
