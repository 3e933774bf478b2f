pack: coc-horror
sheets:
  hardy: {family: action, stats: {CON: 14}, paths: {danger: 3, survie: 5}}
cases:
  # The overlay, COC p. 75.
  - {name: there is no luck, run: test --luck needed, error: no luck points}
  - {name: the core's fights are kept, run: attack -d 12 -w pistolet-lourd, dice: [12, 7], expect: {outcome: hit, damage: 7}}

  # Shock, COC p. 75. Dice: the test, the stun, the tests against a crisis, the table, the time.
  - {name: CHA 15 holds, run: shock -m 1 --points 3, dice: [14], expect: {dc: 15, outcome: steady, points: 3, madness: 0}}
  - {name: a failure costs a point, run: shock -m 1 --points 3, dice: [13], expect: {outcome: shaken, points: 2, stunned: 0}}
  - {name: there are 2 points unless told, run: shock, dice: [10], expect: {points: 1}}
  - {name: 8 is above half of 15, run: shock, dice: [8], expect: {stunned: 0}}
  - {name: 7 stuns for 1d6 rounds, run: shock, dice: [7, 6], expect: {outcome: shaken, points: 1, stunned: 6}}
  - {name: exactly half stuns, run: shock -d 20, dice: [10, 2], expect: {stunned: 2}}
  - {name: a natural 1 stuns only by its total, run: shock -m 7, dice: [1], expect: {outcome: shaken, stunned: 0}}
  - {name: a natural 20 holds whatever the total, run: shock -d 40, dice: [20], expect: {outcome: steady, stunned: 0}}
  - {name: the last point brings no madness, run: shock --points 1, dice: [10], expect: {outcome: shaken, points: 0, madness: 0}}
  - {name: a trauma may cost several points, run: shock --points 3 --cost 2, dice: [10], expect: {points: 1}}
  - {name: a path's rank adds to the shock test, source: COC p. 76, run: shock --rank 2, dice: [13], expect: {outcome: steady}}

  # Madness, COC p. 75.
  - {name: a pass with no point left costs nothing, run: shock --points 0, dice: [15], expect: {outcome: steady, madness: 0}}
  - {name: the first madness point is resisted on 11, run: shock --points 0, dice: [10, 11], expect: {outcome: shaken, madness: 1, crisis: none}}
  - {name: the best of two dice counts against madness too, run: shock --points 0 --best, dice: [10, 9, 3, 11], expect: {outcome: shaken, madness: 1}}
  - {name: and not on 10, run: shock --points 0, dice: [10, 10, 3, 4], expect: {outcome: crisis, madness: 1, crisis: catatonie, permanent: false, time: 4, time_unit: minutes}}
  - {name: the fourth is resisted on 14 with CHA, run: shock -m 2 --points 0 --madness 3, dice: [10, 12], expect: {outcome: shaken, madness: 4}}
  - {name: madness equal to the level passes, run: shock --points 0 --madness 2 --level 3, dice: [10, 12, 1, 6], expect: {permanent: false, time: 6, time_unit: minutes}}
  - {name: above it the days explode, run: shock --points 0 --madness 3 --level 3, dice: [10, 13, 1, 6, 2], expect: {permanent: true, time: 8, time_unit: days}}
  - {name: what the points cannot pay is madness, run: shock --points 1 --cost 3, dice: [10, 11, 12], expect: {outcome: shaken, points: 0, madness: 2}}
  - {name: each point has its own harder test, run: shock --points 0 --cost 2 --level 2, dice: [10, 11, 11, 1, 1], expect: {outcome: crisis, madness: 2}}
  - {name: the tests stop at a crisis and the points go on, run: shock --points 0 --cost 3 --level 2, dice: [10, 10, 1, 1], expect: {madness: 3, permanent: true}}
  - {name: the stun is rolled before the crisis, run: shock --points 0, dice: [5, 3, 10, 8, 2], expect: {stunned: 3, crisis: panique, time: 2}}
  - {name: a bonus to the shock does not help against a crisis, run: shock --points 0 -b 3, dice: [10, 10, 1, 1], expect: {outcome: crisis}}
  - {name: a bonus against crises does, source: COC p. 76, run: shock --points 0 --crisis-bonus 5, dice: [10, 6], expect: {total: 10, outcome: shaken}}
  - {name: someone weakened resists on a d12, run: shock --points 0 --weakened, dice: [10, 13], error: cannot show 13}
  # 14 faces in 20 fail the shock, then 10 in 20 fail against 11.
  - {name: the chances of a first crisis, run: shock --points 0, odds: {steady: 3/10, shaken: 7/20, crisis: 7/20}}

  # The table, COC p. 75.
  - {name: crisis 1, run: shock --points 0, dice: [10, 10, 1, 1], expect: {crisis: amnesie}}
  - {name: crisis 2, run: shock --points 0, dice: [10, 10, 2, 1], expect: {crisis: autodestruction}}
  - {name: crisis 3, run: shock --points 0, dice: [10, 10, 3, 1], expect: {crisis: catatonie}}
  - {name: crisis 4, run: shock --points 0, dice: [10, 10, 4, 1], expect: {crisis: dedoublement-de-personnalite}}
  - {name: crisis 5, run: shock --points 0, dice: [10, 10, 5, 1], expect: {crisis: folie-furieuse}}
  - {name: crisis 6, run: shock --points 0, dice: [10, 10, 6, 1], expect: {crisis: hallucinations}}
  - {name: crisis 7, run: shock --points 0, dice: [10, 10, 7, 1], expect: {crisis: hysterie}}
  - {name: crisis 8, run: shock --points 0, dice: [10, 10, 8, 1], expect: {crisis: panique}}
  - {name: crisis 9, run: shock --points 0, dice: [10, 10, 9, 1], expect: {crisis: paranoia-aigue}}
  - {name: crisis 10, run: shock --points 0, dice: [10, 10, 10, 1], expect: {crisis: trouble-obsessionnel}}

  # Relapses, COC p. 75.
  - {name: a shock point brings the old madness back under 20, run: shock --afflicted, dice: [10, 19, 3], expect: {outcome: shaken, relapse: true}}
  - {name: CHA 20 keeps it away, run: shock -m 1 --afflicted, dice: [10, 19], expect: {relapse: false}}
  - {name: a madness point brings it back too, run: shock --afflicted --points 0 --madness 2, dice: [10, 13, 19, 6], expect: {outcome: shaken, madness: 3, relapse: true}}
  - {name: for days, source: COC p. 75, run: shock --afflicted --points 0 --madness 2, dice: [10, 13, 19, 4], expect: {relapse_time: 4, relapse_time_unit: days}}
  - {name: and a shock point for minutes whatever the madness, source: COC p. 75, run: shock --afflicted --points 1 --madness 2, dice: [10, 19, 4], expect: {relapse_time: 4, relapse_time_unit: minutes}}
  - {name: no loss means no relapse, run: shock --afflicted, dice: [15], expect: {relapse: false}}

  # Options, COC p. 76.
  - {name: hidden points are still in the result, run: shock --set madness.hidden=true, dice: [10], expect: {points: 1}}
  - {name: a mixed score spends a shock point as luck, run: shock --points 3 --luck needed --set luck.enabled=true, dice: [6], expect: {total: 16, outcome: steady, points: 2}}
  - {name: luck spent in vain costs both points, run: shock --points 3 --luck always --set luck.enabled=true, dice: [3], expect: {outcome: shaken, points: 1}}
  - {name: a mixed score at 0 buys nothing, run: shock --points 0 --luck needed --set luck.enabled=true, error: needs a shock point}
  - {name: the harsh method ends play above the level, run: shock --points 0 --madness 1 --set madness.harsh=true, dice: [10, 12], expect: {madness: 2, lost: true}}
  - {name: and not at the level, run: shock --points 0 --set madness.harsh=true, dice: [10, 12], expect: {madness: 1, lost: false}}

  # Severe wounds, COC p. 77.
  - {name: they are off unless asked for, run: damage --damage 1d4+20 --hp 9 --hp-max 9 --con-score 10, dice: [1], expect: {outcome: dying}}
  - {name: a blow above full hit points and CON kills under 8, run: damage --damage 11 --hp 9 --hp-max 9 --con-score 10 --set severe_wounds.enabled=true, dice: [7], expect: {outcome: dead}}
  - {name: on 8 the victim is only dying, run: damage --damage 11 --hp 9 --hp-max 9 --con-score 10 --set severe_wounds.enabled=true, dice: [8], expect: {outcome: dying}}
  - {name: that test is on a d12, run: damage --damage 11 --hp 9 --hp-max 9 --con-score 10 --set severe_wounds.enabled=true, odds: {dead: 7/12, dying: 5/12}}
  - {name: a blow equal to CON does not kill, run: damage --damage 1d4+9 --hp 9 --hp-max 9 --con-score 10 --set severe_wounds.enabled=true, dice: [1], expect: {outcome: dying}}
  - {name: nor one equal to full hit points, run: damage --damage 1d4+13 --hp 9 --hp-max 14 --con-score 10 --set severe_wounds.enabled=true, dice: [1], expect: {outcome: dying}}
  - {name: they need the full hit points, run: damage --damage 11 --hp 9 --con-score 10 --set severe_wounds.enabled=true, error: --hp-max}
  - {name: rest takes CON 10, run: rest --hit-die d8 -m 1 --hp 4 --set severe_wounds.enabled=true, dice: [9, 5], expect: {dc: 10, regained: 7, hp: 11}}
  - {name: a failure regains nothing, run: rest --hit-die d8 -m 1 --hp 4 --set severe_wounds.enabled=true, dice: [8], expect: {regained: 0, hp: 4}}
  - {name: a natural 1 costs 1d6 that does not explode, run: rest --hit-die d8 --hp 9 --set severe_wounds.enabled=true, dice: [1, 6], expect: {regained: -6, hp: 3}}
  - {name: so does missing by 10 in squalor, run: rest --hit-die d8 -d 20 --hp 2 --set severe_wounds.enabled=true, dice: [10, 3], expect: {regained: -3, hp: 0}}
  - {name: a hospital makes it 5, run: rest --hit-die d8 -d 5 --set severe_wounds.enabled=true, dice: [5, 3], expect: {regained: 4}}
  - {name: a bonus helps the test and not the gain, run: rest --hit-die d8 -b 2 --set severe_wounds.enabled=true, dice: [8, 3], expect: {total: 10, regained: 4}}
  - {name: the first week's healing has no bonus, run: heal --set severe_wounds.enabled=true, dice: [7], expect: {total: 7, outcome: unhealed}}
  - {name: each later week adds 1, run: heal --attempt 3 --set severe_wounds.enabled=true, dice: [6], expect: {total: 8, outcome: healed}}
  - {name: a natural 1 leaves its mark, run: heal --attempt 9 --set severe_wounds.enabled=true, dice: [1], expect: {outcome: complication}}

  # Rituals, COC p. 79.
  - {name: rank 1 is 10, source: COC p. 79, run: ritual --rank 1, dice: [10], expect: {dc: 10, outcome: cast}}
  - {name: rank 2 is 15, source: COC p. 79, run: ritual --rank 2, dice: [14], expect: {dc: 15, total: 14, outcome: failure}}
  - {name: rank 3 is 20, source: COC p. 79, run: ritual --rank 3, dice: [11], expect: {dc: 20, outcome: failure}}
  - {name: rank 4 is 25, source: COC p. 79, run: ritual --rank 4 -m 6, dice: [19], expect: {dc: 25, outcome: cast}}
  - {name: rank 5 is 30, source: COC p. 79, run: ritual --rank 5, dice: [20], expect: {dc: 30, outcome: cast}}
  - {name: there is no rank 6, run: ritual --rank 6, error: from 1 to 5}
  - {name: missing by 10 risks a catastrophe, run: ritual --rank 3, dice: [10], expect: {outcome: catastrophe}}
  - {name: so does a natural 1, run: ritual -m 8, dice: [1], expect: {outcome: catastrophe}}
  - {name: helpers and a fetish add up, run: ritual --rank 3 -m 3 -b 2 --helper 0 --helper 0, dice: [10, 20, 9], expect: {total: 20, outcome: cast}}

  # Paths and creation, COC pp. 74-77.
  - {name: horror's paths steady a test of shock, source: COC pp. 76-77, run: shock --as hardy, dice: [10], expect: {total: 15}} # rank 3, and CON
  - {name: horror moves Même pas peur from fear to shock, source: COC p. 76, run: courage --as hardy --dc 10, dice: [10], expect: {total: 10}}
  - {name: ordinary heroes spread four points, source: COC p. 74, run: character --seed 1, expect: {mod_total: 4}}
  - {name: ordinary heroes roll three dice from +3 on, source: COC p. 74, run: character --profile dandy --method aleatoire --seed 1,
     dice: [6,5,5,1, 1,1,1, 4,3,3, 4,3,3, 4,3,3, 4,4,4, ...], expect: {mod_total: 3}}
