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
  - name: a demon on holy ground has no limited power
    source: COC p. 164
    sheets: {a: {profile: demon, paths: {demon: 5}}, b: {family: action}}
    steps:
      - {run: game set a conditions+=lieu-saint}
      - {run: power infliger-la-douleur -a a -t b, error: holy ground}
      - {run: power sentir-les-faiblesses -a a -t b, dice: [9, 5], expect: {outcome: success, dice.0.sides: 12}}
  - name: "vampire/creature-de-la-nuit: neither a power nor an aimed shot by day"
    source: COC p. 190
    sheets: {a: {profile: vampire, weapons: pistolet-moyen, paths: {vampire: 3, discours: 2}}, b: {family: action}}
    steps:
      - {run: game set a conditions+=plein-jour}
      - {run: power provocation -a a -t b, error: creature of the night}
      - {run: attack -a a -t b -w pistolet-moyen --aim attack, error: no limited action}
  - name: "vampire/marcheur-diurne: limited actions by day at rank 4, and the d20 at rank 5"
    source: COC p. 192
    sheets: {a: {profile: vampire, paths: {vampire: 4, discours: 2}}, old: {profile: vampire, paths: {vampire: 5}}, b: {family: action}}
    steps:
      - {run: game set a conditions+=plein-jour}
      - {run: power provocation -a a -t b, dice: [9, 5], expect: {outcome: success, dice.0.sides: 12}}
      - {run: test -a old -s per --condition plein-jour, dice: [15], expect: {total: 15}}
  - name: a werewolf in human shape has no feral rage
    source: COC p. 181
    sheets: {a: {profile: loup-garou, paths: {loup-garou: 3}}}
    steps:
      - {run: power rage-ferale -a a, error: needs}
      - {run: shapeshift -a a --form loup --full-moon}
      - {run: power rage-ferale -a a, expect: {outcome: success}}
  - name: "loup-garou/griffes-et-crocs: a hybrid bites for a d8 at rank 4, then claws for a d6"
    source: COC p. 181
    sheets: {a: {profile: loup-garou, paths: {loup-garou: 4}}}
    steps:
      - {run: attack -a a -d 10 -u griffes-et-crocs, error: does nothing}
      - {run: shapeshift -a a --form hybride --full-moon}
      - {run: attack -a a -d 10 -u griffes-et-crocs, dice: [10, 7, 10, 2], expect: {hits: 2, damage: 15, dice.2.sides: 20, dice.3.sides: 6}}
  - name: "loup-garou/attaque-bondissante: a wolf of rank 5 bites for 2d6 + 5, and claws for 1d6 + 5"
    source: COC p. 181
    sheets: {a: {profile: loup-garou, paths: {loup-garou: 5}}}
    steps:
      - {run: shapeshift -a a --form loup --full-moon}
      - {run: attack -a a -d 10 -u attaque-bondissante, dice: [5, 1, 2, 5, 3], expect: {hits: 2, damage: 16}}
  - name: "psychogene/attaque-finale-psycho: two mind attacks feed a third, which spends the combo"
    source: COC p. 214
    sheets: {a: {profile: mutant-psycho, stats: {INT: 16}, paths: {psychogene: 5}}, b: {family: action, hp_max: 90, stats: {CON: 30}}}
    steps:
      - {run: power attaque-mentale -a a -t b, dice: [3], expect: {outcome: failure}}
      - {run: power attaque-mentale -a a -t b, dice: [8, 1, 1], expect: {damage: 5}}
      - {run: power attaque-mentale -a a -t b -u attaque-finale-psycho, dice: [7, 2, 3, 1, 4], expect: {total: 14, damage: 13}}
      - {run: game show a, expect: {combo: 0}}
  - name: mutation X adds a die to a psycho-active's mind attack
    source: COC p. 224
    sheets: {a: {profile: superheros-psycho, stats: {INT: 16}, paths: {psychogene: 4, superpouvoir: 4}}, b: {family: action, hp_max: 90, stats: {CON: 30}}}
    run: power attaque-mentale -a a -t b
    dice: [8, 1, 2, 4]
    expect: {damage: 10}
  - name: "abilities/hors-norme-for: +2 FOR"
    source: COC p. 156
    sheets: {a: {family: action, stats: {FOR: 14}, abilities: hors-norme-for}}
    run: test -a a -s for
    dice: [7]
    expect: {total: 10}
  - name: "abilities/hors-norme-con: +2 CON"
    source: COC p. 156
    sheets: {a: {family: action, stats: {CON: 14}, abilities: hors-norme-con}}
    run: test -a a -s con
    dice: [7]
    expect: {total: 10}
  - name: "abilities/hors-norme-int: +2 INT"
    source: COC p. 156
    sheets: {a: {family: action, stats: {INT: 14}, abilities: hors-norme-int}}
    run: test -a a -s int
    dice: [7]
    expect: {total: 10}
  - name: "abilities/hors-norme-per: +2 PER"
    source: COC p. 156
    sheets: {a: {family: action, stats: {PER: 14}, abilities: hors-norme-per}}
    run: test -a a -s per
    dice: [7]
    expect: {total: 10}
  - name: "abilities/hors-norme-cha: +2 CHA"
    source: COC p. 156
    sheets: {a: {family: action, stats: {CHA: 14}, abilities: hors-norme-cha}}
    run: test -a a -s cha
    dice: [7]
    expect: {total: 10}
  - name: "abilities/gadget-mouvement: an extra move is worth 10 in a chase"
    source: COC p. 156
    sheets: {a: {family: action, abilities: gadget-mouvement}, b: {family: action}}
    run: chase -a a -t b --distance 50 --limit 100
    dice: [10, 10]
    expect: {events.0.value: 10}
  - name: "abilities/super-for: +1 for each rank, so 14 becomes 16"
    source: COC p. 223
    sheets: {a: {family: action, stats: {FOR: 14}, paths: {superpouvoir: 2}, abilities: super-for}}
    run: test -a a -s for
    dice: [7]
    expect: {total: 10}
  - name: "abilities/super-dex: +1 for each rank, so 14 becomes 16"
    source: COC p. 223
    sheets: {a: {family: action, stats: {DEX: 14}, paths: {superpouvoir: 2}, abilities: super-dex}}
    run: test -a a -s dex
    dice: [7]
    expect: {total: 10}
  - name: "abilities/super-con: +1 for each rank, so 14 becomes 16"
    source: COC p. 223
    sheets: {a: {family: action, stats: {CON: 14}, paths: {superpouvoir: 2}, abilities: super-con}}
    run: test -a a -s con
    dice: [7]
    expect: {total: 10}
  - name: "abilities/super-int: +1 for each rank, so 14 becomes 16"
    source: COC p. 223
    sheets: {a: {family: action, stats: {INT: 14}, paths: {superpouvoir: 2}, abilities: super-int}}
    run: test -a a -s int
    dice: [7]
    expect: {total: 10}
  - name: "abilities/super-per: +1 for each rank, so 14 becomes 16"
    source: COC p. 223
    sheets: {a: {family: action, stats: {PER: 14}, paths: {superpouvoir: 2}, abilities: super-per}}
    run: test -a a -s per
    dice: [7]
    expect: {total: 10}
  - name: "abilities/super-cha: +1 for each rank, so 14 becomes 16"
    source: COC p. 223
    sheets: {a: {family: action, stats: {CHA: 14}, paths: {superpouvoir: 2}, abilities: super-cha}}
    run: test -a a -s cha
    dice: [7]
    expect: {total: 10}
  - name: "abilities/invention-contact: +2 to attack"
    source: COC p. 220
    sheets: {a: {family: action, stats: {INT: 9}, paths: {genie: 1}, abilities: invention-contact}}
    run: attack -a a -w couteau -d 30
    dice: [7]
    expect: {total: 9}
  - name: "abilities/invention-dm-contact: +3 damage at rank 3"
    source: COC p. 220
    sheets: {a: {family: action, stats: {INT: 7}, paths: {genie: 3}, abilities: invention-dm-contact}}
    run: attack -a a -w couteau -d 5
    dice: [12, 2]
    expect: {damage: 5}
  - name: "abilities/invention-distance: +2 to attack"
    source: COC p. 220
    sheets: {a: {family: action, stats: {INT: 9}, paths: {genie: 1}, abilities: invention-distance}}
    run: attack -a a -w arc -d 30
    dice: [7]
    expect: {total: 9}
  - name: "abilities/invention-dm-distance: +3 damage at rank 3"
    source: COC p. 220
    sheets: {a: {family: action, stats: {INT: 7}, paths: {genie: 3}, abilities: invention-dm-distance}}
    run: attack -a a -w arc -d 5
    dice: [12, 2]
    expect: {damage: 5}
  - name: "abilities/invention-magie: +2 to attack"
    source: COC p. 220
    sheets: {a: {family: action, stats: {INT: 9}, paths: {genie: 1}, abilities: invention-magie}}
    run: attack -a a --stat magic --damage 1d4 -d 30
    dice: [7]
    expect: {total: 9}
  - name: "abilities/invention-dm-magie: +3 damage at rank 3"
    source: COC p. 220
    sheets: {a: {family: action, stats: {INT: 7}, paths: {genie: 3}, abilities: invention-dm-magie}}
    run: attack -a a --stat magic --damage 1d4 -d 5
    dice: [12, 2]
    expect: {damage: 5}
  - name: "abilities/invention-armure: DEF +5 with a penalty of 3, then +7 with none"
    source: COC p. 220
    sheets:
      a: {family: action, paths: {genie: 2}, abilities: invention-armure}
      b: {family: action, paths: {genie: 3}, abilities: invention-armure}
    steps:
      - {run: game show a, expect: {def: 15, init: 7}}
      - {run: test -a a -s dex, dice: [7], expect: {total: 4}}
      - {run: game show b, expect: {def: 17, init: 10}}
      - {run: test -a b -s dex, dice: [7], expect: {total: 7}}
  - name: "genie/prototype: a natural 1 brings the d12, or bars limited actions for the wounded"
    source: COC p. 221
    sheets: {a: {family: action, paths: {genie: 2}}, b: {family: action, paths: {genie: 2}}}
    steps:
      - {run: test -a a -s int -d 10, dice: [1]}
      - {run: test -a a -s for -d 10, dice: [2]}
      - {run: game show a, expect: {conditions: []}}
      - {run: test -a a -s for -d 10, dice: [1, 4]}
      - {run: game show a, expect: {conditions.en-panne.rounds: 4}}
      - {run: game set b wounded=true}
      - {run: attack -a b -w couteau -d 10, dice: [1, 3]}
      - {run: game show b, expect: {conditions.panne-grave.rounds: 3}}
  - name: a card gives the figures of a wolf and of a hybrid
    source: COC p. 181
    sheets: {a: {profile: loup-garou, base_attack: {melee: 1}, stats: {FOR: 12, DEX: 10, CON: 12, INT: 14, PER: 10, CHA: 12}, paths: {loup-garou: 3}}}
    steps:
      - {run: game set a conditions=loup}
      - run: game show a
        expect: {form_tests.FOR: 3, form_tests.DEX: 2, form_tests.CON: 3, form_tests.INT: 2, form_tests.PER: 3, form_tests.CHA: -3, form_attack: 5}
      - {run: game set a conditions=hybride}
      - {run: game show a, expect: {form_tests.FOR: 3, form_tests.DEX: 2, form_tests.CON: 1, form_tests.CHA: 1, form_attack: 4}}
  - name: a blood point holds the thirst off for a day
    source: COC p. 190
    sheets: {v: {profile: vampire, stats: {FOR: 14, CON: 12}, paths: {vampire: 2}}}
    steps:
      - {run: game set v blood=2}
      - {run: blood-thirst -a v, dice: [2]}
      - {run: test -a v -s for, dice: [10], expect: {total: 10}}
      - {run: draw-on -a v --gift sang-apaise}
      - {run: test -a v -s for, dice: [10], expect: {total: 12}}
      - {run: game end day}
      - {run: test -a v -s for, dice: [10], expect: {total: 10}}
  - name: a snake's venom does nothing to a vampire
    source: COC pp. 188, 309
    sheets: {v: {profile: vampire, hp_max: 20, paths: {vampire: 1}}}
    steps:
      - {run: game add serpent-venimeux}
      - {run: attack -a serpent-venimeux-1 -t v, dice: [15]}
      - {run: game show v, expect: {conditions: []}}
  - name: a parry that is named is still rolled, and paid for once
    source: COC pp. 206-207
    sheets:
      foe: {def: 12, hp_max: 40, attacks: {sabre: {mod: 5, damage: 1d8}}}
      m: {profile: mutant-exo, hp_max: 40, paths: {exogene: 1, bloqueur: 4}}
      v: {profile: mutant-endo, hp_max: 40, paths: {endogene: 1, voltigeur: 2}}
    steps:
      - {run: attack -a foe -t m --vs-use bouclier, dice: [10, 18, 7], expect: {damage: 0}}
      - {run: attack -a foe -t m, dice: [10, 7], expect: {damage: 7}}
      - {run: attack -a foe -t v --vs-use esquive-rapide, dice: [10, 18], expect: {outcome: miss}}
  - name: an attack that misses for free does not use a parry up
    source: COC pp. 202-203
    sheets:
      foe: {def: 12, hp_max: 40, attacks: {sabre: {mod: 5, damage: 1d8}}}
      m: {profile: mutant-endo, hp_max: 30, paths: {endogene: 1, estompeur: 5}}
    steps:
      - {run: power densite-partielle -a m, dice: [3]}
      - {run: attack -a foe -t m, dice: [13], expect: {outcome: miss}}
      - {run: attack -a foe -t m, dice: [12, 20], expect: {outcome: miss, dice.1.sides: 20}}
  - name: a wolf's magic attack has the wolf's PER
    source: COC pp. 179, 181
    sheets: {w: {profile: loup-garou, base_attack: {magic: 0}, stats: {PER: 6}, paths: {loup-garou: 2}}}
    steps:
      - {run: test -a w -s magic, dice: [10], expect: {total: 8}}
      - {run: game set w conditions=loup}
      - {run: test -a w -s magic, dice: [10], expect: {total: 13}}
  - name: someone weakened has no d20 to give up for a power
    source: COC pp. 44, 186
    sheets:
      w: {profile: loup-garou, paths: {loup-garou: 2, lune-pourpre: 4}}
      t: {def: 12, hp_max: 40}
    steps:
      - {run: "game set w conditions=hybride,affaibli"}
      - {run: power queue-puissante -a w -t t, error: gives up the full die}
  - name: an angel does penance for a 1 or a 2 on any test
    source: COC p. 161
    sheets: {a: {profile: ange, paths: {sainte: 1, humilite: 2}}}
    steps:
      - {run: test -a a -s int -d 10, dice: [2]}
      - {run: test -a a -s int -d 1, dice: [2]}
      - {run: test -a a -s int -d 10, dice: [1]}
      - {run: test -a a -s int -d 10, dice: [3]}
      - {run: game show a, expect: {penitence: 3}}
  - name: a superhuman resists a vampire's presence on 10
    source: COC p. 191
    sheets:
      v: {profile: vampire, paths: {vampire: 5}}
      w: {profile: loup-garou, stats: {CHA: 10}, paths: {loup-garou: 1}}
      h: {def: 10, hp_max: 10}
    steps:
      - {run: "power presence-abominable -a v -t w,h", dice: [10, 14, 2]}
      - {run: game show w h, expect: {w.conditions: [], h.conditions.ralenti.rounds: 2}}
  - name: a demon who fights on at 0 HP faints at the next serious wound
    source: COC p. 164
    sheets: {d: {profile: demon, hp_max: 10, stats: {CON: 10}, paths: {demon: 3}}}
    steps:
      - {run: damage -t d --damage 13 --type sacre, dice: ["..."]}
      - {run: damage -t d --damage 2 --type sacre, dice: ["..."]}
      - {run: game show d, expect: {conditions.acharne.rounds: 3}}
      - {run: damage -t d --damage 19 --type sacre, dice: ["..."]}
      - {run: game show d, expect: {conditions: [], unconscious: true}}
  - name: a vampire does not regenerate holy water
    source: COC p. 158
    sheets:
      a: {profile: ange, stats: {CHA: 10}, paths: {sainte: 3}}
      v: {profile: vampire, def: 10, hp_max: 30, stats: {CON: 18}, paths: {vampire: 2}}
    steps:
      - {run: power eau-benite -a a -t v, dice: [12, 3, 4]}
      - {run: game end scene}
      - {run: game show v, expect: {hp: 23}}
  - name: a freezing zone does nothing to a demon whom cold cannot hurt
    source: COC pp. 164, 208
    sheets:
      g: {profile: mutant-exo, paths: {exogene: 1, givreur: 2}}
      d: {profile: demon, paths: {demon: 4}}
    steps:
      - {run: power zone-glaciale -a g -t d, dice: []}
      - {run: game show d, expect: {conditions: []}}
  - name: "truqueur/defier-les-probabilites: a 1 counts as the die's top face"
    source: COC p. 216
    sheets: {m: {profile: mutant-psycho, stats: {INT: 10}, paths: {psychogene: 1, truqueur: 3}}}
    steps:
      - {run: test -a m -s int -d 10, dice: [1], expect: {total: 20, outcome: critical-success}}
      - {run: test -a m -s int -d 10, dice: [2], expect: {total: 2}}
      - {run: test -a m -s int -d 10 --weakened, dice: [1], expect: {total: 12, outcome: success}}
  - name: a vampire regenerates as the minutes pass
    source: COC p. 191
    sheets: {v: {profile: vampire, hp_max: 40, paths: {vampire: 3}}}
    steps: # 6 rounds of 3
      - {run: game set v hp=10}
      - {run: fade -a v --minutes 1}
      - {run: game show v, expect: {hp: 28}}
  - name: a blow that DR stops whole spills no blood and leaves no poison
    source: COC pp. 166, 175
    sheets:
      x: {profile: dryade, weapons: epee, paths: {voile: 4, arcane-de-sable: 4}}
      d: {profile: demon, paths: {demon: 1, savoir-impie: 3}}
      y: {family: action, hp_max: 30, dr: 5, def: 10}
    steps:
      - {run: attack -a x -t y --use offrande-de-sang, dice: [12, 2], expect: {damage: 0}}
      - {run: attack -a d -t y -w mains-nues, dice: [12, 2], expect: {damage: 0}}
      - {run: game show x y, expect: {x.conditions: [], y.conditions: []}}
