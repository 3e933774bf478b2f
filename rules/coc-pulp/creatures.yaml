# The book gives only their hit points; the rest is a bystander's.
figurant-pulp: {name: {fr: figurant pulp, en: pulp extra}, page: 87, mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}, def: 10, hp_max: 4, init: 10,
  paths: {pnj-mineur: 1}}
gros-bras-pulp: {name: {fr: gros bras pulp, en: pulp tough}, page: 87, mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}, def: 10, hp_max: 6, init: 10,
  paths: {pnj-mineur: 1}}

demon-invoque: {name: {fr: démon invoqué, en: summoned demon}, page: 93, mods: {FOR: 5, DEX: 2, CON: 4, INT: 2, PER: 2, CHA: 0},
  superior: [FOR, CON], def: 17, hp_max: 30, init: 16, abilities: [nature-du-demon-invoque],
  attacks: {contact: {name: {en: melee}, mod: 8, damage: 1d8+5}}}
# At rank 2 of its maker's path. It takes its maker's initiative.
golem-de-savant: {name: {fr: golem de savant, en: savant's golem}, page: 96, mods: {FOR: 1, DEX: -1, CON: 10, INT: -4, PER: -3, CHA: -4},
  def: 14, hp_max: 10, init: 10, non_living: true, abilities: [tir-du-golem],
  attacks: {contact: {name: {en: melee}, mod: 3, damage: 1d8+1}}}
# For a summoner of level 10 or more.
demon-invoque-majeur: {name: {fr: démon invoqué majeur, en: greater summoned demon}, page: 93,
  mods: {FOR: 5, DEX: 2, CON: 4, INT: 2, PER: 2, CHA: 0}, superior: [FOR, CON], def: 17, hp_max: 30, init: 16,
  abilities: [nature-du-demon-invoque, attaques-du-demon-invoque],
  attacks: {contact: {name: {en: melee}, mod: 8, damage: 1d8+5}}}
