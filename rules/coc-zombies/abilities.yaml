zombie-resistance:
  name: {fr: résistance aux DM des zombies, en: zombie resistance}
  kind: zombie
  page: 115
  effects:
    - {is: [zombie, perishes]}
    - {on: damage+firearm, halves: true}
zombie-morsure: {name: {fr: morsure de zombie, en: zombie bite}, kind: zombie, page: 102, effects: [{on: attack+melee, is: bite}]}
zombie-sens: {name: {fr: sens de zombie, en: zombie senses}, kind: zombie, page: 115,
  effects: [{on: per, when: [vue, sight], bonus: -5}, {on: attack+unlit, ignores: dark}],
  says: {fr: "jour et nuit, sa vue est celle de la pénombre", en: "day or night, its sight is that of dim light"}}
zombie-inepuisable:
  name: {fr: zombie inépuisable, en: tireless zombie}
  kind: zombie
  page: 115
  effects: [{on: test, when: [longue-poursuite, long-chase], seen: chase+con, bonus: 5}] # CON counts from round 6
zombie-lenteur: {name: {fr: lenteur de zombie, en: shambling}, kind: zombie, page: 115}
zombie-rapide: {name: {fr: zombie rapide, en: fast zombie}, kind: zombie, page: 117}
zombie-etreinte: {name: {fr: étreinte du costaud, en: brute's grip}, kind: zombie, page: 117,
  effects: [{on: attack+melee, sets: {grab-from: 15}, is: crushes}]}
zombie-masse: {name: {fr: masse du costaud, en: brute's bulk}, kind: zombie, page: 117, effects: [{on: attack+blunt, dr: 5}]}
zombie-increvable: {name: {fr: zombie increvable, en: undying zombie}, kind: zombie, page: 117, effects: [{is: undying}]}
zombie-nuage: {name: {fr: nuage toxique, en: toxic cloud}, kind: zombie, page: 117, effects: [{is: toxic}],
  says: {fr: "qui se trouve à 3 m, et la difficulté de toxic-cloud", en: "who stands within 3 m, and the difficulty of toxic-cloud"}}
zhomme:
  name: {en: zombie that kept its wits}
  kind: zombie
  page: 117
  says:
    fr: "NC +1 ; vue de pénombre jour et nuit ; ce qui lui reste d'esprit"
    en: "NC +1; dim-light sight day or night; how much of its mind is left"
  effects:
    - {hp: 10, adds: {per-mod: -2, int-mod: -2, cha-mod: -4}}
    - {is: [zombie, perishes]}
    - {on: damage+firearm, halves: true}
    - {on: attack+melee, when: [morsure, bite], is: bite}
    - {on: per, when: [vue, sight], bonus: -5}
    - {on: attack+unlit, ignores: dark}
    - {on: test, when: [longue-poursuite, long-chase], seen: chase+con, bonus: 5}
