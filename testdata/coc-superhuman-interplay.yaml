# Checks through sheets, each worked out from the book.
pack: coc-superhuman
cases:
  - name: a wolf's card has the wolf's DEF and initiative
    source: COC p. 181
    sheets: {w: {profile: loup-garou, stats: {DEX: 18}, paths: {loup-garou: 3}}}
    steps:
      - {run: game set w rage=1}
      - {run: shapeshift -a w --form loup}
      - {run: game show w, expect: {def: 14, def_now: 16, init: 18, init_now: 14}}
  - name: holy water passes a vampire's DR, on another sheet
    source: COC p. 158
    sheets: {x: {profile: ange, magic: 5, ranged: 5, stats: {CHA: 14}, paths: {sainte: 3}}, v: {profile: vampire, hp_max: 40, def: 10, stats: {CON: 20}, paths: {vampire: 3}}}
    steps:
      - {run: power eau-benite -a x -t v, dice: [8, 2, 3]}
      - {run: game show v, expect: {hp: 33}}
  - name: Volonté divine raises CHA and bars fear
    source: COC p. 159
    sheets: {x: {family: action, paths: {sainte: 5}}}
    steps:
      - {run: game set x conditions+=effraye}
      - {run: test -a x -s cha, dice: [4, 10], expect: {total: 11}}
      - {run: game show x, expect: {magic: 3}}
  - name: a demon's CON grows with the rank
    source: COC p. 164
    sheets: {x: {profile: demon, stats: {CON: 12}, paths: {demon: 4}}}
    steps:
      - {run: test -a x -s con, dice: [10], expect: {total: 13}}
  - name: a demon halves fire, and at rank 4 ignores it and halves shots
    source: COC pp. 164-165
    sheets: {x: {profile: demon, hp_max: 40, paths: {demon: 1}}, y: {profile: demon, hp_max: 40, paths: {demon: 4}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: damage -t x --damage 8 --type feu, expect: {damage: 4}}
      - {run: damage -t y --damage 8 --type froid, expect: {damage: 0}}
      - {run: attack -a d -t y -w pistolet-moyen, dice: [12, 6], expect: {damage: 3}}
  - name: a demon on holy ground has the d12 and no limited power
    source: COC p. 164
    sheets: {x: {profile: demon, paths: {demon: 5}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set x conditions+=lieu-saint}
      - {run: test -a x -s int, dice: [5], expect: {dice.0.sides: 12}}
      - {run: power infliger-la-douleur -a x -t d, error: true}
  - name: a fey's DR stops bullets and not arrows
    source: COC p. 171
    sheets: {x: {profile: lutin, hp_max: 40, def: 10, stats: {CON: 18}, paths: {voile: 3}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t x -w pistolet-moyen, dice: [12, 5], expect: {damage: 2}}
      - {run: attack -a d -t x -w arc, dice: [12, 5], expect: {damage: 5}}
  - name: a fey has +2 CHA and -2 CON, and shoots on the d12
    source: COC p. 171
    sheets: {x: {family: action, paths: {voile: 1}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game show x, expect: {mods.CHA: 1, mods.CON: -1}}
      - {run: attack -a x -t d -w pistolet-moyen, dice: [6], expect: {dice.0.sides: 12}}
  - name: a fey has its rank in DEF in a forest
    source: COC p. 172
    sheets: {x: {family: action, paths: {voile: 3}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t x -w couteau --vs-use foret, dice: [2], expect: {def: 13}}
  - name: a wolf of rank 4 bites for 2d6 + rank, with one more FOR
    source: COC p. 181
    sheets: {w: {profile: loup-garou, paths: {loup-garou: 4}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set w rage=1}
      - {run: shapeshift -a w --form loup}
      - {run: test -a w -s for, dice: [3, 10], expect: {total: 15}}
      - {run: attack -a w -t d, dice: [6, 2, 3], expect: {dice.2.sides: 6}}
  - name: a hybrid in a feral rage has +2, 1d6 and -3 DEF
    source: COC p. 181
    sheets: {w: {profile: loup-garou, base_attack: {melee: 0}, paths: {loup-garou: 3}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set w rage=1}
      - {run: shapeshift -a w --form hybride}
      - {run: power rage-ferale -a w}
      - {run: attack -a w -t d, dice: [8, 2, 3], expect: {total: 12, damage: 7}}
      - {run: game show w, expect: {def_now: 9, init_now: 14}}
  - name: fire takes a vampire's full hit points, past his DR
    source: COC p. 190
    sheets: {v: {profile: vampire, hp_max: 30, stats: {CON: 18}, paths: {vampire: 2}}}
    steps:
      - {run: damage -t v --damage 5 --type feu, expect: {damage: 5}}
      - {run: damage -t v --damage 9, expect: {damage: 7}}
      - {run: game show v, expect: {hp: 18}}
      - {run: game end scene}
      - {run: game show v, expect: {hp: 25}}
  - name: a vampire's talons deal 1d6 + FOR and help him climb
    source: COC p. 192
    sheets: {v: {family: action, stats: {FOR: 14}, paths: {vampire: 2}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a v -t d, dice: [9, 5], expect: {damage: 7}}
      - {run: game show d, expect: {hp: 83}}
      - {run: test -a v -s dex -u escalade, dice: [5], expect: {total: 10}}
  - name: an endo mutant of rank 5 has +2 all round and +5 CON
    source: COC p. 199
    sheets: {x: {family: action, paths: {endogene: 5}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game show x, expect: {def: 12, init: 12}}
      - {run: attack -a x -t d -w couteau, dice: [5], expect: {total: 7}}
      - {run: test -a x -s con, dice: [5], expect: {total: 10}}
  - name: a final attack spends the combo points
    source: COC p. 199
    sheets: {x: {family: action, paths: {endogene: 5}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set x combo=2}
      - {run: attack -a x -t d -w couteau -u attaque-finale-endo, dice: [7, 2, 3, 4], expect: {total: 11, damage: 9}}
  - name: a mental attack aims at the INT score
    source: COC p. 214
    sheets: {x: {family: action, stats: {INT: 16}, paths: {psychogene: 3}}, y: {family: action, hp_max: 40, stats: {INT: 14, CON: 18}}}
    steps:
      - {run: power attaque-mentale -a x -t y, dice: [10], expect: {total: 13}}
      - {run: power attaque-mentale -a x -t y, dice: [11, 2, 3], expect: {damage: 8}}
