pack: coc-horror
sheets:
  psy: {family: reflexion, level: 3, paths: {psychologie: 3}}
  maitre: {family: reflexion, level: 5, paths: {psychologie: 5}}
  fou: {family: action, stats: {FOR: 12, CON: 12}}
  mage: {family: reflexion, level: 5, hp_max: 20, paths: {occulte: 5}, abilities: sang-d-outre-monde}
  pale: {family: reflexion, level: 5, hp_max: 40, stats: {CON: 12}, paths: {occulte: 5}, abilities: chair-d-outre-monde}
cases:
  - name: days with a psychologist heal one madness point, and a second at rank 5
    source: COC p. 76
    steps:
      - {run: game set fou madness=3}
      - {run: power psychotherapie -a psy -t fou, dice: [4], expect: {changes.2: {who: fou, key: madness, before: 3, after: 2}}}
      - {run: power psychotherapie -a psy -t fou, dice: []}
      - {run: game show fou, expect: {madness: 2}}
      - {run: power psychotherapie -a maitre -t fou, dice: [2]}
      - {run: power psychotherapie -a maitre -t fou, dice: []}
      - {run: game show fou, expect: {madness: 1}}
  - name: a severe wound's lasting injury comes off the score
    source: COC p. 77
    steps:
      - {run: test -a fou -s for, dice: [10], expect: {total: 11}}
      - {run: game set fou sequelle-for=1}
      - {run: test -a fou -s for, dice: [10], expect: {total: 10}}
      - {run: game end adventure}
      - {run: test -a fou -s for, dice: [10], expect: {total: 10}}
  - name: the morning's d20 replaces one die that day
    source: COC p. 79
    steps:
      - {run: test -a mage -s dex --use bonne-etoile, error: no use}
      - {run: power etoiles-propices -a mage, dice: [17], expect: {changes.0: {who: mage, key: etoiles, after: 17}}}
      - {run: test -a mage -s dex --dc 15 --use bonne-etoile, dice: [3], expect: {total: 17, outcome: success}}
      - {run: test -a mage -s dex --use bonne-etoile, error: no use}
      - {run: game end day}
      - {run: game show mage, expect: {etoiles: 0}}
  - name: the morning's d20 replaces an attacker's die
    source: COC p. 79
    steps:
      - {run: power etoiles-propices -a mage, dice: [4]}
      - {run: attack -a fou -t mage -w couteau --vs-use mauvaise-etoile, dice: [15], expect: {outcome: miss}}
      - {run: test -a mage -s dex --use bonne-etoile, error: no use}
  - name: blood buys twice its hit points as a bonus, on a die that explodes
    source: COC p. 79
    steps:
      - {run: power sang-d-outre-monde -a mage, dice: [4, 1], expect: {changes.0: {who: mage, key: hp, after: 15}}}
      - {run: test -a mage -s dex --use faveur-d-outre-monde, dice: [3], expect: {total: 13}}
      - {run: test -a mage -s dex --use faveur-d-outre-monde, error: does not have}
  - name: otherworldly flesh heals twice as fast, and shoots badly in bright light
    source: COC p. 79
    steps:
      - {run: game set pale hp=5}
      - {run: rest -a pale, dice: [3], expect: {regained: 18}} # 2 * (3 + 5 + 1)
      - {run: attack -a pale -w pistolet-leger -m 0 -d 30 --use lumiere-vive, dice: [10], expect: {total: 5}}
  - name: the stars' die makes a plain hit of a critical, and is kept after a miss
    source: COC p. 78
    steps:
      - {run: power etoiles-propices -a mage, dice: [15]}
      - {run: attack -a fou -t mage -w couteau --vs-use mauvaise-etoile, dice: [2], expect: {outcome: miss, changes: []}}
      - {run: attack -a fou -t mage -w couteau --vs-use mauvaise-etoile, dice: [20, 2], expect: {outcome: hit, natural: 15, damage: 3}}
      - {run: test -a mage -s dex --use bonne-etoile, error: no use}
  - name: the stars' die replaces the opponent's in an opposed test, whoever starts it
    source: COC p. 78
    steps:
      - {run: power etoiles-propices -a mage, dice: [4]}
      - {run: opposed -a fou -t mage -s dex --vs-use mauvaise-etoile, dice: [8, 10], expect: {natural: 8, changes: []}}
      - {run: opposed -a fou -t mage -s dex --vs-use mauvaise-etoile, dice: [15, 10], expect: {natural: 4, outcome: loss}}
      - {run: game undo}
      - {run: opposed -a mage -t fou -s dex --use mauvaise-etoile, dice: [10, 10], expect: {vs_natural: 4, outcome: win}}
      - {run: test -a mage -s dex --use bonne-etoile, error: no use}
