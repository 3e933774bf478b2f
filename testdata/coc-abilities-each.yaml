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
      - {run: damage -t a --damage 1d6 -u tacticien, error: does nothing in this roll}
      - {run: series -a a -t b -s for -u tacticien, error: does nothing in this roll}
  - name: on 3d6, an effect's 15 keeps its distance from the top
    source: COC p. 298
    sheets: {champion: {like: soldat, paths: {champion: 1}}}
    steps:
      - {run: attack -a champion -w couteau -d 20 --set test.die=3d6, dice: [4, 4, 4], expect: {outcome: miss}}
      - {run: attack -a champion -w couteau -d 20 --set test.die=3d6, dice: [4, 4, 5, 1, 2], expect: {outcome: hit, damage: 5}}
