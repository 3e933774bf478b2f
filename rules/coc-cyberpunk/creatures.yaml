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
# What riggers and fixers call on, pp. 236 and 242, with its least figures.
drone-espion:
  name: {fr: drone espion, en: spy drone}
  page: 242
  size: minuscule
  mods: {FOR: -4, DEX: 3, CON: -4, INT: -3, PER: 2, CHA: -4}
  superior: [DEX, CON]
  def: 16
  hp_max: 35
  init: 10
  abilities: [machine, telecommande]
drone-arme:
  name: {fr: drone armé, en: armed drone}
  page: 242
  size: petite
  mods: {FOR: -2, DEX: -2, CON: 0, INT: -3, PER: 0, CHA: -4}
  def: 14
  hp_max: 11
  init: 10
  attacks:
    mitraillette: {name: {fr: pistolet mitrailleur léger, en: light SMG}, mod: 2, damage: 2d6, kind: firearm, range: 30}
  abilities: [machine, telecommande]
drone-volant:
  name: {fr: drone volant, en: flying drone}
  page: 242
  size: petite
  mods: {FOR: -3, DEX: 2, CON: 0, INT: -3, PER: 0, CHA: -4}
  def: 16
  hp_max: 11
  init: 10
  attacks:
    mitraillette: {name: {fr: pistolet mitrailleur léger, en: light SMG}, mod: 4, damage: 2d6, kind: firearm, range: 30}
  abilities: [machine, telecommande, vol]
hacker-allie:
  name: {fr: hacker allié, en: allied hacker}
  page: 236
  mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}
  def: 10
  hp_max: 4
  init: 10
  abilities: [interface-neurale]
