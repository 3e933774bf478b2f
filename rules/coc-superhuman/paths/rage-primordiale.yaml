abilities:
  oeil-du-predateur:
    name: {fr: œil du prédateur, en: predator's eye}
    rank: 1
    effects:
      - {on: test, when: intimidation, bonus: 5}
      - {on: [attack+dim, attack+unlit], sets: {day-sight: 50}}
  machoire-beante:
    name: {fr: mâchoire béante, en: gaping jaws}
    rank: 2
    effects:
      - {on: attack+crocs+not-en-sombre-loup, deals: 1d6, damage: "@for"}
  morsure-gratuite:
    name: {fr: morsure gratuite, en: free bite}
    rank: 2
    uses: {count: 1, per: round}
    effects:
      - {on: attack+crocs, when: used, weakens: true}
  puissance-de-la-tombe:
    name: {fr: puissance de la tombe, en: strength of the tomb}
    rank: 3
    effects:
      - {on: for, bonus: 5, best: true}
  furie-ecarlate:
    name: {fr: furie écarlate, en: scarlet fury}
    rank: 4
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: en-furie-ecarlate, for: "@level"}]}
  calmer-la-furie:
    name: {fr: calmer la furie, en: ending the fury}
    rank: 4
    needs: [en-furie-ecarlate]
    power:
      aims: self
      roll: {with: cha, dc: 15}
      does:
        - {lift: en-furie-ecarlate}
  eventrer:
    name: {fr: éventrer, en: gutting}
    rank: 5
    limited: true
    effects:
      - {on: attack+unarmed, when: used, weakens: true, dice: 2d6}
      - {on: attack+unarmed, when: used, after: hit, does: [{inflict: [{state: plaie-beante, for: 3}]}]}
