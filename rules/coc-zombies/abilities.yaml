zombie-resistance:
  name: {fr: résistance aux DM des zombies, en: zombie resistance}
  kind: zombie
  page: 115
  effects:
    - {on: attack, against: true, flags: {zombie: true, zombie-dex: "@dex"}}
    - {on: damage+--firearm, against: true, flags: {half: true}}
zombie-morsure: {name: {fr: morsure de zombie, en: zombie bite}, kind: zombie, page: 102, effects: [{on: attack+melee, flags: {bite: true}}]}
zombie-sens: {name: {fr: sens de zombie, en: zombie senses}, kind: zombie, page: 115, gm: true, effects: [{on: per, when: [vue, sight], bonus: -5}]}
zombie-inepuisable:
  {name: {fr: zombie inépuisable, en: tireless zombie}, kind: zombie, page: 115, gm: true, effects: [{on: test, when: [longue-poursuite, long-chase], bonus: 5}]}
zombie-lenteur: {name: {fr: lenteur de zombie, en: shambling}, kind: zombie, page: 115}
zombie-rapide: {name: {fr: zombie rapide, en: fast zombie}, kind: zombie, page: 117}
zombie-etreinte: {name: {fr: étreinte du costaud, en: brute's grip}, kind: zombie, page: 117, gm: true, effects: [{on: attack+melee, flags: {grab-from: 15}}]}
zombie-masse: {name: {fr: masse du costaud, en: brute's bulk}, kind: zombie, page: 117, effects: [{on: [attack+blunt, attack+--blunt], dr: 5}]}
zombie-increvable: {name: {fr: zombie increvable, en: undying zombie}, kind: zombie, page: 117, gm: true, effects: [{on: attack, against: true, flags: {undying: true}}]}
zombie-nuage: {name: {fr: nuage toxique, en: toxic cloud}, kind: zombie, page: 117}
zhomme:
  name: {en: zombie that kept its wits}
  kind: zombie
  page: 117
  gm: true
  effects:
    - {hp: 10, adds: {per-mod: -2, int-mod: -2, cha-mod: -4}}
    - {on: attack, against: true, flags: {zombie: true, zombie-dex: "@dex"}}
    - {on: damage+--firearm, against: true, flags: {half: true}}
    - {on: attack+melee, when: [morsure, bite], flags: {bite: true}}
    - {on: per, when: [vue, sight], bonus: -5}
    - {on: test, when: [longue-poursuite, long-chase], bonus: 5}
