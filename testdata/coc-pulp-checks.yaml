pack: coc-pulp
sheets:
  rex: {family: action, stats: {CON: 16}, base_attack: {melee: 2, ranged: 2}, weapons: pistolet-moyen}
  vera: {family: aventure, level: 5, hp_max: 30, def: 12, stats: {CHA: 14, CON: 12}, base_attack: {melee: 2, ranged: 2}}
  prof: {family: reflexion, stats: {CON: 13}}
  witch: {family: magie, level: 3, stats: {CHA: 14}}
  baron: {def: 12, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 3}, attacks: {canne: {mod: 4, damage: 1d8, kind: melee}}}
  count: {def: 12, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 2}}
  goon: {like: gros-bras-pulp}
  guard: {def: 12, hp_max: 20, attacks: {sabre: {mod: 3, damage: 1d8, kind: melee}}}
cases:
  - name: three heroes start with the hit points, luck and recovery of their family
    source: COC pp. 85-86
    steps:
      - {run: game show rex prof vera, expect: {rex.hp_max: 18, rex.luck: 3, rex.pr: 4, prof.hp_max: 12, prof.pr: 3, vera.pr: 5, vera.luck: 11}}
  - name: five minutes and a recovery point heal all but the serious wound
    source: COC p. 85
    steps:
      - {run: game set rex hp=2 wounded=yes}
      - {run: breather -a rex, expect: {regained: 16}}
      - {run: game show rex, expect: {hp: 18, pr: 3, wounded: true}}
  - name: a hero's night mends the wound and one recovery point, and no hit points
    source: COC p. 85
    steps:
      - {run: game set rex hp=5 pr=1 wounded=yes}
      - {run: game end day}
      - {run: game show rex, expect: {hp: 5, pr: 2, wounded: false}}
  - name: a wounded hero with no recovery left is slowed by an ordeal
    source: COC p. 85
    steps:
      - {run: game set rex pr=0 wounded=yes}
      - {run: ordeal -a rex, expect: {outcome: slowed}}
  - name: a sabre meets 14 against a worse weapon and 17 against none
    source: COC p. 86
    steps:
      - {run: attack -a guard -t vera --vs-use moins-arme, dice: [10], expect: {def: 14, outcome: miss}}
      - {run: attack -a guard -t vera --vs-use desarme, dice: [13], expect: {def: 17, outcome: miss}}
  - name: the free hero's path has the rank of the level
    source: COC pp. 85-86
    steps:
      - {run: game show rex vera, expect: {rex.paths.heros-pulp: 1, vera.paths.heros-pulp: 5}}
  - name: a close shave ignores a critical, once in the fight
    source: COC p. 86
    steps:
      - {run: attack -a guard -t vera --vs-use d-un-cheveu, dice: [20, "..."], expect: {hp: 30}}
      - {run: attack -a guard -t vera --vs-use d-un-cheveu, error: true}
  - name: a luck point halves a critical's twelve to six
    source: COC p. 86
    steps:
      - {run: attack -a guard -t vera --vs-use demi-mal, dice: [20, 6]}
      - {run: game show vera, expect: {hp: 24, luck: 10, wounded: false}}
  - name: a last stand lasts a d6 and CHA, and ignores the wound's d12
    source: COC pp. 86-87
    steps:
      - {run: game set vera hp=0 wounded=yes}
      - {run: last-stand -a vera, dice: [3], expect: {rounds: 5}}
      - {run: attack -a vera -t guard, dice: [4], expect: {dice.0.sides: 20, total: 6}}
      - {run: hold-on -a vera --taken 4, dice: [12], expect: {dc: 14, total: 14, outcome: holds}}
  - name: a second scratch in one fight is refused
    source: COC p. 87
    steps:
      - {run: game set rex hp=6 wounded=yes}
      - {run: scratch -a rex}
      - {run: game show rex, expect: {hp: 6, luck: 2, wounded: false}}
      - {run: game set rex wounded=yes}
      - {run: scratch -a rex, error: true}
  - name: a critical of two points still removes a six-point heavy
    source: COC p. 87
    steps:
      - {run: game show goon, expect: {hp_max: 6}}
      - {run: attack -a rex -t goon, dice: [20, "..."]}
      - {run: game show goon, expect: {hp: 0}}
  - name: a luck point saves a misfired shot that hits
    source: COC p. 87
    steps:
      - {run: attack -a rex -t guard --bonus 8 -u plus-de-munitions, dice: [2, 4], expect: {outcome: hit, damage: 4}}
      - {run: game show rex, expect: {luck: 2}}
  - name: a villain of rank 2 among minions has +5 DEF, and faces one die
    source: COC p. 88
    run: attack -a rex -t count --vs-use sbires
    dice: [14]
    expect: {def: 17, outcome: miss}
  - name: a 20 beside a 9 misses the jinx bearer
    source: COC p. 88
    run: attack -a rex -t baron
    dice: [20, 9]
    expect: {total: 11, outcome: miss}
  - name: the luck spent on the baron comes back as a -10
    source: COC p. 88
    steps:
      - {run: attack -a rex -t baron --luck needed, dice: [5, 15, "..."], expect: {total: 17}}
      - {run: game show baron, expect: {poisse: 1}}
      - {run: attack -a rex -t baron --vs-use poisse, dice: [18, 19], expect: {total: 10, outcome: miss}}
      - {run: game show baron, expect: {poisse: 0}}
  - name: the baron's only jinx point buys one -10 on any test
    source: COC p. 88
    steps:
      - {run: game set baron poisse=1}
      - {run: jinx -a baron, expect: {penalty: -10, points: 0}}
      - {run: jinx -a baron, error: true}
  - name: a brawl's effect needs a 15 and a minor NPC
    source: COC p. 88
    steps:
      - {run: brawl -a rex -t goon --natural 15 --effect pushed, dice: [3], expect: {metres: 3}}
      - {run: brawl -a rex -t goon --natural 14 --effect prone, error: true}
      - {run: brawl -a rex -t guard --natural 18 --effect prone, error: true}
  - name: a captor's sabre has +3 and leaves only temporary damage
    source: COC pp. 88-89
    steps:
      - {run: attack -a guard -t vera --vs-use capture, dice: [11, 5], expect: {total: 17, def: 17, outcome: hit}} # she has no weapon
      - {run: game show vera, expect: {hp: 30, temporary: 5}}
  - name: five mana pay for a rank 3 spell whose six stays a six, and not for a second
    source: COC p. 89
    steps:
      - {run: fantasy-spell -a witch -t baron --rank 3 --damage 1d6+2, dice: [6], expect: {damage: 8}}
      - {run: game show witch, expect: {mana: 2}}
      - {run: fantasy-spell -a witch --rank 3, error: true}
  - name: a hero being captured cannot buy half damage with luck
    source: COC p. 89
    steps:
      - {run: game set vera conditions+=capture}
      - {run: attack -a guard -t vera --vs-use demi-mal, error: does nothing}
  - name: the game compares the two sides' weapons by itself
    source: COC p. 86
    sheets:
      knife: {family: action, level: 2, def: 12, weapons: poignard}
      sword: {family: action, level: 2, def: 12, weapons: [poignard, epee]}
      bare: {family: action, level: 2, def: 12}
      guard: {def: 12, hp_max: 20, attacks: {sabre: {mod: 3, damage: 1d8, kind: melee}}, weapons: pistolet-moyen}
      wolf: {like: loup}
    steps:
      - {run: attack -a guard -w sabre -t knife, dice: [2], expect: {def: 14}}
      - {run: attack -a guard -w sabre -t sword, dice: [2], expect: {def: 12}}
      - {run: attack -a guard -w sabre -t bare, dice: [2], expect: {def: 17}}
      - {run: attack -a guard -w pistolet-moyen -t knife, dice: [3], expect: {def: 12}}
      - {run: attack -a guard -w pistolet-moyen -t bare, dice: [3], expect: {def: 17}}
      - {run: attack -a wolf -t bare, dice: [2], expect: {def: 14}} # fangs are no weapon, but beat fists
      - {run: game start}
      - {run: attack -a bare -w epee -t guard, dice: [2]}
      - {run: attack -a guard -w sabre -t bare, dice: [2], expect: {def: 12}} # he has picked up a sword
