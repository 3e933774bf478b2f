nature-du-demon-invoque:
  name: {fr: nature du démon invoqué, en: summoned demon's nature}
  kind: creature
  page: 93
  effects:
    # A weapon that a spell has set aflame is a magic weapon.
    - on:
        - not-magic+not-magique+not-spell+not-vs-arme-enflammee+not-vs-flamme-du-forgeron
        - not-magic+not-magique+not-spell+not-vs-arme-enflammee+ranged
        - not-magic+not-magique+not-spell+power
        - not-magique+firearm
        - not-magique+explosive
        - not-magique+unarmed
      halves: true
    - {is: [unholy, dark]}

# Options of the superior golem, which go on the golem's own sheet.
golem-armure: {name: {fr: golem en armure, en: armoured golem}, kind: choix, page: 96, effects: [{on: attack, def: 5}]}
golem-felin: {name: {fr: golem félin, en: feline golem}, kind: choix, page: 96, effects: [{on: dex, bonus: 3}]}
golem-baliste:
  name: {fr: baliste du golem, en: golem's ballista}
  kind: choix
  page: 96
  power: {roll: {with: melee, against: def}, does: [{damage: 2d6}]}
tir-du-golem: # for a golem that has no sheet
  name: {fr: tir du golem, en: golem's shot}
  kind: creature
  page: 96
  needs: [golem-baliste]
  power: {roll: {with: melee, against: def}, does: [{damage: 2d6}]}
golem-taille:
  name: {fr: grand golem, en: large golem}
  kind: choix
  page: 96
  effects: [{hp: 10}, {on: for, bonus: 1}, {on: attack+melee, bonus: 1}, {on: attack+not-power, damage: 1}]
golem-vol:
  name: {fr: golem volant, en: flying golem}
  kind: choix
  page: 96
  limited: true
  power:
    aims: self
    says: {fr: un bond de 40 m, en: a leap of 40 m}
golem-cerveau:
  name: {fr: golem au cerveau amélioré, en: brainy golem}
  kind: choix
  page: 96
  effects: [{on: [int, per, cha], bonus: 2}]
golem-puissant:
  name: {fr: golem puissant, en: mighty golem}
  kind: choix
  page: 96
  effects: [{on: for, bonus: 2}, {on: attack+melee, bonus: 2}, {on: attack+not-power, damage: 2}]
golem-arme-a-deux-mains:
  name: {fr: arme à deux mains du golem, en: golem's two-handed weapon}
  kind: choix
  page: 96
  effects: [{on: attack+melee+not-power, dice: 1d8}]
attaques-du-demon-invoque:
  name: {fr: attaques du démon invoqué, en: summoned demon's attacks}
  kind: creature
  page: 93
  limited: true
  effects: [{on: attack+melee, when: used, extra: 1}]
