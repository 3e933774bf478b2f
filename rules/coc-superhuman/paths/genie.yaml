abilities:
  inventions-du-genie:
    name: {fr: inventions du génie, en: inventions of the genius}
    rank: 1
    says:
      fr: "+2 en attaque ou aux DM, ou armure de DEF +5 (pénalité -3) ; au rang 3, +3 ou DEF +7 sans pénalité"
      en: "+2 to attack or damage, or DEF +5 armour (penalty -3); at rank 3, +3 or DEF +7 with no penalty"
    effects: [{adds: {int: "@rank"}}]
  prototype:
    name: {fr: prototype, en: prototype}
    rank: 2
    page: 221
    says:
      fr: "échec critique physique : d12 pendant 1d6 tours, ou pas d'action limitée si déjà au d12"
      en: "a physical critical failure: d12 for 1d6 rounds, or no limited action if already on the d12"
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
