abilities:
  inventions-du-genie:
    name: {fr: inventions du génie, en: inventions of the genius}
    rank: 1
    says:
      fr: "le dispositif est une entrée invention-…, à noter sous abilities"
      en: "the device is an invention-… entry, to list under abilities"
    effects: [{adds: {int: "@rank"}}, {is: mutant}]
  prototype:
    name: {fr: prototype, en: prototype}
    rank: 2
    page: 221
    effects:
      - on: [for, dex, con]
        after: failed
        does:
          - {self: true, if: "(@natural == 1 or @margin <= -10)", only: wounded, inflict: [{state: panne-grave, for: 1d6}]}
          - {self: true, if: "(@natural == 1 or @margin <= -10)", only: not-wounded, inflict: [{state: en-panne, for: 1d6}]}
      - on: attack
        after: miss
        does:
          - {self: true, if: "(@natural == 1 or @margin <= -10)", only: wounded, inflict: [{state: panne-grave, for: 1d6}]}
          - {self: true, if: "(@natural == 1 or @margin <= -10)", only: not-wounded, inflict: [{state: en-panne, for: 1d6}]}
    borrows: {rank: 2, kinds: [endo, exo, psycho], mod: int}
  modele-operationnel:
    name: {fr: modèle opérationnel, en: working model}
    rank: 3
    page: 221
    borrows: {rank: 3, kinds: [endo, exo, psycho], mod: int}
  mise-a-jour-systeme:
    name: {fr: mise à jour système, en: system update}
    rank: 4
    page: 221
    borrows: {rank: 4, kinds: [endo, exo, psycho], mod: int}
  options-et-adaptations:
    name: {fr: options et adaptations, en: options and refits}
    rank: 5
    page: 221
    borrows: {rank: 5, kinds: [endo, exo, psycho], mod: int}
