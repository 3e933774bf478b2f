pack: coc
sheets:
  ada: {hp_max: 1, def: 11, init: 12, npc: false, attacks: {claw: {mod: 0, damage: 1}}}
  bob: {hp_max: 1, def: 11, init: 10, attacks: {claw: {mod: 0, damage: 1}}}
  twin: {hp_max: 9, def: 10, init: 14, attacks: {fist: {mod: 0, damage: 3}, claw: {mod: 0, damage: 2, count: 2}}}
  rock: {hp_max: 5, def: 10, dr: 5, attacks: {claw: {mod: 0, damage: 2}}}
  stone: {hp_max: 5, def: 10, dr: 5, attacks: {claw: {mod: 0, damage: 2}}}
cases:
  - name: "fight: whoever strikes first, at even chances, wins 1/2 + 1/8 + ..."
    run: fight ada vs bob
    odds: {win: 2/3, loss: 1/3}
  - name: "fight: the last round leaves a draw"
    run: fight ada vs bob --rounds 1
    odds: {win: 1/2, loss: 1/4, draw: 1/4}
  - name: "fight: it goes round by round"
    run: fight ada vs bob
    dice: [5, 6, 7, 11]
    expect: {outcome: loss, rounds: 2, down: 1, vs_down: 0, hp_lost: 1, fighters.1.hp: 1}
  - name: "fight: two claws beat one fist, and each picks its own target"
    run: fight twin vs ada bob
    dice: [11, 12]
    expect: {outcome: win, rounds: 1, attacks.0.request: attack --weapon claw, attacks.1.on: bob}
  - name: "fight: the weakest is struck first, or else the first listed"
    steps:
      - {run: fight twin vs rock bob --rounds 1, dice: [11, 2, 2], expect: {attacks.0.on: bob}}
      - {run: fight twin vs rock bob --rounds 1 --focus first, dice: [2, 2, 2], expect: {attacks.0.on: rock, outcome: draw}}
  - name: "fight: sides that cannot hurt each other stop at once"
    run: fight rock vs stone
    expect: {outcome: draw, rounds: 0}
  - name: "fight: it starts from the game as it stands, and records nothing"
    steps:
      - {run: game set twin hp=1}
      - {run: fight ada vs twin, dice: [2, 2, 10], expect: {outcome: win}}
      - {run: game show twin, expect: {hp: 1}}
  - name: "fight: a hundred fighters at most"
    run: fight loup:60 vs chien:41
    error: 100 fighters at most
  - name: "first aid in a fight leaves the patient out for its minutes"
    source: p. 43
    steps:
      - {run: game set bob hp=0}
      - {run: game start}
      - {run: first-aid -a ada -t bob, dice: [15, 2]}
      - {run: attack -a bob -t ada, error: cannot do that}
      - {run: game end scene}
      - {run: attack -a bob -t ada, dice: [2], expect: {outcome: miss}}
