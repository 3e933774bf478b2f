pack: lss
cases:
  # "Évaluation d'une difficulté"
  - {name: the defaults are a d4 against 3, run: test, dice: [3], expect: {dc: 3, outcome: success, dice.0.sides: 4}}
  - {name: très facile is 1, run: test -d très-facile, dice: [1], expect: {dc: 1}}
  - {name: facile is 2, run: test -d easy, dice: [1], expect: {dc: 2}}
  - {name: moyen is 3, run: test -d moyen, dice: [1], expect: {dc: 3}}
  - {name: difficile is 5, run: test -d difficile, dice: [1], expect: {dc: 5}}
  - {name: très difficile is 7, run: test -d very-hard, dice: [1], expect: {dc: 7}}
  - {name: hyper-difficile is 10, run: test -d hyper-difficile, dice: [1], expect: {dc: 10}}
  - {name: quasi-impossible is 14, run: "test -d 'quasi impossible'", dice: [1], expect: {dc: 14}}
  - {name: impossible is 19, run: test -d impossible, dice: [1], expect: {dc: 19}}
  - {name: a bare 6 is not a die, run: test --die 6, error: d6}
  - {name: there is no d20, run: test --die d20, error: true}

  # "Dés et échec retentissant": every cell of the table, out of reach.
  - {name: 1 on a d4, run: test -d 19 --die d4, dice: [1], expect: {outcome: failure}}
  - {name: 1 on a d6, run: test -d 19 --die d6, dice: [1], expect: {outcome: blunder}}
  - {name: 2 on a d6, run: test -d 19 --die d6, dice: [2], expect: {outcome: failure}}
  - {name: 1 on a d8, run: test -d 19 --die d8, dice: [1], expect: {outcome: fumble}}
  - {name: 2 on a d8, run: test -d 19 --die d8, dice: [2], expect: {outcome: blunder}}
  - {name: 3 on a d8, run: test -d 19 --die d8, dice: [3], expect: {outcome: failure}}
  - {name: 1 on a d10, run: test -d 19 --die d10, dice: [1], expect: {outcome: mistake}}
  - {name: 2 on a d10, run: test -d 19 --die d10, dice: [2], expect: {outcome: fumble}}
  - {name: 3 on a d10, run: test -d 19 --die d10, dice: [3], expect: {outcome: blunder}}
  - {name: 4 on a d10, run: test -d 19 --die d10, dice: [4], expect: {outcome: failure}}
  - {name: 1 on a d12, run: test -d 19 --die d12, dice: [1], expect: {outcome: disaster}}
  - {name: 2 on a d12, run: test -d 19 --die d12, dice: [2], expect: {outcome: mistake}}
  - {name: 3 on a d12, run: test -d 19 --die d12, dice: [3], expect: {outcome: fumble}}
  - {name: 4 on a d12, run: test -d 19 --die d12, dice: [4], expect: {outcome: blunder}}
  - {name: 5 on a d12, run: test -d 19 --die d12, dice: [5], expect: {outcome: failure}}
  - {name: a mistake softens to a fumble, run: test -m 2 --die d10, dice: [1], expect: {outcome: fumble}}
  - {name: a fumble softens to a blunder, run: test -m 9 --die d8, dice: [1], expect: {outcome: blunder, multiplier: 0}}

  # "Réussite significative", "Marge de réussite"
  - {name: one short of double, run: test -m 5 -d 5, dice: [4], expect: {outcome: success, multiplier: 1}}
  - {name: exactly double, run: test -m 6 -d 5, dice: [4], expect: {outcome: significant, multiplier: 2}}
  - {name: a difficulty of 0 multiplies as 1, run: test -d 0, dice: [3], expect: {outcome: significant, multiplier: 3}}
  - {name: and doubles as 1, run: test -d -2, dice: [1], expect: {outcome: success, multiplier: 1}}
  - {name: a success never multiplies by 0, run: test -m -1 -d 0, dice: [1], expect: {outcome: success, multiplier: 1}}
  - {name: a bonus adds, run: test -m 1 -b 2, dice: [1], expect: {total: 4}}

  # "Avoir un dé de plus", "Rendez-vous avec le destin"
  - {name: a specialty adds its die, run: test -m 1 --die d6 --extra-die d4, dice: [5, 3], expect: {total: 9}}
  - {name: its mishap counts, run: test -d 19 --extra-die d12, dice: [4, 2], expect: {outcome: mistake}}
  - {name: a second die needs a first, run: test --die none --extra-die d6, error: second die}
  - {name: a d4 brings no boon, run: test, dice: [4], expect: {boons: []}}
  - {name: the boon of a d6, run: test --die d6, dice: [6], expect: {boons: [opportunity]}}
  - {name: each die brings its boon, run: test --die d8 --extra-die d10, dice: [8, 10], expect: {boons: [effect, lasting]}}
  - {name: a boon comes on a failure, run: test -d 19 --die d12, dice: [12], expect: {outcome: failure, boons: [destiny]}}
  - {name: and beside a mishap, run: test -d 19 --die d6 --extra-die d6, dice: [1, 6], expect: {outcome: blunder, boons: [opportunity]}}

  # "Résolution comparative", "Défaut", "Limite dans le choix du dé"
  - {name: no die may fail, run: test -m 2 --die none, expect: {outcome: failure, multiplier: 0}}
  - {name: a flaw may succeed, run: test -m 9 --flaw, expect: {outcome: success, multiplier: 1}}
  - {name: a flaw allows no die, run: test --flaw --die d8, error: allows no die}
  - {name: an NPC starts at the least of its dice, run: test --allowed d8..d12, dice: [8], expect: {dice.0.sides: 8}}
  - {name: and is held to them, run: test --allowed d4..d8 --die d10, error: outside --allowed}
  - {name: a range may be written as the book does, run: test --allowed D6-D8 --die d10, error: from d6 to d8}
  - {name: advice keeps within them, run: test -m 3 -d 7 --allowed d4..d8 --advise, expect: {best: d8}}

  # "Avantages", "Action et enjeux"
  - {name: no stakes gain nothing, run: test --advantage 1, dice: [4], expect: {advantage: 1}}
  - {name: a significant success gains one, run: test -m 9 --stakes, dice: [4], expect: {advantage: 1}}
  - {name: the gauge stops at 5, run: test --stakes --advantage 5, dice: [4], expect: {advantage: 5}}
  - {name: nobody holds 6, run: test --advantage 6, error: from 0 to 5}
  - {name: lost stakes gain nothing, run: test --stakes --advantage 2, dice: [1], expect: {advantage: 2}}
  - {name: a blunder with stakes spares the gauge, run: test --die d6 --stakes --advantage 2, dice: [1], expect: {outcome: blunder, advantage: 2}}
  - {name: the gauge stops at 0, run: test --die d6, dice: [1], expect: {outcome: blunder, advantage: 0}}
  - {name: a fumble costs no point, run: test --die d8 --advantage 2, dice: [1], expect: {outcome: fumble, advantage: 2}}
  - {name: unless it softens to a blunder, run: test -m 2 --die d8 --advantage 2, dice: [1], expect: {outcome: blunder, advantage: 1}}
  - {name: points spent add to the total, run: test -d 5 --advantage 3 --spend 2, dice: [3], expect: {total: 5, advantage: 1}}
  - {name: nobody spends what they lack, run: test --advantage 1 --spend 2, error: not enough}
  - name: destiny guards what is left after spending
    run: test -d 9 --die d6 --advantage 3 --spend 1 --destiny 2
    dice: [1]
    expect: {outcome: blunder, advantage: 2}
  - {name: a lucky d6 has no mishap, run: test -m 2 --die d6 --lucky, dice: [1], expect: {outcome: success}}
  - {name: a lucky d4 has none either, run: test -m 2 --lucky, dice: [1], expect: {outcome: success}}
  - name: a lucky d12 reads as a d10
    run: test -d 19 --die d12 --lucky
    odds: {disaster: 0/1, mistake: 1/12, fumble: 1/12, blunder: 1/12, failure: 3/4}
  - {name: a lucky die keeps its own boon, run: test --die d12 --lucky, dice: [12], expect: {boons: [destiny]}}
  - {name: a lucky streak gains no point, run: test --lucky --stakes --advantage 1, dice: [4], expect: {advantage: 1}}
  - {name: but points can be spent in it, run: test --lucky --advantage 1 --spend 1, dice: [2], expect: {total: 3, advantage: 0}}
  - {name: a streak costs 4, run: test -m 2 --die d6 --advantage 5 --buy-streak, dice: [1], expect: {outcome: success, advantage: 1}}
  - {name: and 3 do not buy it, run: test --advantage 3 --buy-streak, error: not enough}

  # "Opposition", "Contre et échec retentissant". The defender rolls first.
  - {name: a passive defender rolls nothing, run: opposed -m 2 --vs 5, dice: [3], expect: {outcome: success, vs_total: 5, vs_mishap: none}}
  - {name: one short fails, run: opposed -m 2 --vs 5, dice: [2], expect: {outcome: failure}}
  - {name: double the defence, run: opposed -m 6 --vs 2 --vs-die d4, dice: [3, 4], expect: {outcome: significant, multiplier: 2}}
  - {name: a beaten defender keeps the mishap, run: opposed -m 4 --vs 2 --vs-die d12, dice: [1, 1], expect: {vs_mishap: disaster}}
  - name: a mishap never lowers the difficulty
    run: opposed --vs 6 --vs-die d12
    dice: [1, 4]
    expect: {outcome: failure, vs_total: 7, vs_mishap: mistake}
  - {name: a softened blunder is none, run: opposed --vs 6 --vs-die d6, dice: [1, 4], expect: {vs_mishap: none}}
  - name: both may come to grief
    run: opposed -m 5 --die d8 --vs 1 --vs-die d8
    dice: [1, 1]
    expect: {outcome: blunder, vs_mishap: fumble}
  - name: a lucky defender with a specialty
    run: opposed --vs 1 --vs-die d6 --vs-extra-die d8 --vs-lucky
    dice: [1, 8, 4]
    expect: {vs_total: 10, vs_mishap: none, vs_boons: [effect]}
  - name: the attacker picks a die after seeing the defence
    run: opposed -m 3 --vs 4 --vs-die d4 --choices d10
    dice: [4, 9]
    expect: {total: 12, outcome: success, dice.1.sides: 10}

  # Advice. Score 3 against 7 needs a 4: 1/4, 3/6, 5/8, 7/10, and 8/12 as a 4 is a blunder.
  - name: the best die for a very hard task
    run: test -m 3 -d 7 --advise
    expect:
      best: d10
      advice:
        - {choice: d4, any_success: 1/4, significant: 0, mishap: 0}
        - {choice: d6, any_success: 1/2, mishap: 1/6}
        - {choice: d8, any_success: 5/8, mishap: 1/4}
        - {choice: d10, any_success: 7/10, mishap: 3/10}
        - {choice: d12, any_success: 2/3, significant: 1/6, mishap: 1/4}
  - {name: the smaller die wins a tie, run: test -m 2 -d 3 --lucky --advise, expect: {best: d4, advice.1.any_success: 1}}
