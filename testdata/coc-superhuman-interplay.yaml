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
  - name: holy powers spare an ordinary human, and two of them a werewolf
    source: pp. 158-160
    sheets:
      g: {profile: ange, level: 8, stats: {CHA: 14}, paths: {sainte: 3, colere-divine: 5, lumiere-celeste: 4}}
      man: {def: 10, hp_max: 40}
      wolf: {profile: loup-garou, def: 10, hp_max: 40, stats: {CON: 18}, paths: {loup-garou: 1}}
    steps:
      - {run: power eau-benite -a g -t man, dice: [18], expect: {damage: 0}}
      - {run: power eau-benite -a g -t wolf, dice: [18], expect: {damage: 0}}
      - {run: power jugement-dernier -a g -t man, dice: [18]}
      - {run: "power trait-de-lumiere -a g -t man,wolf", dice: [10, 1, 2, 20]} # the last is the wolf's test of rage
      - {run: game show man, expect: {hp: 40, conditions: []}}
      - {run: game show wolf, expect: {hp: 37}}
  - name: "abilities/creature-impie: holy water hurts it, past its DR"
    source: p. 158
    sheets:
      g: {profile: ange, stats: {CHA: 14}, paths: {sainte: 5}} # CHA +3
      bones: {def: 10, hp_max: 40, dr: 5, non_living: true, abilities: [creature-impie]}
    steps:
      - {run: power eau-benite -a g -t bones, dice: [18, 2, 2], expect: {damage: 7}}
  - name: the harm of holy water heals by one point a day, whatever regenerates
    source: p. 158
    sheets:
      g: {profile: ange, stats: {CHA: 14}, paths: {sainte: 5}} # CHA +3
      d: {profile: demon, def: 10, hp_max: 30, stats: {CON: 18}, paths: {demon: 2}}
      v: {profile: vampire, def: 10, hp_max: 30, paths: {vampire: 3}}
    steps:
      - {run: power eau-benite -a g -t d, dice: [18, 2, 2], expect: {damage: 7}}
      - {run: regenerate -a d --time 30, expect: {regained: 0, hp: 23}}
      - {run: power eau-benite -a g -t v, dice: [18, 2, 2], expect: {damage: 7}}
      - {run: regenerate -a v --coffin, expect: {regained: 0, hp: 23}}
      - {run: game end day}
      - {run: regenerate -a d --time 30, expect: {hp: 24}}
  - name: the last judgement scars a vampire, and ends when the angel falls
    source: pp. 159, 190
    sheets:
      g: {profile: ange, level: 8, init: 30, hp_max: 20, stats: {CHA: 14}, paths: {sainte: 5, colere-divine: 5}} # CHA +3
      v: {profile: vampire, def: 10, init: 5, hp_max: 30, paths: {vampire: 3}}
    steps:
      - {run: game start}
      - {run: power jugement-dernier -a g -t v, dice: [15]}
      - {run: game next --dice 1}
      - {run: game show v, expect: {hp: 26, brulures: 4}}
      - {run: damage -t g --damage 60}
      - {run: game show v, expect: {conditions: []}}
  - name: a rag doll rolls a d6 for FOR and in melee, and deals 1 whatever it adds
    source: p. 174
    sheets:
      doll: {profile: lutin, hp_max: 30, stats: {FOR: 16}, paths: {voile: 1, lutin: 5}}
      held: {def: 10, hp_max: 30}
    steps:
      - {run: power poupee -a doll}
      - {run: test -a doll -s for, dice: [6], expect: {dice.0.sides: 6, total: 9}}
      - {run: test -a doll -s per, dice: [6], expect: {dice.0.sides: 20}}
      - {run: attack -a doll -w epee -d 5 --extra 2d6, dice: [6, 3, 3], expect: {dice.0.sides: 6, damage: 1}}
      - {run: game set held conditions+=paralyse}
      - {run: attack -a doll -w epee -t held, expect: {outcome: critical, damage: 1}}
  - name: a trickster's damage die of 1 is its top face, and so explodes
    source: p. 219
    sheets:
      x: {family: action, base_attack: {melee: 0}, paths: {truqueur: 3}}
    steps:
      - {run: attack -a x -d 2 --damage 1d6, dice: [10, 1, 1, 3], expect: {damage: 15}}
  - name: the odds of a trickster's damage # 10 faces in 20 hit plainly, and a d6 explodes on 2 faces in 6
    source: p. 219
    sheets:
      x: {family: action, base_attack: {melee: 0}, paths: {truqueur: 3}}
    run: attack -a x -d 10 --damage 1d6
    of: damage
    odds: {3: 1/12, 9: 1/36}
  - name: 60 points of damage break a cocoon
    source: p. 207
    sheets:
      i: {family: action, level: 8, stats: {DEX: 14}, paths: {bloqueur: 5}}
      m: {def: 10, hp_max: 100, stats: {CON: 30}}
    steps:
      - {run: power emprisonner -a i -t m, dice: [15, 3, 3]}
      - {run: damage -t m --damage 25, expect: {damage: 5}}
      - {run: damage -t m --damage 20, expect: {damage: 0}}
      - {run: damage -t m --damage 20, expect: {damage: 0}}
      - {run: game show m, expect: {conditions: []}}
  - name: a feral rage allows no shot
    source: p. 181
    sheets:
      w: {profile: loup-garou, paths: {loup-garou: 3}, weapons: [pistolet-moyen]}
    steps:
      - {run: game set w conditions+=en-rage-ferale}
      - {run: attack -a w -d 10, error: allows only melee}
  - name: "esprits-de-la-nuit/voir-l-invisible: a wolf attacks the unseen"
    source: p. 183
    sheets:
      w: {profile: loup-garou, paths: {loup-garou: 2, esprits-de-la-nuit: 4}}
      m: {def: 30, hp_max: 30}
    steps:
      - {run: game set m conditions+=disparu}
      - {run: attack -a w -t m, error: cannot be a target}
      - {run: game set w conditions+=hybride}
      - {run: attack -a w -t m, dice: [2], expect: {def: 30}}
