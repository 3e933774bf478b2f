abilities:
  forgeron:
    name: {fr: forgeron, en: smith}
    rank: 1
    effects:
      - {on: test, when: [forge, orfevrerie], bonus: 2 * @rank}
  flamme-du-forgeron:
    name: {fr: flamme du forgeron, en: smith's flame}
    rank: 1
    costs: {mana: 1}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: flamme-du-forgeron, for: 5 + @int}]}]
      says:
        fr: une action de mouvement ; cesse si l'arme est lâchée
        en: a move action; it ends if the weapon is dropped
  metal-brulant:
    name: {fr: métal brûlant, en: burning metal}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - {unless: [armure], inflict: [{state: arme-brulante, for: 5 + @int}]}
        - {when: [armure], inflict: [{state: armure-brulante, for: 5 + @int}]}
      says:
        fr: cesse une fois l'objet quitté, en action limitée pour une armure
        en: it ends once the item is shed, a limited action for armour
  magnetisme:
    name: {fr: magnétisme, en: magnetism}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: magnetisme, for: 3 + @int}]}]
  metal-hurlant:
    name: {fr: métal hurlant, en: screaming metal}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - {unless: [armure, arme-magique, armure-magique], inflict: [arme-tordue]}
        - when: [arme-magique]
          only: [not-arme-deja-tordue]
          inflict: [{state: arme-tordue, for: 1d4}, {state: arme-deja-tordue, for: 24, unit: hours}]
        - {when: [armure], inflict: [armure-tordue]}
        - when: [armure-magique]
          only: [not-armure-deja-tordue]
          inflict: [{state: armure-tordue, for: 1d4}, {state: armure-deja-tordue, for: 24, unit: hours}]
      says: {fr: "une structure subit 4d6, contre la moitié de sa RD", en: "a structure takes 4d6, against half its DR"}
  endurer:
    name: {fr: endurer, en: endure}
    rank: 5
    effects:
      - {adds: {con: 2}}
      - {on: con, best: true}
      - {on: feu, dr: 5}
