abilities:
  super-carac: {name: {fr: super carac., en: super score}, rank: 1, effects: [{luck: "@rank"}],
    says: {fr: "la caractéristique est une entrée super-…, à noter sous abilities",
      en: "the score is a super-… entry, to list under abilities"}}
  super-capacite: {name: {fr: super capacité, en: super ability}, rank: 2}
  super-variante: {name: {fr: super variante, en: super variant}, rank: 3}
  mutation-x:
    name: {fr: mutation X, en: mutation X}
    rank: 4
    effects: # by the first path
      - {on: [attack+melee, power+melee], dice: "(min(@endogene, 1))d6"}
      - {on: [attack+ranged, power+ranged], dice: "(min(@exogene, 1))d6"}
      - {on: [attack+magic, power+magic], dice: "(min(@psychogene, 1))d6"}
  hyper-variante: {name: {fr: hyper variante, en: hyper variant}, rank: 5}
