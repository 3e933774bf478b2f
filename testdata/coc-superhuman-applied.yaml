pack: coc-superhuman
sheets:
  mur: {family: action, hp_max: 90, def: 30, stats: {FOR: 14, CON: 18}}
  roc: {family: action, hp_max: 90, def: 30, stats: {CON: 18}}
  heros: {profile: superheros-endo, level: 3, hp_max: 30, stats: {DEX: 18}}
cases:
  - name: a fey who takes the whole turn shoots with the d20
    source: COC p. 171
    sheets:
      fee: {profile: dryade, paths: {voile: 1}}
      mur: {family: action, hp_max: 90, def: 30, stats: {FOR: 14, CON: 18}}
    steps:
      - {run: attack -a fee -t mur -w pistolet-leger, dice: [9], expect: {dice.0.sides: 12}}
      - {run: attack -a fee -t mur -w pistolet-leger --use tir-applique, dice: [9], expect: {dice.0.sides: 20}}
      - {run: game set fee conditions+=ralenti}
      - {run: attack -a fee -t mur -w pistolet-leger --use tir-applique, error: cannot do that}
  - name: a werewolf of rank 5 falls 10 m less, as a beast
    source: COC p. 181
    sheets: {g: {profile: loup-garou, level: 8, hp_max: 60, paths: {loup-garou: 5}}}
    steps:
      - {run: fall -a g --height 3 --no-test, dice: [2, 20], expect: {damage: 2}}
      - {run: game set g conditions+=hybride}
      - {run: fall -a g --height 12 --no-test, dice: [], expect: {damage: 0}}
  - name: a victim who lives keeps the loss of FOR, and regains a point a day
    source: COC pp. 188, 191
    sheets:
      v: {profile: vampire, paths: {vampire: 1}}
      mur: {family: action, hp_max: 90, def: 30, stats: {FOR: 14, CON: 18}}
    steps:
      - {run: drink-blood -a v -t mur --rounds 1, dice: [5], expect: {strength: 9, changes: [{who: mur, key: for-drainee, after: 5}]}}
      - {run: test -a mur -s for, dice: [10], expect: {total: 9}}
      - {run: game end day}
      - {run: test -a mur -s for, dice: [10], expect: {total: 10}}
      - {run: drink-blood -a v -t mur, dice: [5, 5], expect: {outcome: drained, rounds: 2}}
  - name: a creature's drained FOR is its own
    source: COC p. 188
    sheets: {v: {profile: vampire, paths: {vampire: 1}}}
    steps:
      - {run: game add soldat --count 2}
      - {run: drink-blood -a v -t soldat-1 --rounds 1, dice: [5], expect: {strength: 7}}
      - {run: drink-blood -a v -t soldat-1 --rounds 1, dice: [1], expect: {strength: 6}}
      - {run: drink-blood -a v -t soldat-2 --rounds 1, dice: [1], expect: {strength: 11}}
  - name: a young vampire is held to rank 3
    source: COC p. 190
    sheets:
      a: {profile: vampire, level: 6, paths: {vampire: 4}, abilities: vampire-jeune}
      b: {profile: vampire, level: 6, paths: {vampire: 3}, abilities: vampire-nouveau-ne}
      c: {profile: vampire, level: 6, paths: {vampire: 5}, abilities: vampire-confirme}
    steps:
      - {run: game show a, expect: {age_rank: 3}}
      - {run: game show b, expect: {age_rank: 2}}
      - {run: game show c, expect: {age_rank: 4}}
  - name: a soul costs a hit point until it is reaped, and a sixth gives all luck back
    source: COC pp. 163-164
    sheets: {d: {profile: demon, luck: 3, paths: {demon: 1}}}
    steps:
      - {run: game show d, expect: {hp_max: 10}}
      - {run: power acheter-une-ame -a d}
      - {run: power acheter-une-ame -a d}
      - {run: game show d, expect: {hp_max: 8}}
      - {run: game set d luck=0}
      - {run: power recolter-une-ame -a d}
      - {run: game show d, expect: {hp_max: 9, ames: 2, luck: 0}}
      - {run: game set d ames=5}
      - {run: power recolter-une-ame -a d, expect: {changes.1: {key: luck, after: 3}, changes.2: {key: ames, after: 6}}}
  - name: a demon's luck spoils a test that is not made on it
    source: COC p. 163
    sheets:
      d: {profile: demon, level: 2, luck: 3, paths: {demon: 1}}
      roc: {family: action, hp_max: 90, def: 30, stats: {CON: 18}}
    run: test -a roc -s int --use destin-tragique
    dice: [15]
    expect: {total: 5, changes: [{who: d, key: luck, after: 2}]}
  - name: flames go out by their die, whatever DR takes from it
    source: COC p. 209
    sheets: {d: {family: action, hp_max: 30, dr: 3, stats: {DEX: 20}}}
    steps:
      - {run: game set d conditions+=embrase-par-projectile}
      - {run: game next, dice: [5]}
      - {run: game show d, expect: {hp: 28, conditions: [{name: embrase-par-projectile}]}}
  - name: a power that is not limited takes one mutant point for the scene, which gives them back
    source: COC p. 199
    sheets:
      m: {profile: mutant-exo, level: 2, stats: {PER: 12}, paths: {exogene: 2, incendieur: 2}, abilities: fatigue-mutante}
      mur: {family: action, hp_max: 90, def: 30, stats: {FOR: 14, CON: 18}}
    steps:
      - {run: power projectile-de-feu -a m -t mur, dice: [5], expect: {changes: [{who: m, key: points-de-mutant, before: 3, after: 2}]}}
      - {run: power projectile-de-feu -a m -t mur, dice: [5]}
      - {run: game show m, expect: {points-de-mutant: 2}}
      - {run: game end scene}
      - {run: game show m, expect: {points-de-mutant: 3}}
      - {run: game set m points-de-mutant=0}
      - {run: power projectile-de-feu -a m -t mur, dice: [5], error: mutant point}
  - name: combo points are each foe's own, and each suffers one final attack
    source: COC p. 199
    sheets:
      m: {profile: mutant-endo, level: 8, paths: {endogene: 5}}
      mur: {family: action, hp_max: 90, def: 30, stats: {FOR: 14, CON: 18}}
      roc: {family: action, hp_max: 90, def: 30, stats: {CON: 18}}
    steps:
      - {run: attack -a m -t mur, dice: [2]}
      - {run: attack -a m -t mur, dice: [2], expect: {changes: [{who: m, key: combo, after: 2}]}}
      - {run: attack -a m -t roc, dice: [2], expect: {changes: [{who: m, key: combo, after: 1}]}}
      - {run: attack -a m -t mur -m 0 --use attaque-finale-endo, dice: [2], expect: {total: 4}}
      - {run: attack -a m -t mur --use attaque-finale-endo, error: does nothing}
      - {run: attack -a m -t roc -m 0 --use attaque-finale-endo, dice: [2], expect: {total: 3}}
  - name: a superhero at 0 HP passes out on a natural 2, and not on a 3
    source: COC p. 222
    steps:
      - {run: game set heros hp=3}
      - {run: damage -t heros --damage 5, dice: [11], expect: {changes.2.after: [{name: debout-a-0-pv}]}}
      - {run: test -a heros -s int, dice: [3]}
      - {run: game show heros, expect: {unconscious: false}}
      - {run: test -a heros -s int, dice: [2]}
      - {run: game show heros, expect: {unconscious: true}}
      - {run: game end scene}
      - {run: game show heros, expect: {unconscious: false, hp: 1, conditions: []}}
      - {run: test -a heros -s int, dice: [2]}
      - {run: game show heros, expect: {unconscious: false}}
  - name: a superhero who is healed no longer passes out on a low natural
    source: COC p. 222
    steps:
      - {run: game set heros hp=3}
      - {run: damage -t heros --damage 5, dice: [11]}
      - {run: draw-on -a heros --gift repos-surhumain}
      - {run: test -a heros -s int, dice: [1]}
      - {run: game show heros, expect: {unconscious: false}}
  - name: a superhero wakes once the rounds are over
    source: COC p. 222
    steps:
      - {run: game set heros hp=3}
      - {run: damage -t heros --damage 5, dice: [4, 1, 1], expect: {rounds: 2}}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game show heros, expect: {unconscious: true}}
      - {run: game next}
      - {run: game next}
      - {run: game show heros, expect: {unconscious: false, hp: 1}}
  - name: killing a fallen superhero takes a round for each level
    source: COC p. 223
    steps:
      - {run: finish-off -a mur -t heros, error: lies unconscious}
      - {run: damage -t heros --damage 30, dice: [3, 3]}
      - {run: finish-off -a mur -t heros, expect: {outcome: alive}}
      - {run: finish-off -a mur -t heros, expect: {outcome: alive}}
      - {run: finish-off -a mur -t heros, expect: {outcome: dead, changes: [{who: heros, key: dead, after: true}]}}
  - name: a rank that is always on counts only once its mutant point is paid, and for that scene
    source: COC p. 199
    sheets:
      m: {profile: mutant-endo, level: 3, stats: {DEX: 10, CON: 10}, paths: {endogene: 2, leviteur: 2}, abilities: fatigue-mutante}
      libre: {profile: mutant-endo, level: 3, stats: {DEX: 10, CON: 10}, paths: {endogene: 2, leviteur: 2}}
    steps:
      - {run: game show libre, expect: {def: 12}}
      - {run: game show m, expect: {def: 10, points-de-mutant: 3}}
      - {run: test -a m -s con, dice: [10], expect: {total: 15}} # the first path is free
      - {run: power levitation -a m}
      - {run: game show m, expect: {def: 12, points-de-mutant: 2}}
      - {run: game end scene}
      - {run: game show m, expect: {def: 10}}
      - {run: game set m points-de-mutant=0}
      - {run: power levitation -a m, error: mutant point}
      - {run: game show m, expect: {def: 10}}
  - name: a superhero at 0 HP passes out on a save's natural 2, and not on a 3
    source: COC p. 222
    sheets:
      heros: {profile: superheros-endo, level: 3, hp_max: 30, stats: {DEX: 18}}
      z: {family: action, abilities: morsure-lycanthrope}
    steps:
      - {run: game set heros hp=3}
      - {run: damage -t heros --damage 5, dice: [11]}
      - {run: power morsure-lycanthrope -a z -t heros, dice: [3]}
      - {run: game show heros, expect: {unconscious: false}}
      - {run: power morsure-lycanthrope -a z -t heros, dice: [2]}
      - {run: game show heros, expect: {unconscious: true}}
  - name: a superhero at 0 HP passes out on a second attack, and makes none after a first that is as low
    source: COC p. 222
    sheets:
      heros: {profile: superheros-endo, level: 3, hp_max: 30, luck: 3, paths: {endogene: 4, coureur: 4}}
      mur: {family: action, hp_max: 90, def: 30}
    steps:
      - {run: game set heros hp=3}
      - {run: damage -t heros --damage 5, dice: [11]}
      - {run: attack -a heros -t mur --use bolide-chanceux, dice: [5, 2]}
      - {run: game show heros, expect: {unconscious: true}}
      - {run: game undo}
      - {run: attack -a heros -t mur --use bolide-chanceux, dice: [2], expect: {0.attacks: [{natural: 2}]}}
      - {run: game show heros, expect: {unconscious: true}}
  - name: a superhero at 0 HP passes out in a series, a chase or a défi
    source: COC p. 222
    steps:
      - {run: game set heros hp=3}
      - {run: damage -t heros --damage 5, dice: [11]}
      - {run: series -a heros -t mur -s dex, dice: [10, 3, 2, 3], expect: {0.outcome: loss, 0.rounds: 2}}
      - {run: game show heros, expect: {unconscious: true}}
      - {run: game undo}
      - {run: chase -a heros -t mur --distance 30 --limit 100 --play, error: one round at a time}
      - {run: chase -a heros -t mur --distance 30 --limit 100, dice: [2, 6]}
      - {run: game show heros, expect: {unconscious: true}}
      - {run: game undo}
      - {run: defi -a mur -t heros --kind interrogation -s cha --vs-stat con --gauge 15 --attacker-bid 1 --defender-bid 1, dice: [5, 2]}
      - {run: game show heros, expect: {unconscious: true}}
  - name: a tragic fate falls only on someone of a lower level than the demon
    source: COC p. 163
    sheets:
      d: {profile: demon, level: 3, luck: 3, paths: {demon: 1}}
      petit: {family: action, level: 2}
      egal: {family: action, level: 3}
    steps:
      - {run: attack -a egal -t d --vs-use destin-tragique, error: lower level}
      - {run: test -a egal -s dex --use destin-tragique, error: lower level}
      - {run: test -a petit -s dex --use destin-tragique, dice: [15], expect: {total: 5}}
      - {run: attack -a petit -t d -m 0 --vs-use destin-tragique, dice: [15], expect: {total: 5}}
  - name: in a fight, the combo points on one wolf do not serve on the next
    source: COC p. 199
    sheets:
      m: {profile: mutant-endo, level: 8, hp_max: 60, init: 30, def: 40, stats: {FOR: 30}, paths: {endogene: 5}}
    steps:
      # Each blow kills, with 1d6 + 10. A final attack would ask for one more die.
      - {run: fight m vs loup:2, dice: [10, 1, 2, 10, 1], expect: {rounds: 2}}
  - name: in a fight, a mutant does not spend a twin's combo points
    source: COC p. 199
    sheets:
      m: {profile: mutant-endo, level: 8, hp_max: 60, init: 30, stats: {FOR: 30}, paths: {endogene: 5}}
    steps:
      - {run: "fight m:2 vs loup", dice: [1, 10, 1], expect: {rounds: 1}}
  - name: each point of modifier that a superhero gives up buys 2 ability points
    source: COC p. 221
    steps:
      - {run: character --profile superheros-endo --seed a, expect: {points: 6, mod_total: 15}}
      - {run: "character --profile superheros-endo --path capacites-extraordinaires:2 --seed a", expect: {points: 10, mod_total: 13}}
      - {run: "character --profile vampire --path capacites-extraordinaires:2", error: only a superhero}
  - name: a superhero whom a défi brings to 0 HP plays the rest a round at a time
    source: COC p. 222
    steps:
      - {run: game set heros hp=3}
      - run: defi -a heros -t mur --kind chase --gauge 10 --attacker-bid 4 --defender-bid 1 --play
        dice: [4, 10, 5, 4, 11] # a scrape for 4, and he stays up
        expect: {outcome: ongoing, rounds: 1}
      - {run: defi --attacker-bid 1 --defender-bid 1, dice: [2, 6]}
      - {run: game show heros, expect: {unconscious: true}}
      - {run: game undo}
      - {run: game undo}
      - run: defi -a heros -t mur --kind chase --gauge 10 --attacker-bid 4 --defender-bid 1 --play --rounds 1
        dice: [4, 10, 5, 4, 11]
        expect: {outcome: defender}
