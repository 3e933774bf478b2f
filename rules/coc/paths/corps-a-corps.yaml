abilities:
  arts-martiaux: {name: {fr: Arts martiaux, en: Martial arts}, rank: 1,
    effects: [{on: attack+melee+not-surpris, def: "@rank"}, {on: dodge, bonus: "@rank"}, {on: dex+not-dodge, when: esquive, bonus: "@rank"},
      {on: attack+unarmed, is: may-kill}, {on: unarmed, from: 3, deals: 1d6}, {on: unarmed+not-arme-de-fortune, from: 5, deals: 1d8}]}
  arme-de-predilection: {name: {fr: Arme de prédilection, en: Favoured weapon}, rank: 2, page: 21,
    effects: [{on: melee, when: used, seen: unarmed+arme-de-fortune, bonus: 1},
      {on: [melee+poignard, melee+rapiere, melee+unarmed+not-arme-de-fortune], bonus: "max(0, @dex - @for)"}]}
  enchainement: {name: {fr: Enchaînement, en: Follow-through}, rank: 3, page: 21, uses: {count: 1, per: round},
    effects: [{on: attack+melee, after: fells, extra: 1}]}
  double-attaque: {name: {fr: Double attaque, en: Double attack}, rank: 4, limited: true, page: 21,
    uses: {count: 1, per: round},
    effects: [{on: attack+melee, when: used, extra: 1}, {on: attack+extra+not-earned, when: used, weakens: true}]}
  maitre-d-arme: {name: {fr: Maître d'arme, en: Weapon master}, rank: 5, page: 21,
    effects: [{on: attack+melee, when: used, dice: 2d6, weakens: true}]}
