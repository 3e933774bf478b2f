pack: coc-cyberpunk
sheets:
  sam: {profile: ganger, hp_max: 30, stats: {FOR: 12, DEX: 16, CON: 18}}
  mur: {profile: ganger, hp_max: 90, def: 12, stats: {CON: 18}}
  alpha:
    profile: chrome
    level: 10
    hp_max: 60
    stats: {DEX: 10, CON: 18, CHA: 18}
    paths: {chrome: 5, implants-alpha: 4}
    implants: {armure-dermale: 2, reflexes-cables: 1, reflexologiciels: 1}
cases:
  - name: a cash point adds its exploding die to DEF
    source: COC p. 232
    steps:
      - run: attack -a sam -t mur -w poignard -m 0 --vs-use cash-def
        dice: [18, 6, 1]
        expect: {outcome: miss, changes: [{who: mur, key: luck, after: 2}]}
      - {run: attack -a sam -t mur -w poignard -m 0 --vs-use cash-def, dice: [18, 5, 2], expect: {outcome: hit}}
      - {run: attack -a sam -t mur -w poignard -m 0 --vs-use cash-def --def 19, dice: [18], expect: {total: 18, outcome: miss}}
  - name: initiative in the matrix is 10, the mental attack and the rank
    source: COC pp. 239, 249
    sheets:
      neo: {profile: hacker, stats: {DEX: 8, INT: 14}, paths: {matrice: 1}}
      mage: {profile: mage, stats: {INT: 14, CHA: 18}}
    steps:
      - {run: game set all conditions+=dans-la-matrice}
      - {run: roll-initiative -a neo, dice: [2], expect: {total: 18}} # 10 + 5 + 1 + 2
      - {run: roll-initiative -a mage, dice: [2], expect: {total: 14}}
  - name: the monofilament whip deals 2d6 and DEX, and is critical on 19
    source: COC p. 251
    steps:
      - {run: attack -a sam -t mur -w fouet-monofilament, dice: [12, 2, 3], expect: {damage: 8, changes: [{who: mur, key: hp, after: 82}]}}
      - {run: attack -a sam -t mur -w fouet-monofilament -d 40, dice: [19, "..."], expect: {outcome: critical}}
  - name: the monofilament whip misses up to a natural 4
    source: COC p. 252
    steps:
      - {run: attack -a sam -t mur -w fouet-monofilament -d 2, dice: [5, 1, 1], expect: {outcome: hit}}
      - {run: attack -a sam -t mur -w fouet-monofilament -d 2, dice: [4], expect: {0.outcome: miss, 1.dc: 15}}
  - name: a patient has one medkit until hurt again
    source: COC p. 252
    steps:
      - {run: game set sam hp=10}
      - {run: medkit -a sam --grade basique, dice: [4], expect: {hp: 14}}
      - {run: game end scene}
      - {run: medkit -a sam --grade basique, error: one medkit}
      - {run: damage -t sam --damage 2}
      - {run: medkit -a sam --grade basique, dice: [3], expect: {hp: 15}}
  - name: Boost doubles the DR of dermal armour
    source: COC p. 278
    steps:
      - {run: damage -t alpha --damage 12, expect: {damage: 7}}
      - {run: power boost -a alpha --use rd, expect: {changes: [{key: boost}, {who: alpha, key: conditions, after: [{name: boost-rd, until: next-turn}]}]}}
      - {run: damage -t alpha --damage 12, expect: {damage: 2}}
  - name: Boost doubles one implant's initiative
    source: COC p. 278
    steps:
      - {run: roll-initiative -a alpha, dice: [2], expect: {total: 19}} # 10 + 6 + 1 + 2
      - {run: power boost -a alpha --use init}
      - {run: roll-initiative -a alpha, dice: [2], expect: {total: 25}}
  - name: a Terminator is rebuilt for 20,000 NY, its lost implants and a point of CON
    source: COC p. 278
    steps:
      - {run: game set alpha nyuans=40000}
      - {run: rebuild -a alpha, error: only a dead}
      - {run: game set alpha hp=0 dead=yes}
      - {run: rebuild -a alpha --value 25000, error: this costs 45000}
      - {run: rebuild -a alpha --value 10000, expect: {changes.2: {who: alpha, key: nyuans, after: 10000}}}
      - {run: game show alpha, expect: {dead: false, hp: 60}}
      - {run: test -a alpha -s con, dice: [10], expect: {total: 13}}
  - name: no mana comes back while a spell lasts
    source: COC p. 284
    sheets: {c: {profile: chaman, level: 5, stats: {CHA: 14}, paths: {magie-naturelle: 1}}}
    steps:
      - {run: game set c mana=4}
      - {run: power lien-mental -a c, expect: {changes.0: {who: c, key: mana, after: 3}}}
      - {run: game end scene}
      - {run: game show c, expect: {mana: 3}}
      - {run: game end day}
      - {run: game show c, expect: {mana: 7}}
  - name: a mage cannot recover mana in flight
    source: COC p. 284
    sheets: {m: {profile: mage, level: 5, stats: {INT: 14}, paths: {mage-combat: 4, mage-mana: 3}}}
    steps:
      - {run: power vol-du-mage -a m, dice: [3]}
      - {run: power recuperation -a m, error: no use}
  - name: a spell on another keeps mana from coming back too
    source: COC p. 284
    sheets:
      m: {profile: mage, level: 5, stats: {INT: 14}, paths: {magie-tactique: 1, mage-mana: 3}}
      ami: {profile: ganger}
    steps:
      - {run: power arme-magique -a m -t ami}
      - {run: power recuperation -a m, error: no use}
      - {run: game end scene}
      - {run: game show m, expect: {mana: 7}}
  - name: "implants-alpha/boost: it doubles what one implant adds to a score, to the threshold of a wound or to a rarer test"
    source: COC p. 278
    sheets:
      b:
        profile: chrome
        level: 10
        hp_max: 60
        npc: true
        stats: {FOR: 10, CON: 12, INT: 18, CHA: 18}
        paths: {chrome: 5, implants-alpha: 2}
        implants: {armure-dermale: 2, renforcement-musculaire: {grade: 2, points: {FOR: 6}}, systeme-pherohormonal: 1}
    steps:
      - {run: test -a b -s for, dice: [10], expect: {total: 13}}
      - {run: power boost -a b --use for}
      - {run: test -a b -s for, dice: [10], expect: {total: 16}}
      - {run: game end day}
      - {run: test -a b -s for, dice: [10], expect: {total: 13}}
      - {run: power boost -a b --use test}
      - {run: test -a b -s per --use emotions, dice: [10], expect: {total: 20}}
      - {run: game end day}
      # The armour's DR leaves 18, which is above a CON of at most 12 plus 5, and below one of at least 9 plus 10.
      - {run: damage -t b --damage 23, dice: [11], expect: {outcome: serious-wound}}
      - {run: game undo}
      - {run: power boost -a b --use seuil}
      - {run: damage -t b --damage 23, dice: [], expect: {outcome: hurt}}
  - name: no mana comes back while a summoned elemental stays
    source: COC p. 284
    sheets: {m: {profile: mage, level: 8, stats: {INT: 14}, paths: {mage-combat: 5, mage-mana: 3}}}
    steps:
      - {run: power invocation-d-un-elementaire -a m, dice: [3]}
      - {run: power recuperation -a m, error: no use}
      - {run: game end scene}
      - {run: game show m, expect: {conditions: []}}
  - name: no mana comes back while a spell with no set time lasts
    source: COC p. 284
    sheets:
      c: {profile: mage, level: 8, stats: {INT: 14}, paths: {magie-tactique: 5, mage-mana: 3}}
      ami: {profile: ganger}
    steps:
      - {run: power cercle-de-protection -a c -t ami}
      - {run: power recuperation -a c, error: no use}
      - {run: game end scene}
      - {run: game show c, expect: {conditions: []}}
  # An occupant is hit on the DEF plus the DR, p. 48.
  - name: "abilities/blindage-leger: a limousine of DEF 15, DR 5 and AGI +1 gains 2, 2 and -1"
    source: COC p. 253
    sheets: {r: {profile: ganger, hp_max: 99, stats: {DEX: 10, CON: 18}, abilities: blindage-leger}, g: {profile: ganger, stats: {DEX: 10}}}
    steps:
      - {run: attack -a g -t r --vs-vehicle limousine-vip --occupant -m 19 --damage 15, dice: [19], expect: {def: 24, damage: 8}}
      - {run: chase -a g -t r --mode vehicle --band near --pursuer-vehicle limousine-vip --quarry-vehicle limousine-vip, dice: [10, 10], expect: {events.0.value: 1}}
  - name: "abilities/blindage-moyen: a limousine of DEF 15, DR 5 and AGI +1 gains 4, 4 and -2"
    source: COC p. 253
    sheets: {r: {profile: ganger, hp_max: 99, stats: {DEX: 10, CON: 18}, abilities: blindage-moyen}, g: {profile: ganger, stats: {DEX: 10}}}
    steps:
      - {run: attack -a g -t r --vs-vehicle limousine-vip --occupant -m 19 --damage 15, dice: [19], expect: {def: 28, damage: 6}}
      - {run: chase -a g -t r --mode vehicle --band near --pursuer-vehicle limousine-vip --quarry-vehicle limousine-vip, dice: [10, 10], expect: {events.0.value: 2}}
  - name: "abilities/blindage-lourd: a limousine of DEF 15, DR 5 and AGI +1 gains 6, 6 and -3"
    source: COC p. 253
    sheets: {r: {profile: ganger, hp_max: 99, stats: {DEX: 10, CON: 18}, abilities: blindage-lourd}, g: {profile: ganger, stats: {DEX: 10}}}
    steps:
      - {run: attack -a g -t r --vs-vehicle limousine-vip --occupant -m 19 --damage 15, dice: [19], expect: {def: 32, damage: 4}}
      - {run: chase -a g -t r --mode vehicle --band near --pursuer-vehicle limousine-vip --quarry-vehicle limousine-vip, dice: [10, 10], expect: {events.0.value: 3}}
  - name: plating costs a quarter, a half or all of the vehicle's price, and a mount 2000
    source: COC p. 253
    steps:
      - {run: plating-price --price 40000 --grade 1, expect: {total: 10000}}
      - {run: plating-price --price 40000 --grade 2, expect: {total: 20000}}
      - {run: plating-price --price 40000 --grade 3, expect: {total: 40000}}
      - {run: vehicle-weapon-price --price 1500, expect: {total: 3500}}
  - name: an exoskeleton out of power costs 10, and gives no FOR
    source: COC p. 252
    sheets:
      a: {profile: chrome, base_attack: {melee: 0}, stats: {FOR: 14, DEX: 14}, armour: exosquelette-militaire, abilities: exosquelette-actif}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set a conditions+=batterie-vide}
      - {run: game show a, expect: {init_now: 4}}
      - {run: test -a a -s dex, dice: [15], expect: {total: 7}}
      - {run: test -a a -s for, dice: [10], expect: {total: 12}}
      - {run: attack -a a -t t -w poignard, dice: [10, 2], expect: {total: 12, damage: 4}}
  - name: "meta-creatures/esprit-incarne: a cure takes the place of one turn's 5 HP"
    source: COC p. 261
    sheets: {s: {def: 12, init: 25, hp_max: 30, paths: {meta-creatures: 2}}}
    steps:
      - {run: game set s hp=10 wounded=yes}
      - {run: power esprit-incarne -a s}
      - {run: game next, dice: ["..."]}
      - {run: game show s, expect: {hp: 10, wounded: false, conditions: []}}
  - name: a pro's larger cash die serves every ability that spends one
    source: COC pp. 272, 279
    sheets: {c: {profile: chrome, stats: {FOR: 10}, paths: {cyber-pro: 3, passe-athlete: 4}}}
    run: test -a c -s for --use dopage
    dice: [5, 9]
    expect: {total: 23, dice.1.sides: 10}
  - name: an adept dodges a bullet with DEX
    source: COC pp. 255-256
    sheets:
      a: {profile: adepte, base_attack: {melee: 2}, stats: {FOR: 10, DEX: 18}, paths: {adepte-prouesses-physiques: 4}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}}}
    run: attack -a g -t a
    dice: [12, 12]
    expect: {outcome: miss}
  - name: an embodied spirit is whole again by the end of the scene
    source: COC p. 261
    sheets: {s: {def: 12, hp_max: 30, paths: {meta-creatures: 2}}}
    steps:
      - {run: game set s hp=3}
      - {run: game end scene}
      - {run: game show s, expect: {hp: 30}}
  - name: a ganger hoses down only with a weapon of FOR 14 or less
    source: COC p. 238
    sheets: {x: {profile: ganger, stats: {FOR: 16}, paths: {ganger-baston: 4}}}
    run: attack -a x -d 10 -w pistolet-mitrailleur-lourd --use arroser
    error: does nothing in this roll
