# pp. 233, 264
frenesie-du-chrome: {name: {fr: frénésie du chrome, en: chrome frenzy}, melee: 2, ranged: 2, def: -4}
frenesie-des-implants:
  name: {fr: frénésie des implants, en: implant frenzy}
  melee: 1
  ranged: 1
  def: -4
  effects: [{on: attack+not-magic, damage: "1 - min(@cyber_implants, 1)"}] # that path adds its own
# p. 250
ebloui-par-grenade: {name: {fr: ébloui par une grenade, en: flash-dazzled}, tests: -5, melee: -5, ranged: -10}

# Left by the paths of profiles and backgrounds.

# Left by spells and prestige paths.
