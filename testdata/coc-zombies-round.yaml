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
