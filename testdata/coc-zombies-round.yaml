# Checks through sheets, each worked out from the book.
pack: coc-zombies
cases:
  - name: a researcher has +2 to attack zombies alone
    source: COC p. 105
    sheets: {x: {family: action, paths: {chercheur: 3}}, z: {like: zombie}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a x -t z -w couteau, dice: [3], expect: {total: 5}}
      - {run: attack -a x -t d -w couteau, dice: [3], expect: {total: 3}}
  - name: Les idées claires adds the new INT to luck
    source: COC p. 105
    sheets: {x: {family: reflexion, stats: {INT: 14}, paths: {chercheur: 5}}}
    steps:
      - {run: game show x, expect: {luck: 5}}
  - name: a scout's DEF is the rank against zombies, and half against others
    source: COC p. 106
    sheets: {x: {family: action, paths: {eclaireur: 3}}, z: {like: zombie}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a z -t x, dice: [3], expect: {def: 13}}
      - {run: attack -a d -t x -w couteau, dice: [3], expect: {def: 12}}
  - name: a gravedigger aims at the head at -3, and runs dry on 1-4
    source: COC p. 106-107
    sheets: {x: {family: action, paths: {fossoyeur: 3}}, z: {like: zombie}}
    steps:
      - {run: attack -a x -t z -w pistolet-moyen --head, dice: [5], expect: {total: 5, outcome: miss}}
      - {run: attack -a x -t z -w pistolet-moyen --head, dice: [4, "..."], expect: {outcome: misfire}}
  - name: a gravedigger's criticals
    source: COC p. 107
    sheets: {x: {family: action, paths: {fossoyeur: 4}}, z: {like: zombie, hp_max: 40}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a x -t z -w hachette --head, dice: [18, 2, 3], expect: {damage: 7}}
      - {run: attack -a x -t d -w couteau, dice: [18, 2], expect: {damage: 2}}
      - {run: attack -a x -t d -w couteau, dice: [19, 2], expect: {damage: 4}}
  - name: a protector's companion has 2 DEF against zombies and 1 against others
    source: COC p. 108
    sheets: {p: {family: action, paths: {protecteur: 3}}, x: {family: action}, z: {like: zombie}}
    steps:
      - {run: attack -a z -t x --vs-use defenseur, dice: [3], expect: {def: 12}}
      - {run: attack -a p -t x -w couteau --vs-use defenseur, dice: [3], expect: {def: 11}}
  - name: a profiteer eats for 2d6 hit points, once a fight
    source: COC p. 108
    sheets: {x: {family: action, hp_max: 30, paths: {profiteur: 4}}}
    steps:
      - {run: game set x provisions=3 hp=10}
      - {run: power matos-soin -a x, dice: [6, 2]}
      - {run: game show x, expect: {hp: 18, provisions: 2}}
      - {run: power matos-soin -a x, error: true}
  - name: hunger lowers CON, and full hit points with it
    source: COC p. 109-110
    sheets: {x: {family: action, stats: {CON: 12}}}
    steps:
      - {run: game end day}
      - {run: game show x, expect: {hp_max: 11}}
      - {run: game end day}
      - {run: game show x, expect: {hp_max: 10}}
      - {run: test -a x -s con, dice: [10], expect: {total: 10}}
  - name: a born killer widens a gravedigger's range against zombies
    source: COC p. 10, 107
    sheets:
      x: {family: action, trait: tueur-ne, paths: {fossoyeur: 4}}
      z: {like: zombie, def: 18, hp_max: 90}
    steps:
      - {run: attack -a x -t z -w hachette --head, dice: [17, 2, 3], expect: {damage: 7}}
      - {run: attack -a x -t z -w hachette --head -b 1, dice: [16, 2], expect: {damage: 2}}
  - name: a gravedigger's range adds to neither a rapier's nor a surgeon's
    source: COC p. 25, 28, 107
    sheets:
      x: {family: action, paths: {fossoyeur: 4, medecine: 4}}
      y: {family: action, paths: {fossoyeur: 4}}
      d: {family: action, hp_max: 90, def: 12, stats: {CON: 30}}
    steps:
      - {run: attack -a x -t d -w couteau, dice: [17, 2], expect: {damage: 2}}
      - {run: attack -a x -t d -w couteau, dice: [18, 2, 3], expect: {damage: 7}}
      - {run: attack -a y -t d -w rapiere, dice: [18, 2], expect: {damage: 2}}
      - {run: attack -a y -t d -w rapiere, dice: [19, 2], expect: {damage: 4}}
  - name: a bite is no weapon to a super-soldier
    source: COC p. 115, 124
    sheets:
      s: {family: action, hp_max: 40, paths: {super-soldat: 3}}
      z: {like: zombie}
    steps:
      - {run: attack -a z -t s, dice: [10, 2], expect: {damage: 3}}
  - name: the dark does not blind a zombie
    source: COC p. 115, 117
    sheets:
      z: {like: zombie}
      h: {family: action, abilities: [zhomme]}
      d: {family: action, hp_max: 90, def: 12, stats: {CON: 30}}
    steps:
      - {run: attack -a z -t d --light dark, dice: [5], expect: {total: 9}}
      - {run: attack -a h -t d -w couteau --light dark, dice: [5], expect: {total: 5}}
  - name: throwing a grenade ends the chameleon treatment
    source: COC p. 105
    sheets:
      x: {family: action}
      z: {like: zombie}
    steps:
      - {run: game set x conditions+=cameleon}
      - {run: blast -a x -t z -w grenade-defensive, dice: ["..."]}
      - {run: game show x, expect: {conditions: []}}
  - name: a zombie gains 5 from the sixth round of a chase
    source: COC p. 115
    sheets:
      z: {like: zombie}
      x: {family: action}
    steps:
      - {run: chase -a z -t x --distance 30 --limit 100 --play --rounds 6,
        dice: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 12], expect: {distance: 20}}
