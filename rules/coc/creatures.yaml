loup: {name: {en: wolf}, page: 307, nc: 1/2, mods: {FOR: 1, DEX: 1, CON: 1, INT: -4, PER: 2, CHA: -2}, superior: [CON, PER], def: 11, hp_max: 9, init: 12,
  attacks: {morsure: {name: {en: bite}, mod: 2, damage: 1d6+1}}, abilities: [Odorat, Encerclement]}
