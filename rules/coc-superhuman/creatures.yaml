vampirien: {name: {en: vampire spawn, also: sang-faible}, page: 191, nc: 4, non_living: true, dr: 5,
  mods: {FOR: 5, DEX: 2, CON: 3, INT: 0, PER: 0, CHA: 0}, superior: [FOR, DEX, CON], def: 17, hp_max: 35, init: 15,
  attacks: {morsure-et-griffes: {name: {fr: morsure et griffes, en: bite and claws}, mod: 6, damage: 1d6+5}},
  abilities: [resistance-du-vampirien, absorption-du-vampirien, vulnerabilite-au-soleil]}

# By rank, which is a third of the victim's level. INT, and any hit points above 15, are the victim's (pp. 181-182).
garou-infecte-rang-0: {name: {fr: garou infecté de rang 0, en: infected werewolf of rank 0}, page: 182, nc: 2, dr: 5,
  mods: {FOR: 0, DEX: 2, CON: 0, INT: 0, PER: 3, CHA: -3}, superior: [CON, PER], def: 13, hp_max: 15, init: 14,
  attacks: {morsure: {name: {en: bite}, mod: 2, damage: 1d6}}, abilities: [cuir-d-infecte, morsure-lycanthrope]}
garou-infecte-rang-1: {name: {fr: garou infecté de rang 1, en: infected werewolf of rank 1}, page: 182, nc: 2, dr: 5,
  mods: {FOR: 1, DEX: 2, CON: 1, INT: 0, PER: 3, CHA: -3}, superior: [CON, PER], def: 14, hp_max: 15, init: 14,
  attacks: {morsure: {name: {en: bite}, mod: 3, damage: 1d6+1}}, abilities: [cuir-d-infecte, morsure-lycanthrope]}
garou-infecte-rang-2: {name: {fr: garou infecté de rang 2, en: infected werewolf of rank 2}, page: 182, nc: 3, dr: 5,
  mods: {FOR: 2, DEX: 2, CON: 2, INT: 0, PER: 3, CHA: -3}, superior: [CON, PER], def: 15, hp_max: 15, init: 14,
  attacks: {morsure: {name: {en: bite}, mod: 4, damage: 1d6+2}}, abilities: [cuir-d-infecte, morsure-lycanthrope]}
garou-infecte-rang-3: {name: {fr: garou infecté de rang 3, en: infected werewolf of rank 3}, page: 182, nc: 3, dr: 5,
  mods: {FOR: 3, DEX: 2, CON: 3, INT: 0, PER: 3, CHA: -3}, superior: [CON, PER], def: 16, hp_max: 15, init: 14,
  attacks: {morsure: {name: {en: bite}, mod: 5, damage: 1d6+3}}, abilities: [cuir-d-infecte, morsure-lycanthrope]}
garou-infecte-rang-4: {name: {fr: garou infecté de rang 4, en: infected werewolf of rank 4}, page: 182, nc: 4, dr: 5,
  mods: {FOR: 4, DEX: 2, CON: 4, INT: 0, PER: 3, CHA: -3}, superior: [CON, PER], def: 17, hp_max: 15, init: 14,
  attacks: {morsure: {name: {en: bite}, mod: 6, damage: 1d6+4}}, abilities: [cuir-d-infecte, morsure-lycanthrope]}
garou-infecte-rang-5: {name: {fr: garou infecté de rang 5, en: infected werewolf of rank 5}, page: 182, nc: 4, dr: 5,
  mods: {FOR: 5, DEX: 2, CON: 5, INT: 0, PER: 3, CHA: -3}, superior: [CON, PER], def: 18, hp_max: 15, init: 14,
  attacks: {morsure: {name: {en: bite}, mod: 7, damage: 1d6+5}}, abilities: [cuir-d-infecte, morsure-lycanthrope]}

# A demon's other body, at level 1. Its power gives the true hit points, attack and INT.
forme-monstrueuse: {name: {fr: forme monstrueuse, en: monstrous form}, page: 166,
  mods: {FOR: 5, DEX: 4, CON: 5, INT: 0, PER: 2, CHA: -4}, def: 18, hp_max: 5, init: 18,
  attacks: {contact: {name: {en: melee}, mod: 5, damage: 2d6+5}}, abilities: [creature-impie]}
