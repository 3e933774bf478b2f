# Vehicles' fittings, plans, and what a défi leaves. A score that is left out is 10, for +0.
# A saloon has AGI 2, DEF 12 and 20 HP.
pack: coc
sheets:
  ada: {family: action, hp_max: 30, weapons: pistolet-lourd}
  bo: {family: action, hp_max: 30}
  pia: {family: action, hp_max: 30, stats: {DEX: 12, PER: 14}, paths: {pilotage: 2}} # drives at 1 + 4
  bond: {family: action, hp_max: 30, abilities: [chausse-trappe, disperseur-d-huile, ecran-de-fumee, nitro, plaque-pivotante, vitres-teintees]}
  plated: {family: action, hp_max: 30, abilities: [blindage]}
  glazed: {family: action, hp_max: 30, abilities: [vitres-blindees]}
  shod: {family: action, hp_max: 30, abilities: [pneus-anti-crevaison]}
  mech: {family: action, stats: {INT: 14}, paths: {mecanique: 4}}
  hannibal: {family: action, paths: {stratege: 4}} # 2 luck points
  tough: {family: action, hp_max: 40, paths: {stratege: 4}}
  villain: {like: garde, abilities: [pnj-majeur]}
cases:
  - name: "abilities/blindage: 1 AGI less, and 2 DEF more against a ram and a shot"
    source: "COC pp. 49, 130"
    steps:
      - run: chase -a ada -t plated --mode vehicle --pursuer-vehicle berline --quarry-vehicle berline --pursuer-rams
        dice: [10, 10, 11] # 12 against 11, then a ram of 13 against 14
        expect: {events.0.value: 1, events.1.event: rams, events.1.value: -1}
      - {run: attack -a ada --at quarry, dice: [3, 15], expect: {def: 14}}
  - name: a bike takes no plating
    source: COC p. 130
    run: chase -a ada -t plated --mode vehicle --pursuer-vehicle moto-sportive --quarry-vehicle moto-sportive
    dice: [10, 10]
    expect: {events.0.value: 0}
  - name: plating makes the other saloon the faster one
    source: "COC pp. 45, 130"
    run: chase -a ada -t plated --mode simple --distance 50 --limit 200 --pursuer-vehicle berline --quarry-vehicle berline
    dice: [5, 10]
    expect: {events.0.value: 0, distance: 50}
  - name: plating costs 1 AGI in a défi
    source: "COC pp. 130, 142"
    run: defi -a ada -t plated --kind chase --gauge 10 --attacker-vehicle berline --defender-vehicle berline --attacker-bid 1 --defender-bid 1
    dice: [10, 10]
    expect: {gauge: 9}
  - name: "abilities/vitres-blindees: DR 5 against a crash, and for those inside"
    source: "COC pp. 48, 131"
    steps:
      - run: chase -a ada -t glazed --mode vehicle --band far --pursuer-vehicle berline --quarry-vehicle berline
        dice: [10, 1, 2, 2, 2, 2, 1, 1]
        expect: {0.quarry_hp: 17, 0.band: contact}
  - name: armoured glass adds to the DEF of someone inside, and comes off the damage
    source: "COC pp. 48, 131"
    steps:
      - {run: chase -a ada -t glazed --mode vehicle --pursuer-vehicle berline --quarry-vehicle berline, dice: [10, 10]}
      - {run: attack -a ada -t glazed --mod 20, dice: [4, 8, 15], expect: {def: 17, damage: 3}}
  - {name: armoured glass counts outside a chase, source: COC p. 131, run: attack -a ada -t glazed --vs-vehicle berline --occupant, dice: [5], expect: {def: 17}}
  - {name: armoured glass does not add to a tank's DR, source: COC p. 131, run: attack -a ada -t glazed --vs-vehicle tank --occupant, dice: [5], expect: {def: 35}}
  - name: armoured glass lessens a swerve in a défi
    source: "COC pp. 131, 143"
    run: defi -a glazed -t bo --kind chase --gauge 10 --vehicles --attacker-bid 3 --defender-bid 1
    dice: [1, 10, 3, 4, 4]
    expect: {tables.0.vehicle_damage: 3}

  - name: "abilities/chausse-trappe: a pass dents the car, and a failure ends the chase"
    source: COC p. 130
    steps:
      - run: chase -a pia -t bond --mode vehicle --band near --pursuer-vehicle berline --quarry-vehicle berline --vs-use chausse-trappe
        dice: [8, 4, 10, 15] # 8 + 5 + 2 against 15
        expect: {events.0.event: caltrops, events.0.value: 0, pursuer_hp: 16, outcome: ongoing}
      - {run: chase, dice: [10, 15], expect: {events.0.event: tests}}
      - {run: chase --vs-use chausse-trappe, dice: [7, 2], expect: {events.1.event: punctured, events.1.value: 2, outcome: escaped}}
  - name: caltrops count AGI in a simple chase too
    source: COC p. 130
    run: chase -a pia -t bond --mode simple --distance 50 --limit 200 --pursuer-vehicle berline --vs-use chausse-trappe
    dice: [7, 1]
    expect: {events.0.value: -1, outcome: escaped}
  - name: caltrops end a défi on a failure
    source: COC p. 130
    run: defi -a pia -t bond --kind chase --gauge 10 --attacker-vehicle berline --attacker-bid 1 --defender-bid 1 --vs-use chausse-trappe
    dice: [7, 2]
    expect: {outcome: defender}
  - name: caltrops are a scrape in a défi on a pass
    source: "COC pp. 130, 143"
    run: defi -a pia -t bond --kind chase --gauge 10 --attacker-vehicle berline --attacker-bid 1 --defender-bid 1 --vs-use chausse-trappe
    dice: [8, 10, 15, 4]
    expect: {gauge: 8, tables.0.vehicle_damage: 4}
  - name: caltrops stop 14 pursuers in 20
    source: COC p. 130
    run: chase -a ada -t bond --mode simple --distance 100 --limit 200 --vs-use chausse-trappe
    odds: {escaped: 307/400} # the other 6 wreck 9 times in 40: 0.7 + 0.3 * 0.225
  - {name: a pursuer has nobody to drop caltrops for, run: chase -a bond -t bo --mode vehicle -u chausse-trappe, error: only hinder a pursuer}
  - {name: oil does nothing to a helicopter, run: chase -a ada -t bond --mode vehicle --pursuer-vehicle helicoptere --vs-use disperseur-d-huile, error: on the ground}
  - {name: a runner has no nitro, run: chase -a bond -t bo --distance 20 --limit 50 -u nitro, error: does nothing}
  - name: "abilities/pneus-anti-crevaison: caltrops only dent the car"
    source: COC p. 130
    run: chase -a shod -t bond --mode vehicle --band near --pursuer-vehicle berline --quarry-vehicle berline --vs-use chausse-trappe
    dice: [3, 10, 10]
    expect: {pursuer_hp: 17, outcome: ongoing}
  - name: run-flat tyres in a défi
    source: COC p. 130
    run: defi -a shod -t bond --kind chase --gauge 10 --vehicles --attacker-bid 1 --defender-bid 1 --vs-use chausse-trappe
    dice: [10, 10, 3]
    expect: {outcome: ongoing, tables.0.vehicle_damage: 3}

  - name: "abilities/disperseur-d-huile: a failure is a crash"
    source: "COC pp. 25, 48, 130"
    steps:
      - run: chase -a pia -t bond --mode vehicle --pursuer-vehicle berline --quarry-vehicle berline --vs-use disperseur-d-huile
        dice: [2, 1, 1, 1, 1, 1, 1] # 2 + 5 + 2, and 5 for evading
        expect: {0.events.0.value: -1, 0.band: far, 0.pursuer_hp: 16}
  - name: oil costs 40 m in a simple chase
    source: "COC pp. 45, 130"
    steps:
      - run: chase -a ada -t bond --mode simple --distance 50 --limit 200 --vs-use disperseur-d-huile
        dice: [14, 1, 1, 6]
        expect: {0.distance: 90, 0.outcome: ongoing}
  - name: oil is a spin in a défi
    source: "COC pp. 130, 143"
    run: defi -a ada -t bond --kind chase --gauge 5 --vehicles --attacker-bid 1 --defender-bid 1 --vs-use disperseur-d-huile
    dice: [14, 15, 12, 10]
    expect: {gauge: 13, tables.0.row: spin}

  - name: "abilities/ecran-de-fumee: a failed test of PER costs 5 for one round"
    source: COC p. 130
    steps:
      - run: chase -a pia -t bond --mode vehicle --band near --vs-use ecran-de-fumee
        dice: [12, 10, 10]
        expect: {events.0.value: -1, events.1.value: 0}
      - {run: chase, dice: [10, 10], expect: {events.0.value: 5}}
  - name: smoke in a simple chase
    source: COC p. 130
    run: chase -t bond --mode simple --distance 50 --limit 200 --pursuer-per 3 --vs-use ecran-de-fumee
    dice: [11, 15, 10]
    expect: {events.0.value: -1, events.1.value: 0}
  - name: smoke in a défi
    source: COC p. 130
    run: defi -a ada -t bond --kind chase --gauge 10 --vehicles --attacker-bid 1 --defender-bid 1 --vs-use ecran-de-fumee
    dice: [14, 10, 10]
    expect: {gauge: 15}

  - name: "abilities/nitro: +10 for 1d4 rounds"
    source: COC p. 130
    steps:
      - {run: chase -a bond -t bo --mode vehicle --band near -u nitro, dice: [2, 5, 15], expect: {events.0.value: 2, events.1.value: 0}}
      - {run: chase, dice: [5, 15], expect: {events.0.value: 0}}
      - {run: chase, dice: [15, 15], expect: {events.0.value: 0}}
  - name: on nitro, to lose ground is to crash
    source: COC p. 130
    steps:
      - run: chase -a bond -t bo --mode vehicle -u nitro
        dice: [1, 2, 18, 1, 1, 1, 1, 1, 1]
        expect: {0.events.2.event: crashes, 0.band: far}
  - name: on nitro, a failed weave is a crash
    source: COC p. 130
    steps:
      - run: chase -a bond -t bo --mode vehicle -u nitro --pursuer-weaves
        dice: [1, 5, 15, 4, 1, 1, 1, 1, 1, 1]
        expect: {0.events.2.value: -1, 0.events.3.event: crashes}
  - name: nitro in a simple chase
    source: COC p. 130
    run: chase -a bond -t bo --mode simple --distance 50 --limit 200 --pursuer-dc 15 -u nitro
    dice: [1, 5, 10]
    expect: {distance: 40}
  - name: nitro in a défi adds 10 for as long as it lasts
    source: COC p. 130
    steps:
      - {run: defi -a bond -t bo --kind chase --gauge 10 --vehicles --attacker-bid 1 --defender-bid 1 -u nitro, dice: [2, 5, 14], expect: {gauge: 9}}
      - {run: defi --attacker-bid 1 --defender-bid 1, dice: [5, 14], expect: {gauge: 8}}
      - {run: defi --attacker-bid 1 --defender-bid 1, dice: [5, 14], expect: {gauge: 17}}
  - name: nitro makes an incident an accident
    source: COC p. 130
    run: defi -a bond -t bo --kind chase --gauge 10 --vehicles --attacker-bid 3 --defender-bid 1 -u nitro
    dice: [1, 3, 10, 3, 1, 1]
    expect: {attacker_mishap: accident, outcome: defender}

  - {name: "abilities/plaque-pivotante: 5 harder to trace", source: COC p. 131, run: test -a ada -s int -d 10 -u plaque-pivotante, dice: [14], expect: {outcome: failure}}
  - {name: "abilities/vitres-teintees: 1d6 rounds to change", source: COC p. 131, run: power vitres-teintees -a bond, dice: [4], expect: {changes.0.after.0.rounds: 4}}
  - {name: a mechanic fits nitro for a fifth of its price, source: "COC pp. 130-131", run: fit -a mech --fitting nitro, dice: [10, 1, 2, 3], expect: {total: 20, dc: 20, outcome: success, listed: 5000, cost: 1000, hours: 60}}
  - {name: plating costs half the vehicle, source: COC p. 131, run: fit --fitting blindage --price 20000, dice: [10, 1, 1, 1], expect: {dc: 25, listed: 10000, cost: 2000}}
  - {name: armoured glass costs a tenth of the vehicle, source: COC p. 131, run: fit --fitting vitres-blindees --price 20000, dice: [10, 1, 1, 1], expect: {dc: 15, listed: 2000}}
  - {name: fitting takes Système D, source: COC p. 130, run: fit -a ada --fitting vitres-teintees, error: a garage asks 3000}

  - name: "stratege/un-plan-sans-accroc: a luck point cancels an incident, and its stress"
    source: COC p. 125
    run: defi -a hannibal -t bo --kind chase --gauge 10 --attacker-bid 3 --defender-bid 1 -u un-plan-sans-accroc
    dice: [3, 5]
    expect: {gauge: 10, attacker_luck: 1, attacker_die: 6}
  - name: a plan turns a miss into a hit, and a misfire into a miss
    source: COC p. 125
    sheets: {a: {family: action, paths: {stratege: 4}}}
    steps:
      - {run: attack -a a -w pistolet-moyen -d 15 -u un-plan-sans-accroc, dice: [16, 3], expect: {outcome: hit, changes: []}}
      - {run: attack -a a -w pistolet-moyen -d 15 -u un-plan-sans-accroc, dice: [9, 3], expect: {outcome: hit, damage: 3}}
      - {run: attack -a a -w pistolet-moyen -d 15 -u un-plan-sans-accroc, dice: [1], expect: {outcome: miss, changes: [{key: luck, after: 0}]}}
  - name: a plan makes an accident an incident
    source: COC p. 125
    run: defi -a hannibal -t bo --kind chase --gauge 10 --attacker-bid 3 --defender-bid 1 --attacker-spend plan
    dice: [1, 3, 1]
    expect: {outcome: ongoing, attacker_luck: 1, tables.0.table: incident}
  - name: nobody spends luck on a plan unasked
    run: defi -a hannibal -t bo --kind chase --gauge 10 --attacker-bid 3 --defender-bid 1
    dice: [3, 5, 1]
    expect: {attacker_luck: 2, attacker_die: 4}
  - {name: only a strategist has a plan, run: defi -a ada -t bo --kind chase --gauge 10 --attacker-bid 3 --defender-bid 1 --attacker-spend plan, error: un-plan-sans-accroc}
  - name: a plan betters a failed test, and costs nothing on a success
    source: COC p. 125
    steps:
      - {run: test -a hannibal -s int -d 15 -u un-plan-sans-accroc, dice: [15], expect: {outcome: success}}
      - {run: test -a hannibal -s int -d 15 -u un-plan-sans-accroc, dice: [8], expect: {outcome: success, changes.0.after: 1}}
      - {run: test -a hannibal -s int -d 15 -u un-plan-sans-accroc, dice: [1], expect: {outcome: failure, changes.0.after: 0}}
  - {name: with a plan only faces 1 to 5 still fail, source: COC p. 125, run: test -a hannibal -s int -d 15 -u un-plan-sans-accroc, odds: {failure: 1/4, success: 7/10}}
  - {name: a plan wins an opposed test, source: COC p. 125, run: opposed -a hannibal -t bo -s int -u un-plan-sans-accroc, dice: [8, 12], expect: {outcome: win, changes.0.after: 1}}
  - {name: a plan only softens a critical loss, source: COC p. 125, run: opposed -a hannibal -t bo -s int -u un-plan-sans-accroc, dice: [2, 15], expect: {outcome: loss, critical: false}}

  - name: "abilities/pnj-majeur: a d8 of risk"
    source: COC p. 135
    run: defi -a villain -t bo --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1
    dice: [10, 10]
    expect: {attacker_die: 8, defender_die: 6}
  - name: a seduction won gives +5 with that person alone
    source: COC p. 150
    steps:
      - {run: defi -a ada -t bo --kind seduction --gauge 2 -s cha --vs-stat per --attacker-bid 1 --defender-bid 1, dice: [15, 10], expect: {outcome: attacker}}
      - {run: opposed -a ada -t bo -s cha, dice: [10, 10], expect: {total: 15}}
      - {run: test -a ada -s cha -u relation, dice: [10], expect: {total: 15}}
      - {run: opposed -a ada -t pia -s cha, dice: [10, 10], expect: {total: 10}}
      - {run: defi -a ada -t bo --kind seduction --gauge 10 -s cha --vs-stat per --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 5}}
  - name: favour outlasts the fall of whoever grants it
    source: COC p. 150
    steps:
      - {run: defi -a ada -t bo --kind seduction --gauge 2 -s cha --vs-stat per --attacker-bid 1 --defender-bid 1, dice: [15, 10], expect: {outcome: attacker}}
      - {run: damage -t bo --damage 99, expect: {hp: 0}}
      - {run: test -a ada -s cha -u relation, dice: [10], expect: {total: 15}}
  - name: a rejection gives -5
    source: COC p. 150
    steps:
      - {run: defi -a ada -t bo --kind seduction --gauge 19 -s cha --vs-stat per --attacker-bid 1 --defender-bid 1, dice: [10, 15]}
      - {run: opposed -a ada -t bo -s cha, dice: [10, 10], expect: {total: 5}}
  - name: an insult gives -5 for good
    source: COC p. 151
    steps:
      - {run: defi -a ada -t bo --kind seduction --gauge 10 -s cha --vs-stat per --attacker-bid 6 --defender-bid 1, dice: [1, 15, 6]}
      - {run: game end adventure}
      - {run: opposed -a ada -t bo -s cha, dice: [10, 10], expect: {total: 5}}
  - name: a gaffe gives -2 with its witnesses, until the adventure ends
    source: COC p. 150
    steps:
      - {run: defi -a ada -t bo --kind seduction --gauge 10 -s cha --vs-stat per --attacker-risk 2 --attacker-bid 9 --defender-bid 1, dice: [9, 15, 6]}
      - {run: test -a ada -s cha -u impair, dice: [10], expect: {total: 8}}
      - {run: game end adventure}
      - {run: opposed -a ada -t bo -s cha, dice: [10, 10], expect: {total: 10}}
  - name: a plan answers a failed save, and is paid for only then
    source: "COC pp. 42, 125"
    steps:
      - {run: blast -w dynamite -t hannibal --placed --vs-use un-plan-sans-accroc, dice: [1, 1, 2, 16]}
      - {run: game show hannibal, expect: {hp: 8, luck: 2}}
      - {run: blast -w dynamite -t hannibal --placed --vs-use un-plan-sans-accroc, dice: [1, 1, 2, 8]}
      - {run: game show hannibal, expect: {hp: 6, luck: 1}}
  - name: an interrogation that an event has cut short waits a day
    source: COC p. 147
    steps:
      - run: defi -a ada -t bo --kind interrogation --stat cha --vs-stat cha --attacker-bid 2 --defender-bid 1
        dice: [1, 10, 4] # an accident: row 6
        expect: {outcome: defender}
      - {run: defi -a ada -t bo --kind interrogation --stat cha --vs-stat cha --attacker-bid 2 --defender-bid 1, error: put off}
      - {run: defi -a ada -t pia --kind interrogation --stat cha --vs-stat cha --attacker-bid 2 --defender-bid 1, dice: [10, 10]}
      - {run: game end day}
      - {run: defi -a ada -t bo --kind interrogation --stat cha --vs-stat cha --attacker-bid 2 --defender-bid 1, dice: [10, 11], expect: {gauge: 16}}
  - {name: the further answers are 1d4, source: COC p. 145, run: further-answers, mean: 2.5}
  - {name: a ransom is ten times the income, source: COC p. 28, run: ransom --income 3000, dice: [4], expect: {total: 30000, adventures: 4}}
  - name: a plan keeps someone awake after a serious wound
    source: "COC pp. 43, 125"
    steps:
      - {run: attack -a ada -t tough -w epee --vs-use un-plan-sans-accroc, dice: [12, 8, 3, 5], expect: {wound: serious-wound}}
      - {run: damage -t tough --damage 10 --use un-plan-sans-accroc, dice: [5], expect: {outcome: serious-wound}}
      - {run: game show tough, expect: {hp: 19, luck: 0}}
  - name: a sleuth's doubled senses answer to the first ability's name too
    source: COC p. 124
    sheets: {h: {family: action, paths: {furtivite: 3, limier: 1}}}
    run: test -a h -s per --use sens-affutes
    dice: [10]
    expect: {total: 16}
