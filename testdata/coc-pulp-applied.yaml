pack: coc-pulp
cases:
  - name: an illusionist may cast by CHA
    source: COC p. 96
    sheets: {a: {profile: illusionniste, level: 3, stats: {INT: 10, CHA: 16}, magic_stat: CHA, paths: {magie-des-illusions: 1}}}
    steps:
      - {run: power image-decalee -a a}
      - {run: game show a, expect: {conditions.image-decalee.rounds: 8}}
  - name: a seer may cast by PER
    source: COC p. 92
    sheets:
      a: {profile: voyante, level: 2, stats: {INT: 12, PER: 16}, magic_stat: PER, paths: {discours: 2, magie-de-la-divination: 2}}
      b: {profile: voyante, level: 2, stats: {INT: 12, PER: 16}, paths: {discours: 2, magie-de-la-divination: 2}}
    steps:
      - {run: game show a, expect: {magic: 4}}
      - {run: game show b, expect: {magic: 2}}
      - {run: power detection-de-l-invisible -a a, expect: {changes: [{key: mana}, {who: a, key: conditions, after: [{name: detecte-l-invisible, rounds: 8}]}]}}
      - {run: power detection-de-l-invisible -a b, expect: {changes: [{key: mana}, {who: b, key: conditions, after: [{name: detecte-l-invisible, rounds: 6}]}]}}
  - name: any musician's spells go by CHA
    source: COC p. 98
    sheets:
      a: {family: reflexion, level: 2, base_attack: {magic: 0}, stats: {INT: 12, CHA: 16}, paths: {arts: 2, magie-du-musicien: 2}}
      b: {profile: musicien, level: 2, stats: {INT: 12, CHA: 16}, paths: {arts: 2, magie-du-musicien: 2}}
      mur: {family: action, def: 30}
    steps:
      - {run: power attaque-sonore -a a -t mur, dice: [10], expect: {total: 13}}
      - {run: power attaque-sonore -a b -t mur, dice: [10], expect: {total: 14}}
  - name: a thinker with a path of magic starts with 2 points, and not 4
    source: COC p. 91
    sheets:
      loraine: {profile: ecrivain, paths: {arts: 1, magie-des-illusions: 1}}
      autre: {profile: ecrivain, paths: {arts: 1, discours: 1}}
    steps:
      - {run: game show loraine, expect: {points_left: 0}}
      - {run: game show autre, expect: {points_left: 2}}
  - name: a hero who moves to take a hit ends prone with the one saved
    source: COC p. 86
    sheets: {a: {family: action, level: 3}, b: {family: action}}
    run: power plongeon -a a -t b
    expect: {changes: [{who: a, key: conditions, after: [{name: renverse}]}, {who: b, key: conditions, after: [{name: renverse}]}]}
