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
  abilities: [machine]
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
  abilities: [machine]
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
  abilities: [machine, vol]
hacker-allie:
  name: {fr: hacker allié, en: allied hacker}
  page: 236
  mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}
  def: 10
  hp_max: 4
  init: 10
  abilities: [interface-neurale]
