# One case for each ability that no wider case needs.
pack: coc-superhuman
cases:
  - name: "abilities/puissance-divine: 20 more damage dealt, and 20 less taken"
    source: COC p. 225
    sheets: {a: {family: action, hp_max: 90, abilities: puissance-divine}}
    steps:
      - {run: attack -a a -d 5 --damage 3, dice: [9], expect: {damage: 23}}
      - {run: damage -t a --damage 24, expect: {damage: 4}}
  - name: "abilities/puissance-cosmique-30: 30 more damage dealt, and 30 less taken"
    source: COC p. 225
    sheets: {a: {family: action, hp_max: 90, abilities: puissance-cosmique-30}}
    steps:
      - {run: attack -a a -d 5 --damage 3, dice: [9], expect: {damage: 33}}
      - {run: damage -t a --damage 34, expect: {damage: 4}}
  - name: "abilities/puissance-cosmique-40: 40 more damage dealt, and 40 less taken"
    source: COC p. 225
    sheets: {a: {family: action, hp_max: 90, abilities: puissance-cosmique-40}}
    steps:
      - {run: attack -a a -d 5 --damage 3, dice: [9], expect: {damage: 43}}
      - {run: damage -t a --damage 44, expect: {damage: 4}}
  - name: "abilities/puissance-cosmique-50: 50 more damage dealt, and 50 less taken"
    source: COC p. 225
    sheets: {a: {family: action, hp_max: 90, abilities: puissance-cosmique-50}}
    steps:
      - {run: attack -a a -d 5 --damage 3, dice: [9], expect: {damage: 53}}
      - {run: damage -t a --damage 54, expect: {damage: 4}}
  - name: "abilities/sauveur-du-monde: a luck point beyond level + CHA"
    source: COC p. 222
    sheets: {a: {profile: superheros-endo, level: 3, stats: {CHA: 14}, abilities: sauveur-du-monde}}
    steps:
      - {run: game show a, expect: {luck: 6}}
  - name: "abilities/fatigue-mutante: as many points as the level, plus the magic attack's modifier"
    source: COC p. 199
    sheets: {a: {profile: mutant-endo, level: 3, stats: {INT: 8, CHA: 14}, paths: {endogene: 1}, abilities: fatigue-mutante}}
    steps:
      - {run: game show a, expect: {points-de-mutant: 5}}
  - name: "endogene/mutation-endogene: magic goes by CHA, and a runner gains a point of CON a rank"
    source: COC p. 198
    sheets: {a: {family: action, stats: {CON: 12, CHA: 16}, paths: {endogene: 2, coureur: 2}}}
    steps:
      - {run: test -a a -s magic, dice: [7], expect: {total: 10}}
      - {run: test -a a -s con, dice: [7], expect: {total: 14}}
  - name: "exogene/mutation-exogene: magic goes by PER, and a sculptor gains a point of FOR a rank"
    source: COC p. 198
    sheets: {a: {family: action, stats: {FOR: 12, PER: 16}, paths: {exogene: 2, sculpteur: 2}}}
    steps:
      - {run: test -a a -s magic, dice: [7], expect: {total: 10}}
      - {run: test -a a -s for, dice: [7], expect: {total: 9}}
  - name: "psychogene/mutation-psychogene: a copier gains a point of CHA a rank"
    source: COC p. 198
    sheets: {a: {family: action, stats: {CHA: 12}, paths: {psychogene: 2, copieur: 2}}}
    steps:
      - {run: test -a a -s cha, dice: [7], expect: {total: 9}}
  - name: "exogene/sens-mutant: +5 to PER"
    source: COC p. 206
    sheets: {a: {family: action, paths: {exogene: 3}}}
    steps:
      - {run: test -a a -s per, dice: [7], expect: {total: 12}}
  - name: "psychogene/perception-extra-sensorielle: +5 to PER"
    source: COC p. 213
    sheets: {a: {family: action, paths: {psychogene: 1}}}
    steps:
      - {run: test -a a -s per, dice: [7], expect: {total: 12}}
  - name: "psychogene/bouclier-psy: +5 to a test of will"
    source: COC p. 214
    sheets: {a: {family: action, paths: {psychogene: 2}}}
    steps:
      - {run: test -a a -s cha -u volonte, dice: [7], expect: {total: 12}}
  - name: "genie/inventions-du-genie: a point of INT a rank"
    source: COC p. 220
    sheets: {a: {family: reflexion, stats: {INT: 14}, paths: {genie: 2}}}
    steps:
      - {run: test -a a -s int, dice: [7], expect: {total: 10}}
  - name: "superpouvoir/super-carac: a point of celebrity a rank"
    source: COC p. 223
    sheets: {a: {profile: superheros-endo, level: 3, stats: {CHA: 14}, paths: {endogene: 2, superpouvoir: 2}}}
    steps:
      - {run: game show a, expect: {luck: 7}}
  - name: "vampire/elan-de-sang: +10 to a test of FOR, for a blood point"
    source: COC p. 190
    sheets: {a: {profile: vampire, stats: {FOR: 14}, paths: {vampire: 1}}}
    steps:
      - {run: game set a sang=1}
      - {run: test -a a -s for -u elan-de-sang, dice: [7], expect: {total: 19}}
      - {run: game show a, expect: {sang: 0}}
  - name: "abilities/don-for-con: the best of two in either"
    source: COC p. 199
    sheets: {a: {family: action, abilities: don-for-con}}
    steps:
      - {run: test -a a -s for, dice: [3, 9], expect: {total: 9}}
      - {run: test -a a -s con, dice: [3, 9], expect: {total: 9}}
  - name: "abilities/don-dex-con: the best of two in either"
    source: COC p. 199-206
    sheets: {a: {family: action, abilities: don-dex-con}}
    steps:
      - {run: test -a a -s dex, dice: [3, 9], expect: {total: 9}}
      - {run: test -a a -s con, dice: [3, 9], expect: {total: 9}}
  - name: "abilities/don-per-dex: the best of two in either"
    source: COC p. 206
    sheets: {a: {family: action, abilities: don-per-dex}}
    steps:
      - {run: test -a a -s per, dice: [3, 9], expect: {total: 9}}
      - {run: test -a a -s dex, dice: [3, 9], expect: {total: 9}}
  - name: "abilities/don-per-cha: the best of two in either"
    source: COC p. 206-214
    sheets: {a: {family: action, abilities: don-per-cha}}
    steps:
      - {run: test -a a -s per, dice: [3, 9], expect: {total: 9}}
      - {run: test -a a -s cha, dice: [3, 9], expect: {total: 9}}
  - name: "abilities/don-per-con: the best of two in either"
    source: COC p. 206
    sheets: {a: {family: action, abilities: don-per-con}}
    steps:
      - {run: test -a a -s per, dice: [3, 9], expect: {total: 9}}
      - {run: test -a a -s con, dice: [3, 9], expect: {total: 9}}
  - name: "abilities/don-per-int: the best of two in either"
    source: COC p. 214
    sheets: {a: {family: action, abilities: don-per-int}}
    steps:
      - {run: test -a a -s per, dice: [3, 9], expect: {total: 9}}
      - {run: test -a a -s int, dice: [3, 9], expect: {total: 9}}
  - name: "abilities/don-cha-int: the best of two in either"
    source: COC p. 214
    sheets: {a: {family: action, abilities: don-cha-int}}
    steps:
      - {run: test -a a -s cha, dice: [3, 9], expect: {total: 9}}
      - {run: test -a a -s int, dice: [3, 9], expect: {total: 9}}
  - name: a wolf of rank 3 is seriously wounded by 13, whatever the man's CON
    source: COC pp. 181, 295
    sheets: {runt: {profile: loup-garou, hp_max: 60, stats: {CON: 8, CHA: 16}, paths: {loup-garou: 3}}}
    steps:
      - {run: shapeshift -a runt --form loup --full-moon}
      - {run: damage -t runt --damage 20, dice: [12], expect: {damage: 12, outcome: hurt}}
      - {run: damage -t runt --damage 21, dice: [12, 12, "..."], expect: {damage: 13, outcome: serious-wound}}
