pack: cthulhu-dark
cases:
  # "Folie", "Devenir fou"
  - {name: madness starts at 1, run: madness, dice: [2], expect: {outcome: shaken, madness: 2}}
  - {name: an equal face is steady, run: madness --madness 3, dice: [3], expect: {outcome: steady, madness: 3}}
  - {name: it rises by one only, run: folie --folie 2, dice: [6], expect: {outcome: shaken, madness: 3}}
  - {name: insanity is madness, run: insanity --insanity 4, dice: [5], expect: {madness: 5}}
  - {name: so is insight, run: insight --insight 5, dice: [5], expect: {madness: 5}}
  - {name: the lost roll no more, run: act --madness 6, error: is lost}
  - {name: madness is at least 1, run: madness --madness 0, error: from 1 to 5}
  - {name: the odds of a madness roll, run: madness --madness 2, odds: {shaken: 2/3, steady: 1/3, lost: 0/1}}

  # "Faire des choses", "Échouer"
  - {name: a 1 still succeeds, run: act, dice: [1], expect: {highest: 1, outcome: success}}
  - {name: an occupation alone, run: act --inhuman --occupation, dice: [4], expect: {highest: 4, dice.0.for: occupation}}
  - {name: the madness die must beat both others, run: act --occupation --risk, dice: [1, 6, 5], expect: {madness_roll: false}}
  - {name: some tables count a tie, run: act --risk --set madness.on_tie=true, dice: [4, 4, 2], expect: {madness_roll: true, madness: 2}}
  - {name: and no tie without the die, run: act --set madness.on_tie=true, dice: [4], expect: {madness_roll: false}}
  - {name: the lost still succeed, run: act --risk --madness 5, dice: [1, 2, 6], expect: {outcome: success, madness: 6, lost: true}}
  - {name: a needed clue cannot fail, run: act --clue --failure-die, error: the story needs}
  - {name: another investigation can, run: act --investigation --failure-die, dice: [2, 3], expect: {outcome: failure}}

  # "Relancer les dés"
  - {name: a good enough roll stands, run: act --reroll-until 4, dice: [4], expect: {highest: 4, rerolls: 0}}
  - {name: a reroll adds the madness die, run: act --reroll-until 4, dice: [3, 5, 2], expect: {highest: 5, rerolls: 1, madness_roll: false}}
  - name: each roll can force its own madness roll
    run: act --risk --reroll-until 5
    dice: [1, 2, 6, 1, 5, 6]
    expect: {highest: 5, madness: 3, rerolls: 1}
  - {name: an earlier madness roll is reported, run: act --risk --reroll-until 5, dice: [1, 2, 1, 5, 1], expect: {madness_roll: true, madness: 1}}
  - {name: the lost stop rerolling, run: act --risk --madness 5 --reroll-until 6, dice: [1, 2, 6], expect: {highest: 2, lost: true}}
  - {name: the failure die stays, run: act --failure-die --reroll-until 4, dice: [2, 5, 4, 1], expect: {highest: 4, outcome: failure}}
  - {name: a reroll can be worse, run: "act --choices yes,no", dice: [5, 2, 1], expect: {highest: 2, rerolls: 1}}
  - {name: the others' die can be the grade that is settled for, run: reroll --others 5 --reroll-until 5, dice: [2, 1], expect: {highest: 5, own: 2, rerolls: 1}}
  - name: rerolling at the brink
    # The lone madness die: a 6 ends it (1/6), and a lower face loses the mind
    # with 5/6 × 1/6 = 5/36.
    run: act --inhuman --risk --madness 5 --reroll-until 6
    of: highest
    odds: {6: 6/11, 1: 1/11}

  # "Coopérer et être en compétition". Pools, then the failure die, then madness rolls.
  - name: the highest die of all counts
    run: cooperate --who Ada:occupation --who Bo
    dice: [2, 3, 5]
    expect: {highest: 5, outcome: success, investigators.0.highest: 3, investigators.Bo.highest: 5}
  - name: a madness die meets only its owner's dice
    run: cooperate --who Ada:risk,madness=2 --who Bo
    dice: [1, 2, 6, 3]
    expect:
      highest: 6
      investigators:
        - {name: Ada, highest: 2, madness_roll: true, madness: 3}
        - {name: Bo, highest: 6, madness_roll: false, madness: 1}
  - {name: a group can fail, run: cooperate --who Ada --who Bo --failure-die, dice: [2, 3, 4], expect: {outcome: failure}}
  - {name: two people roll as two dice, run: cooperate --who Ada --who Bo --failure-die, odds: {failure: 55/216}}
  - {name: everyone needs a die, run: cooperate --who Ada:inhuman --who Bo, error: no die}
  - {name: names differ, run: cooperate --who Zoé --who zoe, error: named twice}
  - {name: the highest die wins, run: "compete --who Ada:madness=5 --who Bo", dice: [3, 4], expect: {winner: Bo, rounds: 1}}
  - {name: then the higher madness, run: "compete --who Ada --who Bo:folie=2", dice: [4, 4], expect: {winner: Bo, rounds: 1}}
  - {name: then a reroll among the tied, run: compete --who Ada --who Bo --who Cy, dice: [5, 2, 5, 1, 3], expect: {winner: Cy, rounds: 2}}
  - name: madness gained on a roll does not break its tie
    run: compete --who Ada:risk --who Bo
    dice: [1, 4, 4, 6, 2, 1, 3]
    expect: {winner: Bo, rounds: 2, investigators.Ada.madness: 2}
  - name: but it breaks the next
    run: compete --who Ada:risk --who Bo
    dice: [1, 4, 4, 6, 3, 1, 3]
    expect: {winner: Ada, rounds: 2}
  - name: a loser still makes the madness roll
    run: compete --who Ada:risk --who Bo
    dice: [1, 2, 6, 5]
    expect: {winner: Bo, investigators.Ada.madness: 2}
  - {name: the higher madness takes the ties, run: "compete --who Ada:madness=2 --who Bo", odds: {Ada: 7/12, Bo: 5/12}}
  - name: two dice against one
    # Of 216 rolls, 125 win, 55 lose and 36 are rolled again.
    run: compete --who Ada:occupation --who Bo
    odds: {Ada: 125/180, Bo: 55/180}
  - name: six who all risk their minds have even odds
    run: compete --who Ada:risk --who Bo:risk --who Cy:risk --who Di:risk --who Ed:risk --who Flo:risk
    odds: {Ada: 1/6, Flo: 1/6}
  - name: the maddest of six wins unless another die is higher
    # Her two dice show h with (2h-1)/36, and the ten others stay within it with (h/6)^10.
    run: compete --who Ada:risk,madness=5 --who Bo:risk --who Cy:risk --who Di:risk --who Ed:risk --who Flo:risk
    odds: {Ada: 760656911/2176782336, Flo: 283225085/2176782336}
  - {name: nobody competes alone, run: compete --who Ada, error: from 2 to}

  # "Supprimer le savoir"
  - {name: an equal face does not ease, run: suppress --madness 5, dice: [5], expect: {outcome: steady, madness: 5}}
  - {name: a 6 does not lose the mind, run: suppress --madness 5, dice: [6], expect: {outcome: steady, madness: 5}}
  - {name: it goes on once begun, run: suppress --madness 2 --begun, dice: [1], expect: {outcome: eased, madness: 1}}
  - {name: a pack cannot start it where nobody rolls, run: suppress --set madness.suppress_from=6, error: below madness.limit}
  - {name: nor put the glimpse off the die, run: act --set pool.glimpse=7, error: from 1 to 6}
  - {name: it stops at 1, run: suppress --begun, odds: {steady: 1/1}}
  - name: a reroll has the madness die, and meets the same failure die
    source: Cthulhu Dark, "Relancer les dés"
    run: reroll --occupation --madness 2 --failure 5
    dice: [1, 2, 4, 3]
    expect: {highest: 4, outcome: failure, madness: 3, rerolls: 1}
  - name: in a reroll, the others' die counts for the grade and not for madness
    source: Cthulhu Dark, "Coopérer et être en compétition"
    run: reroll --others 5
    dice: [1, 2, 1]
    expect: {highest: 5, own: 2, madness_roll: true}
  - name: chance that a reroll of two dice meets a failure die of 6
    run: reroll --failure 6
    odds: {success: 11/36}
