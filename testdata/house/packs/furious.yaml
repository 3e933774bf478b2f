format: 1
pack: furious
extends: coc-cyberpunk
rules:
  medkits: {heals_again: true}
