# A character's own vehicle. A score that is left out is 10, for +0.
# A saloon has FOR 1, AGI 2, DEF 12 and 20 HP; a sports bike AGI 5, DEF 14 and 5 HP.
pack: coc
sheets:
  ada: {family: action, hp_max: 30, stats: {FOR: 14}, weapons: pistolet-lourd, vehicle: berline}
  bo: {family: action, hp_max: 30, stats: {DEX: 14}, vehicle: berline}
  cy: {family: action, hp_max: 30, stats: {FOR: 14}, weapons: pistolet-lourd}
  rider: {family: action, hp_max: 30, vehicle: moto-sportive}
  plated: {family: action, hp_max: 30, stats: {DEX: 12}, vehicle: berline, abilities: [blindage, vitres-blindees]}
  frank: {family: action, hp_max: 30, vehicle: berline, paths: {transporteur: 3}}
  gunner: {family: action, hp_max: 30, vehicle: auto-4x4, vehicle_weapons: mitrailleuse-lourde}
cases:
  - name: a hand gun takes half its damage off the vehicle, whose DEF counts its driver's DEX
    source: COC p. 47
    steps:
      - run: attack -a cy -t bo --vs-vehicle berline
        dice: [14, 7]
        expect: {def: 14, outcome: hit, damage: 3, vehicle_hp: 17}
      - {run: game show bo, expect: {hp: 30, vehicle: auto-berline, vehicle_hp: 17}}
      - {run: game undo}
      - {run: game show bo, expect: {vehicle_hp: 20}}
  - name: a vehicle at rest gets nothing from its driver
    source: COC p. 47
    run: attack -a cy -t bo --vs-vehicle berline --stationary
    dice: [11]
    expect: {def: 12, outcome: miss}
  - name: fittings count outside a chase
    source: "COC pp. 47, 130-131"
    run: attack -a cy -t plated --vs-vehicle berline
    dice: [15, 10, 8] # 12 + 2 + 1; 18 is halved to 9, less DR 5
    expect: {def: 15, damage: 4, vehicle_hp: 16}
  - name: a vehicle of another model is not the driver's own
    steps:
      - {run: attack -a cy -t bo --vs-vehicle minivan, dice: [14, 8], expect: {def: 14, damage: 4, changes: []}}
  - name: an occupant is in the sheet's vehicle
    source: COC p. 48
    run: attack -a cy -t ada --occupant
    dice: [16] # 16 - 5, against the saloon's 12 and not her own 10
    expect: {total: 11, def: 12, outcome: miss}
  - name: a vehicle's own weapon deals whole damage, and needs no FOR
    source: COC p. 48
    run: attack -a gunner -t ada --vs-vehicle berline -w mitrailleuse-lourde --band near
    dice: [15, 2, 3, 4]
    expect: {total: 15, damage: 9, vehicle_hp: 11}
  - name: a chase takes both vehicles from the sheets, and leaves them as it found or damaged them
    source: COC pp. 47-49
    steps:
      - {run: game set bo vehicle_hp=12}
      - run: chase -a ada -t bo --mode vehicle --band contact --pursuer-rams
        dice: [12, 10, 15, 4, 15, 2] # 14 each; a ram of 17 against 14 deals 4 + 1, and costs 2
        expect: {pursuer_hp: 18, quarry_hp: 7}
      - {run: game show bo, expect: {vehicle_hp: 7}}
      - {run: game end scene}
      - {run: chase -a ada -t bo --mode vehicle --band near, dice: [12, 10], expect: {pursuer_hp: 18, quarry_hp: 7}}
  - name: a shot between two rounds counts once
    source: COC p. 48
    steps:
      - {run: "chase -a ada,cy -t bo --mode vehicle --band contact", dice: [12, 10]}
      - {run: attack -a cy, dice: [18, 8], expect: {def: 14, damage: 4, vehicle_hp: 16}}
      - {run: game show bo, expect: {vehicle_hp: 16}}
      - {run: chase, dice: [12, 10], expect: {quarry_hp: 16}}
      - {run: game show bo, expect: {vehicle_hp: 16}}
  - name: a driver with no vehicle takes a passenger's
    steps:
      - {run: game set ada vehicle_hp=9}
      - {run: "chase -a cy,ada -t bo --mode vehicle --band near", dice: [12, 10], expect: {pursuer_hp: 9}}
  - name: typed hit points make the vehicle nobody's
    steps:
      - {run: chase -a ada -t bo --mode vehicle --band near --quarry-hp 6 --quarry-damage 2, dice: [12, 10], expect: {quarry_hp: 4}}
      - {run: game show bo, expect: {vehicle_hp: 20}}
  - name: a wreck starts no chase
    steps:
      - {run: game set bo vehicle_hp=0}
      - {run: chase -a ada -t bo --mode vehicle --band near, error: wrecked}
      - {run: defi -a ada -t bo --kind chase --gauge 10 --vehicles --attacker-bid 1 --defender-bid 1, error: wrecked}
      - {run: chase -a ada -t bo --mode vehicle --band near --quarry-vehicle minivan, dice: [12, 10], expect: {quarry_hp: 30}}
  - name: "transporteur/robustesse: the sheet's vehicle has twice its hit points"
    source: COC p. 126
    steps: [{run: game show frank, expect: {vehicle_hp: 40}}]
  - name: a scrape in a défi comes off the vehicle
    source: COC p. 143
    steps:
      - run: defi -a rider -t ada --kind chase --gauge 10 --vehicles --attacker-bid 4 --defender-bid 1
        dice: [4, 10, 5, 3] # 4 + 4 + 5 against 10 + 1 + 2; row 9
        expect: {outcome: ongoing, tables.0.vehicle_damage: 3}
      - {run: game show rider, expect: {hp: 30, vehicle_hp: 2}}
      - {run: defi --attacker-bid 4 --defender-bid 1, dice: [4, 10, 5, 2], expect: {outcome: defender}}
      - {run: game show rider, expect: {vehicle_hp: 0}}
  - name: the odds of a défi know that a scrape stops a vehicle with 1 HP
    source: "COC pp. 48, 137, 143"
    steps:
      - {run: game set rider vehicle_hp=1}
      # A 1 is an accident, which loses 2/3 + (9/20 + 11/20 × 14/20) / 3 = 0.945 of the time. A 3 is an incident:
      # 2/6 × 2/20 + 3/6 × 4/20 + 1/6 for the scrape = 0.3. Four other pairs of d20s lose by 11.
      - run: defi -a rider -t ada --kind chase --gauge 10 --vehicles --attacker-bid 3 --defender-bid 1
        odds: {defender: 0.07225} # (0.945 + 0.3) / 20 + 4/400
  - name: outside a chase, a driver's DEX and evasion count as they do in one
    source: "COC pp. 25, 47-48, 126"
    sheets:
      cy: {family: action, hp_max: 30, stats: {FOR: 14}, weapons: pistolet-lourd}
      bo: {family: action, hp_max: 30, stats: {DEX: 14}, vehicle: berline}
      tom: {family: action, stats: {DEX: 14}, vehicle: auto-sport, paths: {pilotage: 2, transporteur: 1}}
    steps:
      - {run: attack -a cy -t bo --occupant, dice: [3], expect: {def: 14}}
      - {run: attack -a cy -t tom --vs-vehicle auto-sport, dice: [3], expect: {def: 18}} # 13 + 2 + 2 + 1
      - {run: attack -a cy -t tom --occupant, dice: [3], expect: {def: 18}}
      - {run: attack -a cy -t tom --vs-vehicle berline, dice: [3], expect: {def: 16}} # not his own
      - {run: attack -a cy -t tom --vs-vehicle berline --vs-use vehicule-personnel, dice: [3], expect: {def: 17}}
      # 5 + 2 + 4 + 5 + 1 against 12 + 2 + 2
      - {run: chase -a tom -t bo --mode vehicle --band near, dice: [5, 12], expect: {events.0.value: 1}}
  - name: a shot during a chase défi takes its zone's modifier
    source: COC p. 142
    steps:
      - run: "defi -a ada,cy -t bo --kind chase --gauge 10 --vehicles --attacker-bid 2 --defender-bid 1"
        dice: [10, 8] # 14 against 13
        expect: {gauge: 9}
      - {run: attack -a cy, dice: [19, 6], expect: {total: 14, def: 14, vehicle_hp: 17}}
      - {run: game show bo, expect: {vehicle_hp: 17}}
      - {run: attack -a cy -t bo, dice: [19], expect: {total: 9, def: 14}} # and -5 for an occupant
      - {run: attack -a ada, dice: [9, 8], expect: {dice.0.sides: 12, crash: false}} # 8 + 2 to keep the road
      - {run: attack -a cy -t rider, dice: [3], expect: {total: 3}} # he is no part of it
      - {run: defi --attacker-bid 2 --defender-bid 1, dice: [8, 10], expect: {gauge: 12}}
      - {run: attack -a cy -t bo, error: out of this weapon}
      - {run: attack -a cy -t bo --band near, dice: [12], expect: {total: 2}}
  - name: on foot, only the pursuer can shoot from afar
    source: COC p. 142
    steps:
      - {run: defi -a cy -t ada --kind chase --gauge 12 --attacker-bid 1 --defender-bid 1, dice: [10, 10]}
      - {run: attack -a cy -t ada, dice: [12], expect: {total: 7}}
      - {run: attack -a ada -t cy, error: out of this weapon}
