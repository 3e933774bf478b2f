format: 1
pack: pulp-superhuman
extends: [coc-pulp, coc-superhuman]
