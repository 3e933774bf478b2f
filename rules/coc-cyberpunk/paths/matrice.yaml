# The actions of the matrix read its rank.
abilities:
  expert-de-la-matrice: {name: {en: matrix expert}, rank: 1, effects: [{on: int, best: true}]}
  manipulation-de-fichier: {name: {en: file handling}, rank: 2, effects: [{on: matrix, sets: {matrix-rank: "@rank"}}]}
  samourai-matriciel: {name: {fr: samouraï matriciel, en: matrix samurai}, rank: 3, effects: [{on: [hack, intrusion], dr: "max(@int, 0)"}]}
  manipulation-de-systeme:
    {name: {fr: manipulation de système, en: system handling}, rank: 4, effects: [{on: matrix, sets: {matrix-rank: "@rank"}}]}
  heros-matriciel:
    {name: {fr: héros matriciel, en: matrix hero}, rank: 5,
     effects: [{adds: {int: 2}}, {on: magic+not-spell, best: true}, {on: [hack, intrusion], dr: "max(@int, 0)"}]}
