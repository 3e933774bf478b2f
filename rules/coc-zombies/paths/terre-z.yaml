abilities:
  esquive-chanceuse:
    {rank: 1, page: 104, name: {fr: esquive chanceuse, en: lucky dodge}, costs: {luck: 1},
     effects: [{on: attack+bite, against: true, when: used, is: lucky-dodge}]}
  tir-continu:
    {rank: 1, page: 110, name: {fr: tir continu, en: keep firing}, costs: {ammunition: 2},
     effects: [{on: attack+firearm, when: used, is: keep-firing}]}
  tronconneuse-en-main:
    rank: 1
    page: 114
    name: {fr: tronçonneuse en main, en: chainsaw in hand}
    effects: [{on: attack+bite, when: [tronconneuse, chainsaw], def: 2}]
  faim: {rank: 1, page: 110, name: {en: hunger}, effects: [{adds: {con: "min(@jeune - @famine, 0)"}}]}
  odeur-de-mort:
    rank: 1
    page: 105
    name: {fr: odeur de mort, en: smell of death}
    effects: [{on: dex+cameleon, when: zombies, seen: ambush+vs-zombie, bonus: 10}]
  demarrer: {rank: 1, page: 114, name: {fr: démarrer, en: start the chainsaw}, costs: {transport: 1}}
