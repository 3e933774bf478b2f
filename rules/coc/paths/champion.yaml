abilities:
  # Its starred characteristic is a choice, for the sheet's `superior`.
  imparable: {name: {fr: Imparable, en: Unstoppable}, rank: 1, limited: true,
    effects: [{on: attack+melee, when: used, best: true}, {on: attack, sets: {hits-from: 15}}, {on: attack, natural: 15, dice: 1d6}]}
  riposte: {name: {fr: Riposte, en: Riposte}, rank: 2,
    effects: [{on: attack, when: used, after: struck, extra: 1}, {on: attack, when: used, after: missed, extra: 1},
      {on: attack+melee, against: true,
        says: {en: "--vs-use riposte strikes back at any but the chosen foe", fr: "--vs-use riposte contre-attaque, sauf l'adversaire choisi"}}]}
  hausser-le-ton: {name: {fr: Hausser le ton, en: Raise the stakes}, rank: 3,
    effects: [{on: attack, when: sous-mi-pv, seen: below-half, bonus: 3, dice: 1d6}, {when: sous-mi-pv, seen: below-half, dr: 5}]}
