# The powers that the book suggests for the occult path's last rank. A third trades points between scores.
sang-d-outre-monde:
  name: {fr: Sang d'outre-monde, en: Otherworldly blood}
  kind: choix
  page: 79
  uses: {count: 1, per: round}
  effects: [{adds: {offrande: 999}}]
  power:
    aims: self
    does:
      - {unless: d6, lose: {hp: 1d4e}}
      - {when: d6, lose: {hp: 1d6e}}
      - {gain: {offrande: 2 * @dealt - @offrande}}
    says: {en: name faveur-d-outre-monde in the test, fr: nommer faveur-d-outre-monde dans le test}
chair-d-outre-monde:
  name: {fr: Chair d'outre-monde, en: Otherworldly flesh}
  kind: choix
  page: 79
  says: {fr: "ni sommeil ni maladie ; mange, boit et vieillit moitié moins", en: "no sleep or disease; eats, drinks and ages half as much"}
  effects:
    - {on: poison, when: [naturel, natural], seen: vs-venomous, negates: true}
    - {on: rest, sets: {dice-times: 2}}
    - {on: recovery, bonus: "@level + @con"}
    - {on: attack+ranged+not-dim+not-unlit, when: [lumiere-vive, bright-light], bonus: -5}
