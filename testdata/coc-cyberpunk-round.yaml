# Checks through sheets, each worked out from the book.
pack: coc-cyberpunk
cases:
  - name: chrome takes CHA, and its frenzy gives +2, +1d6 and -4 DEF
    source: COC p. 233
    sheets: {x: {family: action, hp_max: 20, stats: {CHA: 12, CON: 18}, base_attack: {ranged: 1}, paths: {chrome: 1}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set x hp=4}
      - {run: damage -t x --damage 2, dice: [10]}
      - {run: attack -a x -t d --damage 1d6 --ranged, dice: [10, 2, 3], expect: {total: 13, damage: 5}}
      - {run: attack -a d -t x --damage 1d6, dice: [2], expect: {def: 6}}
  - name: the implants' frenzy gives +1 and +1
    source: COC p. 264
    sheets: {x: {family: action, hp_max: 20, stats: {CON: 18}, base_attack: {melee: 1}, paths: {cyber-implants: 2}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: damage -t x --damage 15}
      - {run: damage -t x --damage 1, dice: [11]}
      - {run: attack -a x -t d --damage 1d6, dice: [10, 2], expect: {total: 12, damage: 3}}
  - name: a test that meets 10 + rank keeps control
    source: COC p. 264
    sheets: {x: {family: action, hp_max: 20, stats: {CON: 18}, paths: {cyber-implants: 2}}}
    steps:
      - {run: damage -t x --damage 16, dice: [12]}
      - {run: game show x, expect: {conditions: []}}
  - name: a fight stops at each extra action, which cannot be a limited one
    source: COC p. 230
    sheets:
      fast: {family: action, hp_max: 30, init: 20, weapons: pistolet-moyen, stats: {FOR: 14}}
      slow: {def: 12, hp_max: 30, init: 14}
    steps:
      - {run: game start, dice: [6, 5, 1]} # 31, then 21 and 11; 15
      - {run: game order, expect: {fast.current: true, fast.rank: 31}}
      - {run: game next}
      - {run: game order, expect: {fast.current: true, fast.rank: 21}}
      - {run: attack -t slow --aim attack, error: extra action}
      - {run: game next}
      - {run: game order, expect: {slow.current: true, fast.rank: 11, fast.acted: false}}
      - {run: game next}
      - {run: game order, expect: {fast.current: true, fast.round: 1}}
      - {run: game next, dice: [1, 1]}
      - {run: game order, expect: {fast.current: true, fast.round: 2, fast.rank: 21}}
      - {run: attack -t slow --aim attack, dice: [3]}
  - name: a whole fight counts the extra actions, with one attack in each
    source: COC p. 230
    sheets:
      fast: {hp_max: 1, def: 11, init: 20, npc: false, attacks: {claw: {mod: 0, damage: 1, count: 2}}}
      slow: {hp_max: 1, def: 11, init: 3, attacks: {claw: {mod: 0, damage: 1}}}
    steps:
      - run: fight fast vs slow --rounds 1
        dice: [1, 1, 2, 2, 2, 11] # 21, then 11; 4
        expect: {outcome: loss, attacks.2.by: fast, attacks.3.by: slow}
      # The slow one has 6 at most, and so comes last. The fast one makes 3 attacks up to 29, 4 from 30 (a 6, then 4 or
      # more: 1/12) and 5 at 40 (three 6s, then 2 or more: 5/1296). All miss 11/12/8 + (1/12 - 5/1296)/16 + 5/1296/32.
      - {run: fight fast vs slow --rounds 1, odds: {win: 0.88032889660}, tolerance: 0.000001}
  - name: "abilities/telecommande: a drone acts at its rigger's initiative"
    source: COC p. 242
    sheets:
      rig: {profile: rigger, level: 2, init: 10, paths: {drones: 2}}
    steps:
      - {run: power drone-arme -a rig}
      - {run: game start, dice: [5]}
      - {run: game order, expect: {rig.rank: 15, drone-arme-1.rank: 15}}
  - name: a rush that shows a 1 leaves one attack, with the d12
    source: COC p. 230
    sheets:
      zed: {family: action, init: 10, weapons: couteau}
    steps:
      - {run: game start, dice: [2]}
      - {run: roll-initiative -a zed --adrenaline, dice: [1, 4], expect: {hasty: true}}
      - {run: attack -a zed -d 30, dice: [5], expect: {dice.0.sides: 12}}
