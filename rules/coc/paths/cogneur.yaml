abilities:
  charge: {name: {fr: Charge, en: Charge}, rank: 1, limited: true,
    effects: [{on: con, best: true}, {on: attack+melee, when: [used, percuter], best: true},
      {on: attack+melee+not-vs-larger, when: [used, percuter], after: hit,
        does: [{save: {stat: for, against: for}, doubles: true, inflict: [renverse]}]}]}
  enrager: {name: {fr: Enrager, en: Enrage}, rank: 2,
    effects: [{on: attack+melee, when: rage, seen: [enrage, below-half], bonus: 3, dice: 1d6},
      {when: rage, seen: [enrage, below-half], ignores: wound, immune: [effraye, panique]},
      {after: critical, does: [{inflict: [enrage]}]}, {after: halved, does: [{inflict: [enrage]}]},
      {after: falls, does: [{inflict: [{state: dernier-souffle, for: 1}]}]}]}
  percuter: {name: {fr: Percuter, en: Slam}, rank: 3, limited: true,
    effects: [{on: attack+melee+vs-smaller, when: [charge, used], after: hit, does: [{save: {stat: con, dc: 15}, inflict: [sonne]}],
      says: {en: "the victim is thrown 1d6 + 1 metres", fr: "la victime est projetée à 1d6 + 1 mètres"}}]}
