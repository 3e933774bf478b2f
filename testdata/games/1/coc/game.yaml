format: 1
pack: coc-horror
