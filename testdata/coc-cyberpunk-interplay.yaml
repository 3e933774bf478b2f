# Checks through sheets, each worked out from the book.
pack: coc-cyberpunk
cases:
  - name: a gunman has +1, ignores cover and adds PER to damage
    source: COC p. 233
    sheets: {x: {family: action, stats: {PER: 16}, paths: {chrome-tireur: 2}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w pistolet-moyen --cover 5, dice: [9, 3], expect: {total: 10, damage: 6}}
  - name: dermal armour stops its rank and raises the wound's threshold
    source: COC p. 234
    sheets: {x: {family: action, hp_max: 60, stats: {CON: 12}, paths: {chrome: 2}}}
    steps:
      - {run: damage -t x --damage 18, expect: {damage: 16}}
      - {run: game show x, expect: {wounded: false}}
  - name: a troll's scores
    source: COC p. 256
    sheets: {x: {family: action, abilities: race-troll}}
    steps:
      - {run: game show x, expect: {mods.FOR: 2, mods.CON: 2, mods.CHA: -2, mods.INT: -1, mods.DEX: -1, def: 9}}
