format: 1
pack: dark
aliases: cthulhu-dark
title: {fr: Cthulhu Dark, en: Cthulhu Dark}
system: pool
rules:
  pool: # "Faire des choses"
    die: 6
    glimpse: 6
  madness: # "Folie", "Supprimer le savoir", "Devenir fou"
    start: 1
    limit: 6
    step: 1
    on_tie: false
    suppress_from: 5
  investigators: # not from the book
    names: [Ada, Basile, Constance, Edmond, Hortense, Irène, Lucien, Mabel, Oscar, Silas, Victor, Winifred]
