# Checks through sheets, each worked out from the book.
pack: coc-superhuman
cases:
  - name: a wolf of rank 3 has its own figures
    source: COC p. 181
    sheets: {w: {profile: loup-garou, hp_max: 40, stats: {FOR: 8, DEX: 18}, paths: {loup-garou: 3}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set w rage=1}
      - {run: shapeshift -a w --form loup}
      - {run: game show w, expect: {rage: 0}}
      - {run: attack -a d -t w -w couteau, dice: [2], expect: {def: 16}}
      - {run: attack -a w -t d, dice: [8, 2], expect: {total: 13, damage: 5}}
      - {run: test -a w -s per, dice: [3, 10], expect: {total: 13}}
      - {run: game set w conditions+=distrait}
      - {run: test -a w -s for, dice: [10], expect: {total: 13}}
  - name: a hybrid gains 2 in FOR and DEX, and fumbles with weapons
    source: COC p. 181
    sheets: {w: {profile: loup-garou, base_attack: {melee: 2}, stats: {FOR: 14, DEX: 12}, paths: {loup-garou: 2}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set w rage=1}
      - {run: shapeshift -a w --form hybride}
      - {run: attack -a d -t w -w couteau, dice: [2], expect: {def: 13}}
      - {run: attack -a w -t d, dice: [8, 2], expect: {total: 14, damage: 6}}
      - {run: attack -a w -t d -w couteau, dice: [2], expect: {dice.0.sides: 12}}
  - name: changing costs 2 by day and nothing at the full moon
    source: COC p. 179
    sheets: {w: {profile: loup-garou, paths: {loup-garou: 3}}, v: {profile: loup-garou, paths: {loup-garou: 1}}}
    steps:
      - {run: game set w rage=3 conditions+=de-jour}
      - {run: shapeshift -a w --form loup}
      - {run: game show w, expect: {rage: 1}}
      - {run: game set v conditions+=pleine-lune}
      - {run: shapeshift -a v --form loup}
      - {run: game show v, expect: {conditions.loup.name: loup}}
  - name: the hide stops 5 + rank, but not silver, and not in human form
    source: COC p. 180
    sheets: {w: {profile: loup-garou, hp_max: 60, stats: {CON: 18}, paths: {loup-garou: 3}}}
    steps:
      - {run: game set w rage=1}
      - {run: shapeshift -a w --form hybride}
      - {run: damage -t w --damage 13, dice: [19], expect: {damage: 5}}
      - {run: damage -t w --damage 13 --type argent, expect: {damage: 13}}
      - {run: shapeshift -a w --form humain}
      - {run: damage -t w --damage 13, expect: {damage: 13}}
  - name: only the first loss of a fight gives rage
    source: COC p. 180
    sheets: {w: {profile: loup-garou, hp_max: 60, stats: {CON: 18}, paths: {loup-garou: 3}}}
    steps:
      - {run: damage -t w --damage 2, dice: [13]}
      - {run: damage -t w --damage 2}
      - {run: game show w, expect: {rage: 1}}
      - {run: damage -t w --damage 2 --critical, dice: [13]}
      - {run: game show w, expect: {rage: 2}}
  - name: a feral rage that begins with a blow costs 3 DEF afterwards
    source: COC p. 181
    sheets: {w: {profile: loup-garou, base_attack: {melee: 2}, paths: {loup-garou: 3}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set w rage=3}
      - {run: shapeshift -a w --form hybride}
      - {run: attack -a w -t d -u rage-ferale, dice: [8, 2, 3], expect: {total: 14, damage: 7}}
      - {run: attack -a d -t w -w couteau, dice: [2], expect: {def: 9}}
  - name: rage buys +10 only in a beast's form
    source: COC p. 180
    sheets: {w: {profile: loup-garou, paths: {loup-garou: 2}}}
    steps:
      - {run: game set w rage=2}
      - {run: test -a w -s for -u elan-de-rage, error: true}
      - {run: shapeshift -a w --form hybride}
      - {run: test -a w -s for -u elan-de-rage, dice: [5], expect: {total: 17}}
  - name: a vampire's DR is the rank, but for fire and holy damage
    source: COC p. 191-192
    sheets: {v: {profile: vampire, hp_max: 30, paths: {vampire: 3}}}
    steps:
      - {run: damage -t v --damage 7, expect: {damage: 4}}
      - {run: damage -t v --damage 7 --type sacre, expect: {damage: 7}}
      - {run: damage -t v --damage 5 --type feu, expect: {damage: 5}}
      - {run: game end scene}
      - {run: game show v, expect: {hp: 25}}
  - name: a vampire regenerates as a turn starts
    source: COC p. 191-192
    sheets: {v: {profile: vampire, hp_max: 30, stats: {DEX: 8}, paths: {vampire: 2}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set v hp=10}
      - {run: game next}
      - {run: game show v, expect: {hp: 12}}
  - name: thirst grows by 2 a failure, at a rising difficulty
    source: COC p. 190
    sheets: {v: {profile: vampire, paths: {vampire: 2}}}
    steps:
      - {run: blood-thirst -a v, dice: [9], expect: {dc: 10}}
      - {run: blood-thirst -a v, dice: [10], expect: {dc: 11}}
      - {run: attack -a v -w couteau -m 0 -d 30, dice: [10], expect: {total: 6}}
  - name: by day a vampire rolls the d12 until rank 5
    source: COC p. 190, 192
    sheets: {v: {profile: vampire, paths: {vampire: 4}}, a: {profile: vampire, paths: {vampire: 5}}}
    steps:
      - {run: game set v conditions+=plein-jour}
      - {run: game set a conditions+=plein-jour}
      - {run: test -a v -s int, dice: [5], expect: {dice.0.sides: 12}}
      - {run: test -a a -s int, dice: [5], expect: {dice.0.sides: 20}}
  - name: fangs take no FOR, and claws do
    source: COC p. 188, 192
    sheets: {v: {profile: vampire, stats: {FOR: 16}, paths: {vampire: 2}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a v -t d -w crocs, dice: [10, 3], expect: {damage: 3}}
      - {run: attack -a v -t d -w mains-nues, dice: [10, 5], expect: {damage: 8}}
      - {run: game show d, expect: {hp: 79}}
  - name: a vampire at 0 HP does not regenerate
    source: COC p. 188, 192
    sheets: {v: {profile: vampire, hp_max: 10, stats: {DEX: 8}, paths: {vampire: 1}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: damage -t v --damage 20, dice: ["..."]}
      - {run: game end scene}
      - {run: game show v, expect: {hp: 0, dead: false}}
  - name: an angel's DR stops fire and a vampire's claws, and not a knife
    source: COC p. 158
    sheets: {a: {profile: ange, hp_max: 40, paths: {sainte: 2}}, v: {profile: vampire, paths: {vampire: 2}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: damage -t a --damage 7 --type feu, expect: {damage: 5}}
      - {run: attack -a d -t a -w couteau, dice: [15, 3], expect: {damage: 3}}
      - {run: attack -a v -t a -w mains-nues, dice: [15, 5], expect: {damage: 3}}
  - name: a wolf bites, and leaves the sword of its sheet
    source: COC p. 182
    sheets:
      w: {profile: loup-garou, level: 4, stats: {FOR: 16}, paths: {loup-garou: 1}, weapons: epee}
      hu: {def: 12, hp_max: 80, mods: {CON: 5}}
    steps:
      - {run: game start}
      - {run: attack -a w -t hu -w epee, dice: [2]}
      - {run: game set w rage=1}
      - {run: shapeshift -a w --form loup}
      - {run: attack -a w -t hu, dice: [9, 2], expect: {total: 12, damage: 3}} # rank + 2, then 1d6 + rank
      - {run: attack -a w -t hu -w pistolet-moyen, error: cannot wield}
  - name: no healing passes what burns leave of the full hit points
    source: COC p. 190
    sheets:
      v: {profile: vampire, hp_max: 20, paths: {vampire: 1}}
    steps:
      - {run: game set v brulures=5 hp=14}
      - {run: rest -a v, dice: ["..."]}
      - {run: game show v, expect: {hp: 15}}
