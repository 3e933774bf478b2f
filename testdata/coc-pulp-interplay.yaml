# Checks through sheets, each worked out from the book.
pack: coc-pulp
cases:
  - name: Chance insolente gives a point for each rank, on another sheet
    source: COC p. 86
    sheets: {x: {family: action, level: 4, stats: {CHA: 12}}}
    steps:
      - {run: game show x, expect: {luck: 7}}
  - name: the lesser weapon's dodge is for melee, and the unarmed one for shots too
    source: COC pp. 85-86
    sheets: {x: {family: action, level: 2}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t x -w couteau --vs-use desarme, dice: [2], expect: {def: 15}}
      - {run: attack -a d -t x -w arc --vs-use desarme, dice: [2], expect: {def: 15}}
      - {run: attack -a d -t x -w arc --vs-use moins-arme, error: true}
  - name: a luck point cancels a misfire, once a fight
    source: COC p. 87
    sheets: {x: {family: action}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w pistolet-moyen -u plus-de-munitions, dice: [2], expect: {outcome: miss}}
      - {run: game show x, expect: {luck: 2}}
  - name: a villain ignores one attack in a fight
    source: COC p. 88
    sheets: {v: {like: gros-bras, paths: {mechant-pulp: 1}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t v -w hachette --vs-use insaisissable, dice: [18], expect: {outcome: miss}}
      - {run: attack -a d -t v -w hachette --vs-use insaisissable, error: true}
  - name: someone in a last stand suffers no wound's d12 and no other penalty
    source: COC p. 87
    sheets: {x: {family: action, level: 5}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set x hp=0 wounded=true conditions+=effraye}
      - {run: last-stand -a x, dice: [3]}
      - {run: attack -a x -t d -w couteau, dice: [13, 2], expect: {dice.0.sides: 20, natural: 13, outcome: hit}}
      - {run: test -a x -s int, dice: [10], expect: {total: 10}}
  - name: magnetism halves any weapon that the GM calls metal
    source: COC p. 98
    sheets:
      m: {family: magie, def: 10, hp_max: 30, stats: {CON: 18}}
      g: {def: 12, hp_max: 20, attacks: {barre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: game set m conditions+=magnetisme}
      - {run: attack -a g -t m --vs-use metal, dice: [10, 7], expect: {damage: 3}}
  - name: a summoned demon is no pulp hero
    source: COC p. 93
    sheets: {g: {family: magie, level: 8, paths: {magie-du-demon: 5}}}
    steps:
      - {run: power invocation-d-un-demon -a g, dice: [2]}
      - {run: game show demon-invoque-1, expect: {luck: 0}}
  - name: "mechant-pulp/poudre-d-escampette: it ignores one attack a fight, under either name"
    source: p. 88
    sheets:
      v: {def: 10, hp_max: 20, paths: {mechant-pulp: 2}}
      p: {family: action, weapons: [poignard]}
    steps:
      - {run: attack -a p -t v --vs-use poudre-d-escampette, dice: [18], expect: {outcome: miss}}
      - {run: attack -a p -t v --vs-use insaisissable, error: no use}
  - name: "mechant-pulp/fuite-du-mechant: the free move has its own use"
    source: p. 88
    sheets:
      v: {def: 10, hp_max: 20, paths: {mechant-pulp: 1}}
    steps:
      - {run: power fuite-du-mechant -a v}
      - {run: game show v, expect: {fuite-du-mechant: 0, insaisissable: 1}}
  - name: "mechant-pulp/chair-a-canon: a minion takes the blow"
    source: p. 88
    sheets:
      v: {def: 10, hp_max: 20, paths: {mechant-pulp: 2}}
      p: {family: action, weapons: [poignard]}
    steps:
      - {run: attack -a p -t v --vs-use chair-a-canon, dice: [18, 2], expect: {damage: 0, hp: 20}}
  - name: a strangling ends when its caster falls
    source: p. 99
    sheets:
      e: {family: magie, level: 9, init: 30, hp_max: 20, stats: {INT: 16}, paths: {sombre-magie: 3}}
      m: {def: 10, init: 1, hp_max: 100}
    steps:
      - {run: power strangulation -a e -t m, dice: [12]}
      - {run: damage -t e --damage 99}
      - {run: game show m, expect: {hp: 100, conditions: []}}
  - name: only the flame of a flaming weapon meets a resistance to fire
    source: pp. 97-98
    sheets:
      e: {family: magie, level: 9, stats: {INT: 16}, paths: {magie-elementaire: 3, magie-du-metal: 2}, weapons: [epee]}
      k: {family: magie, level: 9, def: 10, hp_max: 90, stats: {CON: 30}, paths: {magie-du-metal: 5}}
      m: {def: 10, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power arme-enflammee -a e}
      - {run: attack -a e -t m, dice: [15, 4, 4], expect: {damage: 8}}
      - {run: attack -a e -t k, dice: [15, 4, 4], expect: {damage: 4}}
      - {run: attack -a e -t k, dice: [15, 4, 6], expect: {damage: 5}}
      - {run: attack -a e -t k, dice: [20, 4, 4], expect: {damage: 11}} # 8, and 8 - 5
      - {run: power flamme-du-forgeron -a e}
      - {run: attack -a e -t k, dice: [15, 4, 4], expect: {damage: 5}} # 4, and 4 + 2 - 5
  - name: the invisible can be attacked only by someone who sees them
    source: pp. 92, 97
    sheets:
      mage: {family: magie, level: 9, def: 10, hp_max: 30, stats: {INT: 16}, paths: {magie-universelle: 4}}
      seer: {family: magie, level: 9, stats: {INT: 16}, paths: {magie-de-la-divination: 2, sombre-magie: 3}, weapons: [epee]}
    steps:
      - {run: power invisibilite -a mage, dice: [2]}
      - {run: attack -a seer -t mage, error: cannot be a target}
      - {run: power strangulation -a seer -t mage, error: cannot be a target}
      - {run: attack -a seer -t mage --condition voit-l-invisible, dice: [15, 3], expect: {damage: 3}}
      - {run: power detection-de-l-invisible -a seer}
      - {run: attack -a seer -t mage, dice: [15, 3], expect: {damage: 3}}
  - name: a limited ability ends invisibility, unless it is the same spell again
    source: p. 97
    sheets:
      mage: {family: magie, level: 9, stats: {INT: 16}, reserves: {mana: 12}, paths: {magie-universelle: 4}}
    steps:
      - {run: power invisibilite -a mage, dice: [1]}
      - {run: test -a mage -s per, dice: [10]}
      - {run: power invisibilite -a mage, dice: [2]}
      - {run: game show mage, expect: {conditions: [{name: sous-invisibilite, rounds: 30}]}}
      - {run: power vol -a mage, dice: [1]}
      - {run: game show mage, expect: {conditions: [{name: vol-magique}]}}
