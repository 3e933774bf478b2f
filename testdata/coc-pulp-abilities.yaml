# The pulp chapter's abilities and its own rules, through sheets.
pack: coc-pulp
sheets:
  # 7 luck, 4 recovery points, DEF 10, +1 CON
  john: {family: action, level: 5, hp_max: 30, stats: {CON: 12}, base_attack: {melee: 0, ranged: 0}, weapons: pistolet-moyen}
  novice: {family: action, stats: {CHA: 14}}
  hardy: {family: action, hp_max: 20, traits: vitalite}
  herbalist: {profile: herboriste, level: 7, stats: {CHA: 14}, paths: {magie-des-elixirs: 4, medecine: 4}} # 9 mana
  sorcerer: {profile: sorcier, level: 3, base_attack: {magic: 0}, paths: {sombre-magie: 2, langues: 2}}
  thug: {def: 12, hp_max: 40, mods: {CON: 8}, attacks: {sabre: {mod: 2, damage: 1d8, kind: melee}}}
  villain: {def: 12, hp_max: 40, mods: {CON: 8}, paths: {mechant-pulp: 3}, attacks: {sabre: {mod: 2, damage: 1d8, kind: melee}}}
  one: {like: gros-bras-pulp}
  two: {like: gros-bras-pulp}
  three: {like: gros-bras-pulp}
  demon: {like: demon-invoque}
cases:
  - name: chance-insolente gives a point for each rank
    source: COC p. 86
    steps:
      - {run: game show novice john, expect: {novice.luck: 5, john.luck: 7}} # 2 + 2 + 1, and 2 + 5
  - name: esquive-heroique and esquive-desarmee give 2 and 5 DEF
    source: COC p. 86
    steps:
      - {run: attack -a thug -t john --vs-use moins-arme, dice: [2], expect: {def: 12}}
      - {run: attack -a thug -t john --vs-use desarme, dice: [2], expect: {def: 15}}
  - name: sens-du-sacrifice serves once a round
    source: COC p. 86
    steps:
      - {run: attack -a thug -t john --vs-use sens-du-sacrifice, dice: [10, 4], expect: {hp: 26}}
      - {run: attack -a thug -t john --vs-use sens-du-sacrifice, error: no use}
  - name: d-un-cheveu is kept by a miss, and stops one critical
    source: COC p. 86
    steps:
      - {run: attack -a thug -t john --vs-use d-un-cheveu, dice: [2], expect: {outcome: miss}}
      - {run: attack -a thug -t john --vs-use d-un-cheveu, dice: [20, 5], expect: {damage: 0}}
      - {run: attack -a thug -t john --vs-use d-un-cheveu, error: no use}
  - name: demi-mal halves an attack for a point, which a miss keeps
    source: COC p. 86
    steps:
      - {run: attack -a thug -t john --vs-use demi-mal, dice: [2]}
      - {run: attack -a thug -t john --vs-use demi-mal, dice: [10, 7], expect: {damage: 3}}
      - {run: game show john, expect: {luck: 6}}

  - name: baroud-d-honneur lets a hero at 0 HP attack on the full die, whatever the conditions
    source: COC p. 87
    steps:
      - {run: game set john hp=0 conditions+=blinded}
      - {run: last-stand -a john, dice: [2]}
      - {run: attack -a john -t thug, dice: [12, 3], expect: {dice.0.sides: 20, total: 12, damage: 3}}
      - {run: attack -a thug -t john, dice: [7], expect: {def: 10, outcome: miss}}
      - {run: game end scene}
      - {run: attack -a john -t thug, error: cannot}
  - name: a last stand ends with its rounds
    source: COC p. 87
    steps:
      - {run: game set john hp=0}
      - {run: last-stand -a john, dice: [2]}
      - {run: game show john, expect: {conditions.baroud.rounds: 2}}
  - name: each wound in a last stand calls for a test against 10 and the damage
    source: COC p. 87
    steps:
      - {run: game set john hp=0}
      - {run: last-stand -a john, dice: [6]}
      - {run: attack -a thug -t john, dice: [10, 4, 13]} # 13 + 1 against 14
      - {run: attack -a john -t thug, dice: [11], expect: {outcome: miss}}
      - {run: damage -t john --damage 4, dice: [12]}
      - {run: attack -a john -t thug, error: cannot}
  - name: a failed hold-on ends the last stand
    source: COC p. 87
    steps:
      - {run: game set john unconscious=true}
      - {run: last-stand -a john, dice: [6]}
      - {run: hold-on -a john --taken 4, dice: [13], expect: {outcome: holds}}
      - {run: attack -a john -t thug, dice: [11], expect: {outcome: miss}}
      - {run: hold-on -a john --taken 4, dice: [12], expect: {outcome: collapses}}
      - {run: attack -a john -t thug, error: cannot}

  - name: serrer-les-dents lasts the fight, for one recovery point
    source: COC p. 85
    steps:
      - {run: game set john wounded=yes}
      - {run: attack -a john -t thug --use serrer-les-dents, dice: [5], expect: {dice.0.sides: 20}}
      - {run: test -a john -s int, dice: [5], expect: {dice.0.sides: 20}}
      - {run: game end scene}
      - {run: test -a john -s int, dice: [5], expect: {dice.0.sides: 12}}
      - {run: test -a john -s int --use dents-serrees, dice: [5], expect: {dice.0.sides: 20}}
      - {run: power serrer-les-dents -a john}
      - {run: test -a john -s int, dice: [5], expect: {dice.0.sides: 20}}
      - {run: game show john, expect: {pr: 2}}
  - name: with vitalite, a recovery point still gives the full hit points and no more
    source: COC pp. 10, 85
    steps:
      - {run: game set hardy hp=3}
      - {run: game end day}
      - {run: rest -a hardy, dice: ["..."], expect: {regained: 0}}
      - {run: breather -a hardy, expect: {regained: 17, hp: 20}}
  - name: poussee-d-adrenaline-pulp costs a luck point
    source: COC p. 87
    steps:
      - {run: attack -a john -t thug --use adrenaline, dice: [5]}
      - {run: game show john, expect: {luck: 6}}
  - name: plus-de-munitions cancels one misfire a fight, and costs nothing without one
    source: COC p. 87
    steps:
      - {run: attack -a john -t thug --use plus-de-munitions, dice: [3], expect: {outcome: miss}}
      - {run: attack -a john -t thug --bonus 10 --use plus-de-munitions, dice: [2, 4], expect: {outcome: hit, damage: 4}}
      - {run: game show john, expect: {luck: 6}}
      - {run: attack -a john -t thug --use plus-de-munitions, error: no use}

  - name: second-role is taken out by a critical, with no damage roll
    source: COC p. 87
    run: attack -a john -t one
    dice: [20]
    expect: {hp: 0}
  - name: a critical with the fists knocks a minor NPC out
    source: COC p. 87
    run: attack -a john -t one -w mains-nues
    dice: [20]
    expect: {hp: 6, wound: knocked-out}
  - name: a plain hit on a minor NPC deals its damage
    source: COC p. 87
    run: attack -a john -t one
    dice: [12, 2]
    expect: {hp: 4}
  - name: a spell's critical takes a minor NPC out too
    source: COC p. 87
    steps:
      - {run: fantasy-spell -a sorcerer -t one --rank 1 --damage 1 --critical}
      - {run: game show one, expect: {hp: 0}}
  - name: a heroic success is one point and one d6, for all the minor NPCs named
    source: COC p. 87
    steps:
      - {run: "heroic-success -a john -t one,two,three", dice: [2]}
      - {run: game show john one two three, expect: {john.luck: 6, one.hp: 0, two.hp: 0, three.hp: 6}}
      - {run: "heroic-success -a john -t three,thug", error: single major foe}

  - name: insaisissable stops one attack a fight
    source: COC p. 88
    steps:
      - {run: attack -a john -t villain --vs-use insaisissable, dice: [15, 15], expect: {outcome: miss}}
      - {run: attack -a john -t villain --vs-use insaisissable, error: no use}
  - name: bien-entoure gives 5 DEF, and porteur-de-poisse the worst of two dice
    source: COC p. 88
    run: attack -a john -t villain --vs-use sbires
    dice: [19, 16]
    expect: {def: 17, total: 16}
  - name: each luck point spent against a villain gives him a jinx point
    source: COC p. 88
    steps:
      - {run: attack -a john -t villain --luck needed, dice: [8, 5, 3]}
      - {run: attack -a villain -t john --vs-use demi-mal, dice: [10, 4]}
      - {run: attack -a john -t thug --luck needed, dice: [5, 3]}
      - {run: game show villain, expect: {poisse: 2}}
  - name: coup-de-poisse takes 10 for a point
    source: COC p. 88
    steps:
      - {run: game set villain poisse=1}
      - {run: attack -a john -t villain --vs-use poisse, dice: [19, 16], expect: {total: 6}}
      - {run: game show villain, expect: {poisse: 0}}

  - name: inutile-de-resister holds for the scene, and a captor's critical knocks out
    source: COC pp. 88-89
    steps:
      - {run: game set john conditions+=capture}
      - {run: attack -a john -t thug, dice: [14], expect: {outcome: miss}}
      - {run: brawl -a john -t one --natural 15 --effect prone, error: captured}
      - {run: attack -a thug -t john, dice: [5, 3], expect: {outcome: hit, hp: 30, temporary: 3}}
      - {run: attack -a thug -t john, dice: [20, 3, 13, 2]} # 13 + 1 against 15
      - {run: attack -a john -t thug, error: cannot}

  - name: a magic attack's dice do not explode, and a weapon's do
    source: COC p. 89
    steps:
      - {run: attack -a sorcerer -t thug --stat magic --damage 2d6+3, dice: [13, 6, 1], expect: {damage: 10}}
      - {run: attack -a john -t thug, dice: [12, 8, 1], expect: {damage: 9}}
  - name: nobody casts above their rank
    source: COC p. 89
    steps:
      - {run: fantasy-spell -a sorcerer --rank 3, error: at rank 2}
      - {run: fantasy-spell -a sorcerer --rank 2, expect: {spent: 2}}
  - name: elixirs hold their mana until the day is over, and are 2 a rank in all
    source: COC p. 93
    steps:
      - {run: elixirs -a herbalist --doses 6}
      - {run: fantasy-spell -a herbalist --rank 2}
      - {run: game end scene}
      - {run: game show herbalist, expect: {mana: 3}}
      - {run: elixirs -a herbalist --doses 3, error: a day at most}
      - {run: game end day}
      - {run: game show herbalist, expect: {mana: 9}}
  - name: nature-du-demon-invoque halves all but magic
    source: COC p. 93
    steps:
      - {run: attack -a john -t demon, dice: [17, 7], expect: {damage: 3}}
      - {run: damage -t demon --damage 7 --type magique, expect: {damage: 7}}
      - {run: fantasy-spell -a sorcerer -t demon --rank 1 --damage 7, expect: {damage: 7}}
