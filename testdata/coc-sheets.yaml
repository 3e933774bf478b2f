pack: coc
sheets:
  claire:
    profile: inspecteur
    stats: {FOR: 10, DEX: 14, CON: 12, INT: 15, PER: 13, CHA: 11}
    weapons: [pistolet-moyen]
    armour: gilet-pare-balle
  veteran: {family: action, level: 5, base_attack: {melee: 4}, stats: {FOR: 16, DEX: 8, CON: 14, CHA: 6}, weapons: [hachette]}
  rolled: {family: action, level: 4, hit_dice: [1, 10], stats: {CON: 14}}
  frail: {family: reflexion, level: 3, stats: {CON: 6}}
  ancient: {family: action, level: 12, stats: {CON: 12}}
  sniper: {profile: inspecteur, level: 5, stats: {DEX: 10}}
  given: {profile: inspecteur, stats: {DEX: 14}, def: 19, hp_max: 30, ranged: 7, weapons: pistolet-moyen}
  garde: {mods: {FOR: 1}, def: 12, init: 11, hp_max: 9, attacks: {fusil: {mod: 3, damage: 1d10+1}}}
  loup: {like: wolf}
  thug: {hp_max: 9, attacks: {pistolet-moyen: {mod: 3, damage: 1d8+3}}}
  chief: {like: flic, attacks: {matraque: {mod: 3, damage: 1d4+3}}}
cases:
  - {name: a sheet gives a test its modifier, source: COC p. 13, run: test --as claire --stat int, dice: [8], expect: {total: 10}}
  - {name: a vest hinders DEX, source: COC p. 32, run: test --as claire --stat dex, dice: [8], expect: {total: 8}}
  - {name: a typed modifier replaces the base and a bonus adds, run: test --as claire --stat int --mod 5 --bonus 1, dice: [8], expect: {total: 14}}
  - {name: a test with a sheet must say what is tested, run: test --as claire, error: --stat is missing}
  - {name: a starred characteristic keeps the best of two, source: COC p. 294, run: test --as loup --stat per, dice: [3, 11], expect: {total: 13}}
  - {name: an opposed test reads both sheets, run: opposed --as veteran --target garde --stat for, dice: [10, 10], expect: {total: 13, vs_total: 11}}

  - {name: hit points are the full die and CON, source: COC p. 13, run: roll @hp_max --as claire, expect: {total: 9}}
  - {name: even levels add the die and odd ones CON, source: COC p. 16, run: roll @hp_max --as veteran, expect: {total: 28}} # 12 + 6 + 2 + 6 + 2
  - {name: rolled hit dice replace the fixed ones, source: COC p. 16, run: roll @hp_max --as rolled, expect: {total: 25}} # 12 + 1 + 2 + 10
  - {name: a negative CON comes off the die, source: COC p. 16, run: roll @hp_max --as frail, expect: {total: 6}} # 6 - 2, then 4 - 2
  - {name: growth slows after level 10, source: COC p. 17, run: roll @hp_max --as ancient, expect: {total: 49}} # 11 + 5 × 6 + 4 + 2 × 2
  - {name: odd levels add to the best attack, source: COC p. 17, run: roll @ranged --as sniper, expect: {total: 3}}
  - {name: armour adds to DEF and comes off initiative, source: COC p. 32, run: roll 100*@def+@init --as claire, expect: {total: 1412}}
  - {name: luck is the family's and CHA, source: COC p. 14, run: roll 10*@luck+@cha --as claire, expect: {total: 40}}
  - {name: nobody spends luck that they lack, run: test --as veteran --stat for --luck always, error: no luck point}
  - {name: luck when needed does nothing without a point, run: test --as veteran --stat for --dc 15 --luck needed, dice: [5], expect: {outcome: failure}}
  - {name: a written figure replaces the derived one, run: attack --as given --target given, dice: [11], expect: {total: 18, outcome: miss}}

  - name: an attack takes both sheets, and its damage is recorded
    run: attack --as claire --target garde
    dice: [9, 4]
    expect: {total: 12, outcome: hit, hp: 5, changes: [{who: garde, key: hp, before: 9, after: 5}]}
  - {name: a melee weapon adds FOR to both rolls, source: COC p. 14, run: attack --as veteran --target loup, dice: [4, 2], expect: {total: 11, damage: 5}}
  - {name: an NPC's rifle meets the vest, source: COC p. 32, run: attack --as garde --target claire, dice: [11, 6], expect: {total: 14, damage: 2, hp: 7}}
  - {name: a creature has the bestiary's attack, source: COC p. 307, run: attack --as loup --target veteran, dice: [7, 3], expect: {total: 9, damage: 4}}
  - {name: an NPC's weapon answers to the catalogue's English name, run: attack --as thug -w medium-pistol --def 10, dice: [10, 2], expect: {total: 13, damage: 5}}
  - {name: a creature's attack keeps its names when a sheet changes it, run: attack --as chief -w baton --def 10, dice: [10, 2], expect: {total: 13, damage: 5}}
  - {name: a vest hinders an opponent whose modifier is typed, source: COC p. 32, run: opposed --mod 0 --target claire --stat dex --vs 5, dice: [10, 10], expect: {vs_total: 13}}
  - {name: odds read the sheets too, run: test --as claire --stat int --dc 15, of: total, mean: 12.5}
