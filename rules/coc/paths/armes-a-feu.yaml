abilities:
  ajuster: {name: {fr: Ajuster, en: Steady aim}, rank: 1, effects: [{on: firearm+ranged+not-far, bonus: 2}]}
  joli-coup: {name: {fr: Joli coup !, en: Nice shot!}, rank: 2,
    effects: [{on: [attack+engaged, attack+screened, attack+--cover], ignores: [cover, engaged]}]}
  tir-de-precision: {name: {fr: Tir de précision, en: Precision shot}, rank: 3,
    effects: [{on: attack+firearm+two-handed+--aim, sets: {dice-times: 2}}]}
  tir-rapide: {name: {fr: Tir rapide, en: Rapid fire}, rank: 4, limited: true,
    uses: {count: 1, per: round},
    effects: [{on: attack+firearm, when: used, extra: 1}, {on: attack+extra+not-earned, when: used, weakens: true}]}
  tireur-d-elite: {name: {fr: Tireur d'élite, en: Sharpshooter}, rank: 5,
    effects: [{on: attack+ranged, when: used, dice: 2d6, weakens: true}]}
