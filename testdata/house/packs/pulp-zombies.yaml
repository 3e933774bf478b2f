format: 1
pack: pulp-zombies
extends: [coc-pulp, coc-zombies]
