pack: coc
cases:
  # Scores, COC pp. 8-9. With a 10 on the die, the total is 10 + the modifier.
  - {name: a score of 1 gives -4, run: test --score 1, dice: [10], expect: {total: 6}}
  - {name: a score of 3 gives -4, run: test --score 3, dice: [10], expect: {total: 6}}
  - {name: a score of 4 gives -3, run: test --score 4, dice: [10], expect: {total: 7}}
  - {name: a score of 9 rounds down to -1, run: test --score 9, dice: [10], expect: {total: 9}}
  - {name: a score of 11 gives 0, run: test --score 11, dice: [10], expect: {total: 10}}
  - {name: a score of 21 gives +5, run: test --score 21, dice: [10], expect: {total: 15}}
  - {name: modifiers go on above 21, run: test --score 24, dice: [10], expect: {total: 17}}
  - {name: a score and a modifier clash, run: test --score 14 --mod 2, error: does not go with}
  - {name: a score is at least 1, run: test --score 0, error: from 1 to}

  # Difficulties, COC p. 34.
  - {name: the default difficulty is 10, run: test, dice: [10], expect: {margin: 0}}
  - {name: facile is 5, run: test --dc facile, dice: [10], expect: {dc: 5}}
  - {name: moyenne is 10, run: test --dc Moyenne, dice: [10], expect: {dc: 10}}
  - {name: difficile is 15, run: test --dc hard, dice: [10], expect: {dc: 15}}
  - {name: très difficile is 20, run: "test --dc 'Très Difficile'", dice: [10], expect: {dc: 20}}
  - {name: pratiquement impossible is 25, run: test -d pratiquement-impossible, dice: [10], expect: {dc: 25}}
  - {name: incroyable is 30, run: test -d incroyable, dice: [10], expect: {dc: 30}}
  - {name: a near miss is suggested, run: test --dc dificile, error: did you mean "difficile"}
  - {name: numbers are decimal, run: test --dc 010, dice: [9], expect: {outcome: failure}}

  # Criticals, COC pp. 35-36.
  - {name: nine over is a plain success, run: test --dc 10, dice: [19], expect: {outcome: success}}
  - {name: nine under is a plain failure, run: test --dc 11, dice: [2], expect: {outcome: failure}}
  - name: a margin of 0 turns off the critical success
    run: test --mod 15 --set test.critical_margin=0
    dice: [10]
    expect: {outcome: success}
  - name: and the critical failure
    run: test --dc 30 --set test.critical_margin=0
    dice: [2]
    expect: {outcome: failure}
  - name: but not the natural 20
    run: test --dc 30 --set test.critical_margin=0
    dice: [20]
    expect: {outcome: critical-success}
  - {name: a narrower margin, run: test --set test.critical_margin=8, dice: [18], expect: {outcome: critical-success}}

  # Bonuses, COC p. 35.
  - {name: bonuses add up, run: test -m 1 -b 2 -b -5, dice: [10], expect: {total: 8}}
  - {name: only the best path counts, run: test -m 1 --rank 2 --rank 4 --rank 1, dice: [10], expect: {total: 15}}
  - {name: a rank is never negative, run: test --rank -1, error: 0 or more}

  # The d12, and two dice, COC p. 43.
  - {name: a d12 has no 13, run: test --weakened, dice: [13], error: d12}
  - {name: a 1 on the d12 is a natural 1, run: test -m 12 --weakened, dice: [1], expect: {outcome: critical-failure}}
  - {name: a d12 can be critical by margin, run: test -m 8 --weakened, dice: [12], expect: {outcome: critical-success}}
  - name: a 12 may earn a d20
    run: test --dc 25 --weakened --set test.d12_reroll=true
    dice: [12, 20]
    expect: {natural: 20, outcome: critical-success}
  - name: and the higher of the two counts
    run: test --weakened --set test.d12_reroll=true
    dice: [12, 1]
    expect: {natural: 12, outcome: success}
  - name: only the die that is kept earns it
    run: test --weakened --worst --set test.d12_reroll=true
    dice: [12, 5]
    expect: {natural: 5}
  - {name: a d20 earns nothing on 12, run: test --set test.d12_reroll=true, dice: [12], expect: {natural: 12}}
  - {name: the best of two hides a 1, run: test --best, dice: [11, 1], expect: {natural: 11, outcome: success}}
  - {name: the worst of two hides a 20, run: test --worst, dice: [20, 9], expect: {natural: 9, outcome: failure}}
  - {name: the best of two is a 20 in 39 rolls of 400, run: test --dc 30 --best, odds: {critical-success: 39/400}}

  # Luck, COC p. 37.
  - {name: luck is not spent unasked, run: test --dc 15, dice: [14], expect: {luck_spent: false}}
  - {name: needed luck saves a failure, run: test --dc 15 --luck needed, dice: [14], expect: {total: 24, outcome: success}}
  - {name: needed luck is kept on a success, run: test --luck needed, dice: [10], expect: {total: 10, luck_spent: false}}
  - {name: needed luck is kept on a natural 1, run: test -m 5 --luck needed, dice: [1], expect: {luck_spent: false}}
  - name: luck always spent may only soften a failure
    run: test --dc 20 --luck always
    dice: [5]
    expect: {total: 15, outcome: failure, luck_spent: true}
  - {name: a recorded answer spends luck, run: test --dc 15 --choices yes, dice: [9], expect: {total: 19, choices: ["yes"]}}
  - {name: or keeps it, run: test --dc 15 --luck needed --choices no, dice: [9], expect: {total: 9, luck_spent: false}}
  - {name: a pack may have no luck, run: test --luck needed --set luck.enabled=false, error: no luck points}

  # Taking 10 or 20, COC p. 36.
  - {name: taking 10 rolls nothing, run: test -m 3 -d 13 --take 10, expect: {total: 13, outcome: success, dice: []}}
  - {name: a taken 20 is not natural, run: test -d 25 --take 20, expect: {natural: 0, total: 20, outcome: failure}}
  - {name: a taken 20 can be critical by margin, run: test -d 10 --take 20, expect: {outcome: critical-success}}
  - {name: luck adds to a taken face, run: test -d 15 --take 10 --luck needed, expect: {total: 20, outcome: success}}
  - {name: being weakened changes no taken face, run: test --take 20 --weakened, expect: {total: 20}}
  - {name: taking 10 takes minutes, run: test --take 10 --timed, dice: [3, 4], expect: {time: 7, time_unit: minutes}}
  - {name: taking 20 takes hours, run: test --take 20 --timed, dice: [6, 6], expect: {time: 12, time_unit: hours}}
  - {name: a fast 10 takes rounds, run: test --take 10 --timed --fast, dice: [1, 2], expect: {time: 3, time_unit: rounds}}
  - {name: a fast 20 takes minutes, run: test --take 20 --timed --fast, dice: [1, 2], expect: {time_unit: minutes}}
  - {name: 15 cannot be taken, run: test --take 15, error: "10, 20"}

  # Help, COC p. 35. Helpers roll first.
  - {name: a helper who reaches 10 gives 2, run: test --helper 1, dice: [9, 8], expect: {help: 2, total: 10}}
  - {name: a helper who fails gives nothing, run: test --helper 1, dice: [8, 8], expect: {help: 0, total: 8}}
  - {name: a natural 20 gives 4, run: test --helper -4, dice: [20, 8], expect: {help: 4}}
  - {name: so does a margin of 10, run: test --helper 5, dice: [15, 8], expect: {help: 4}}
  - {name: a helper's natural 1 gives nothing, run: test --helper 12, dice: [1, 8], expect: {help: 0}}
  - {name: helpers add up, run: test --helper 0 --helper 0 --helper 0, dice: [20, 3, 10, 5], expect: {total: 11}}
  - name: the odds of two helpers
    # Each gives 0 on 9 faces, 2 on 10 and 4 on 1.
    run: test --helper 0 --helper 0
    of: help
    odds: {0: 81/400, 2: 180/400, 4: 118/400, 6: 20/400, 8: 1/400}

  # Opposed tests, COC p. 35.
  - {name: the higher total wins, run: opposed -m 2 --vs 1, dice: [10, 10], expect: {outcome: win, critical: false}}
  - {name: a win by 9 is plain, run: opposed, dice: [14, 5], expect: {outcome: win, critical: false}}
  - {name: a win by 10 is critical, run: opposed, dice: [15, 5], expect: {outcome: win, critical: true}}
  - {name: so is a loss by 10, run: opposed, dice: [5, 15], expect: {outcome: loss, critical: true}}
  - {name: their lone 20 wins, run: opposed -m 15, dice: [19, 20], expect: {outcome: loss, critical: true}}
  - {name: their lone 1 loses, run: opposed --vs 20, dice: [2, 1], expect: {outcome: win, critical: false}}
  - {name: two 20s go by the totals, run: opposed --vs 1, dice: [20, 20], expect: {outcome: loss, critical: false}}
  - {name: two 1s go by the totals, run: opposed -m 1, dice: [1, 1], expect: {outcome: win}}
  - name: each side has its own dice
    run: opposed --best --vs-score 14 --vs-weakened --vs-worst
    dice: [3, 9, 12, 6]
    expect: {total: 9, vs_total: 8, outcome: win}
  - {name: luck breaks a tie, run: opposed --luck needed, dice: [9, 9], expect: {total: 19, outcome: win, critical: true}}
  - {name: luck is kept against a lone 20, run: opposed --luck needed, dice: [19, 20], expect: {luck_spent: false}}
  - {name: needed luck is not spent on a mere tie, run: opposed --luck needed, dice: [5, 15], expect: {outcome: loss, luck_spent: false}}
  - {name: help counts in an opposed test, run: opposed --helper 0, dice: [10, 9, 10], expect: {total: 11, outcome: win}}

  # Series, COC p. 35.
  - {name: three in a row win, run: series, dice: [9, 5, 9, 5, 9, 5], expect: {outcome: win, rounds: 3}}
  - {name: a loss starts their run, run: series --wins 2, dice: [9, 5, 5, 9, 5, 9], expect: {outcome: loss, rounds: 3}}
  - {name: a tie breaks our run, run: series --wins 2, dice: [9, 5, 7, 7, 9, 5, 9, 5], expect: {outcome: win, rounds: 4}}
  - {name: and theirs, run: series --wins 2, dice: [5, 9, 7, 7, 5, 9, 5, 9], expect: {outcome: loss, rounds: 4}}
  - {name: an even series, run: series, odds: {win: 1/2, loss: 1/2}}
  - name: one win is an opposed test without its ties
    run: series -m 4 --vs 1 --wins 1
    odds: {win: 243/385, loss: 142/385}
  - name: an even series to two
    # A side wins a test with p = 19/40. From no run E = 1 + 2pF + (1-2p)E, and
    # from a run of one F = 1 + pF + (1-2p)E, so E = (1+p)/(2p²).
    run: series --wins 2
    of: rounds
    mean: 1180/361
