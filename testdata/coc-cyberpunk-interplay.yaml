# Checks through sheets, each worked out from the book.
pack: coc-cyberpunk
cases:
  - name: a gunman has +1, ignores cover and adds PER to damage
    source: COC p. 233
    sheets: {x: {family: action, stats: {PER: 16}, paths: {chrome-tireur: 2}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w pistolet-moyen --cover 5, dice: [9, 3], expect: {total: 10, damage: 6}}
  - name: dermal armour stops its rank and raises the wound's threshold
    source: COC p. 234
    sheets: {x: {family: action, hp_max: 60, stats: {CON: 12}, paths: {chrome: 2}}}
    steps:
      - {run: damage -t x --damage 18, expect: {damage: 16}}
      - {run: game show x, expect: {wounded: false}}
  - name: a troll's scores
    source: COC p. 256
    sheets: {x: {family: action, abilities: race-troll}}
    steps:
      - {run: game show x, expect: {mods.FOR: 2, mods.CON: 2, mods.CHA: -2, mods.INT: -1, mods.DEX: -1, def: 9}}
  - name: one Sleep takes the weakest first, while twice its total covers their hit points
    source: p. 258
    sheets:
      z: {profile: mage, level: 8, base_attack: {magic: 0}, stats: {INT: 10}, paths: {mage-mentale: 2}}
      big: {hp_max: 12}
      small: {hp_max: 5}
      middling: {hp_max: 6}
    steps:
      - {run: "power sommeil -a z -t big,small,middling", dice: [10, 2], expect: {total: 10}}
      - {run: game show small, expect: {conditions: [{name: sommeil-de-mage}]}}
      - {run: game show middling, expect: {conditions: [{name: sommeil-de-mage}]}}
      - {run: game show big, expect: {conditions: []}}
  - name: a choking spell ends when its caster falls
    source: p. 289
    sheets:
      z: {profile: mage, level: 8, hp_max: 30, stats: {INT: 16}, paths: {magie-toxique: 5}}
      m: {def: 10, hp_max: 100}
    steps:
      - {run: power strangulation -a z -t m, dice: [15]}
      - {run: damage -t z --damage 50}
      - {run: game show m, expect: {conditions: []}}
  - name: a perfect moment covers one turn of attacks, and the foes' turns that follow
    source: p. 255
    sheets:
      a: {profile: adepte, level: 9, init: 5, paths: {adepte-contact: 5}}
      m: {def: 40, init: 1, hp_max: 100, attacks: {epee: {mod: 20, damage: 1d8}}}
    steps:
      - {run: "game start --dice 1,1"}
      - {run: power moment-de-perfection -a a}
      - {run: game next}
      - {run: attack -a m -t a, dice: [15, "..."], expect: {outcome: miss}}
      - {run: "game next --dice 1,1"}
      - {run: attack -a a -t m, dice: [5], expect: {outcome: fumble}}
  - name: a ganger on guard halves a sneak attack, and no other blow
    source: pp. 235, 239
    sheets:
      g: {profile: ganger, level: 8, def: 10, hp_max: 60, stats: {CON: 30}, paths: {ganger-survie: 4}}
      killer: {profile: chrome, base_attack: {melee: 0}, paths: {chrome-commando: 2}, weapons: [poignard]}
      thug: {hp_max: 10, attacks: {poignard: {mod: 0, damage: 1d4}}}
    steps:
      - {run: game set g conditions+=surpris}
      - {run: attack -a killer -t g, dice: [15, 3, 4, 5], expect: {damage: 6}}
      - {run: attack -a thug -t g, dice: [15, 3], expect: {damage: 3}}
  - name: with the second vital enhancement, only a massive blow is a serious wound
    source: p. 268
    sheets:
      a: {profile: fixer, hp_max: 14, paths: {cyber-implants: 5}, implants: {renforcement-vital: 2}} # threshold 17
      b: {profile: fixer, hp_max: 14, paths: {cyber-implants: 5}, implants: {renforcement-vital: 2}}
    steps:
      - {run: damage -t a --damage 16, expect: {hp: 0}}
      - {run: game show a, expect: {wounded: false}}
      - {run: damage -t b --damage 17, expect: {hp: 0}}
      - {run: game show b, expect: {wounded: true}}
  - name: fighting form raises a commando's claws and a brawler's fists by one die
    source: pp. 235, 238, 272
    sheets:
      a: {profile: chrome, paths: {passe-athlete: 2, chrome-commando: 4}, abilities: [forme-de-combat, griffes-du-commando]}
      b: {profile: ganger, paths: {passe-athlete: 2, ganger-tribu: 2}, abilities: [forme-de-combat, gang-pugilat]}
    steps:
      - {run: attack -a a -d 10 -w mains-nues, dice: [15, 7], expect: {dice.1.sides: 8}}
      - {run: attack -a b -d 10 -w cyberdigilames, dice: [15, 7], expect: {dice.1.sides: 8}}
