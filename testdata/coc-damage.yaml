pack: coc
cases:
  # The dice, COC pp. 35, 43.
  - {name: a die explodes without end, run: damage --damage 1d4, dice: [4, 4, 4, 1], expect: {damage: 13}}
  - {name: a pack may stop the explosions, run: damage --damage 1d4 --set damage.explode=false, dice: [4], expect: {damage: 4}}
  - {name: an exploding d6 averages 4.2, run: damage --damage 1d6, of: damage, mean: 4.2, tolerance: 0.00000001}
  - {name: a total below 0 is 0 before the extra dice, run: damage --damage 1d4-3 --extra 1d6, dice: [1, 4], expect: {damage: 4}}
  - {name: a pack may set a least damage, run: damage --damage 1d4-3 --set damage.minimum=1, dice: [1], expect: {damage: 1}}
  - {name: a critical doubles the bonus too, run: damage --damage 1d8+3 --critical, dice: [4], expect: {damage: 14}}
  - {name: extra dice explode and are not doubled, run: damage --damage 1d8 --extra 1d6 --critical, dice: [4, 6, 2], expect: {damage: 16}}
  - {name: half rounds down, run: damage --damage 1d8 --half, dice: [5], expect: {damage: 2}}
  - {name: half of 1 is nothing, run: damage --damage 1d8 --half, dice: [1], expect: {damage: 0, outcome: unhurt}}
  # (5 + 2) × 2 + 3 = 17, halved to 8, less 3.
  - {name: the six steps in order, run: damage --damage 1d8+2 --critical --extra 1d6 --half --dr 3 --hp 12 --con-score 10, dice: [5, 3], expect: {damage: 5, hp: 7, outcome: hurt}}

  # Damage reduction and vests, COC p. 32.
  - {name: reduction stops at 0, run: damage --damage 1d6 --dr 5 --hp 9 --con-score 10, dice: [3], expect: {damage: 0, hp: 9, outcome: unhurt}}
  - {name: plain reduction counts on a critical, run: damage --damage 1d6 --dr 5 --critical, dice: [4], expect: {damage: 3}}
  - {name: a vest has DR 5, run: damage --damage 1d10 --firearm --armour gilet-pare-balle, dice: [9], expect: {damage: 4}}
  - {name: a heavy vest has DR 8, run: damage --damage 1d10 --firearm --armour gilet-pare-balle-lourd, dice: [9], expect: {damage: 1}}
  - {name: a vest stops only bullets, run: damage --damage 1d10 --armour gilet-pare-balle, dice: [9], expect: {damage: 9}}
  - {name: a critical passes the heavy vest too, run: damage --damage 1d10 --firearm --critical --armour gilet-pare-balle-lourd, dice: [9], expect: {damage: 18}}
  - {name: a vest adds to other reduction, run: damage --damage 1d10 --firearm --armour gilet-pare-balle --dr 2, dice: [9], expect: {damage: 2}}
  - {name: old armour reduces nothing, run: damage --damage 1d10 --firearm --armour armure-de-plaques, dice: [9], expect: {damage: 9}}
  - {name: a vest wears after the shot, run: damage --damage 1d10 --firearm --armour gilet-pare-balle --set damage.armour_wear=1, dice: [9], expect: {damage: 4, wear: 1}}
  - {name: a worn vest stops less, run: damage --damage 1d10 --firearm --armour gilet-pare-balle --wear 2 --set damage.armour_wear=1, dice: [9], expect: {damage: 6, wear: 3}}
  - {name: a worn-out vest stops nothing, run: damage --damage 1d10 --firearm --armour gilet-pare-balle --wear 5 --set damage.armour_wear=1, dice: [9], expect: {damage: 9, wear: 5}}
  - {name: a critical does not wear it, run: damage --damage 1d10 --firearm --critical --armour gilet-pare-balle --set damage.armour_wear=1, dice: [2], expect: {wear: 0}}

  # Serious wounds and dying, COC p. 43.
  - {name: one under the CON score only hurts, run: damage --damage 1d12 --hp 20 --con-score 12, dice: [11], expect: {hp: 9, outcome: hurt}}
  - {name: the CON score wounds and 8 stays awake, run: damage --damage 1d12 --hp 20 --con-score 10, dice: [10, 8], expect: {hp: 10, outcome: serious-wound, minutes: 0}}
  - {name: 7 faints for 1d6 minutes that do not explode, run: damage --damage 1d12 --hp 20 --con-score 10, dice: [10, 7, 6], expect: {outcome: unconscious, minutes: 6}}
  - {name: the wound's test is on a d12, run: damage --damage 1d12 --hp 20 --con-score 10, dice: [10, 13], error: cannot show 13}
  - {name: its natural 1 always fails, run: damage --damage 30 --hp 40 --con-score 26, dice: [1, 2], expect: {outcome: unconscious}}
  - {name: a superior CON keeps the better d12, source: COC p. 84, run: damage --damage 10 --hp 20 --con-score 10 --con-best, dice: [3, 8], expect: {outcome: serious-wound}}
  - {name: a bonus to CON tests leaves the threshold, source: COC p. 199, run: damage --damage 10 --hp 20 --con-score 10 --con-bonus 5, dice: [3], expect: {outcome: serious-wound}}
  - {name: a raised threshold lets more only hurt, source: COC p. 234, run: damage --damage 19 --hp 40 --con-score 10 --threshold-bonus 10, dice: [], expect: {outcome: hurt}}
  - {name: and leaves the test as it was, source: COC p. 234, run: damage --damage 20 --hp 40 --con-score 10 --threshold-bonus 10, dice: [7, 1], expect: {outcome: unconscious}}
  - {name: fright hampers it, run: damage --damage 10 --hp 20 --con-score 10 --condition effraye, dice: [12, 2], expect: {outcome: unconscious}}
  - {name: the wound is judged after reduction, run: damage --damage 1d12 --hp 20 --con-score 10 --dr 2, dice: [11], expect: {damage: 9, outcome: hurt}}
  - {name: a creature is wounded by 10 plus its CON, source: COC p. 295, run: damage --damage 13 --hp 30 --con-mod 3, dice: [5], expect: {outcome: serious-wound}}
  - {name: and not by one less, run: damage --damage 1d4+11 --hp 30 --con-mod 3, dice: [1], expect: {outcome: hurt}}
  - {name: the non-living never faint, run: damage --damage 1d12 --hp 20 --con-mod 0 --non-living, dice: [11], expect: {outcome: serious-wound}}
  - {name: exactly 0 hit points is dying, run: damage --damage 1d6 --hp 3 --con-score 12, dice: [3], expect: {hp: 0, outcome: dying}}
  - {name: the dying make no test, run: damage --damage 1d12 --hp 3 --con-score 10, dice: [11], expect: {hp: 0, outcome: dying}}
  - {name: no test without hit points, run: damage --damage 1d12 --con-score 10, dice: [11], expect: {damage: 11, outcome: hurt}}
  - {name: hit points need a CON, run: damage --damage 1d12 --hp 9, error: --con-score}
  - {name: half the wounded faint at +1, run: damage --damage 12 --hp 20 --con-score 12, odds: {unconscious: 1/2, serious-wound: 1/2}}
  - {name: Maryse climbs with her wound, source: COC p. 43, run: test -m 3 -d 10 --condition affaibli, dice: [7], expect: {total: 10, outcome: success}}
  - {name: an attack carries on to the wound, run: attack -m 4 -d 12 -w pistolet-lourd --hp 19 --con-score 12, dice: [8, 10, 3, 6, 2], expect: {damage: 13, hp: 6, wound: unconscious, minutes: 2}}

  # Temporary damage, COC p. 43.
  - {name: equal to the hit points is not enough, run: damage --damage 1d8 --temporary --hp 5, dice: [5], expect: {hp: 5, temporary: 5, outcome: hurt}}
  - {name: it adds to what is carried, run: damage --damage 1d8 --temporary --hp 5 --temporary-taken 4, dice: [3], expect: {temporary: 7, outcome: knocked-out, minutes: 2}}
  - {name: FOR comes off after reduction and stops at 0, run: damage --damage 1d8 --temporary --dr 2 --str-mod 3 --hp 5, dice: [4], expect: {damage: 0, outcome: unhurt}}
  - {name: a negative FOR adds to it, run: damage --damage 1d8 --temporary --str-mod -1 --hp 9, dice: [4], expect: {damage: 5}}
  - {name: but not to a blow that was stopped, run: damage --damage 1d8 --temporary --str-mod -1 --dr 4 --hp 9, dice: [4], expect: {damage: 0}}
  - {name: it causes no serious wound, run: damage --damage 2d8 --temporary --hp 20 --con-score 10, dice: [7, 7], expect: {hp: 20, outcome: hurt}}
  - {name: FOR does nothing against real damage, run: damage --damage 1d8 --str-mod 3, dice: [4], expect: {damage: 4}}
  - {name: a real wound can leave too few hit points for it, run: damage --damage 1d8 --hp 8 --con-score 12 --temporary-taken 6, dice: [4], expect: {hp: 4, outcome: knocked-out, minutes: 2}}
  - {name: "a serious wound that is withstood can too: 6 against 3 HP left", source: COC p. 43, run: damage --damage 12 --hp 15 --con-score 12 --temporary-taken 6, dice: [7], expect: {hp: 3, outcome: serious-wound, minutes: 3}}
  - {name: a short faint does not cut that short, source: COC p. 43, run: damage --damage 12 --hp 15 --con-score 12 --temporary-taken 6, dice: [6, 2], expect: {outcome: unconscious, minutes: 3}}
  - {name: and a longer one outlasts it, source: COC p. 43, run: damage --damage 12 --hp 15 --con-score 12 --temporary-taken 6, dice: [6, 5], expect: {outcome: unconscious, minutes: 5}}
  - {name: no faint while it does not exceed the HP left, source: COC p. 43, run: damage --damage 12 --hp 15 --con-score 12 --temporary-taken 3, dice: [7], expect: {outcome: serious-wound, minutes: 0}}
  - {name: John's thug is still out after 3 minutes, source: COC p. 43, run: fade --temporary-taken 7 --hp 3 --minutes 3, expect: {temporary: 4, outcome: knocked-out}}
  - {name: and awake after 4, source: COC p. 43, run: fade --temporary-taken 7 --hp 3 --minutes 4, expect: {temporary: 3, outcome: awake}}
  - {name: it fades to 0 and no further, run: fade --temporary-taken 7 --hp 3 --minutes 60, expect: {temporary: 0}}

  # First aid and waking, COC pp. 33, 43.
  - {name: INT 10 revives with 1 hit point, run: first-aid -m 1, dice: [9, 4], expect: {dc: 10, outcome: revived, hp: 1, time: 4, time_unit: minutes}}
  - {name: a failure leaves the patient dying, run: first-aid -m 1, dice: [8], expect: {outcome: dying, hp: 0}}
  - {name: a kit adds 2 to first aid, run: first-aid --kit, dice: [8, 1], expect: {total: 10, outcome: revived}}
  - {name: waking is CON 8, run: wake --score 12, dice: [7], expect: {dc: 8, outcome: awake}}
  - {name: a failure adds 1d6 hours, run: wake --score 12, dice: [6, 5], expect: {outcome: coma, time: 5, time_unit: hours}}
  - {name: waking is on a d12, run: wake, dice: [13], error: cannot show 13}
  - {name: a kit adds 2 to waking, run: wake --kit, dice: [6], expect: {outcome: awake}}

  # Healing and rest, COC pp. 43-44.
  - {name: a wound heals on CON 8, run: heal -m 1, dice: [7], expect: {outcome: healed}}
  - {name: and not on 7, run: heal -m 1, dice: [6], expect: {outcome: unhealed}}
  - {name: healing is on a d12, run: heal, odds: {complication: 1/12, unhealed: 1/2, healed: 5/12}}
  - {name: care and a kit add up, run: heal --care 3 --kit, dice: [3], expect: {total: 8, outcome: healed}}
  - {name: care gives 5 at most, run: heal --care 6, error: from 0 to 5}
  - {name: a natural 1 is a complication, run: heal -m 4 --care 5, dice: [1], expect: {outcome: complication}}
  - {name: missing by 10 is not, run: heal -m -4, dice: [2], expect: {outcome: unhealed}}
  - {name: later tries gain nothing, run: heal --attempt 3, dice: [7], expect: {total: 7}}
  - {name: a night gives the hit die and the level and CON, run: rest --hit-die d8 --level 3 -m 2 --hp 4, dice: [5], expect: {regained: 10, hp: 14}}
  - {name: the hit die does not explode, run: rest --hit-die d6, dice: [6], expect: {regained: 7}}
  - {name: rest stops at full hit points, run: rest --hit-die d8 --hp 10 --hp-max 12, dice: [5], expect: {regained: 2, hp: 12}}
  - {name: a night never costs hit points, run: rest --hit-die d6 -m -3 --hp 4, dice: [1], expect: {regained: 0, hp: 4}}
