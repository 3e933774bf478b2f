# Summoned by spells, pp. 257-258 and 284-285. The caster's level and modifier replace these least figures.
elementaire:
  name: {fr: élémentaire, en: elemental}
  page: 258
  mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}
  def: 16
  hp_max: 3
  init: 11
  attacks: {frappe: {name: {en: strike}, mod: 1, damage: 2d6}}
  abilities: [corps-invoque, corps-elementaire]
elementaire-de-feu:
  name: {fr: élémentaire de feu, en: fire elemental}
  page: 258
  mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}
  def: 16
  hp_max: 3
  init: 11
  attacks: {frappe: {name: {en: strike}, mod: 1, damage: 2d6}}
  abilities: [corps-invoque, corps-elementaire, corps-de-feu]
elementaire-de-froid:
  name: {fr: élémentaire de froid, en: cold elemental}
  page: 258
  mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}
  def: 16
  hp_max: 3
  init: 11
  attacks: {frappe: {name: {en: strike}, mod: 1, damage: 2d6}}
  abilities: [corps-invoque, corps-elementaire, corps-de-froid]
elementaire-de-foudre:
  name: {fr: élémentaire de foudre, en: lightning elemental}
  page: 258
  mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}
  def: 16
  hp_max: 3
  init: 11
  attacks: {frappe: {name: {en: strike}, mod: 1, damage: 2d6}}
  abilities: [corps-invoque, corps-elementaire, corps-de-foudre]
esprit-de-la-nature:
  name: {fr: esprit de la nature, en: nature spirit}
  page: 285
  mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}
  def: 16
  hp_max: 3
  init: 21
  attacks: {frappe: {name: {en: strike}, mod: 1, damage: 1d6}}
  abilities: [corps-invoque]
