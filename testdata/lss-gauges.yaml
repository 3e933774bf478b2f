pack: lss
cases:
  # The book's examples
  - {name: the elfin's PV, source: "LSS, Exemple de calcul de jauge", run: "gauge --race elfin --kind pv --attributes -1,-1", expect: {rows: [2, 2, 2, 2, 1, 1], max: 10}}
  - {name: the elfin's PE with the path, source: "LSS, Exemple de calcul de jauge", run: gauge --race elfin --kind pe --path 3, expect: {rows: [6, 6, 6, 5, 5, 5]}}
  - {name: then with Afflux, source: "LSS, Exemple de calcul de jauge", run: gauge --race elfin --kind pe --path 3 --talent 2, expect: {rows: [7, 7, 6, 5, 5, 5]}}
  - {name: then with INT and INS, source: "LSS, Exemple de calcul de jauge", run: "gauge --race elfin --kind pe --path 3 --talent 2 --attributes 4,1", expect: {rows: [9, 8, 7, 6, 5, 5], max: 40}}
  - {name: the elfin's PO, source: "LSS, Exemple de calcul de jauge", run: "gauge --race elfin --kind po --path 1 --attributes 2,0", expect: {rows: [4, 4, 3, 3, 3, 3], max: 20}}
  - {name: the smallest gauge has 7, source: "LSS, Jauges", run: gauge --race elfin --attributes -5, expect: {max: 7}}
  - {name: the largest has 64, source: "LSS, Jauges", run: "gauge --race dudin --attributes 7,7 --path 5 --talent 5", expect: {max: 64}}
  - {name: all PE return in 15 hours, source: "LSS, Récupération", run: recover --kind pe --lost 12 --hours 15, expect: {lost: 0, wait_hours: 0}}
  - {name: all PV return in 15 days, source: "LSS, Récupération", run: recover --kind pv --lost 12 --days 15, expect: {lost: 0}}
  - {name: healing of 2 restores two rows, source: "LSS, Effet de la magie sur la récupération", run: recover --lost 6 --heal 2, expect: {lost: 2}}
  - {name: a rally in a melee faces 6, source: "LSS, Récupération en situation de combat", run: rally --base 4/4/3/3/3/3 --lost 2 -m 3 --dc 6, dice: [3], expect: {total: 6, outcome: success, lost: 0}}
  - {name: an ultimate talent gives 5 power, source: "LSS, La Jauge de PUIssance", run: power, expect: {max: 5, left: 5}}
  - {name: Over the top takes it to 10, source: "LSS, La Jauge de PUIssance", run: power --over-the-top 5, expect: {max: 10}}
  - {name: all three take it to 20, source: "LSS, La Jauge de PUIssance", run: power --ultimates 3 --over-the-top 5, expect: {max: 20}}

  # "Jauges": building
  - {name: the default rows are a human's, run: gauge, expect: {rows: [2, 2, 2, 2, 2, 2], max: 12, left: 12}}
  - {name: each attribute starts from the top, run: "gauge --attributes 2,2", expect: {rows: [4, 4, 2, 2, 2, 2]}}
  - {name: an attribute of 6 reaches every row, run: gauge --attributes 6, expect: {rows: [3, 3, 3, 3, 3, 3]}}
  - {name: one of 8 wraps, run: gauge --attributes 8, expect: {rows: [4, 4, 3, 3, 3, 3]}}
  - {name: so does a creature's talent, run: gauge --talent 7, expect: {rows: [4, 3, 3, 3, 3, 3]}}
  - {name: a talent is not multiplied by the path, run: gauge --path 3 --talent 1, expect: {max: 31}}
  - {name: negatives start from the bottom, run: "gauge --path 1 --attributes -3,-1", expect: {rows: [3, 3, 3, 2, 2, 1]}}
  - {name: no row falls below 1, run: "gauge --attributes -2,-2", expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: negatives come off after all is added, run: "gauge --base 2/2/2/2/1/1 --attributes -2,5", expect: {rows: [3, 3, 3, 3, 1, 1]}}
  - {name: the talent included, run: gauge --base 2/2/2/2/1/1 --attributes -2 --talent 5, expect: {rows: [3, 3, 3, 3, 1, 1]}}
  - {name: a gauge has six rows, run: gauge --base 2/2/2, error: is not 6 rows}
  - {name: and no empty one, run: gauge --base 2/2/2/2/2/0, error: --base}
  - {name: and two attributes, run: "gauge --attributes 1,1,1", error: two attributes}

  # "Jauges": losses
  - {name: a begun row costs nothing, run: gauge --base 3/3/3/2/2/2 --lost 2, expect: {penalty: 0, left: 13}}
  - {name: a full one costs 1, run: gauge --base 3/3/3/2/2/2 --lost 3, expect: {penalty: -1}}
  - {name: five cost 5, run: gauge --lost 11, expect: {penalty: -5, out: false}}
  - {name: six are out and still cost 5, run: gauge --lost 12, expect: {penalty: -5, out: true}}
  - {name: losses stop at the last box, run: gauge --lost 30, expect: {lost: 12, left: 0}}
  - {name: a talent eases the penalty, run: gauge --lost 6 --relief 2, expect: {penalty: -1}}
  - {name: from the worst of 5, run: gauge --lost 12 --relief 1, expect: {penalty: -4}}
  - {name: and never to a bonus, run: gauge --lost 2 --relief 3, expect: {penalty: 0}}
  - {name: a lost row is the current one however little is left, run: gauge --base 4/4/3/3/3/3 --lost 3 --lost-rows 1, expect: {lost: 4}}
  - {name: after a full row it is the next, run: gauge --base 4/4/3/3/3/3 --lost 4 --lost-rows 2, expect: {lost: 11}}

  # "Récupération"
  - {name: the scene's end frees the begun row, run: recover --base 4/4/3/3/3/3 --lost 7, expect: {lost: 4, wait_hours: 24}}
  - {name: even untended, run: recover --lost 5 --untended --days 30, expect: {lost: 4}}
  - {name: full rows of PO outlast the scene, run: recover --kind po --lost 7, expect: {lost: 6}}
  - {name: a short rest frees them all, run: recover --kind po --lost 12 --rest, expect: {lost: 0}}
  - {name: so does an hour, run: recover --kind po --lost 12 --hours 1, expect: {lost: 0}}
  - {name: a short rest frees no row of PE, run: recover --kind pe --lost 2 --rest, expect: {lost: 2, wait_hours: 1}}
  - {name: the deepest row returns first so 2 hours free none of three, run: recover --kind pe --lost 6 --hours 2, expect: {lost: 6, wait_hours: 4}}
  - {name: 3 hours free the third, run: recover --kind pe --lost 6 --hours 3, expect: {lost: 4, penalty: -2, wait_hours: 3}}
  - {name: 5 hours free the second too, run: recover --kind pe --lost 6 --hours 5, expect: {lost: 2}}
  - {name: the sixth row does not return alone, run: recover --kind pe --lost 12 --hours 4, expect: {out: true, wait_hours: 11}}
  - {name: it returns with the fifth, run: recover --kind pe --lost 12 --hours 5, expect: {lost: 8, out: false}}
  - {name: 14 hours leave the first row, run: recover --kind pe --lost 12 --hours 14, expect: {lost: 2, wait_hours: 1}}
  - {name: PV count in days, run: recover --lost 4 --hours 47, expect: {lost: 4, wait_hours: 25}}
  - {name: days and hours add up, run: recover --lost 4 --days 1 --hours 24, expect: {lost: 2}}
  - {name: a lasting spell holds back all PE, run: recover --kind pe --lost 5 --hours 20 --sustaining, expect: {lost: 5}}
  - {name: but no PV, run: recover --lost 5 --days 3 --sustaining, expect: {lost: 0}}
  - {name: PE need no tending, run: recover --kind pe --lost 2 --hours 1 --untended, expect: {lost: 0}}
  - {name: healing a row also clears the begun one, run: recover --lost 5 --heal 1, expect: {lost: 2}}
  - {name: healing comes before the rest, run: recover --lost 6 --heal 2 --days 1, expect: {lost: 0}}

  # "Récupération en situation de combat"
  - {name: a rally faces 3 and frees the row with its point, run: rally --base 4/4/3/3/3/3 --lost 6 -m 1, dice: [3], expect: {dc: 3, total: 3, lost: 4}}
  - {name: a significant success frees no more, run: rally --base 4/4/3/3/3/3 --lost 6 -m 9, dice: [4], expect: {outcome: significant, lost: 4}}
  - {name: a failure loses the point, run: rally --base 4/4/3/3/3/3 --lost 5, dice: [1], expect: {outcome: failure, lost: 6, penalty: -1}}
  - {name: the penalty is counted after the point is spent, run: rally --base 4/4/3/3/3/3 --lost 7, dice: [4], expect: {total: 2, outcome: failure, lost: 8, penalty: -2}}
  - {name: a row that the point fills can still be won back, run: rally --base 4/4/3/3/3/3 --lost 7 -m 1, dice: [4], expect: {outcome: success, lost: 4, penalty: -1}}
  - {name: relief eases the rally, run: rally --base 4/4/3/3/3/3 --lost 7 --relief 2, dice: [4], expect: {total: 4}}
  - {name: a failed rally can spend the last point, run: rally --lost 11, dice: [4], expect: {out: true}}
  - {name: a rally needs a begun row, run: rally --lost 4, error: --lost}
  - {name: no rally of PE while a spell lasts, run: rally --kind pe --lost 3 --sustaining, error: --sustaining}
  # d4 - 1 against 3: only a 4 passes.
  - {name: the odds of a rally, run: rally --base 4/4/3/3/3/3 --lost 5, of: lost, odds: {4: 1/4, 6: 3/4}}

  # "Récupération de la puissance"
  - {name: a point returns each day, run: power --lost 4 --days 3, expect: {left: 4}}
  - {name: and one more for each rank of Over the top, run: power --over-the-top 2 --lost 7 --days 2, expect: {max: 7, left: 6}}
  - {name: never past the maximum, run: power --lost 1 --days 9, expect: {left: 5}}
  - {name: a full gauge of advantage buys a point, run: power --lost 3 --convert, expect: {left: 3}}
  - {name: there are three ultimate talents, run: power --ultimates 4, error: --ultimates}

  # "Races de personnage"
  - {name: atark PV, run: gauge --race atark --kind pv, expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: atark PE, run: gauge --race atark --kind pe, expect: {rows: [3, 3, 3, 2, 2, 2]}}
  - {name: atark PO, run: gauge --race atark --kind po, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: atark size, run: speed --race atark, expect: {speed: 5}}
  - {name: dudin PV, run: gauge --race dudin --kind pv, expect: {rows: [3, 3, 3, 2, 2, 2]}}
  - {name: dudin PE, run: gauge --race dudin --kind pe, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: dudin PO, run: gauge --race dudin --kind po, expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: dudin size, run: speed --race dudin, expect: {speed: 5}}
  - {name: elfin PV, run: gauge --race elfin --kind pv, expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: elfin PE, run: gauge --race elfin --kind pe, expect: {rows: [3, 3, 3, 2, 2, 2]}}
  - {name: elfin PO, run: gauge --race elfin --kind po, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: elfin size, run: speed --race elfin, expect: {speed: 5}}
  - {name: humain PV, run: gauge --race humain --kind pv, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: humain PE, run: gauge --race humain --kind pe, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: humain PO, run: gauge --race humain --kind po, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: humain size, run: speed --race humain, expect: {speed: 5}}
  - {name: mielfin PV, run: gauge --race mielfin --kind pv, expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: mielfin PE, run: gauge --race mielfin --kind pe, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: mielfin PO, run: gauge --race mielfin --kind po, expect: {rows: [3, 3, 3, 2, 2, 2]}}
  - {name: mielfin size, run: speed --race mielfin, expect: {speed: 5}}
  - {name: miorkin PV, run: gauge --race miorkin --kind pv, expect: {rows: [3, 3, 3, 2, 2, 2]}}
  - {name: miorkin PE, run: gauge --race miorkin --kind pe, expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: miorkin PO, run: gauge --race miorkin --kind po, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: miorkin size, run: speed --race miorkin, expect: {speed: 5}}
  - {name: nelin PV, run: gauge --race nelin --kind pv, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: nelin PE, run: gauge --race nelin --kind pe, expect: {rows: [3, 3, 3, 2, 2, 2]}}
  - {name: nelin PO, run: gauge --race nelin --kind po, expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: nelin size, run: speed --race nelin, expect: {speed: 4}}
  - {name: tifin PV, run: gauge --race tifin --kind pv, expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: tifin PE, run: gauge --race tifin --kind pe, expect: {rows: [2, 2, 2, 2, 2, 2]}}
  - {name: tifin PO, run: gauge --race tifin --kind po, expect: {rows: [3, 3, 3, 2, 2, 2]}}
  - {name: tifin size, run: speed --race tifin, expect: {speed: 4}}
