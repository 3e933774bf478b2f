# Chases and défis read their characters afresh in each round. A score that is left out is 10, for +0.
pack: coc
sheets:
  ada: {family: action, hp_max: 30}
  bo: {family: action, hp_max: 30}
  survivor: {family: action, paths: {survie: 5}}
  athlete: {family: action, hp_max: 30, paths: {exploits-physiques: 3}}
  hardy: {family: action, superior: [CON]}
  orator: {family: action, paths: {discours: 5}}
  sleuth: {family: action, paths: {limier: 2}}
  driver: {family: action, hp_max: 30, paths: {pilotage: 2}}
  courier: {family: action, hp_max: 30, paths: {pilotage: 4, transporteur: 1}}
  ace: {family: action, paths: {pilotage: 5}} # DEX 12
cases:
  # Chases
  - name: the paralysed do not run
    source: COC p. 40
    steps:
      - {run: game set bo conditions+=paralysed}
      - {run: chase -a ada -t bo --distance 30 --limit 50, error: cannot}
  - name: the stunned do not give chase
    source: COC p. 40
    steps:
      - {run: game set ada conditions+=stunned}
      - {run: chase -a ada -t bo --distance 30 --limit 100, error: cannot}
  - name: the immobilised do not give chase
    source: COC p. 40
    steps:
      - {run: game set ada conditions+=immobilised}
      - {run: chase -a ada -t bo --distance 30 --limit 100, error: cannot}
  - name: a runner who is stunned on the way stops there
    source: COC p. 40
    steps:
      - {run: chase -a ada -t bo --distance 30 --limit 100, dice: [10, 10]}
      - {run: game set bo conditions+=stunned}
      - {run: chase -a ada -t bo, error: cannot}
  - name: a wound counts from the next round of a chase
    source: COC p. 43
    steps:
      - {run: chase -a ada -t bo --distance 30 --limit 100, dice: [10, 10]}
      - {run: game set bo wounded=yes}
      - {run: chase -a ada -t bo, dice: [10, 10], expect: {dice.1.sides: 12}}
  - name: a healed runner has the d20 back
    source: COC p. 43
    steps:
      - {run: game set ada wounded=yes}
      - {run: chase -a ada -t bo --distance 30 --limit 100, dice: [10, 10], expect: {dice.0.sides: 12}}
      - {run: game set ada wounded=no}
      - {run: chase -a ada -t bo, dice: [15, 10], expect: {dice.0.sides: 20, distance: 20}}
  - name: fright counts in a chase for as long as it lasts
    source: COC pp. 44, 56
    steps:
      - {run: chase -a ada -t bo --distance 30 --limit 100, dice: [10, 12], expect: {distance: 40}}
      - {run: game set bo conditions+=frightened}
      - {run: chase -a ada -t bo, dice: [10, 12], expect: {distance: 30}}
      - {run: game set bo conditions=none}
      - {run: chase -a ada -t bo, dice: [10, 12], expect: {distance: 40}}
  - name: Survivant runs on a d20 with a wound
    source: COC p. 27
    steps:
      - {run: game set survivor wounded=yes}
      - {run: chase -a survivor -t bo --distance 30 --limit 100, dice: [9, 9], expect: {dice.0.sides: 20}}
  - name: a superior CON counts once a chase turns to endurance
    source: COC p. 44
    run: chase -a hardy -t bo --distance 30 --limit 100 --play --rounds 6
    dice: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3, 12, 9]
    expect: {rounds: 6, distance: 20}
  # The athlete runs at +3, so 7 against 10 is a tie with no other bonus. The leader gains 10 m.
  - name: an ability that is paid for serves in one round of a chase
    source: COC pp. 22, 44
    steps:
      - {run: chase -a athlete -t bo --distance 30 --limit 100 -u se-depasser, dice: [7, 10], expect: {distance: 20}}
      - {run: chase, dice: [7, 10], expect: {distance: 20}}
      - {run: chase -u se-depasser, dice: [7, 10], expect: {distance: 10}}
      - {run: game show athlete, expect: {hp: 28}}
  - name: an ability that is paid for serves in the first round of a whole chase
    source: COC pp. 22, 44
    run: chase -a athlete -t bo --distance 30 --limit 100 -u se-depasser --play --rounds 3
    dice: [7, 10, 7, 10, 7, 10]
    expect: {rounds: 3, distance: 20}
  - name: a fright of two rounds wears off in a chase
    source: COC pp. 44, 56
    steps:
      - {run: "game set bo conditions+=frightened:2"}
      - {run: chase -a ada -t bo --distance 50 --limit 100, dice: [10, 10], expect: {distance: 40}}
      - {run: chase, dice: [10, 10], expect: {distance: 30}}
      - {run: chase, dice: [10, 10], expect: {distance: 30}}
      - {run: game show bo, expect: {conditions: []}}
  - name: a fright of two rounds wears off within a whole chase
    source: COC pp. 44, 56
    steps:
      - {run: "game set bo conditions+=frightened:2"}
      - {run: chase -a ada -t bo --distance 50 --limit 100 --play --rounds 4, dice: [10, 10, 10, 10, 10, 10, 10, 10], expect: {distance: 30}}
      - {run: game show bo, expect: {conditions: []}}
  # The gap holds by two ties, or by a gain and a like loss. Of 400 throws at +5, 15 tie, 250 move it
  # 10 m and 135 move it 30 m. At +0, 20 tie, 135 move it 10 m each way and 55 move it 30 m.
  - name: the odds of a chase count a fright only while it lasts
    source: COC pp. 44, 56
    steps:
      - {run: "game set bo conditions+=frightened:1"}
      - {run: chase -a ada -t bo --distance 50 --limit 100 --play --rounds 2, of: distance, odds: {50: 0.25921875}}
  - name: while turns are counted, they and not the chase run a condition down
    source: COC p. 44
    steps:
      - {run: game next}
      - {run: "game set bo conditions+=frightened:1"}
      - {run: chase -a ada -t bo --distance 50 --limit 100, dice: [10, 10], expect: {distance: 40}}
      - {run: chase, dice: [10, 10], expect: {distance: 30}}
  - name: a fright of one round costs one round of a défi its risk die
    source: COC p. 135
    steps:
      - {run: "game set bo conditions+=frightened:1"}
      - run: defi -a ada -t bo --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1
        dice: [10, 15]
        expect: {gauge: 10, defender_die: 6}
      - {run: defi --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 10}}
  - name: a situation named in the first round counts in the next
    source: COC pp. 22, 44
    steps:
      - {run: chase -a athlete -t bo --distance 30 --limit 100 -u sport-choisi, dice: [5, 12], expect: {distance: 20}} # 13 against 12
      - {run: chase -a athlete -t bo, dice: [5, 12], expect: {distance: 10}}
  - name: a pursuer's luck is spent and recorded
    source: COC pp. 37, 44
    steps:
      - {run: chase -a ada -t bo --distance 40 --limit 100 --luck always, dice: [10, 10], expect: {distance: 10}} # 10 m, and 20 for leading by 10
      - {run: game show ada bo, expect: {ada.luck: 1, bo.luck: 2}}
  - name: a quarry spends luck only in the round that it would lose
    source: COC pp. 37, 44
    steps:
      - {run: chase -a ada -t bo --distance 30 --limit 100 --quarry-luck needed, dice: [10, 12], expect: {distance: 40, changes: []}}
      - {run: chase -a ada -t bo --quarry-luck needed, dice: [12, 10], expect: {distance: 50, changes: [{who: bo, key: luck, after: 1}]}}
  - name: luck runs out in a chase that is played through
    source: COC pp. 37, 44
    steps:
      - {run: chase -a ada -t bo --distance 50 --limit 100 --pursuer-luck needed --play --rounds 3, dice: [10, 12, 10, 12, 10, 12], expect: {distance: 40}}
      - {run: game show ada, expect: {luck: 0}}
  - name: a crash wounds the driver for the next round of the same call
    source: COC pp. 43, 45
    steps:
      - run: chase -a ada -t bo --mode simple --distance 40 --limit 200 --play --rounds 2
        dice: [9, 10, 5, 5, 4, 8, 10, 10] # both tests, 10 damage, the car restarts, she stays awake, both tests
        expect: {dice.6.sides: 12, dice.7.sides: 20}
      - {run: game show ada, expect: {hp: 20, wounded: true}}

  # Défis
  - name: the wounded roll a d12 in a défi, and risk a d4
    source: COC pp. 40, 135
    steps:
      - {run: game set ada wounded=yes}
      - {run: defi -a ada -t bo --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {dice.0.sides: 12, dice.1.sides: 20, attacker_die: 4}}
  - name: the panicked roll a d12 in a défi
    source: COC p. 56
    steps:
      - {run: game set ada conditions+=panicked}
      - {run: defi -a ada -t bo --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {dice.0.sides: 12}}
  - name: a défi keeps the best of two
    source: COC p. 22
    run: defi -a orator -t bo --kind seduction -s cha --vs-stat per --attacker-bid 1 --defender-bid 1
    dice: [3, 15, 10]
    expect: {gauge: 13} # from 19, by 17 against 11
  - name: a wounded defender keeps the best of two d12, and only that die can slip
    source: COC pp. 22, 43, 137
    steps:
      - {run: game set orator wounded=yes}
      - run: defi -a ada -t orator --kind interrogation --gauge 10 -s cha --vs-stat cha --attacker-bid 1 --defender-bid 2
        dice: [10, 1, 11]
        expect: {dice.1.sides: 12, dice.2.sides: 12, defender_mishap: none, gauge: 13} # 11 against 14
  - name: a wound counts from the next round of a défi, until it is healed
    source: COC pp. 43, 135
    steps:
      - {run: defi -a ada -t bo --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10]}
      - {run: game set bo wounded=yes}
      - {run: defi -a ada -t bo --attacker-bid 1 --defender-bid 5, error: d4}
      - {run: defi -a ada -t bo --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {dice.1.sides: 12}}
      - {run: game set bo wounded=no}
      - {run: defi -a ada -t bo --attacker-bid 1 --defender-bid 5, dice: [10, 10], expect: {dice.1.sides: 20, gauge: 14}}
  - name: fright gained in a défi costs 5 and a step of risk
    source: COC pp. 56, 135
    steps:
      - {run: defi -a ada -t bo --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 10, attacker_die: 6}}
      - {run: game set ada conditions+=frightened}
      - {run: defi -a ada -t bo --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 15, attacker_die: 4}}
  - name: an ability used for a défi lasts through it, and is paid once
    source: COC p. 123
    steps:
      - {run: defi -a sleuth -t bo --kind interrogation --gauge 15 -s int --vs-stat int -u flairer-une-piste --attacker-bid 1 --defender-bid 1, dice: [10, 11], expect: {gauge: 11}}
      - {run: defi -a sleuth -t bo --attacker-bid 1 --defender-bid 1, dice: [10, 11], expect: {gauge: 7, changes: []}}
      - {run: game end scene}
      - {run: defi -a sleuth -t bo --kind interrogation --gauge 15 -s int --vs-stat int -u flairer-une-piste --attacker-bid 1 --defender-bid 1, error: no use}
  - name: luck spent between two rounds of a défi is gone from it
    source: COC p. 137
    steps:
      - {run: defi -a ada -t bo --kind chase --gauge 10 --attacker-spend risk --attacker-bid 8 --defender-bid 1, dice: [10, 17], expect: {attacker_luck: 1}}
      - {run: test -a ada -s for --luck always, dice: [5], expect: {changes: [{who: ada, key: luck, before: 1, after: 0}]}}
      - {run: defi -a ada -t bo --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {attacker_luck: 0}}
  - name: As des as keeps the best of two in a défi
    source: COC p. 25
    run: defi -a ace -t bo --kind chase --gauge 20 --vehicles -u pilotage --attacker-bid 1 --defender-bid 1
    dice: [3, 15, 15]
    expect: {dice.1.sides: 20, gauge: 9} # 15 + 1 (DEX) + 10 (rank 5) + 1, against 16
  - name: a pilot's rank changes the accident die
    source: COC p. 143
    run: defi -a driver -t bo --kind chase --gauge 10 --vehicles -u pilotage --attacker-bid 6 --defender-bid 1
    dice: [1, 12, 6, "..."]
    error: cannot show 6
  - name: a pilot of rank 4 takes half of a crash
    source: COC p. 143
    steps:
      - run: defi -a courier -t bo --kind chase --gauge 10 --vehicles -u pilotage --attacker-bid 6 --defender-bid 1
        dice: [1, 12, 3, 4, 4, "..."] # 3 + 6 leaves the road, for 2d6
        expect: {0.outcome: defender}
      - {run: game show courier, expect: {hp: 26}}
  - name: a pilot of rank 4 walks away from the worst crash
    source: COC p. 143
    steps:
      - run: defi -a courier -t bo --kind chase --gauge 10 --vehicles -u pilotage -u poursuite-en-vehicule --attacker-spend risk --attacker-bid 12 --defender-bid 1
        dice: [1, 12, 4]
        expect: {outcome: defender}
      - {run: game show courier, expect: {hp: 1, unconscious: false}}
  - name: a heavy fall in a défi hurts and stuns
    source: COC p. 143
    steps:
      - {run: defi -a ada -t bo --kind chase --gauge 10 --attacker-bid 6 --defender-bid 1, dice: [1, 12, 6, 2, 2, 2, 1, 2], expect: {0.outcome: defender}}
      - {run: game show ada, expect: {hp: 24, conditions: [{name: etourdi, rounds: 3}]}}
  - name: a scrape that wounds counts in the next round of a défi played through
    source: COC pp. 43, 143
    steps:
      - run: defi -a ada -t bo --kind chase --gauge 10 --attacker-bid 4 --defender-bid 1 --play --rounds 2
        dice: [4, 7, 5, 6, 4, 8, 10, 10] # the incident, 10 damage, she stays awake, both tests
        expect: {dice.6.sides: 12, dice.7.sides: 20}
