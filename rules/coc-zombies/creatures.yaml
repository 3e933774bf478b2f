# pp. 115-117
zombie-trainard: {name: {fr: zombie traînard, en: shambler, also: trainard}, page: 115, nc: 1/2, non_living: true,
  mods: {FOR: 1, DEX: -2, CON: 1, INT: -4, PER: -2, CHA: -4}, def: 8, hp_max: 12, init: 6,
  attacks: {morsure: {name: {en: bite}, mod: 3, damage: 1d4+1, kind: melee, traits: [natural]}},
  abilities: [zombie-resistance, zombie-morsure, zombie-sens, zombie-inepuisable, zombie-lenteur]}
zombie: {name: {fr: zombie marcheur, en: walker, also: marcheur}, page: 115, nc: 1, non_living: true,
  mods: {FOR: 1, DEX: 0, CON: 1, INT: -3, PER: -1, CHA: -4}, def: 10, hp_max: 12, init: 10,
  attacks: {morsure: {name: {en: bite}, mod: 4, damage: 1d4+1, kind: melee, traits: [natural]}},
  abilities: [zombie-resistance, zombie-morsure, zombie-sens, zombie-inepuisable, zombie-lenteur]}
zombie-coureur: {name: {fr: zombie coureur, en: runner, also: coureur}, page: 115, nc: 2, non_living: true,
  mods: {FOR: 1, DEX: 2, CON: 1, INT: -2, PER: 0, CHA: -4}, superior: [DEX], def: 12, hp_max: 12, init: 15,
  attacks: {morsure: {name: {en: bite}, mod: 5, damage: 1d4+1, kind: melee, traits: [natural], count: 2}},
  abilities: [zombie-resistance, zombie-morsure, zombie-sens, zombie-inepuisable, zombie-rapide]}
zombie-costaud: {name: {fr: zombie costaud, en: zombie brute, also: costaud}, page: 117, nc: 3, non_living: true,
  mods: {FOR: 4, DEX: 1, CON: 1, INT: -3, PER: -1, CHA: -4}, def: 12, hp_max: 24, init: 10,
  attacks: {morsure: {name: {en: bite}, mod: 7, damage: 1d6+4, kind: melee, traits: [natural]}},
  abilities: [zombie-resistance, zombie-morsure, zombie-sens, zombie-inepuisable, zombie-lenteur, zombie-etreinte, zombie-masse]}

# The same four under the toxic template, p. 117
zombie-trainard-toxique: {name: {fr: zombie traînard toxique, en: toxic shambler, also: trainard-toxique}, page: 117, nc: 1, non_living: true,
  mods: {FOR: 1, DEX: -2, CON: 1, INT: -4, PER: -2, CHA: -4}, def: 8, hp_max: 17, init: 6,
  attacks: {morsure: {name: {en: bite}, mod: 4, damage: 1d6+1, kind: melee, traits: [natural]}},
  abilities: [zombie-resistance, zombie-morsure, zombie-sens, zombie-inepuisable, zombie-lenteur, zombie-increvable, zombie-nuage]}
zombie-toxique: {name: {fr: zombie marcheur toxique, en: toxic walker, also: marcheur-toxique}, page: 117, nc: 2, non_living: true,
  mods: {FOR: 1, DEX: 0, CON: 1, INT: -3, PER: -1, CHA: -4}, def: 10, hp_max: 17, init: 10,
  attacks: {morsure: {name: {en: bite}, mod: 5, damage: 1d6+1, kind: melee, traits: [natural]}},
  abilities: [zombie-resistance, zombie-morsure, zombie-sens, zombie-inepuisable, zombie-lenteur, zombie-increvable, zombie-nuage]}
zombie-coureur-toxique: {name: {fr: zombie coureur toxique, en: toxic runner, also: coureur-toxique}, page: 117, nc: 3, non_living: true,
  mods: {FOR: 1, DEX: 2, CON: 1, INT: -2, PER: 0, CHA: -4}, superior: [DEX], def: 12, hp_max: 17, init: 15,
  attacks: {morsure: {name: {en: bite}, mod: 6, damage: 1d6+1, kind: melee, traits: [natural], count: 2}},
  abilities: [zombie-resistance, zombie-morsure, zombie-sens, zombie-inepuisable, zombie-rapide, zombie-increvable, zombie-nuage]}
zombie-costaud-toxique: {name: {fr: zombie costaud toxique, en: toxic zombie brute, also: costaud-toxique}, page: 117, nc: 4, non_living: true,
  mods: {FOR: 4, DEX: 1, CON: 1, INT: -3, PER: -1, CHA: -4}, def: 12, hp_max: 29, init: 10,
  attacks: {morsure: {name: {en: bite}, mod: 8, damage: 1d6+4, kind: melee, traits: [natural]}},
  abilities: [zombie-resistance, zombie-morsure, zombie-sens, zombie-inepuisable, zombie-lenteur, zombie-etreinte, zombie-masse, zombie-increvable, zombie-nuage]}
