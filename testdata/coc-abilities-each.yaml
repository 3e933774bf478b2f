# One case for each ability that no wider case needs.
pack: coc
sheets:
  bo: {family: action, hp_max: 60, stats: {CON: 20}}
  fixer: {family: aventure, paths: {fixeur: 1}}
  sleuth: {family: aventure, paths: {limier: 1}}
  planner: {family: reflexion, paths: {stratege: 3}}
  priest: {like: grand-pretre-de-l-indicible}
  boa: {like: serpent-constricteur}
  spiders: {like: nuee-d-araignees-venimeuses}
cases:
  - name: "abilities/chair-a-canon-du-grand-pretre: +5 DEF among his cultists"
    source: COC p. 305
    run: attack -a bo -t priest --damage 1 --vs-use sous-fifres
    dice: [15]
    expect: {def: 16, outcome: miss}
  - {name: "abilities/embuscade-du-serpent: spotted on 19", source: COC p. 309, run: surprise -a bo -t boa, dice: [18], expect: {dc: 19, outcome: surprised}}
  - name: "abilities/etreinte: a hit and a won FOR floor the victim, who then takes 1d6 a turn"
    source: COC p. 309
    steps:
      - {run: attack -a boa -t bo, dice: [10, 2, 10, 12], expect: {damage: 5}}
      - {run: game show bo, expect: {conditions.0.name: etreint, conditions.1.name: renverse}}
  - name: "abilities/poison: a failed CON 10 leaves the victim unconscious"
    source: COC p. 308
    steps:
      - {run: attack -a spiders -t bo, dice: [10, 2, 4]}
      - {run: game show bo, expect: {hp: 58, unconscious: true}}
  - name: "abilities/entrainement-con: +2 CON, and the best of two"
    source: COC p. 23
    sheets: {a: {family: action, stats: {CON: 12}, abilities: entrainement-con}}
    run: test -a a -s con
    dice: [3, 9]
    expect: {total: 11}
  - name: "abilities/specialite-contact: +1 in melee"
    source: COC p. 23
    sheets: {a: {family: action, stats: {FOR: 14}, abilities: specialite-contact}}
    run: test -a a -s melee
    dice: [9]
    expect: {total: 12}
  - name: "abilities/specialite-distance: +1 at range"
    source: COC p. 23
    sheets: {a: {family: action, stats: {DEX: 14}, abilities: specialite-distance}}
    run: test -a a -s ranged
    dice: [9]
    expect: {total: 12}
  - name: "abilities/pourvoyeur-cha: +2 CHA"
    source: COC p. 122
    sheets: {a: {family: action, stats: {CHA: 14}, abilities: pourvoyeur-cha}}
    run: test -a a -s cha
    dice: [9]
    expect: {total: 12}
  - name: "abilities/pourvoyeur-dex: +2 DEX"
    source: COC p. 122
    sheets: {a: {family: action, stats: {DEX: 14}, abilities: pourvoyeur-dex}}
    run: test -a a -s dex
    dice: [9]
    expect: {total: 12}
  - name: "argent/vehicule-de-luxe: +2 at the wheel"
    source: COC p. 18
    sheets: {a: {family: action, paths: {argent: 3}}}
    run: test -a a -s dex -u pilotage
    dice: [9]
    expect: {total: 11}
  - name: "chef-d-armee/capitaine: +2 to a soldier's attack and damage"
    source: COC p. 299
    sheets: {chief: {like: soldat, paths: {chef-d-armee: 2}}, private: {like: soldat}}
    run: attack -a private -w couteau -d 10 -u capitaine
    dice: [9, 1]
    expect: {total: 14, damage: 5}
  - name: "fixeur/defis-du-fixeur: a larger risk die in a negotiation"
    source: COC pp. 121, 135
    run: defi -a fixer -t bo --kind seduction --gauge 10 -s cha --vs-stat per -u negociation --attacker-bid 1 --defender-bid 1
    dice: [10, 14]
    expect: {attacker_die: 8}
  - name: "limier/defis-du-limier: a larger risk die in an interrogation"
    source: COC pp. 123, 135
    run: defi -a sleuth -t bo --kind interrogation --gauge 10 -s int --vs-stat int --attacker-bid 1 --defender-bid 1
    dice: [10, 14]
    expect: {attacker_die: 8}
  - name: "stratege/defis-du-stratege: a larger risk die in a negotiation"
    source: COC pp. 125, 135
    run: defi -a planner -t bo --kind seduction --gauge 10 -s cha --vs-stat per -u negociation --attacker-bid 1 --defender-bid 1
    dice: [10, 14]
    expect: {attacker_die: 8}
  - name: "stratege/defi-improvise: a larger risk die in any one défi"
    source: COC pp. 125, 135
    run: defi -a planner -t bo --kind chase --gauge 10 -u defi-improvise --attacker-bid 1 --defender-bid 1
    dice: [10, 14]
    expect: {attacker_die: 8}
  - name: "survie/endurant: a third period of 10 km, with no fatigue"
    source: COC pp. 26, 50
    sheets: {a: {family: aventure, paths: {survie: 2}}}
    run: travel -a a --periods 3
    expect: {km: 30, penalty: 0}
  - name: "sciences/tacticien: either side of an opposed test rerolls, and pays only if it does"
    source: COC pp. 26-27
    sheets: {a: {family: reflexion, stats: {INT: 16}, paths: {sciences: 3}}, b: {family: action}}
    steps:
      - {run: opposed -a a -t b -s for -u tacticien, dice: [12, 10], expect: {outcome: win, changes: []}}
      - {run: opposed -a a -t b -s for -u tacticien, odds: {win: 513/800}}
      - {run: opposed -a a -t b -s for -u tacticien, dice: [3, 10, 14], expect: {total: 14, outcome: win}}
      - {run: opposed -a b -t a -s for --vs-use tacticien, dice: [10, 3, 14], expect: {vs_total: 14, outcome: loss}}
      - {run: game show a, expect: {tacticien: 1}}
  - name: a tactics point is not taken where no test can be rerolled
    sheets: {a: {family: reflexion, stats: {INT: 16}, paths: {sciences: 3}}, b: {family: action}}
    steps:
      - {run: damage -t a --damage 1d6 -u tacticien, dice: [2]}
      - {run: game show a, expect: {tacticien: 3}}
      - {run: series -a a -t b -s for -u tacticien, error: does nothing in this roll}
  - name: on 3d6, an effect's 15 keeps its distance from the top
    source: COC p. 298
    sheets: {champion: {like: soldat, paths: {champion: 1}}}
    steps:
      - {run: attack -a champion -w couteau -d 20 --set test.die=3d6, dice: [4, 4, 4], expect: {outcome: miss}}
      - {run: attack -a champion -w couteau -d 20 --set test.die=3d6, dice: [4, 4, 5, 1, 2], expect: {outcome: hit, damage: 5}}
  - name: "armes-a-feu/tir-rapide: two shots, the second on a d12"
    source: COC p. 19
    sheets: {a: {family: action, weapons: pistolet-moyen, paths: {armes-a-feu: 4}}, b: {family: action, hp_max: 60, stats: {CON: 20}}}
    steps:
      - {run: attack -a a -t b -u tir-rapide, dice: [10, 4, 8, 3], expect: {hits: 2, damage: 7, hp: 53, dice.2.sides: 12}}
      - {run: game next}
      - {run: game end scene}
      - {run: game set a conditions+=ralenti}
      - {run: attack -a a -t b -u tir-rapide, error: slowed}
  - name: "corps-a-corps/double-attaque: two blows, the second on a d12"
    source: COC p. 21
    sheets: {a: {family: action, weapons: epee, paths: {corps-a-corps: 4}}, b: {family: action, hp_max: 60, stats: {CON: 20}}}
    run: attack -a a -t b -u double-attaque
    dice: [9, 10, 3]
    expect: {hits: 1, damage: 3, dice.0.sides: 20, dice.1.sides: 12}
  - name: "corps-a-corps/enchainement: felling one foe earns a blow on another"
    source: COC p. 21
    sheets: {a: {family: action, weapons: epee, paths: {corps-a-corps: 3}}, b: {family: action, hp_max: 2}, c: {family: action, hp_max: 20}}
    steps:
      - {run: attack -a a -t b --then c, dice: [12, 3, 15, 4]}
      - {run: game show c, expect: {hp: 16}}
  - name: "abilities/attaque-double: a veteran strikes twice, the second time on a d12"
    source: COC p. 303
    sheets: {a: {like: veteran}}
    run: attack -a a -w couteau -u attaque-double -d 10
    dice: [8, 1, 6, 2]
    expect: {hits: 2, damage: 9, dice.2.sides: 12}
  - name: "champion/riposte: a free blow back, hit or missed"
    source: COC pp. 298-299
    sheets: {a: {family: action, hp_max: 20, weapons: epee}, champion: {like: soldat, paths: {champion: 2}}}
    steps:
      - {run: attack -a a -t champion, dice: [5], expect: {outcome: miss, changes: []}}
      - {run: attack -a a -t champion --vs-use riposte, dice: [5, 8, 1]}
      - {run: attack -a a -t champion --vs-use riposte, dice: [12, 1, 8, 2]}
      - {run: game show a, expect: {hp: 13}}
  - name: "meute/l-hallali: a miss brings a free attack, at +3 and +2d6"
    source: COC p. 302
    sheets: {a: {family: action, hp_max: 20, weapons: epee}, wolf: {like: loup, paths: {meute: 3}}}
    steps:
      - {run: attack -a a -t wolf, dice: [6, 5, 1, 2, 3], expect: {attacks.1.total: 10, attacks.1.damage: 7}}
  - name: "predateur/devorer: a hit on 15 seizes the prey and bites again"
    source: COC p. 303
    sheets: {a: {family: action, hp_max: 60, stats: {CON: 20}}, bear: {like: ours-noir, paths: {predateur: 2}}}
    run: attack -a bear -t a
    dice: [15, 1, 3, 2]
    expect: {hits: 2, damage: 11, attacks.1.total: 7}
  - name: "chef-d-armee/assaut-du-capitaine: a second attack, on the d20"
    source: COC p. 299
    sheets: {chief: {like: soldat, paths: {chef-d-armee: 2}}}
    run: attack -a chief -w couteau -d 10 -u assaut-du-capitaine
    dice: [5, 14, 2]
    expect: {hits: 1, damage: 4}
  - name: "abilities/phobie: fright grows to panic, and does not hinder the test"
    source: COC pp. 56, 132
    sheets: {a: {family: action, abilities: phobie}}
    steps:
      - {run: power phobie -a a, dice: [15]}
      - {run: game show a, expect: {conditions: [{name: effraye}]}}
      - {run: power phobie -a a, dice: [15], expect: {total: 15}}
      - {run: game show a, expect: {conditions: [{name: panique}]}}
  - name: a grab ends when its holder falls, whoever deals the blow
    source: COC p. 309
    steps:
      - {run: attack -a boa -t bo, dice: [10, 2, 10, 12]}
      - {run: damage -t boa --damage 3}
      - {run: damage -t spiders --damage 9 --area}
      - {run: game show bo, expect: {conditions: [{name: etreint}, {name: renverse}]}}
      - {run: attack -a fixer -t boa --damage 7, dice: [12], expect: {hp: 0}}
      - {run: game show bo, expect: {conditions: [{name: renverse}]}}
      - {run: game undo}
      - {run: attack -a bo -t boa --damage 7, dice: [18], expect: {hp: 0}}
      - {run: game show bo, expect: {conditions: [{name: renverse}]}}
  - name: a holder's fall spares a state that has another cause
    sheets: {a: {family: action, hp_max: 60, stats: {CON: 20}}, eagle: {like: ours-brun, paths: {creatures-volantes: 2}}}
    steps:
      - {run: game set a conditions+=immobilise}
      - {run: attack -a eagle -t a, dice: [15, 1, 1]}
      - {run: damage -t eagle --damage 99 --temporary}
      - {run: game show a, expect: {conditions: [{name: immobilise}]}}
