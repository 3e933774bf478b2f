pack: coc
cases:
  # Each row is drawn at its lowest total by the attacker, and at its highest by
  # the defender. The other side bids 1, and its d20 and modifier level the totals,
  # so that only the row moves the gauge.

  # Chase: incidents.
  - {name: chase incident 2, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 1 --defender-bid 1 --defender -1, dice: [1, 2, 1], expect: {outcome: ongoing, gauge: 8, attacker_die: 4, tables.0.row: no-effect}}
  - {name: chase incident 5, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 2 --attacker-bid 1, dice: [3, 2, 3], expect: {outcome: ongoing, gauge: 13, defender_die: 4, tables.0.row: no-effect}}
  - {name: chase incident 6, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 3 --defender-bid 1, dice: [3, 5, 3], expect: {outcome: ongoing, gauge: 10, tables.0.row: near-miss}}
  - {name: chase incident 8, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 3 --attacker-bid 1, dice: [5, 3, 5], expect: {outcome: ongoing, gauge: 11, tables.0.row: near-miss}}
  - {name: chase incident 9, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 4 --defender-bid 1, dice: [4, 7, 5, 4], expect: {outcome: ongoing, gauge: 8, tables.0.row: scrape, tables.0.damage: 4}}
  - {name: chase incident 11, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 5 --attacker-bid 1, dice: [9, 5, 6, 4], expect: {outcome: ongoing, gauge: 13, tables.0.row: scrape, tables.0.damage: 4}}
  - {name: chase incident 12, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 6 --defender-bid 1 --play --rounds 2, dice: [6, 11, 6, 5, 8], expect: {gauge: 10, tables.0.row: mechanical-trouble}}
  - {name: chase incident 14, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 9 --attacker-bid 1 --defender-risk 3 --play --rounds 2, dice: [17, 9, 5, 11, 3], expect: {gauge: 11, tables.0.row: mechanical-trouble}}
  - {name: chase incident 15, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 9 --defender-bid 1 --attacker-risk 3, dice: [9, 17, 6, 3], expect: {outcome: defender, tables.0.row: controlled-crash, tables.0.damage: 3}}
  - {name: chase incident 18, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 12 --attacker-bid 1 --defender-risk 3 --attacker 3, dice: [20, 12, 6, 3], expect: {outcome: attacker, tables.0.row: controlled-crash, tables.0.damage: 3}}

  # Chase: accidents.
  - {name: chase accident 3, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 2 --defender-bid 1, dice: [1, 2, 1, 15], expect: {outcome: ongoing, gauge: 18, tables.0.row: spin}}
  - {name: chase accident 5, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 2 --attacker-bid 1, dice: [2, 1, 3, 15], expect: {outcome: ongoing, gauge: 3, tables.0.row: spin}}
  - {name: chase accident 6, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 3 --defender-bid 1, dice: [1, 3, 3, 2, 3], expect: {outcome: defender, tables.0.row: swerve, tables.0.damage: 5}}
  - {name: chase accident 8, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 3 --attacker-bid 1, dice: [3, 1, 5, 2, 3], expect: {outcome: attacker, tables.0.row: swerve, tables.0.damage: 5}}
  - {name: chase accident 9, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 4 --defender-bid 1, dice: [1, 4, 5, 4, 3], expect: {outcome: defender, tables.0.row: crash-or-fall, tables.0.damage: 7, tables.0.vehicle_damage: 0}}
  - {name: chase accident 11, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 5 --attacker-bid 1, dice: [5, 1, 6, 4, 3], expect: {outcome: attacker, tables.0.row: crash-or-fall, tables.0.damage: 7, tables.0.vehicle_damage: 0}}
  - {name: chase accident 12, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 6 --defender-bid 1, dice: [1, 6, 6, 1, 2, 3, 4, 5], expect: {outcome: defender, tables.0.row: rollover-or-heavy-fall, tables.0.damage: 6, tables.0.stunned: 9, tables.0.wrecked: false}}
  - {name: chase accident 14, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 9 --attacker-bid 1 --defender-risk 3, dice: [9, 1, 5, 1, 2, 3, 4, 5], expect: {outcome: attacker, tables.0.row: rollover-or-heavy-fall, tables.0.damage: 6, tables.0.stunned: 9, tables.0.wrecked: false}}
  - {name: chase accident 15, source: COC p. 143, run: defi --kind chase --gauge 8 --attacker-bid 9 --defender-bid 1 --attacker-risk 3, dice: [1, 9, 6], expect: {outcome: defender, tables.0.row: crash-test-dummy, tables.0.hp: 0}}
  - {name: chase accident 18, source: COC p. 143, run: defi --kind chase --gauge 13 --defender-bid 12 --attacker-bid 1 --defender-risk 3, dice: [12, 1, 6], expect: {outcome: attacker, tables.0.row: crash-test-dummy, tables.0.hp: 0}}

  # Infiltration: incidents.
  - {name: infiltration incident 2, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 1 --defender-bid 1 --defender -3, dice: [1, 2, 1], expect: {outcome: ongoing, gauge: 8, attacker_die: 4, tables.0.row: no-effect}}
  - {name: infiltration incident 5, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 2 --attacker-bid 1 --attacker -1, dice: [2, 2, 3], expect: {outcome: ongoing, gauge: 13, defender_die: 4, tables.0.row: no-effect}}
  - {name: infiltration incident 6, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 3 --defender-bid 1, dice: [3, 3, 3], expect: {outcome: ongoing, gauge: 10, tables.0.row: false-alarm}}
  - {name: infiltration incident 8, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 3 --attacker-bid 1, dice: [3, 3, 5], expect: {outcome: ongoing, gauge: 11, tables.0.row: false-alarm}}
  - {name: infiltration incident 9, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 4 --defender-bid 1, dice: [4, 5, 5, 15], expect: {outcome: ongoing, gauge: 13, tables.0.row: disturbance}}
  - {name: infiltration incident 11, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 5 --attacker-bid 1, dice: [7, 5, 6, 15], expect: {outcome: ongoing, gauge: 8, tables.0.row: disturbance}}
  - {name: infiltration incident 12, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 6 --defender-bid 1 --play --rounds 2, dice: [6, 9, 6, 5, 6], expect: {gauge: 10, tables.0.row: change-of-plan}}
  - {name: infiltration incident 14, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 9 --attacker-bid 1 --defender-risk 3 --play --rounds 2, dice: [15, 9, 5, 9, 3], expect: {gauge: 11, tables.0.row: change-of-plan}}
  - {name: infiltration incident 15, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 9 --defender-bid 1 --attacker-risk 3 --play --rounds 2, dice: [9, 15, 6, 10, 8], expect: {attacker_bid: 1, tables.0.row: a-flawless-plan}}
  - {name: infiltration incident 18, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 12 --attacker-bid 1 --defender-risk 3 --attacker 1 --play --rounds 2, dice: [20, 12, 6, 7, 10], expect: {defender_bid: 1, tables.0.row: a-flawless-plan}}

  # Infiltration: accidents.
  - {name: infiltration accident 3, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 2 --defender-bid 1 --defender -2, dice: [1, 2, 1], expect: {outcome: defender, tables.0.row: security-tightened-or-down}}
  - {name: infiltration accident 5, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 2 --attacker-bid 1 --attacker -2, dice: [2, 1, 3], expect: {outcome: attacker, tables.0.row: security-tightened-or-down}}
  - {name: infiltration accident 6, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 3 --defender-bid 1 --defender -1, dice: [1, 2, 3], expect: {outcome: defender, tables.0.row: unexpected-event}}
  - {name: infiltration accident 8, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 3 --attacker-bid 1 --attacker -1, dice: [2, 1, 5], expect: {outcome: attacker, tables.0.row: unexpected-event}}
  - {name: infiltration accident 9, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 4 --defender-bid 1, dice: [1, 2, 5], expect: {outcome: defender, tables.0.row: clues}}
  - {name: infiltration accident 11, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 5 --attacker-bid 1, dice: [3, 1, 6], expect: {outcome: attacker, tables.0.row: clues}}
  - {name: infiltration accident 12, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 6 --defender-bid 1, dice: [1, 4, 6], expect: {outcome: defender, tables.0.row: trap}}
  - {name: infiltration accident 14, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 9 --attacker-bid 1 --defender-risk 3, dice: [7, 1, 5], expect: {outcome: attacker, tables.0.row: trap}}
  - {name: infiltration accident 15, source: COC p. 141, run: defi --kind infiltration --gauge 8 --attacker-bid 9 --defender-bid 1 --attacker-risk 3, dice: [1, 7, 6], expect: {outcome: defender, tables.0.row: death-trap}}
  - {name: infiltration accident 18, source: COC p. 141, run: defi --kind infiltration --gauge 13 --defender-bid 12 --attacker-bid 1 --defender-risk 3, dice: [10, 1, 6], expect: {outcome: attacker, tables.0.row: death-trap}}

  # Interrogation: incidents.
  - {name: interrogation incident 2, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 1 --defender-bid 1 --defender -1, dice: [1, 2, 1], expect: {outcome: ongoing, gauge: 8, attacker_die: 4, tables.0.row: no-effect}}
  - {name: interrogation incident 5, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 2 --attacker-bid 1, dice: [3, 2, 3], expect: {outcome: ongoing, gauge: 13, defender_die: 4, tables.0.row: no-effect}}
  - {name: interrogation incident 6, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 3 --defender-bid 1, dice: [3, 5, 3], expect: {outcome: ongoing, gauge: 10, tables.0.row: positive-reinforcement}}
  - {name: interrogation incident 8, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 3 --attacker-bid 1, dice: [5, 3, 5], expect: {outcome: ongoing, gauge: 11, tables.0.row: positive-reinforcement}}
  - {name: interrogation incident 9, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 4 --defender-bid 1 --defender 5, dice: [4, 2, 5], expect: {outcome: ongoing, gauge: 12, tables.0.row: reversal}}
  - {name: interrogation incident 11, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 5 --attacker-bid 1 --attacker 6, dice: [3, 5, 6], expect: {outcome: ongoing, gauge: 9, tables.0.row: reversal}}
  - {name: interrogation incident 12, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 6 --defender-bid 1 --play --rounds 2, dice: [6, 11, 6, 4, 10, 1], expect: {attacker_bid: 4, attacker_mishap: accident, outcome: defender, tables.0.row: risky-bluff}}
  - {name: interrogation incident 14, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 9 --attacker-bid 1 --defender-risk 3 --play --rounds 2, dice: [17, 9, 5, 10, 10, 1], expect: {defender_bid: 10, defender_mishap: accident, outcome: attacker, tables.0.row: risky-bluff}}
  - {name: interrogation incident 15, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 9 --defender-bid 1 --attacker-risk 3 --play --rounds 2, dice: [9, 17, 6, 3, 11], expect: {gauge: 10, tables.0.row: vengeful-spirit}}
  - {name: interrogation incident 18, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 12 --attacker-bid 1 --defender-risk 3 --attacker 3 --play --rounds 2, dice: [20, 12, 6, 9, 3], expect: {gauge: 11, tables.0.row: vengeful-spirit}}

  # Interrogation: accidents.
  - {name: interrogation accident 3, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 2 --defender-bid 1, dice: [1, 2, 1], expect: {outcome: defender, tables.0.row: iron-will}}
  - {name: interrogation accident 5, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 2 --attacker-bid 1, dice: [2, 1, 3], expect: {outcome: attacker, tables.0.row: iron-will}}
  - {name: interrogation accident 6, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 3 --defender-bid 1, dice: [1, 3, 3], expect: {outcome: defender, tables.0.row: unexpected-event}}
  - {name: interrogation accident 8, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 3 --attacker-bid 1, dice: [3, 1, 5], expect: {outcome: attacker, tables.0.row: unexpected-event}}
  - {name: interrogation accident 9, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 4 --defender-bid 1, dice: [1, 4, 5], expect: {outcome: defender, tables.0.row: light-scars}}
  - {name: interrogation accident 11, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 5 --attacker-bid 1, dice: [5, 1, 6], expect: {outcome: attacker, tables.0.row: light-scars}}
  - {name: interrogation accident 12, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 6 --defender-bid 1, dice: [1, 6, 6], expect: {outcome: defender, tables.0.row: allies}}
  - {name: interrogation accident 14, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 9 --attacker-bid 1 --defender-risk 3, dice: [9, 1, 5], expect: {outcome: attacker, tables.0.row: allies}}
  - {name: interrogation accident 15, source: COC p. 147, run: defi --kind interrogation --gauge 8 --attacker-bid 9 --defender-bid 1 --attacker-risk 3, dice: [1, 9, 6], expect: {outcome: defender, tables.0.row: deep-scars}}
  - {name: interrogation accident 18, source: COC p. 147, run: defi --kind interrogation --gauge 13 --defender-bid 12 --attacker-bid 1 --defender-risk 3, dice: [12, 1, 6], expect: {outcome: attacker, tables.0.row: deep-scars}}

  # Seduction: incidents.
  - {name: seduction incident 2, source: COC p. 150, run: defi --kind seduction --gauge 8 --attacker-bid 1 --defender-bid 1 --defender -1, dice: [1, 2, 1], expect: {outcome: ongoing, gauge: 8, attacker_die: 4, tables.0.row: no-effect}}
  - {name: seduction incident 5, source: COC p. 150, run: defi --kind seduction --gauge 13 --defender-bid 2 --attacker-bid 1, dice: [3, 2, 3], expect: {outcome: ongoing, gauge: 13, defender_die: 4, tables.0.row: no-effect}}
  - {name: seduction incident 6, source: COC p. 150, run: defi --kind seduction --gauge 8 --attacker-bid 3 --defender-bid 1, dice: [3, 5, 3], expect: {outcome: ongoing, gauge: 10, tables.0.row: indecision}}
  - {name: seduction incident 8, source: COC p. 150, run: defi --kind seduction --gauge 13 --defender-bid 3 --attacker-bid 1, dice: [5, 3, 5], expect: {outcome: ongoing, gauge: 11, tables.0.row: indecision}}
  - {name: seduction incident 9, source: COC p. 150, run: defi --kind seduction --gauge 8 --attacker-bid 4 --defender-bid 1 --play --rounds 2, dice: [4, 7, 5, 5, 8], expect: {gauge: 10, tables.0.row: misunderstanding}}
  - {name: seduction incident 11, source: COC p. 150, run: defi --kind seduction --gauge 13 --defender-bid 5 --attacker-bid 1 --play --rounds 2, dice: [9, 5, 6, 8, 5], expect: {gauge: 11, tables.0.row: misunderstanding}}
  - {name: seduction incident 12, source: COC p. 150, run: defi --kind seduction --gauge 8 --attacker-bid 6 --defender-bid 1 --attacker-risk 1 --play --rounds 2, dice: [6, 11, 6, 15, 10, 6], expect: {outcome: defender, gauge: 8, tables.0.row: faux-pas}}
  - {name: seduction incident 14, source: COC p. 150, run: defi --kind seduction --gauge 13 --defender-bid 9 --attacker-bid 1 --defender-risk 3 --play --rounds 2, dice: [17, 9, 5, 10, 15, 3], expect: {outcome: attacker, gauge: 13, tables.0.row: faux-pas}}
  - {name: seduction incident 15, source: COC p. 150, run: defi --kind seduction --gauge 8 --attacker-bid 9 --defender-bid 1 --attacker-risk 3, dice: [9, 17, 6], expect: {outcome: defender, tables.0.row: gaffe}}
  - {name: seduction incident 18, source: COC p. 150, run: defi --kind seduction --gauge 13 --defender-bid 12 --attacker-bid 1 --defender-risk 3 --attacker 3, dice: [20, 12, 6], expect: {outcome: attacker, tables.0.row: gaffe}}

  # Seduction: accidents.
  - {name: seduction accident 3, source: COC p. 151, run: defi --kind seduction --gauge 8 --attacker-bid 2 --defender-bid 1, dice: [1, 2, 1], expect: {outcome: ongoing, gauge: 18, tables.0.row: secret}}
  - {name: seduction accident 5, source: COC p. 151, run: defi --kind seduction --gauge 13 --defender-bid 2 --attacker-bid 1, dice: [2, 1, 3], expect: {outcome: ongoing, gauge: 3, tables.0.row: secret}}
  - {name: seduction accident 6, source: COC p. 151, run: defi --kind seduction --gauge 8 --attacker-bid 3 --defender-bid 1, dice: [1, 3, 3], expect: {outcome: defender, tables.0.row: outside-intervention}}
  - {name: seduction accident 8, source: COC p. 151, run: defi --kind seduction --gauge 13 --defender-bid 3 --attacker-bid 1, dice: [3, 1, 5], expect: {outcome: attacker, tables.0.row: outside-intervention}}
  - {name: seduction accident 9, source: COC p. 151, run: defi --kind seduction --gauge 8 --attacker-bid 4 --defender-bid 1, dice: [1, 4, 5], expect: {outcome: defender, tables.0.row: lie}}
  - {name: seduction accident 11, source: COC p. 151, run: defi --kind seduction --gauge 13 --defender-bid 5 --attacker-bid 1, dice: [5, 1, 6], expect: {outcome: attacker, tables.0.row: lie}}
  - {name: seduction accident 12, source: COC p. 151, run: defi --kind seduction --gauge 8 --attacker-bid 6 --defender-bid 1, dice: [1, 6, 6], expect: {outcome: defender, tables.0.row: insult}}
  - {name: seduction accident 14, source: COC p. 151, run: defi --kind seduction --gauge 13 --defender-bid 9 --attacker-bid 1 --defender-risk 3, dice: [9, 1, 5], expect: {outcome: attacker, tables.0.row: insult}}
  - {name: seduction accident 15, source: COC p. 151, run: defi --kind seduction --gauge 8 --attacker-bid 9 --defender-bid 1 --attacker-risk 3, dice: [1, 9, 6], expect: {outcome: defender, tables.0.row: found-out}}
  - {name: seduction accident 18, source: COC p. 151, run: defi --kind seduction --gauge 13 --defender-bid 12 --attacker-bid 1 --defender-risk 3, dice: [12, 1, 6], expect: {outcome: attacker, tables.0.row: found-out}}

  # In vehicles, the damage of the chase tables is shared out otherwise.
  - {name: a scrape dents the vehicle alone, source: COC p. 143, run: defi --kind chase --gauge 8 --vehicles --attacker-risk 3 --defender-bid 1 --attacker-bid 4, dice: [4, 7, 5, 6, 2], expect: {outcome: ongoing, tables.0.damage: 0, tables.0.vehicle_damage: 8}}
  - {name: a controlled crash is 1d6 and 2d6, source: COC p. 143, run: defi --kind chase --gauge 8 --vehicles --attacker-risk 3 --defender-bid 1 --attacker-bid 9, dice: [9, 7, 6, 1, 2, 3], expect: {outcome: defender, tables.0.damage: 1, tables.0.vehicle_damage: 5, tables.0.wrecked: false}}
  - {name: a swerve spares the people, source: COC p. 143, run: defi --kind chase --gauge 8 --vehicles --attacker-risk 3 --defender-bid 1 --attacker-bid 4, dice: [1, 7, 2, 3, 4], expect: {tables.0.damage: 0, tables.0.vehicle_damage: 7}}
  - {name: a crash is 2d6 and 4d6, source: COC p. 143, run: defi --kind chase --gauge 8 --vehicles --attacker-risk 3 --defender-bid 1 --attacker-bid 4, dice: [1, 7, 5, 1, 2, 3, 3, 4, 5], expect: {tables.0.damage: 3, tables.0.vehicle_damage: 15, tables.0.wrecked: false}}
  - {name: a rollover wrecks; its damage explodes and its stun does not, source: COC p. 143, run: defi --kind chase --gauge 8 --vehicles --attacker-risk 3 --defender-bid 1 --attacker-bid 6, dice: [1, 7, 6, 6, 1, 2, 3, 6, 6], expect: {tables.0.damage: 12, tables.0.stunned: 12, tables.0.wrecked: true}}
  - {name: the worst crash wrecks and fells, source: COC p. 143, run: defi --kind chase --gauge 8 --vehicles --attacker-risk 3 --defender-bid 1 --attacker-bid 9, dice: [1, 7, 6], expect: {tables.0.hp: 0, tables.0.wrecked: true}}

  # Zones, at both edges.
  - {name: infiltration at 1 favours the attacker, source: COC p. 139, run: defi --kind infiltration --gauge 1 --attacker-bid 1 --defender-bid 1, dice: [10, 14], expect: {gauge: 3}}
  - {name: infiltration at 5 favours the attacker, source: COC p. 139, run: defi --kind infiltration --gauge 5 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 3}}
  - {name: infiltration at 6 favours the defender, source: COC p. 139, run: defi --kind infiltration --gauge 6 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 8}}
  - {name: infiltration at 10 favours the defender, source: COC p. 139, run: defi --kind infiltration --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 12}}
  - {name: infiltration at 11 favours the attacker, source: COC p. 139, run: defi --kind infiltration --gauge 11 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 9}}
  - {name: infiltration at 15 favours the attacker, source: COC p. 139, run: defi --kind infiltration --gauge 15 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 13}}
  - {name: infiltration at 16 favours the defender, source: COC p. 139, run: defi --kind infiltration --gauge 16 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 18}}
  - {name: infiltration at 20 favours the defender, source: COC p. 139, run: defi --kind infiltration --gauge 20 --attacker-bid 1 --defender-bid 1, dice: [10, 6], expect: {gauge: 18}}
  - {name: a breach that lasts returns to 5, source: COC p. 145, run: defi --kind interrogation --gauge 5 --attacker-bid 1 --defender-bid 1, dice: [10, 6], expect: {outcome: ongoing, gauge: 5}}
  - {name: so does one that stood still, source: COC p. 145, run: defi --kind interrogation --gauge 1 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {outcome: ongoing, gauge: 5}}
  - {name: a new breach holds, source: COC p. 145, run: defi --kind interrogation --gauge 6 --attacker-bid 1 --defender-bid 1, dice: [10, 5], expect: {outcome: ongoing, gauge: 1}}
  - {name: leaving a breach resets nothing, source: COC p. 145, run: defi --kind interrogation --gauge 5 --attacker-bid 1 --defender-bid 1, dice: [10, 11], expect: {outcome: ongoing, gauge: 6}}
  - {name: 6 to 10 resets nothing, source: COC p. 145, run: defi --kind interrogation --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 6], expect: {outcome: ongoing, gauge: 6}}
  - {name: nor does 11 to 15, source: COC p. 145, run: defi --kind interrogation --gauge 11 --attacker-bid 1 --defender-bid 1, dice: [10, 14], expect: {outcome: ongoing, gauge: 15}}
  - {name: a resistance that lasts returns to 16, source: COC p. 145, run: defi --kind interrogation --gauge 16 --attacker-bid 1 --defender-bid 1, dice: [10, 14], expect: {outcome: ongoing, gauge: 16}}
  - {name: so does one that eased, source: COC p. 145, run: defi --kind interrogation --gauge 20 --attacker-bid 1 --defender-bid 1, dice: [10, 9], expect: {outcome: ongoing, gauge: 16}}
  - {name: a new resistance holds, source: COC p. 145, run: defi --kind interrogation --gauge 15 --attacker-bid 1 --defender-bid 1, dice: [10, 15], expect: {outcome: ongoing, gauge: 20}}
  - {name: leaving a resistance resets nothing, source: COC p. 145, run: defi --kind interrogation --gauge 16 --attacker-bid 1 --defender-bid 1, dice: [10, 9], expect: {outcome: ongoing, gauge: 15}}
  - {name: chase is won at 0, source: COC p. 142, run: defi --kind chase --gauge 5 --attacker-bid 1 --defender-bid 1, dice: [15, 10], expect: {outcome: attacker, gauge: 0}}
  - {name: chase is lost at 21, source: COC p. 142, run: defi --kind chase --gauge 16 --attacker-bid 1 --defender-bid 1, dice: [10, 15], expect: {outcome: defender, gauge: 21}}
  - {name: infiltration is won at 0, source: COC p. 139, run: defi --kind infiltration --gauge 5 --attacker-bid 1 --defender-bid 1, dice: [13, 10], expect: {outcome: attacker, gauge: 0}}
  - {name: infiltration is lost at 21, source: COC p. 139, run: defi --kind infiltration --gauge 16 --attacker-bid 1 --defender-bid 1, dice: [10, 13], expect: {outcome: defender, gauge: 21}}
  - {name: interrogation is won at 0, source: COC p. 145, run: defi --kind interrogation --gauge 5 --attacker-bid 1 --defender-bid 1, dice: [15, 10], expect: {outcome: attacker, gauge: 0}}
  - {name: interrogation is lost at 21, source: COC p. 145, run: defi --kind interrogation --gauge 16 --attacker-bid 1 --defender-bid 1, dice: [10, 15], expect: {outcome: defender, gauge: 21}}
  - {name: seduction is won at 0, source: COC p. 150, run: defi --kind seduction --gauge 5 --attacker-bid 1 --defender-bid 1, dice: [15, 10], expect: {outcome: attacker, gauge: 0}}
  - {name: seduction is lost at 21, source: COC p. 150, run: defi --kind seduction --gauge 16 --attacker-bid 1 --defender-bid 1, dice: [10, 15], expect: {outcome: defender, gauge: 21}}
  - {name: prying at 1 takes 15 and ends it all, source: COC p. 150, run: defi --kind seduction --gauge 1 --attacker 3 --pry --attacker-bid 1 --defender-bid 1, dice: [12], expect: {outcome: defender, gauge: 21, learned: true}}
  - {name: prying at 1 fails on 14, source: COC p. 150, run: defi --kind seduction --gauge 1 --attacker 3 --pry --attacker-bid 1 --defender-bid 1, dice: [11], expect: {outcome: defender, gauge: 21, learned: false}}
  - {name: prying at 5 takes 15 and ends it all, source: COC p. 150, run: defi --kind seduction --gauge 5 --attacker 3 --pry --attacker-bid 1 --defender-bid 1, dice: [12], expect: {outcome: defender, gauge: 21, learned: true}}
  - {name: prying at 5 fails on 14, source: COC p. 150, run: defi --kind seduction --gauge 5 --attacker 3 --pry --attacker-bid 1 --defender-bid 1, dice: [11], expect: {outcome: defender, gauge: 21, learned: false}}
  - {name: prying at 6 takes 20 and play goes on, source: COC p. 150, run: defi --kind seduction --gauge 6 --attacker 3 --pry --attacker-bid 1 --defender-bid 1, dice: [17, 7, 10], expect: {outcome: ongoing, gauge: 6, learned: true}}
  - {name: prying at 6 fails on 19, source: COC p. 150, run: defi --kind seduction --gauge 6 --attacker 3 --pry --attacker-bid 1 --defender-bid 1, dice: [16], expect: {outcome: defender, gauge: 21, learned: false}}
  - {name: prying at 10 takes 20 and play goes on, source: COC p. 150, run: defi --kind seduction --gauge 10 --attacker 3 --pry --attacker-bid 1 --defender-bid 1, dice: [17, 7, 10], expect: {outcome: ongoing, gauge: 10, learned: true}}
  - {name: prying at 10 fails on 19, source: COC p. 150, run: defi --kind seduction --gauge 10 --attacker 3 --pry --attacker-bid 1 --defender-bid 1, dice: [16], expect: {outcome: defender, gauge: 21, learned: false}}
  - {name: there is no prying at 11, source: COC p. 150, run: defi --kind seduction --gauge 11 --pry --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 11, learned: false}}
  - {name: there is no prying at 16, source: COC p. 150, run: defi --kind seduction --gauge 16 --pry --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 16, learned: false}}

  # Starts. The round is level, so the gauge stays where it began.
  - {name: 0 m on foot, source: COC p. 142, run: defi --kind chase --distance 0 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 1}}
  - {name: 4 m on foot, source: COC p. 142, run: defi --kind chase --distance 4 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 5}}
  - {name: 5 m on foot, source: COC p. 142, run: defi --kind chase --distance 5 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 6}}
  - {name: 12 m on foot, source: COC p. 144, run: defi --kind chase --distance 12 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 8}}
  - {name: 20 m on foot, source: COC p. 142, run: defi --kind chase --distance 20 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 10}}
  - {name: 21 m on foot, source: COC p. 142, run: defi --kind chase --distance 21 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 11}}
  - {name: 50 m on foot, source: COC p. 142, run: defi --kind chase --distance 50 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 15}}
  - {name: 51 m on foot, source: COC p. 142, run: defi --kind chase --distance 51 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 16}}
  - {name: 4 m in vehicles, source: COC p. 142, run: defi --kind chase --vehicles --distance 4 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 1}}
  - {name: 20 m in vehicles, source: COC p. 142, run: defi --kind chase --vehicles --distance 20 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 5}}
  - {name: 21 m in vehicles, source: COC p. 142, run: defi --kind chase --vehicles --distance 21 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 6}}
  - {name: 100 m in vehicles, source: COC p. 142, run: defi --kind chase --vehicles --distance 100 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 10}}
  - {name: 101 m in vehicles, source: COC p. 142, run: defi --kind chase --vehicles --distance 101 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 11}}
  - {name: 300 m in vehicles, source: COC p. 142, run: defi --kind chase --vehicles --distance 300 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 15}}
  - {name: 301 m in vehicles, source: COC p. 142, run: defi --kind chase --vehicles --distance 301 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 16}}
  - {name: a round late is 5, source: COC p. 144, run: defi --kind chase --delay 1 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 5}}
  - {name: a round and a half is 8, source: COC p. 144, run: defi --kind chase --delay 1.5 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 8}}
  - {name: a delay adds to a distance, source: COC p. 144, run: defi --kind chase --distance 20 --delay 2 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 20}}
  - {name: a late defender loses as much, source: COC p. 144, run: defi --kind chase --gauge 12 --delay=-1.5 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 4}}
  - {name: an unprepared intruder starts at 15, source: COC p. 141, run: defi --kind infiltration --attacker-bid 1 --defender-bid 1, dice: [10, 12], expect: {gauge: 15}}
  - {name: INT lowers it, source: COC p. 141, run: defi --kind infiltration --attacker-stat 3 --attacker-bid 1 --defender-bid 1, dice: [10, 12], expect: {gauge: 12}}
  - {name: full preparation is 10 less INT, source: COC p. 141, run: defi --kind infiltration --attacker-stat 3 --prepared --attacker-bid 1 --defender-bid 1, dice: [10, 8], expect: {gauge: 7}}
  - {name: a start is held at 1, source: COC p. 141, run: defi --kind infiltration --attacker-stat 12 --prepared --attacker-bid 1 --defender-bid 1, dice: [10, 12], expect: {gauge: 1}}
  - {name: an interrogation starts at 16, source: COC p. 147, run: defi --kind interrogation --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 16}}
  - {name: or as low as 10, source: COC p. 147, run: defi --kind interrogation --prepared --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 10}}
  - {name: a stranger starts at 20 less CHA, source: COC p. 149, run: defi --kind seduction --attacker-stat 3 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 17}}
  - {name: someone introduced starts at 15 less CHA, source: COC p. 149, run: defi --kind seduction --attacker-stat 3 --prepared --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 12}}
  - {name: a start is held at 20, source: COC p. 149, run: defi --kind seduction --attacker-stat=-2 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 20}}
