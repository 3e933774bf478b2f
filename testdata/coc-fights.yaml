pack: coc
sheets:
  ada: {hp_max: 1, def: 11, init: 12, npc: false, attacks: {claw: {mod: 0, damage: 1}}}
  bob: {hp_max: 1, def: 11, init: 10, attacks: {claw: {mod: 0, damage: 1}}}
  twin: {hp_max: 9, def: 10, init: 14, attacks: {fist: {mod: 0, damage: 3}, claw: {mod: 0, damage: 2, count: 2}}}
  rock: {hp_max: 5, def: 10, dr: 5, attacks: {claw: {mod: 0, damage: 2}}}
  stone: {hp_max: 5, def: 10, dr: 5, attacks: {claw: {mod: 0, damage: 2}}}
  jaws: {hp_max: 1, def: 10, init: 20, attacks: {claw: {mod: 0, damage: 1}}, abilities: [maintenir-sa-proie]}
  prey: {hp_max: 20, def: 10, init: 11, npc: false, attacks: {claw: {mod: 0, damage: 1}}}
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
  - name: "fight: a grab ends when an ally fells its holder"
    source: p. 306
    run: fight prey ada vs jaws bob --focus first --vs-focus first --rounds 1
    dice: [12, 12, 2, 2] # the jaws hold, ada fells them, and no d4 comes before the last two attacks
    expect: {hp_lost: 1, vs_down: 1}
  - name: "fight: a grab outlasts the fall of its holder's twin"
    source: p. 306
    run: fight prey vs jaws:2 --rounds 2
    dice: [2, 12, 3, 12, 2, 2, 2] # 1 from the bite, then a d4 at each of the prey's turns
    expect: {attacks.1.by: jaws-2, attacks.2.on: jaws-1, hp_lost: 6}
  - name: "fight: a grab from the table ends with its holder, even a renamed one"
    source: p. 306
    steps:
      - {run: game add jaws --count 1}
      - {run: attack -a jaws-1 -t prey, dice: [12]}
      - {run: game rename jaws-1 croc}
      - {run: fight prey ada vs croc bob --focus first --vs-focus first --rounds 1, dice: [2, 12, 2, 2], expect: {hp_lost: 0}}
      - {run: attack -a ada -t croc, dice: [12]}
      - {run: game show prey, expect: {conditions: []}}
  - name: "fight: a taunt hinders attacks on whoever made it, and none on a twin"
    source: p. 21
    sheets:
      jeer: {hp_max: 9, def: 10, init: 1, attacks: {claw: {mod: 0, damage: 1}}, paths: {discours: 2}}
      prey: {hp_max: 20, def: 10, init: 11, npc: false, attacks: {claw: {mod: 0, damage: 1}}}
    steps:
      - {run: game add jeer --count 2}
      - {run: power provocation -a jeer-2 -t prey, dice: [12, 8], expect: {outcome: success}}
      - {run: fight prey vs jeer-1 jeer-2 --rounds 1, dice: [12, 2, 2], expect: {attacks.0.on: jeer-1, attacks.0.hp: 8}}
      - {run: fight prey vs jeer-2 jeer-1 --rounds 1, dice: [12, 2, 2], expect: {attacks.0.on: jeer-2, attacks.0.hp: 9}}
      - {run: game set jeer-2 hp=8}
      - {run: fight prey vs jeer-1 jeer-2 --rounds 1, dice: [12, 2, 2], expect: {attacks.0.on: jeer-2, attacks.0.hp: 8}}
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
