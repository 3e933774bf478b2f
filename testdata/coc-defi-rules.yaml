pack: coc
cases:
  # The risk die.
  - {name: it is a d6, source: COC p. 135, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {attacker_die: 6, defender_die: 6}}
  - {name: each bonus or penalty is one size, source: COC p. 135, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-risk 1 --defender-risk=-1, dice: [10, 10], expect: {attacker_die: 8, defender_die: 4}}
  - {name: it stays within d4 to d12, source: COC p. 135, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-risk 5 --defender-risk=-3, dice: [10, 10], expect: {attacker_die: 12, defender_die: 4}}
  - {name: an incident with no effect still costs a size, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-risk 3, dice: [1, 2, 1], expect: {attacker_die: 10, defender_die: 6}}
  - {name: the penalty is counted before the die is held, source: COC p. 135, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-risk 4, dice: [1, 2, 1], expect: {attacker_die: 12}}
  - {name: a change of risk die lasts one round, source: COC p. 135, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --play --rounds 2, dice: [1, 2, 1, 10, 10], expect: {attacker_die: 6}}
  - {name: a standing bid drops to the top face, source: COC p. 135, run: defi --kind chase --gauge 10 --attacker-bid 6 --defender-bid 1 --play --rounds 2, dice: [6, 11, 3, 1, 10, 13], expect: {attacker_bid: 4, gauge: 10}}
  - {name: and comes back, source: COC p. 135, run: defi --kind chase --gauge 10 --attacker-bid 6 --defender-bid 1 --play --rounds 3, dice: [6, 11, 3, 1, 10, 13, 10, 15], expect: {attacker_bid: 6, gauge: 10}}
  - {name: "the lowered bid is the top one, so a 2 is an accident", source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 4 --defender-bid 1 --play --rounds 2, dice: [4, 7, 1, 2, 10, 2, 1, 1], expect: {attacker_mishap: accident}}
  - {name: "a passing bonus allows a higher bid, then lapses", source: COC p. 135, run: defi --kind chase --gauge 10 --attacker-risk-bonus 1 --attacker-bid 8 --defender-bid 1, dice: [10, 17], expect: {gauge: 10, attacker_die: 6}}

  # A round.
  - {name: totals add modifier and bid, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker 3 --defender 1 --attacker-bid 4 --defender-bid 2, dice: [9, 10], expect: {gauge: 7, outcome: ongoing}}
  - {name: a tie moves nothing, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {gauge: 10}}
  - {name: but it is the defender's, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --defender-action bluff --attacker-action bluff, dice: [10, 10], expect: {gauge: 15}}
  - {name: 1 is still on the gauge, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [19, 10], expect: {gauge: 1, outcome: ongoing}}
  - {name: and so is 20, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [5, 15], expect: {gauge: 20, outcome: ongoing}}
  - {name: a natural 20 is only its total, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --defender 4, dice: [20, 19], expect: {gauge: 13}}
  - {name: a natural 1 on a bid of 1 can win the round, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker 9, dice: [1, 5, 1], expect: {gauge: 5}}
  - {name: a penalty waits for the next round, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 6 --defender-bid 1, dice: [6, 11, 6], expect: {gauge: 10}}
  - {name: the zone is that of the round's start, source: COC p. 139, run: defi --kind infiltration --gauge 5 --attacker-bid 3 --defender-bid 1, dice: [3, 7, 3], expect: {gauge: 7}}
  - {name: the attacker's accident skips the defender's, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 2 --defender-bid 2, dice: [1, 1, 4, 1, 1], expect: {outcome: defender, attacker_mishap: accident, defender_mishap: accident, gauge: 10}}
  - {name: table dice come before any damage, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 4 --defender-bid 4, dice: [4, 4, 5, 6, 2, 3], expect: {tables.0.damage: 2, tables.1.side: defender, tables.1.damage: 3}}
  - {name: an accident loses a round that the totals won, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker 30 --attacker-bid 2 --defender-bid 1, dice: [1, 2, 4, 1, 1], expect: {outcome: defender}}
  - {name: a bonus adds to the total, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-bonus 2 --defender-bonus 5, dice: [10, 10], expect: {gauge: 13}}
  - {name: the GM may shift the gauge first, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --shift 4, dice: [10, 10], expect: {gauge: 14}}

  # Mishaps, with the driver of the example on a d10.
  - {name: bid 1 has no accident, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-risk 2, of: attacker_mishap, odds: {none: 19/20, incident: 1/20}}
  - {name: bid 4 has one face of each, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-risk 2 --attacker-bid 4 --defender-bid 1, of: attacker_mishap, odds: {incident: 1/20, accident: 1/20}}
  - {name: bid 5 is still in the lower half, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-risk 2 --attacker-bid 5 --defender-bid 1, of: attacker_mishap, odds: {incident: 1/20, accident: 1/20}}
  - {name: bid 6 is in the upper half, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-risk 2 --attacker-bid 6 --defender-bid 1, of: attacker_mishap, odds: {incident: 1/10, accident: 1/20}}
  - {name: bid 8 has two incidents, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-risk 2 --attacker-bid 8 --defender-bid 1, of: attacker_mishap, odds: {incident: 1/10, accident: 1/20}}
  - {name: bid 10 has two of each, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-risk 2 --attacker-bid 10 --defender-bid 1, of: attacker_mishap, odds: {incident: 1/10, accident: 1/10}}
  - {name: 4 is the upper half of a d6, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 4, of: defender_mishap, odds: {incident: 1/10, accident: 1/20}}
  - {name: 3 on a d4 has incidents on 2 and 3, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-risk=-1 --attacker-bid 3 --defender-bid 1, of: attacker_mishap, odds: {incident: 1/10, accident: 1/20}}

  # Time limits.
  - {name: an evening of ten level rounds fails, source: COC p. 136, run: defi --kind seduction --gauge 12 --attacker-bid 1 --defender-bid 1 --play --rounds 10, dice: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9], expect: {outcome: defender, rounds: 10, gauge: 12}}
  - {name: the last round can still be won, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --play --rounds 2, dice: [15, 10, 15, 10], expect: {outcome: attacker, rounds: 2}}
  - {name: a limit of one round ends without --play, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --rounds 1, dice: [19, 10], expect: {outcome: defender, gauge: 1}}
  - {name: a longer one does not, source: COC p. 136, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --rounds 2, dice: [19, 10], expect: {outcome: ongoing}}

  # Luck.
  - {name: a point buys a larger die for one round, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-luck 2 --attacker-spend risk --attacker-bid 8 --defender-bid 1, dice: [10, 17], expect: {gauge: 10, attacker_luck: 1, attacker_die: 6}}
  - {name: on which 6 is no longer the top bid, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-luck 1 --attacker-spend risk --attacker-bid 6 --defender-bid 1, dice: [2, 7], expect: {attacker_mishap: none}}
  - {name: none is spent on a d12, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-risk 3 --attacker-luck 1 --attacker-spend risk, dice: [10, 10], expect: {attacker_luck: 1}}
  - {name: "unasked, none is spent", source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-luck 1, dice: [8, 12], expect: {gauge: 14, attacker_luck: 1}}
  - {name: a round won by the +10 leaves the gauge, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-luck 1 --attacker-spend total, dice: [5, 14], expect: {gauge: 10, attacker_luck: 0}}
  - {name: the attacker cannot buy a tie, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-luck 1 --attacker-spend total, dice: [5, 15], expect: {gauge: 20, attacker_luck: 1}}
  - {name: the defender can, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --defender-luck 1 --defender-spend total, dice: [15, 5], expect: {gauge: 10, outcome: ongoing, defender_luck: 0}}
  - {name: the side ahead keeps its point, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-luck 1 --attacker-spend total, dice: [12, 10], expect: {gauge: 8, attacker_luck: 1}}
  - {name: "or buys the round back, at the plain difference", source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-luck 1 --attacker-spend total --defender-luck 1 --defender-spend total, dice: [8, 12], expect: {gauge: 14, attacker_luck: 0, defender_luck: 0}}
  - {name: no +10 on a natural 1, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-luck 1 --attacker-spend total, dice: [1, 4, 1], expect: {gauge: 13, attacker_luck: 1}}
  - {name: nor to buy the round back, source: COC pp. 36 and 137, run: defi --kind chase --gauge 10 --attacker 5 --attacker-bid 1 --defender-bid 1 --attacker-luck 1 --attacker-spend total --defender-luck 1 --defender-spend total, dice: [1, 4, 1], expect: {gauge: 10, attacker_luck: 1, defender_luck: 0}}
  - {name: a bought round still has its action, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-luck 1 --attacker-spend total --attacker-action bluff, dice: [5, 14], expect: {gauge: 5}}
  - {name: a point makes an accident an incident, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 4 --defender-bid 1 --attacker-luck 1 --attacker-spend accident, dice: [1, 4, 2], expect: {outcome: ongoing, gauge: 12, attacker_mishap: accident, tables.0.table: incident, attacker_die: 4, attacker_luck: 0}}
  - {name: with none left the accident stands, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 4 --defender-bid 1 --attacker-luck 0 --attacker-spend accident, dice: [1, 4, 2, 1, 1], expect: {outcome: defender}}
  - {name: a point pays off the first infiltration accident, source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-bid 2 --defender-bid 1 --attacker-luck 1 --attacker-spend pay, dice: [1, 4, 3], expect: {outcome: ongoing, gauge: 14, attacker_luck: 0, attacker_die: 6}}
  - {name: and no other, source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-bid 2 --defender-bid 1 --attacker-luck 1 --attacker-spend pay, dice: [1, 4, 4], expect: {outcome: defender, attacker_luck: 1}}
  - {name: "asked, luck is offered for the die, then for the total", source: COC p. 137, run: "defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-luck 1 --choices no,yes", dice: [8, 12], expect: {gauge: 10, attacker_luck: 0}}

  # Help.
  - {name: a helper's success is +2, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-helper 1, dice: [9, 10, 10], expect: {gauge: 8}}
  - {name: a failure is nothing, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-helper 1, dice: [8, 10, 10], expect: {gauge: 10}}
  - {name: a critical is only +2, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --defender-helper 1, dice: [20, 10, 10], expect: {gauge: 12}}
  - {name: "helpers add up, the attacker's first", source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-helper 0 --attacker-helper 0 --defender-helper 0, dice: [10, 10, 9, 10, 10], expect: {gauge: 6}}
  - {name: they test again each round, source: COC p. 137, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-helper 0 --play --rounds 2, dice: [10, 10, 10, 9, 10, 10], expect: {gauge: 8}}

  # Shortcuts.
  - {name: the gauge stays and the die grows, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action shortcut, dice: [15, 10], expect: {gauge: 10, attacker_die: 8, defender_die: 6}}
  - {name: "the next win is plain, and doubled", source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action shortcut --play --rounds 2, dice: [15, 10, 13, 10], expect: {gauge: 4, attacker_die: 6}}
  - {name: so is the other side's, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action shortcut --defender-action bluff --play --rounds 2, dice: [15, 10, 10, 13], expect: {gauge: 16}}
  - {name: only for one round, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action shortcut --play --rounds 3, dice: [15, 10, 11, 10, 10, 13], expect: {gauge: 11}}
  - {name: "an incident on the way resolves, then loses", source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 3 --defender-bid 1 --attacker-action shortcut --play, dice: [15, 10, 3, 2, 3], expect: {outcome: defender, rounds: 2, gauge: 12}}
  - {name: the other side's incident does not, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action shortcut --play --rounds 2, dice: [15, 10, 3, 1, 1], expect: {gauge: 6}}
  - {name: nor does an accident that is survived, source: COC p. 138, run: defi --kind chase --gauge 5 --attacker-bid 2 --defender-bid 1 --attacker-action shortcut --play --rounds 2, dice: [15, 10, 1, 3, 1, 15], expect: {gauge: 17}}

  # Preparing.
  - {name: it gives up a point, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action prepare, dice: [15, 10], expect: {gauge: 11}}
  - {name: for +5 next round, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action prepare --play --rounds 2, dice: [15, 10, 5, 12], expect: {gauge: 13}}
  - {name: and no longer, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action prepare --play --rounds 3, dice: [15, 10, 5, 12, 10, 12], expect: {gauge: 15}}
  - {name: that point can lose the défi, source: COC p. 138, run: defi --kind chase --gauge 20 --attacker-bid 1 --defender-bid 1 --attacker-action prepare, dice: [15, 10], expect: {outcome: defender, gauge: 21}}

  # Pushing.
  - {name: the gauge moves by the bid, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 4 --defender-bid 1 --attacker-action push, dice: [19, 5], expect: {gauge: 6}}
  - {name: "the pusher then has accidents on 2, whatever it bids", source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action push --play, dice: [15, 10, 2, 10, 5, 1, 1], expect: {outcome: defender, attacker_mishap: accident, rounds: 2}}
  - {name: and on 1, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action push --play, dice: [15, 10, 1, 10, 5, 1, 1], expect: {attacker_mishap: accident}}
  - {name: the other side does not, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action push --play --rounds 2, dice: [15, 10, 10, 2], expect: {defender_mishap: none, gauge: 8}}
  - {name: "past the end, the loser has an accident on its own bid", source: COC p. 138, run: defi --kind chase --gauge 4 --attacker-bid 4 --defender-bid 3 --attacker-action push, dice: [15, 10, 6, 2, 5], expect: {outcome: attacker, tables.0.side: defender, tables.0.total: 9, tables.0.damage: 7}}
  - {name: even a spin cannot save it, source: COC p. 138, run: defi --kind chase --gauge 18 --attacker-bid 1 --defender-bid 3 --defender-action push, dice: [10, 10, 1], expect: {outcome: defender, tables.0.row: spin}}

  # Bluffing.
  - {name: "it moves 5, whatever the lead", source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action bluff, dice: [11, 10], expect: {gauge: 5}}
  - {name: held on the gauge, source: COC p. 138, run: defi --kind chase --gauge 3 --attacker-bid 1 --defender-bid 1 --attacker-action bluff, dice: [19, 2], expect: {gauge: 1, outcome: ongoing}}
  - {name: "exposed, it costs 10 before the winner acts", source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action bluff --play --rounds 2, dice: [11, 10, 10, 12], expect: {gauge: 17}}
  - {name: held on the gauge too, source: COC p. 138, run: defi --kind chase --gauge 18 --attacker-bid 1 --defender-bid 1 --attacker-action bluff --play --rounds 2, dice: [11, 10, 10, 10], expect: {gauge: 20}}
  - {name: never twice running, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action bluff --play --rounds 2, dice: [11, 10, 12, 10], expect: {gauge: 3}}
  - {name: but again a round later, source: COC p. 138, run: defi --kind chase --gauge 15 --attacker-bid 1 --defender-bid 1 --attacker-action bluff --play --rounds 3, dice: [11, 10, 12, 10, 11, 10], expect: {gauge: 3}}
  - {name: the other side may answer with its own, source: COC p. 138, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-action bluff --defender-action bluff --play --rounds 2, dice: [11, 10, 10, 11], expect: {gauge: 20}}
  - {name: "asked, each winner picks", source: COC p. 138, run: "defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --advanced --play --rounds 3 --choices prepare,bluff,advantage", dice: [11, 10, 10, 10, 10, 11], expect: {gauge: 17}}

  # Chases.
  - {name: a slip stops at 20, source: COC p. 143, run: defi --kind chase --gauge 19 --attacker-bid 3 --defender-bid 1, dice: [3, 5, 3], expect: {gauge: 20, outcome: ongoing}}
  - {name: and at 1, source: COC p. 143, run: defi --kind chase --gauge 2 --attacker-bid 1 --defender-bid 3, dice: [5, 3, 3], expect: {gauge: 1, outcome: ongoing}}
  - {name: mechanical trouble stacks, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-risk 3 --attacker-bid 6 --defender-bid 1 --play --rounds 3, dice: [6, 11, 6, 6, 9, 6, 10, 15], expect: {gauge: 14}}
  - {name: a spin past the end has no test, source: COC p. 143, run: defi --kind chase --gauge 11 --attacker-bid 2 --defender-bid 1, dice: [1, 2, 1], expect: {outcome: defender, gauge: 21}}
  - {name: its test has the modifier and not the bid, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker 3 --attacker-bid 2 --defender-bid 1, dice: [1, 5, 1, 11], expect: {outcome: defender, gauge: 20}}
  - {name: "a natural 20 passes it, and the die is unchanged", source: COC p. 143, run: defi --kind chase --gauge 5 --attacker=-6 --defender=-7 --attacker-bid 2 --defender-bid 1, dice: [1, 3, 1, 20], expect: {outcome: ongoing, gauge: 15, attacker_die: 6}}
  - {name: lasting penalties count in it, source: COC p. 143, run: defi --kind chase --gauge 5 --attacker-bid 6 --defender-bid 1 --play, dice: [6, 11, 6, 1, 2, 1, 16], expect: {outcome: defender, rounds: 2, gauge: 15}}
  - {name: a bonus to the total does not, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-bonus 5 --attacker-bid 2 --defender-bid 1, dice: [1, 5, 1, 14], expect: {outcome: defender, gauge: 20}}
  - {name: not under --play either, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-bonus 5 --attacker-bid 2 --defender-bid 1 --play, dice: [1, 5, 1, 14], expect: {outcome: defender, gauge: 20}}
  - {name: vehicles add their AGI, source: COC p. 142, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-vehicle auto-sport --defender-vehicle camion-gros, dice: [10, 10], expect: {gauge: 3}}
  - {name: doubled off the road for some, source: COC p. 50, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-vehicle 4x4 --defender-vehicle berline --off-road, dice: [10, 10], expect: {gauge: 6}}
  - {name: a pilot of rank 1 rolls a d6 for accidents, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-pilot 1 --attacker-bid 2 --defender-bid 1, dice: [1, 5, 6, 1, 2], expect: {tables.0.total: 8, tables.0.vehicle_damage: 3}}
  - {name: from rank 2 it is a d4, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-pilot 2 --attacker-bid 2 --defender-bid 1, dice: [1, 5, 5], error: cannot show 5}
  - {name: but still a d6 for incidents, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-pilot 2 --attacker-bid 2 --defender-bid 1, dice: [2, 3, 6], expect: {tables.0.total: 8}}
  - {name: and +5 after a spin, source: COC p. 143, run: defi --kind chase --gauge 5 --attacker-pilot 2 --attacker-bid 2 --defender-bid 1, dice: [1, 2, 1, 10], expect: {outcome: ongoing, gauge: 15}}
  - {name: rank 3 halves nothing, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-pilot 3 --attacker-bid 6 --defender-bid 1, dice: [1, 5, 3, 3, 4, 1, 2, 3, 4], expect: {tables.0.damage: 7}}
  - {name: rank 4 halves the people's damage only, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-pilot 4 --attacker-bid 6 --defender-bid 1, dice: [1, 5, 3, 3, 4, 1, 2, 3, 4], expect: {tables.0.damage: 3, tables.0.vehicle_damage: 10}}
  - {name: and leaves them 1 hit point, source: COC p. 143, run: defi --kind chase --gauge 10 --attacker-pilot 4 --attacker-risk 3 --attacker-bid 11 --defender-bid 1, dice: [1, 5, 4], expect: {tables.0.hp: 1, tables.0.wrecked: true}}

  # Infiltrations.
  - {name: the other side tests its own PER, source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-bid 4 --defender-bid 1 --defender-per 3, dice: [4, 9, 5, 12], expect: {gauge: 17}}
  - {name: and a failure moves nothing, source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-bid 4 --defender-bid 1 --attacker-per 9 --defender-per 3, dice: [4, 9, 5, 11], expect: {gauge: 12}}
  - {name: those 5 points can end the défi, source: COC p. 141, run: defi --kind infiltration --gauge 16 --attacker-bid 4 --defender-bid 1, dice: [4, 2, 5, 15], expect: {outcome: defender, gauge: 21}}
  - {name: PER has no lasting penalty, source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-bid 4 --defender-bid 6 --play --rounds 2, dice: [10, 6, 6, 4, 10, 5, 15], expect: {gauge: 19}}
  - {name: the picker imposes its own bid, source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-risk 3 --attacker-bid 9 --defender-bid 3 --play --rounds 2, dice: [9, 17, 6, 10, 12], expect: {attacker_bid: 3, defender_bid: 3}}
  - {name: "or the other's top face, and bids no higher", source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-risk 2 --defender-risk 3 --attacker-bid 9 --defender-bid 12 --play --rounds 2, dice: [9, 8, 6, 13, 15], expect: {attacker_bid: 8, defender_bid: 8}}
  - {name: its own bid as stress has lowered it, source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-risk 3 --attacker-bid 9 --defender-bid 6 --play --rounds 2, dice: [9, 6, 6, 1, 13, 15], expect: {attacker_bid: 4, defender_bid: 4}}
  - {name: "told to, it imposes a higher bid", source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-risk 3 --attacker-bid 9 --defender-bid 3 --defender-imposes 10 --play --rounds 2, dice: [9, 17, 6, 11, 20], expect: {attacker_bid: 10, defender_bid: 3}}
  - {name: "or a lower one, which caps its own", source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-risk 3 --attacker-bid 9 --defender-bid 3 --defender-imposes 2 --play --rounds 2, dice: [9, 17, 6, 10, 12], expect: {attacker_bid: 2, defender_bid: 2}}
  - {name: "if both pick, both bid the lower", source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-risk 3 --defender-risk 3 --attacker-bid 9 --defender-bid 10 --play --rounds 2, dice: [9, 10, 6, 6, 13, 15], expect: {attacker_bid: 9, defender_bid: 9}}
  - {name: a picked bid lasts one round, source: COC p. 141, run: defi --kind infiltration --gauge 12 --attacker-risk 3 --attacker-bid 9 --defender-bid 3 --play --rounds 3, dice: [9, 17, 6, 10, 12, 10, 18], expect: {attacker_bid: 9}}

  # Interrogations.
  - {name: a reversal of a lower die gives the other side luck, source: COC p. 147, run: defi --kind interrogation --gauge 10 --attacker-bid 4 --defender-bid 1 --defender-luck 0, dice: [4, 7, 5], expect: {gauge: 10, defender_luck: 1}}
  - {name: so does an equal one, source: COC p. 147, run: defi --kind interrogation --gauge 10 --attacker-bid 4 --defender-bid 1 --defender-luck 0, dice: [4, 4, 5], expect: {gauge: 7, defender_luck: 1}}
  - {name: which it can spend at once, source: COC p. 147, run: defi --kind interrogation --gauge 10 --attacker-bid 4 --defender-bid 1 --defender-luck 0 --defender-spend total, dice: [4, 4, 5], expect: {gauge: 10, defender_luck: 0}}
  - {name: two reversals swap the dice back, source: COC p. 147, run: defi --kind interrogation --gauge 10 --attacker-bid 6 --defender-bid 4, dice: [6, 4, 3, 5], expect: {gauge: 6}}
  - {name: or only the second swaps, source: COC p. 147, run: defi --kind interrogation --gauge 10 --attacker-bid 4 --defender-bid 6, dice: [4, 6, 5, 3], expect: {gauge: 10}}
  - {name: a forced bid is the top of the smaller die, source: COC p. 147, run: defi --kind interrogation --gauge 10 --attacker-risk 2 --attacker-bid 6 --defender-bid 1 --play --rounds 2, dice: [6, 11, 6, 10, 17], expect: {attacker_bid: 8, gauge: 10}}
  - {name: for one round, source: COC p. 147, run: defi --kind interrogation --gauge 10 --attacker-risk 2 --attacker-bid 6 --defender-bid 1 --play --rounds 3, dice: [6, 11, 6, 10, 17, 6, 11, 1], expect: {attacker_bid: 6, attacker_mishap: incident}}
  - {name: the +2 is gained once, source: COC p. 147, run: defi --kind interrogation --gauge 10 --attacker-risk 4 --attacker-bid 9 --defender-bid 1 --play --rounds 3, dice: [9, 17, 6, 9, 15, 6, 10, 18], expect: {gauge: 12}}
  - {name: "torture wins on reaching 5, unreliably", source: COC p. 145, run: defi --kind interrogation --gauge 10 --attacker-bid 1 --defender-bid 1 --torture, dice: [15, 10], expect: {outcome: attacker, gauge: 5, unreliable: true}}
  - {name: not on 6, source: COC p. 145, run: defi --kind interrogation --gauge 10 --attacker-bid 1 --defender-bid 1 --torture, dice: [14, 10], expect: {outcome: ongoing, unreliable: false}}
  - {name: a surrender under torture is reliable, source: COC p. 145, run: defi --kind interrogation --gauge 10 --attacker-bid 1 --defender-bid 1 --torture, dice: [20, 10], expect: {outcome: attacker, unreliable: false}}
  - {name: a slip into the breach that the round undoes is no win, source: COC p. 145, run: defi --kind interrogation --gauge 7 --attacker-bid 1 --defender-bid 3 --torture, dice: [2, 3, 3], expect: {outcome: ongoing, gauge: 8}}
  - {name: "the reset looks at the round's start, before any slip", source: COC p. 145, run: defi --kind interrogation --gauge 15 --attacker-bid 3 --defender-bid 1, dice: [3, 7, 3], expect: {gauge: 19}}
  - {name: a new breach closes a round later, source: COC p. 145, run: defi --kind interrogation --gauge 10 --attacker-bid 1 --defender-bid 1 --play --rounds 2, dice: [18, 10, 10, 10], expect: {gauge: 5}}

  # Seductions.
  - {name: misunderstandings stack, source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-bid 4 --defender-bid 1 --play --rounds 3, dice: [4, 7, 5, 4, 5, 5, 10, 13], expect: {gauge: 16}}
  - {name: "a win clears them all, and moves nothing", source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-bid 4 --defender-bid 1 --attacker-action clear --play --rounds 4, dice: [4, 7, 5, 4, 5, 5, 19, 5, 10, 13], expect: {gauge: 12}}
  - {name: "with none to clear, the win is plain", source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-bid 1 --defender-bid 1 --attacker-action clear, dice: [11, 10], expect: {gauge: 11}}
  - {name: "asked, the winner may keep them", source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-bid 4 --defender-bid 1 --play --rounds 2 --choices advantage, dice: [4, 7, 5, 10, 10], expect: {gauge: 11}}
  - {name: "after a faux pas, 11 on the extra die does nothing", source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-risk 1 --attacker-bid 6 --defender-bid 1 --play --rounds 2, dice: [6, 11, 6, 10, 14, 5], expect: {gauge: 11, attacker_die: 8}}
  - {name: the extra die adds the new round's bid, source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-bid 6 --defender-bid 1 --play --rounds 2, dice: [6, 11, 6, 10, 12, 6], expect: {gauge: 11}}
  - {name: it comes after an incident, source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-risk 1 --attacker-bid 6 --defender-bid 1 --play, dice: [6, 11, 6, 6, 10, 1, 6], expect: {outcome: defender, rounds: 2, gauge: 14}}
  - {name: a second faux pas loses without it, source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-risk 1 --attacker-bid 6 --defender-bid 1 --play, dice: [6, 11, 6, 6, 10, 6], expect: {outcome: defender, rounds: 2}}
  - {name: it is owed for one round, source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-risk 1 --attacker-bid 6 --defender-bid 1 --play --rounds 3, dice: [6, 11, 6, 10, 15, 1, 10, 14], expect: {gauge: 11}}
  - {name: the first accident can end it, source: COC p. 151, run: defi --kind seduction --gauge 12 --attacker-bid 2 --defender-bid 1, dice: [1, 2, 1], expect: {outcome: defender, gauge: 21}}
  - {name: unless a secret is revealed, source: COC p. 151, run: defi --kind seduction --gauge 12 --attacker-bid 2 --defender-bid 1 --attacker-reveals, dice: [1, 2, 1], expect: {outcome: ongoing, gauge: 12, attacker_die: 6}}
  - {name: "asked, the side chooses", source: COC p. 151, run: defi --kind seduction --gauge 12 --attacker-bid 1 --defender-bid 2 --choices no, dice: [2, 1, 1], expect: {gauge: 2}}
  - {name: prying has the lasting penalties, source: COC p. 150, run: defi --kind seduction --gauge 12 --attacker-bid 4 --defender-bid 1 --attacker 2 --pry --play, dice: [4, 2, 5, 14], expect: {outcome: defender, learned: false, gauge: 21}}
  - {name: an answer won is not pried for again, source: COC p. 150, run: defi --kind seduction --gauge 8 --attacker-bid 1 --defender-bid 1 --pry --play --rounds 2, dice: [20, 10, 10, 10, 11], expect: {learned: true, gauge: 9}}

  # Switches.
  - {name: "without stress, an incident leaves the die", run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --set defi.stress=0, dice: [1, 2, 1], expect: {attacker_die: 6}}
  - {name: a longer gauge goes past 20, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --set defi.gauge=30, dice: [2, 19], expect: {outcome: ongoing, gauge: 27}}

  # Refusals.
  - {name: a bid of 0, run: defi --kind chase --gauge 10 --attacker-bid 0 --defender-bid 1, error: "--attacker-bid"}
  - {name: a bid above a lowered die, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-risk=-1 --defender-bid 5, error: above the risk die}
  - {name: a missing bid, run: defi --kind chase --gauge 10 --attacker-bid 1 --seed 1, error: "--defender-bid"}
  - {name: a gauge of 0, run: defi --kind chase --gauge 0 --attacker-bid 1 --defender-bid 1, error: "--gauge"}
  - {name: a gauge of 21, run: defi --kind chase --gauge 21 --attacker-bid 1 --defender-bid 1, error: "--gauge"}
  - {name: no kind, run: defi --gauge 10 --attacker-bid 1 --defender-bid 1, error: "--kind"}
  - {name: a chase with no start, run: defi --kind chase --attacker-bid 1 --defender-bid 1, error: "--gauge"}
  - {name: a gauge and a distance, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --distance 10, error: "--distance"}
  - {name: a delay past the gauge, run: defi --kind chase --delay 5 --attacker-bid 1 --defender-bid 1, error: takes the gauge to 25}
  - {name: a shift past the gauge, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --shift 11, error: takes the gauge to 21}
  - {name: a distance in a seduction, run: defi --kind seduction --distance 5 --attacker-bid 1 --defender-bid 1, error: means nothing}
  - {name: prying in a chase, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --pry, error: means nothing}
  - {name: torture in a chase, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --torture, error: means nothing}
  - {name: a modifier on a start that has none, run: defi --kind interrogation --attacker-stat 2 --attacker-bid 1 --defender-bid 1, error: means nothing}
  - {name: spending luck that was not given, run: defi --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1 --attacker-spend total, error: "--attacker-luck"}
  - {name: a damaged state, run: defi --state defi1.AAAA --attacker-bid 1 --defender-bid 1, error: "--state"}

  # Odds and advice, from a separate model of the rules.
  - {name: a short chase on two d12, run: defi --kind chase --gauge 3 --attacker 5 --attacker-risk 3 --attacker-bid 12 --defender-risk 4 --defender-bid 10 --rounds 2 --play, odds: {attacker: 0.7380232639}, tolerance: 0.00000001}
  - {name: an infiltration in which bids are imposed, run: defi --kind infiltration --gauge 10 --attacker-risk 3 --attacker-per 6 --attacker-bid 12 --defender -1 --defender-risk 4 --defender-per 1 --defender-bid 12 --rounds 2 --play, odds: {attacker: 0.3087742558}, tolerance: 0.00000001}
  - {name: an interrogation on high bids, run: defi --kind interrogation --gauge 15 --attacker 3 --attacker-risk 3 --attacker-bid 12 --defender -1 --defender-risk 1 --defender-bid 6 --rounds 2 --play, odds: {attacker: 0.6369673611}, tolerance: 0.00000001}
  - {name: torture to the end, run: defi --kind interrogation --gauge 6 --attacker 5 --attacker-risk 1 --attacker-bid 5 --defender 5 --defender-bid 3 --torture --play, odds: {attacker: 0.8186125208}, tolerance: 0.00000001}
  - {name: a seduction with faux pas, run: defi --kind seduction --gauge 4 --attacker -1 --attacker-risk 1 --attacker-bid 5 --defender -1 --defender-risk 3 --defender-bid 11 --rounds 2 --play, odds: {attacker: 0.3253612847}, tolerance: 0.00000001}
  - {name: best bids in a short interrogation, run: defi --kind interrogation --gauge 12 --attacker 3 --attacker-risk 1 --defender 1 --attacker-bid best --defender-bid best --rounds 2 --play, odds: {attacker: 0.4372433160}, tolerance: 0.00000001}
