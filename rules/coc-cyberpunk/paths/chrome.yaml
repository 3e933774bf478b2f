abilities:
  cyberlose-du-chrome:
    {name: {fr: cyberlose, en: cyberlose}, page: 233, rank: 1, effects: [{adds: {cha: "0 - max(@chrome, 1)"}}, {on: attack+not-magic, when: frenesie, seen: frenesie-du-chrome, dice: 1d6}]}
  perception-cybernetique:
    name: {fr: perception cybernétique, en: cyber senses}
    rank: 1
    effects:
      - {adds: {per: 2}}
      - {on: surprise, bonus: 5}
      - {immune: [ebloui-par-grenade, assourdi]}
      - {on: attack+dim, ignores: dim}
      - {on: [attack+dim, attack+unlit], sets: {day-sight: 30}}
      - {on: attack+firearm, sets: {range: 10}}
  armure-dermale:
    name: {en: dermal armour}
    rank: 2
    effects:
      - {against: true, dr: "@rank"}
      - {on: [armoured+firearm, armoured+foudroyeur, armoured+cyberfoudroyeur], against: true, sets: {overlap: "@rank"}}
      - {on: con+electricite, bonus: 5}
      - {adds: {threshold: 5}}
  reflexes-cables: {name: {fr: réflexes câblés, en: wired reflexes}, rank: 3, effects: [{init: "3 * @rank"}]}
  remplacement-vital: {name: {en: organ replacement}, rank: 4, effects: [{adds: {con: 2, threshold: 5}}, {on: con, best: true}]} # 10 with the dermal armour
  remplacement-musculaire: {name: {en: muscle replacement}, rank: 5, effects: [{adds: {for: 4, dex: 2}}]}
