pack: coc-zombies
sheets:
  ana: {family: action, stats: {FOR: 10, DEX: 16}}
  bob: {family: action}
cases:
  - name: the infected turn when their rounds are over
    source: COC pp. 102-103
    steps:
      - {run: contagion -a ana --damage 10, dice: [2, 1, 1], expect: {outcome: infected, time: 2}}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game show ana, expect: {dead: false}}
      - {run: game next}
      - {run: game next}
      - {run: game show ana, expect: {dead: true, conditions: [{name: zombifie}]}}
  - name: the slain have risen by the end of the scene
    source: COC p. 103
    steps:
      - {run: game set ana dead=yes}
      - {run: contagion -a ana --slain, dice: [1]}
      - {run: game end scene}
      - {run: game show ana, expect: {conditions: [{name: zombifie}]}}
  - name: an infection of days outlasts a scene
    source: COC p. 103
    steps:
      - {run: contagion -a ana --damage 1, dice: [2, 2]}
      - {run: game end scene}
      - {run: game end day}
      - {run: game show ana, expect: {dead: false}}
      - {run: game end day, expect: {changes.0: {who: ana, key: dead, after: true}}}
  - name: of two bites, the faster turns its victim
    source: COC p. 103
    steps:
      - {run: contagion -a ana --damage 7, dice: [2, 3, 3]}
      - {run: contagion -a ana --damage 1, dice: [2, 6]}
      - {run: game end scene, expect: {changes.0: {who: ana, key: dead, after: true}}}
  - name: someone whom the GM has cured does not turn
    source: COC p. 103
    steps:
      - {run: contagion -a ana --damage 7, dice: [2, 3, 3]}
      - {run: game set ana conditions-=infecte}
      - {run: game end scene}
      - {run: game show ana, expect: {dead: false, conditions: []}}
  - name: a load above FOR leaves one action a round, until it is lightened
    source: COC p. 111
    steps:
      - {run: game set ana provisions=5 transport=3}
      - {run: burden -a ana, expect: {load: 11, changes: [{who: ana, key: conditions, after: [{name: encombre}]}]}}
      - {run: game set ana provisions=4}
      - {run: burden -a ana, expect: {load: 10, changes: [{who: ana, key: conditions, after: []}]}}
  - name: a gun that runs dry stays empty until it is reloaded, and each takes its own point
    source: COC pp. 110-111
    sheets: {ana: {family: action, stats: {FOR: 14}, weapons: [pistolet-leger, pistolet-moyen]}}
    steps:
      - {run: game set ana ammunition=3}
      - {run: attack -a ana -d 30 -w pistolet-leger, dice: [5], expect: {outcome: misfire}}
      - {run: attack -a ana -d 30 -w pistolet-leger, error: is empty}
      - {run: attack -a ana -d 30 -w pistolet-moyen, dice: [3], expect: {outcome: misfire}}
      - {run: reload -a ana}
      - {run: game show ana, expect: {empty_guns: [pistolet-leger], ammunition: 2}}
      - {run: attack -a ana -d 10 -w pistolet-moyen --use tir-continu, dice: [3], expect: {outcome: miss}}
      - {run: game set ana empty_guns-=pistolet-leger}
      - {run: game show ana, expect: {empty_guns: []}}
  - name: a makeshift weapon breaks on a natural 1, until it is replaced
    source: COC p. 114
    steps:
      - {run: attack -a ana -d 30 -w batte-de-base-ball, dice: [2]}
      - {run: attack -a ana -d 30 -w batte-de-base-ball, dice: [1], expect: {broken: true}}
      - {run: attack -a ana -d 30 -w batte-de-base-ball, error: is broken}
      - {run: game set ana broken_weapons-=batte-de-base-ball}
      - {run: attack -a ana -d 10 -w batte-de-base-ball, dice: [2], expect: {outcome: miss}}
  - name: the cocktails that are made join the gear, and leave it as they are thrown
    source: COC p. 114
    sheets: {ana: {family: action}, bob: {family: action, gear: {molotov: 1}}}
    steps:
      - {run: game set all transport=2}
      - {run: molotov -a ana, dice: [15]}
      - {run: molotov -a ana, dice: [14]}
      - {run: attack -a ana -d 30 -w molotov, dice: [9]}
      - {run: game show ana, expect: {gear: [{name: cocktail Molotov, count: 6}]}}
      - {run: molotov -a bob, dice: [14]}
      - {run: game show bob, expect: {gear: [{name: molotov, count: 3}]}}
  - name: the slain rise once their rounds have passed
    source: COC p. 103
    steps:
      - {run: game next}
      - {run: game set ana hp=0 dead=yes}
      - {run: contagion -a ana --slain, dice: [2]}
      - {run: game next}
      - {run: game show ana, expect: {conditions: [{name: infecte}, {name: sursis}]}}
      - {run: game next}
      - {run: game show ana, expect: {conditions: [{name: zombifie}]}}
  - name: in a fight, a survivor pays to keep firing
    source: COC pp. 110-111
    sheets:
      ana: {family: action, init: 30, weapons: pistolet-leger, starts: {ammunition: 2}}
      cible: {family: action, npc: true, hp_max: 1, def: 3}
    steps:
      - {run: fight ana vs cible, dice: [4, 3], expect: {rounds: 1}}
  - name: in a whole fight, a survivor with 1 point of ammunition takes a turn to reload
    source: COC p. 111
    sheets:
      ana: {family: action, init: 30, hp_max: 30, ranged: 8, weapons: pistolet-moyen, starts: {ammunition: 1}}
      cible: {hp_max: 5, def: 16, dr: 2, attacks: {claw: {mod: 0, damage: 1}}}
    steps:
      - run: fight ana vs cible
        dice: [4, 2, 2, 12, 7] # a misfire, a reload, then a hit; the foe misses twice
        expect: {outcome: win, rounds: 3, attacks.2.request: reload}
  - name: a mechanic mends his own vehicle with his path, and drives it with no flag
    source: "COC pp. 24, 111"
    sheets:
      ann: {family: action, stats: {INT: 14}, paths: {mecanique: 2}, vehicle: auto-4x4, starts: {transport: 5}}
    steps:
      - {run: game set ann vehicle_hp=10}
      - {run: mend -a ann --place workshop, dice: [9, 4], expect: {total: 15, repaired: 4}}
      - {run: game show ann, expect: {vehicle_hp: 14, transport: 4}}
      - {run: mend -a ann --place workshop --use mecanique, dice: [2], expect: {total: 8}}
      - {run: fuel -a ann, expect: {spent: 2}}
