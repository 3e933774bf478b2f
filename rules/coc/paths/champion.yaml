abilities:
  # Its starred characteristic is a choice, for the sheet's `superior`.
  imparable: {name: {fr: Imparable, en: Unstoppable}, rank: 1,
    effects: [{on: attack+melee, when: used, best: true}, {on: attack, sets: {hits-from: 15}}, {on: attack, natural: 15, dice: 1d6}]}
  riposte: {name: {fr: Riposte, en: Riposte}, rank: 2,
    effects: [{on: attack, against: true, says: {en: "a free melee attack back, unless this is the chosen foe", fr: "une attaque gratuite en retour, sauf contre l'adversaire choisi"}}]}
  hausser-le-ton: {name: {fr: Hausser le ton, en: Raise the stakes}, rank: 3,
    effects: [{on: attack, when: sous-mi-pv, seen: below-half, bonus: 3, dice: 1d6}, {when: sous-mi-pv, seen: below-half, dr: 5}]}
