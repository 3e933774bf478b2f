# Checks through sheets, each worked out from the book.
pack: coc-zombies
cases:
  - name: a researcher's lore grows by 2 a rank
    source: COC p. 105
    sheets: {x: {family: action, paths: {chercheur: 2}}}
    steps:
      - {run: test -a x -s int -u savoir-zombie, dice: [5], expect: {total: 9}}
  - name: a scout's radar and a researcher's insight add up against a zombie
    source: COC p. 105
    sheets: {x: {family: action, paths: {chercheur: 3, eclaireur: 2}}, z: {like: zombie}}
    steps:
      - {run: opposed -a x -t z -s per, dice: [5, "..."], expect: {total: 9}}
  - name: Fureteur and Débrouillard both help a search
    source: COC pp. 106-108
    sheets: {x: {family: action, paths: {eclaireur: 3, profiteur: 2}}}
    steps:
      - {run: scavenge -a x --building town-house, dice: [3, "..."], expect: {total: 10}}
  - name: a leader's orders help allies and not himself
    source: COC p. 107
    sheets: {x: {family: action, paths: {leader: 2}}, y: {family: action}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a y -t d -w couteau -u chef-de-guerre, dice: [5], expect: {total: 6}}
      - {run: attack -a d -t y -w couteau --vs-use chef-de-guerre, dice: [5], expect: {def: 11}}
      - {run: attack -a d -t x -w couteau --vs-use allie-au-contact, dice: [5], expect: {def: 12}}
  - name: a protector avenges with +2 and 1d6
    source: COC p. 108
    sheets: {x: {family: action, paths: {protecteur: 4}}, z: {like: zombie}}
    steps:
      - {run: attack -a x -t z -w hachette -u venger, dice: [9, 2, 3], expect: {total: 11, damage: 5}}
  - name: a pillar's hit points stop zombies alone
    source: COC p. 108
    sheets: {x: {family: action, level: 4, hp_max: 30, paths: {protecteur: 5}}, z: {like: zombie}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power pilier-de-la-communaute -a x}
      - {run: attack -a d -t x -w couteau, dice: [12, 3]}
      - {run: game show x, expect: {hp: 27}}
      - {run: attack -a z -t x, dice: [10, 2]}
      - {run: game show x, expect: {hp: 27}}
      - {run: attack -a z -t x, dice: [10, 2]}
      - {run: game show x, expect: {hp: 25}}
  - name: a profiteer turns luck into ammunition, and that into a critical
    source: COC p. 108
    sheets: {x: {family: action, paths: {profiteur: 4}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power reserve-de-munitions -a x}
      - {run: game show x, expect: {luck: 1, ammunition: 1}}
      - {run: attack -a x -t d -w pistolet-moyen -u matos-tir, dice: [8, 3], expect: {damage: 6}}
      - {run: game show x, expect: {ammunition: 0}}
  - name: Show time is one more attack on a zombie
    source: COC p. 107
    sheets: {x: {family: action, paths: {fossoyeur: 5}}, z: {like: zombie}}
    steps:
      - {run: attack -a x -t z -w hachette -u show-time, dice: [7, 2, 8, 3], expect: {total: 12, hits: 2, damage: 5}}
  - name: an infection runs its course during a rest
    source: COC p. 103
    sheets: {h: {family: action, level: 3, stats: {CON: 12}}, i: {family: action, level: 3, stats: {CON: 12}}}
    steps: # 4 hours for each
      - {run: contagion -a h --damage 5, dice: [9, 2, 2]}
      - {run: contagion -a i --damage 5, dice: [9, 2, 2]}
      - {run: rest -a h, dice: [5]}
      - {run: fade -a i --minutes 239}
      - {run: game show h i, expect: {h.dead: true, i.dead: false}}
      - {run: fade -a i --minutes 1}
      - {run: game show i, expect: {dead: true}}
  - name: the last survivor's death is recorded, though nobody is left to act
    source: COC p. 103
    sheets: {h: {family: action, level: 3, stats: {CON: 12}}}
    steps: # 2 rounds
      - {run: contagion -a h --damage 10, dice: [9, 1, 1]}
      - {run: game start}
      - {run: game next}
      - {run: game next}
      - {run: game show h, expect: {dead: true}}
      - {run: game next, error: nobody can act}
