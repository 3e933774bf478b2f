abilities:
  reflexes-de-cybercreature:
    {name: {fr: réflexes câblés, en: wired reflexes}, rank: 1, effects: [{hp: 10 * @rank}, {on: roll-initiative, bonus: 10}, {on: attack, def: 3}]}
  attaque-amelioree: {name: {fr: attaque améliorée, en: improved attack}, rank: 2, effects: [{on: attack, when: used, bonus: 3, dice: 1d6}]}
  physique-ameliore:
    {name: {fr: physique amélioré, en: improved body}, rank: 3, effects: [{dr: 5}, {on: [for, dex, con, per], best: true}]}
