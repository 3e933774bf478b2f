# Checks through sheets, each worked out from the book.
pack: coc-superhuman
sheets:
  d: {family: action, hp_max: 90, stats: {CON: 20}}
cases:
  - name: a wolf's card has the wolf's DEF and initiative
    source: COC p. 181
    sheets: {w: {profile: loup-garou, stats: {DEX: 18}, paths: {loup-garou: 3}}}
    steps:
      - {run: game set w rage=1}
      - {run: shapeshift -a w --form loup}
      - {run: game show w, expect: {def: 14, def_now: 16, init: 18, init_now: 14}}
