abilities:
  vitesse-infernale:
    name: {fr: vitesse infernale, en: infernal speed}
    rank: 1
    effects:
      - {adds: {dex: "@rank"}}
      - {on: dex, from: 3, best: true}
  griffes-demoniaques:
    name: {fr: griffes démoniaques, en: demonic claws}
    rank: 2
    effects:
      - {on: attack+unarmed, deals: 1d6, is: lethal}
      - {on: test, when: escalade, bonus: 5}
  bete-de-combat:
    name: {fr: bête de combat, en: fighting beast}
    rank: 3
    effects:
      - {def: 2, init: 4, adds: {melee: 1}}
  tranchant-comme-la-nuit:
    name: {fr: tranchant comme la nuit, en: sharp as night}
    rank: 4
    limited: true
    effects:
      - {on: attack+unarmed, when: used, extra: 1}
  griffes-agiles:
    name: {fr: griffes agiles, en: nimble claws}
    rank: 4
    effects:
      - {on: attack+melee+unarmed, bonus: "max(@dex - @for, 0)"}
  attaque-puissante:
    name: {fr: attaque puissante, en: mighty attack}
    rank: 5
    effects:
      - {on: attack+melee, when: used, weakens: true, dice: 2d6}
