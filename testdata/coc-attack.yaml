pack: coc
cases:
  # The test against DEF, COC pp. 35-36, 40.
  - {name: a total equal to DEF hits, run: attack -m 3 -d 14 --damage 1d8+1, dice: [11, 5], expect: {total: 14, def: 14, outcome: hit, damage: 6}}
  - {name: one under DEF misses, run: attack -m 3 -d 14 --damage 1d8+1, dice: [10], expect: {outcome: miss, damage: 0}}
  - {name: nine over is a plain hit, run: attack -m 5 -d 10 --damage 1d6, dice: [14, 3], expect: {outcome: hit, damage: 3}}
  - {name: ten over doubles the dice and the bonus, run: attack -m 5 -d 10 --damage 1d6+2, dice: [15, 3], expect: {outcome: critical, damage: 10}}
  - {name: a natural 20 hits any DEF, run: attack -d 30 --damage 1d6, dice: [20, 3], expect: {outcome: critical, damage: 6}}
  - {name: a natural 1 fumbles whatever the total, run: attack -m 20 -d 10 --damage 1d6, dice: [1], expect: {outcome: fumble, damage: 0}}
  - {name: ten under fumbles, run: attack -d 15, dice: [5], expect: {outcome: fumble}}
  - {name: nine under is a plain miss, run: attack -d 15, dice: [6], expect: {outcome: miss}}
  - {name: an attack needs no damage, run: attack -m 2 -d 12, dice: [10], expect: {outcome: hit}}
  - {name: an attack needs a DEF, run: attack -m 2 -w epee, error: --def}
  - {name: a critical may buy an advantage instead, run: attack -d 10 --damage 1d8 --stunt, dice: [20, 5], expect: {outcome: critical, damage: 5}}
  - {name: luck turns a miss into a hit, run: attack -d 14 --damage 1d6 --luck needed, dice: [8, 2], expect: {total: 18, outcome: hit, luck_spent: true, damage: 2}}
  - {name: luck turns a hit into a critical, source: COC p. 37, run: attack -d 14 --damage 1d6 --luck always, dice: [14, 2], expect: {outcome: critical, damage: 4}}
  - {name: a helper adds 2 to the attack, run: attack -d 14 --helper 0, dice: [10, 12], expect: {total: 14, outcome: hit}}
  - {name: a helper adds 2 to the damage instead, run: attack -d 14 --damage 1d6 --damage-helper 0, dice: [10, 14, 3], expect: {total: 14, damage: 5}}
  - {name: a critical helper adds 4 which a critical doubles, run: attack -d 14 --damage 1d6 --damage-helper 0, dice: [20, 20, 3], expect: {damage: 14}}
  - {name: the chances of an attack, run: attack -m 5 -d 14, odds: {fumble: 1/20, miss: 7/20, hit: 1/2, critical: 1/10}}

  # A wider critical range, COC p. 28.
  - {name: a rapier's 19 always hits, run: attack -d 25 -w rapiere, dice: [19, 3], expect: {outcome: critical, damage: 6}}
  - {name: a rapier's 18 is ordinary, run: attack -d 15 -w rapiere, dice: [18, 3], expect: {outcome: hit, damage: 3}}
  - {name: a range of 18-20, run: attack -d 25 --crit-from 18, dice: [18], expect: {outcome: critical}}
  - {name: a wider range needs the d20, run: attack -d 15 --crit-from 12 --weakened, dice: [12], expect: {outcome: miss}}

  # Misfires, COC pp. 41-42.
  - {name: a modern gun misfires on 2, run: attack -m 12 -d 10 -w pistolet-moyen, dice: [2], expect: {outcome: misfire, damage: 0}}
  - {name: a modern gun fires on 3, run: attack -m 7 -d 10 -w pistolet-moyen, dice: [3, 4], expect: {outcome: hit, damage: 4}}
  - {name: an old gun fires on 4, run: attack -m 6 -d 10 --firearm --era old, dice: [4], expect: {outcome: hit}}
  - {name: a future gun misfires on 1, run: attack -m 8 -d 10 --firearm --era future, dice: [1], expect: {outcome: misfire}}
  - {name: a future gun fires on 2, run: attack -m 8 -d 10 --firearm --era future, dice: [2], expect: {outcome: hit}}
  - {name: the pack sets the era, run: attack -m 8 -d 10 --firearm --set attack.era=old, dice: [3], expect: {outcome: misfire}}
  - {name: a gun misfires on the d12 too, run: attack -m 8 -d 10 --firearm --weakened, dice: [2], expect: {outcome: misfire}}
  - {name: luck does not mend a misfire, run: attack -m 2 -d 10 --firearm --luck needed, dice: [2], expect: {outcome: misfire, luck_spent: false}}
  - {name: only the die that is kept can misfire, run: attack -d 10 --firearm --best, dice: [2, 12], expect: {outcome: hit}}
  - {name: a bow never misfires, run: attack -m 8 -d 10 -w arc, dice: [2, 3], expect: {outcome: hit}}
  - {name: nor does a taser, run: attack -m 8 -d 10 -w foudroyeur, dice: [2, 3], expect: {outcome: hit}}
  - {name: the chances of an old gun, run: attack -m 5 -d 14 --firearm --era old, odds: {misfire: 3/20, miss: 1/4, hit: 1/2, critical: 1/10}}

  # Quick attacks and weak spots, COC p. 42.
  - {name: a quick attack keeps the best die and rounds its half down, run: attack -d 12 --damage 1d8 --quick, dice: [13, 4, 7], expect: {natural: 13, damage: 3}}
  - {name: a quick critical is doubled before it is halved, run: attack -d 12 --damage 1d8 --quick, dice: [4, 20, 7], expect: {damage: 7}}
  - {name: a weak spot keeps the worst die and adds 1d6, run: attack -d 12 --damage 1d8 --weak-spot, dice: [18, 13, 5, 4], expect: {natural: 13, damage: 9}}
  - {name: a weak spot can be shot at, run: attack -d 12 -w pistolet-moyen --weak-spot, dice: [18, 11], expect: {outcome: miss}}
  - {name: the weak spot's die explodes and is doubled, run: attack -d 12 --damage 1d8 --weak-spot, dice: [20, 20, 5, 6, 1], expect: {damage: 24}}
  - {name: quick and weak spot roll one die and keep both effects, run: attack -d 12 --damage 1d8 --quick --weak-spot, dice: [13, 5, 4], expect: {damage: 4}}
  - {name: a weakened quick attack rolls two d12, run: attack -d 12 --quick --weakened, dice: [3, 13], error: cannot show 13}
  - {name: no quick attack with a firearm, run: attack -d 12 --quick --firearm, error: does not go with}
  - {name: no quick attack with a bow, run: attack -d 12 --quick -w arc, error: needs a melee weapon}

  # Range, COC p. 41. A medium pistol's is 20 m.
  - {name: no penalty up to the range, run: attack -d 25 -w pistolet-moyen --distance 20, dice: [16], expect: {total: 16}}
  - {name: -5 past the range, run: attack -d 25 -w pistolet-moyen --distance 21, dice: [16], expect: {total: 11}}
  - {name: -5 up to twice the range, run: attack -d 25 -w pistolet-moyen --distance 40, dice: [16], expect: {total: 11}}
  - {name: -10 past twice the range, run: attack -d 25 -w pistolet-moyen --distance 41, dice: [16], expect: {total: 6}}
  - {name: -10 up to three times the range, run: attack -d 25 -w pistolet-moyen --distance 60, dice: [16], expect: {total: 6}}
  - {name: no shot past three times the range, run: attack -d 25 -w pistolet-moyen --distance 61, error: carries 60 m at most}
  - {name: a range may be typed, run: attack -d 25 --range 15 --distance 16, dice: [16], expect: {total: 11}}
  - {name: a distance needs a range, run: attack -d 12 --distance 30, error: --range}

  # Close targets, COC pp. 31, 41.
  - {name: +3 under 5 m, run: attack -d 25 -w pistolet-moyen --distance 4, dice: [16], expect: {total: 19}}
  - {name: nothing at 5 m, run: attack -d 25 -w pistolet-moyen --distance 5, dice: [16], expect: {total: 16}}
  - {name: point blank says the same, run: attack -d 25 -w fusil-a-pompe --point-blank, dice: [16], expect: {total: 19}}
  - {name: a future gun gains it too, run: attack -d 25 --firearm --point-blank --era future, dice: [16], expect: {total: 19}}
  - {name: an old gun does not, run: attack -d 25 --firearm --point-blank --era old, dice: [16], expect: {total: 16}}
  - {name: a bow does not, run: attack -d 25 -w arc --point-blank, dice: [16], expect: {total: 16}}
  - {name: a pistol keeps its +3 in melee, run: attack -d 25 -w pistolet-moyen --contact, dice: [16], expect: {total: 19}}
  - {name: a rifle has -3 in melee instead, run: attack -d 25 -w fusil-a-pompe --contact, dice: [16], expect: {total: 13}}
  - {name: a sawn-off shotgun counts as a pistol in melee, run: attack -d 25 -w canon-scie --contact, dice: [16], expect: {total: 19}}
  - {name: no machine gun in melee, run: attack -d 12 -w mitrailleuse-legere --contact, error: can be fired in melee}
  - {name: no aimed shot in melee, run: attack -d 12 -w pistolet-moyen --contact --aim attack, error: does not go with}

  # Cover and light, COC pp. 31, 40-41.
  - {name: cover is subtracted, run: attack -d 25 -w arc --cover 3, dice: [16], expect: {total: 13}}
  - {name: cover is 5 at most, run: attack -d 12 -w arc --cover 6, error: from 0 to 5}
  - {name: cover does nothing against a sword, run: attack -d 25 -w epee --cover 3, dice: [16], expect: {total: 16}}
  - {name: -2 on a target in a melee, run: attack -d 25 -w arc --engaged, dice: [16], expect: {total: 14}}
  - {name: -5 in all when an ally is in the way, run: attack -d 25 -w arc --engaged --screened, dice: [16], expect: {total: 11}}
  - {name: penalties add up, run: attack -d 25 -w arc --distance 31 --cover 2 --engaged --light dim, dice: [16], expect: {total: 2}}
  - {name: dim light gives a shot -5, run: attack -d 25 -w arc --light dim, dice: [16], expect: {total: 11}}
  - {name: dim light spares a sword, run: attack -d 25 -w epee --light dim, dice: [16], expect: {total: 16}}
  - {name: darkness gives a sword -5, run: attack -d 25 -w epee --light dark, dice: [16], expect: {total: 11, def: 25}}
  - {name: darkness gives a shot -10, run: attack -d 25 -w arc --light dark, dice: [16], expect: {total: 6}}
  - {name: darkness and blindness count once, run: attack -d 25 -w arc --light dark --condition aveugle, dice: [16], expect: {total: 6}}
  - {name: a night scope cancels dim light, run: attack -d 25 --firearm --light dim --night-scope, dice: [16], expect: {total: 16}}
  - {name: a night scope shoots at -5 in the dark, run: attack -d 25 --firearm --light dark --night-scope, dice: [16], expect: {total: 11}}
  - {name: a silencer gives -1, run: attack -d 25 -w pistolet-leger --silencer, dice: [16], expect: {total: 15}}
  - {name: a bow takes no silencer, run: attack -d 12 -w arc --silencer, error: needs a firearm}

  # Aimed shots, COC pp. 30, 41.
  - {name: aiming adds PER to the attack, run: attack -d 12 -w pistolet-moyen --aim attack --per 2, dice: [10, 5], expect: {total: 12, damage: 5}}
  - {name: or to the damage, run: attack -d 12 -w pistolet-moyen --aim damage --per 2, dice: [12, 5], expect: {total: 12, damage: 7}}
  - {name: aiming doubles the range, run: attack -d 25 -w pistolet-moyen --aim attack --distance 40, dice: [16], expect: {total: 16}}
  - {name: and no more, run: attack -d 25 -w pistolet-moyen --aim attack --distance 41, dice: [16], expect: {total: 11}}
  - {name: aiming braced gives four times the range, run: attack -d 25 -w fusil-de-chasse --aim attack --braced --distance 200, dice: [16], expect: {total: 16}}
  - {name: and not eight, run: attack -d 25 -w fusil-de-chasse --aim attack --braced --distance 201, dice: [16], expect: {total: 11}}
  - {name: bracing alone leaves the range, run: attack -d 25 -w fusil-de-chasse --braced --distance 51, dice: [16], expect: {total: 11}}
  - {name: a sniper rifle aimed and braced gains a die, run: attack -d 12 -w fusil-de-precision --aim attack --braced, dice: [12, 1, 2, 3], expect: {damage: 6}}
  - {name: but not when only aimed, run: attack -d 12 -w fusil-de-precision --aim attack, dice: [12, 1, 2], expect: {damage: 3}}
  - {name: Lord John's aimed shot is no critical and so only hurts, source: COC ch. 3, run: attack -m 4 -d 12 -w pistolet-lourd --aim attack --per 1 --stunt, dice: [12, 6], expect: {total: 17, outcome: hit, damage: 6}}

  # Automatic fire, COC pp. 31, 41-42.
  - {name: spraying gives -3 and one die less, run: attack -d 12 -w mitrailleuse-legere --spray, dice: [15, 2, 3], expect: {total: 12, damage: 5}}
  - {name: spraying misfires on 3, run: attack -m 12 -d 10 -w fusil-d-assaut --spray, dice: [3], expect: {outcome: misfire}}
  - {name: spraying an old gun misfires on 4, run: attack -m 12 -d 10 -w fusil-d-assaut --spray --era old, dice: [4], expect: {outcome: misfire}}
  - {name: only an automatic weapon sprays, run: attack -d 12 -w pistolet-lourd --spray, error: needs an automatic weapon}
  - {name: a single shot rolls one die, run: attack -d 12 -w fusil-d-assaut --single-shot, dice: [12, 7], expect: {damage: 7}}
  - {name: three dice allow no single shot, run: attack -d 12 -w mitrailleuse-legere --single-shot, error: 2 dice at most}

  # Two weapons, COC pp. 41, 43.
  - {name: two weapons attack on a d12, run: attack -d 12 --two-weapons, dice: [13], error: cannot show 13}
  - {name: and deal full damage, run: attack -m 2 -d 12 -w epee --two-weapons, dice: [10, 7], expect: {outcome: hit, damage: 7}}
  - {name: the off hand takes a machete, run: attack -m 2 -d 12 -w machette --off-hand, dice: [10, 5], expect: {damage: 5}}
  - {name: but not a sword, run: attack -d 12 -w epee --off-hand, error: 1d6 at most}
  - {name: a two-handed weapon is not one of two, run: attack -d 12 -w fusil-a-pompe --two-weapons, error: one-handed}
  - {name: someone weakened cannot use two weapons, run: attack -d 12 --two-weapons --weakened, error: already weakened}

  # Minimum FOR, COC pp. 30, 32. A 13 tells the d20 from the d12.
  - {name: the minimum FOR keeps the d20, run: attack -d 20 -w pistolet-lourd --strength 12, dice: [13], expect: {natural: 13}}
  - {name: one under it rolls a d12, run: attack -d 20 -w pistolet-lourd --strength 11, dice: [13], error: cannot show 13}
  - {name: a pistol in both hands needs 4 less, run: attack -d 20 -w pistolet-lourd --strength 8 --two-hands, dice: [13], expect: {natural: 13}}
  - {name: and not 5 less, run: attack -d 20 -w pistolet-lourd --strength 7 --two-hands, dice: [13], error: cannot show 13}
  - {name: a braced rifle needs 4 less, run: attack -d 20 -w fusil-d-assaut --strength 8 --braced, dice: [13], expect: {natural: 13}}
  - {name: a rifle gains nothing from two hands, run: attack -d 20 -w fusil-d-assaut --strength 11 --two-hands, dice: [13], error: cannot show 13}
  - {name: a harness takes off 4 more, run: attack -d 20 -w mitrailleuse-legere --strength 10 --braced --harness, dice: [13], expect: {natural: 13}}
  - {name: a harness does nothing for one hand, run: attack -d 20 -w pistolet-lourd --strength 11 --harness, dice: [13], error: cannot show 13}
  - {name: an old gun needs 2 more, run: attack -d 20 -w pistolet-lourd --strength 13 --era old, dice: [13], error: cannot show 13}
  - {name: a future gun needs 2 less, run: attack -d 20 -w pistolet-lourd --strength 10 --era future, dice: [13], expect: {natural: 13}}
  - {name: a bow has a minimum too, run: attack -d 20 -w arc --strength 7, dice: [13], error: cannot show 13}
  - {name: FOR adds to a melee weapon's damage, source: COC p. 28, run: attack -d 12 -w epee --strength 15, dice: [12, 4], expect: {damage: 6}}
  - {name: but not to a shot's, run: attack -d 12 -w sagaie --strength 15, dice: [12, 4], expect: {damage: 4}}
  - {name: nor to typed damage, run: attack -d 12 --damage 1d8+2 --strength 15, dice: [12, 4], expect: {damage: 6}}

  # Defensive actions and armour, COC pp. 32, 41.
  - {name: a simple defence gives +2, run: attack -d 12 -w epee --defence simple, dice: [13], expect: {def: 14, outcome: miss}}
  - {name: a total defence gives +4, run: attack -d 12 -w epee --defence total, dice: [13], expect: {def: 16}}
  - {name: neither helps against a shot, run: attack -d 12 --ranged --defence total, dice: [12], expect: {def: 12, outcome: hit}}
  - {name: plate keeps 2 of its 6 against a gun, source: COC p. 32, run: attack -d 16 --firearm --armour armure-de-plaques, dice: [12], expect: {def: 12, outcome: hit}}
  - {name: mail loses all 4, run: attack -d 14 --firearm --armour cotte-de-maille, dice: [12], expect: {def: 10}}
  - {name: leather loses only its 2, run: attack -d 12 --firearm --armour cuir, dice: [12], expect: {def: 10}}
  - {name: plate is whole against an arrow, run: attack -d 16 -w arc --armour armure-de-plaques, dice: [12], expect: {def: 16}}
  - {name: a vest takes 5 from a bullet, run: attack -d 12 -w pistolet-lourd --armour gilet-pare-balle, dice: [12, 8], expect: {def: 12, damage: 3}}
  - {name: but nothing from a critical, run: attack -d 12 -w pistolet-lourd --armour gilet-pare-balle, dice: [20, 8], expect: {damage: 16}}
  - {name: nor from a blade, run: attack -d 12 -w epee --armour gilet-pare-balle, dice: [12, 7], expect: {damage: 7}}

  # Conditions, COC pp. 40, 56, 133.
  - {name: weakened attacks on a d12, run: attack -d 12 --condition affaibli, dice: [13], error: cannot show 13}
  - {name: immobilised attacks on a d12, run: attack -d 12 --condition immobilise, dice: [13], error: cannot show 13}
  - {name: blinded has -5 in melee, run: attack -d 12 --condition aveugle, dice: [16], expect: {total: 11}}
  - {name: blinded has -10 to shoot, run: attack -d 12 --ranged --condition aveugle, dice: [16], expect: {total: 6}}
  - {name: prone has -5 to attack, run: attack -d 12 --condition renverse, dice: [16], expect: {total: 11}}
  - {name: frightened has -5 once, run: attack -d 12 --condition effraye, dice: [16], expect: {total: 11}}
  - {name: conditions add up, run: attack -d 12 --condition effraye --condition renverse, dice: [16], expect: {total: 6}}
  - {name: stunned cannot attack, run: attack -d 12 --condition etourdi, error: cannot attack}
  - {name: surprised cannot attack, run: attack -d 12 --condition surpris, error: cannot attack}
  - {name: paralysed cannot attack, run: attack -d 12 --condition paralyse, error: cannot attack}
  - {name: panicked cannot attack, run: attack -d 12 --condition panique, error: cannot attack}
  - {name: slowed still attacks, run: attack -d 12 --condition ralenti, dice: [12], expect: {outcome: hit}}
  - {name: but cannot aim, run: attack -d 12 --condition ralenti --aim attack, error: no limited action}
  - {name: a blinded target has -5 DEF, run: attack -d 15 --vs-condition aveugle, dice: [10], expect: {def: 10, outcome: hit}}
  - {name: a stunned target has -5 DEF, run: attack -d 15 --vs-condition etourdi, dice: [10], expect: {def: 10}}
  - {name: a prone target has -5 DEF, run: attack -d 15 --vs-condition renverse, dice: [10], expect: {def: 10}}
  - {name: a surprised target has -5 DEF, run: attack -d 15 --vs-condition surpris, dice: [10], expect: {def: 10}}
  - {name: a panicked target has -2 DEF, run: attack -d 15 --vs-condition panique, dice: [10], expect: {def: 13}}
  - {name: a distracted target has -2 DEF, run: attack -d 15 --vs-condition distrait, dice: [10], expect: {def: 13}}
  - {name: a paralysed target takes a critical with no die, run: attack -d 30 -w pistolet-moyen --vs-condition paralyse, dice: [5], expect: {outcome: critical, damage: 10}}
  - {name: so does a bound one, run: attack -d 30 -w poignard --vs-condition ligote, dice: [3], expect: {outcome: critical, damage: 6}}
  - {name: distracted halves a rank rounding up, run: test --rank 3 --condition distrait, dice: [10], expect: {total: 12}}
  - {name: frightened has -5 on any test, run: test --condition effraye, dice: [10], expect: {total: 5}}
  - {name: panic replaces fright, run: test --condition effraye --condition panique, dice: [10], expect: {total: 10}}

  # Temporary damage, COC pp. 28, 43.
  - {name: John's rifle butt, source: COC p. 43, run: attack -m 3 -d 11 --damage 1d6+3 --temporary --str-mod 1 --hp 3, dice: [10, 5], expect: {total: 11, damage: 7, hp: 3, wound: knocked-out, minutes: 4}}
  - {name: fists deal temporary damage with no penalty, run: attack -d 12 -w mains-nues --hp 9, dice: [12, 3], expect: {total: 12, temporary: 3, hp: 9}}
  - {name: a bat suits a knockout, run: attack -d 12 -w batte --temporary, dice: [12, 3], expect: {total: 12, temporary: 3}}
  - {name: so does what the GM says, run: attack -d 12 --temporary --suited, dice: [12], expect: {total: 12}}

  # Tasers, heavy rifles and launchers, COC p. 31.
  - {name: a taser fells on a failed CON 15, run: attack -d 12 -w foudroyeur --con-mod 1, dice: [12, 3, 13], expect: {temporary: 3, resisted: false, conditions.0.name: renverse, conditions.etourdi.time: 1}}
  - {name: a taser is resisted on 15, run: attack -d 12 -w foudroyeur --con-mod 1, dice: [12, 3, 14], expect: {resisted: true}}
  - {name: the non-living make no test against a taser, source: COC p. 43, run: attack -d 12 -w foudroyeur --con-mod 1 --non-living, dice: [12, 3], expect: {temporary: 3, resisted: true}}
  - {name: without a CON the taser's test is left to the GM, run: attack -d 12 -w foudroyeur, dice: [12, 3], expect: {temporary: 3}}
  - {name: recoil is CON 10 even on a miss, run: attack -d 15 -w fusil-de-precision-lourd --braced --shooter-con 1, dice: [10, 8], expect: {outcome: miss, recoil: true}}
  - {name: recoil is withstood on 10, run: attack -d 15 -w fusil-de-precision-lourd --braced --shooter-con 1, dice: [15, 2, 3, 9], expect: {damage: 5, recoil: false}}
  - {name: a misfire has no recoil, run: attack -d 15 -w fusil-de-precision-lourd --shooter-con 1, dice: [2], expect: {recoil: false}}
  - {name: a weakened shooter meets recoil on a d12, run: attack -d 15 -w fusil-de-precision-lourd --shooter-con 1 --weakened, dice: [10, 13], error: cannot show 13}
  - {name: a frightened shooter meets it at -5, run: attack -d 15 -w fusil-de-precision-lourd --shooter-con 1 --condition effraye, dice: [10, 13], expect: {recoil: true}}
  - {name: too little FOR weakens only the shot, run: attack -d 15 -w fusil-de-precision-lourd --shooter-con 1 --strength 10, dice: [10, 13], expect: {recoil: false}}
  - {name: a rocket on a moving vehicle, run: attack -d 12 -w lance-roquette, dice: [12, 1, 2, 3, 4], expect: {damage: 10}}
  - {name: a rocket is doubled on one at rest, run: attack -d 12 -w lance-roquette --stationary, dice: [12, 1, 2, 3, 4], expect: {damage: 20}}
  - {name: a bullet is not, source: COC p. 31, run: attack -d 12 -w pistolet-lourd --stationary, dice: [12, 7], expect: {damage: 7}}
  - {name: a launcher is not doubled by a critical, run: attack -d 12 -w lance-grenade, dice: [20, 1, 2, 3], expect: {outcome: critical, damage: 6}}
  - {name: a grenade is thrown with blast, run: attack -d 12 -w grenade-defensive, error: use the action blast}

  # Opposed magic, COC p. 37.
  - {name: the target's magic roll acts as DEF, run: attack -m 4 --vs-magic 2 --damage 1d6, dice: [10, 12, 3], expect: {total: 14, def: 14, outcome: hit, damage: 3}}
  - {name: a higher magic roll turns it aside, run: attack -m 4 --vs-magic 2, dice: [10, 13], expect: {outcome: miss}}
  - {name: a passive target has 10 plus its magic, run: attack -m 4 --vs-magic 3 --passive, dice: [9], expect: {def: 13, outcome: hit}}
  - {name: magic has no DEF besides, run: attack --vs-magic 3 -d 12, error: does not go with}

  # Blasts, COC pp. 31-33, 42-43. Dice: the throw, the damage, then each victim's.
  - {name: DEF 10 up to 20 m, run: blast -w dynamite --distance 20, dice: [10, 1, 2, 3], expect: {def: 10, outcome: hit, damage: 6}}
  - {name: DEF 15 beyond, run: blast -w dynamite --distance 21, dice: [14], expect: {def: 15, outcome: miss, damage: 0}}
  - {name: no throw past 40 m, run: blast -w dynamite --distance 41, error: 40 m at most}
  - {name: +5 from cover, run: blast -w dynamite --distance 40 --from-cover, dice: [19], expect: {def: 20, outcome: miss}}
  - {name: a critical does not double a grenade, run: blast -w grenade-defensive, dice: [20, 1, 2, 3, 4], expect: {outcome: critical, damage: 10}}
  - {name: a miss harms nobody, run: "blast -w grenade-defensive --who Ada:hp=9,con-score=10", dice: [9], expect: {targets.Ada.hp: 9, targets.Ada.wound: unhurt}}
  - name: one roll of fragments serves for all, and each dodges and is deafened apart
    run: blast -w grenade-defensive --who Ada:dex=2 --who Bo
    dice: [10, 1, 2, 3, 5, 13, 15, 4, 14, 14, 3, 5]
    expect: {damage: 11, targets.Ada.damage: 5, targets.Ada.conditions.assourdi.time: 4, targets.Bo.damage: 11, targets.Bo.conditions.assourdi.time: 8}
  - name: one failed CON test stuns and deafens
    run: blast -w grenade-offensive --who Ada:hp=5,str-mod=1
    dice: [10, 4, 5, 14, 2, 3]
    expect: {targets.Ada.temporary: 8, targets.Ada.wound: knocked-out, targets.Ada.minutes: 3, targets.Ada.conditions.etourdi.time: 1, targets.Ada.conditions.assourdi.time: 5}
  - {name: the lethal kind takes hit points, run: "blast -w grenade-offensive-letale --who Ada:hp=12,con-score=10", dice: [10, 4, 5, 15, 2], expect: {targets.Ada.hp: 3, targets.Ada.conditions.assourdi.time: 2}}
  - {name: tear gas blinds for 1d6 rounds, run: blast -w grenade-lacrymogene --who Ada, dice: [10, 14, 5], expect: {damage: 0, targets.Ada.conditions.aveugle.time: 5}}
  - {name: or half as long on CON 15, run: blast -w grenade-lacrymogene --who Ada, dice: [10, 15, 5], expect: {targets.Ada.conditions.aveugle.time: 2}}
  - {name: fumbled dynamite goes off in the hand, run: blast -w dynamite --who Ada, dice: [1, 1, 2, 3], expect: {outcome: fumble, damage: 6, targets.Ada.damage: 0}}
  - {name: so does dynamite that misses by 10, source: COC pp. 33 and 35, run: blast -w dynamite --distance 30, dice: [5, 1, 2, 3], expect: {outcome: fumble, damage: 6}}
  - {name: a fumbled grenade does not, run: blast -w grenade-defensive, dice: [1], expect: {outcome: fumble, damage: 0}}
  - {name: a placed charge needs no throw, run: blast -w dynamite --placed --who Ada, dice: [1, 2, 4, 15], expect: {damage: 7, targets.Ada.damage: 3}}
  - {name: armour hampers the dodge and stops no fragment, run: "blast -w dynamite --placed --who Ada:armour=gilet-pare-balle", dice: [1, 2, 4, 16], expect: {targets.Ada.dodged: false, targets.Ada.damage: 7}}
  - {name: a helpless victim does not dodge, run: "blast -w dynamite --placed --who Ada:condition=paralyse", dice: [1, 2, 4], expect: {targets.Ada.dodged: false, targets.Ada.damage: 7}}
  - {name: the non-living ignore gas, run: "blast -w grenade-lacrymogene --placed --who Ada:non-living --seed 1", expect: {targets.Ada.resisted: true}}
  - {name: a rocket carries its own range at DEF 15, run: blast -w lance-roquette --distance 100 --who Ada, dice: [15, 1, 2, 3, 4, 15], expect: {def: 15, targets.Ada.damage: 5}}
  - {name: a launcher can misfire, run: blast -w lance-grenade -m 10, dice: [2], expect: {outcome: misfire}}
  - {name: slowed cannot throw a grenade, run: blast -w grenade-defensive --condition ralenti, error: no limited action}
  - {name: a pistol has no blast, run: blast -w pistolet-lourd, error: has no blast}

  # Disarming a shooter, COC p. 41.
  - {name: a win disarms, run: disarm -m 3 --vs 1, dice: [10, 11], expect: {outcome: disarmed}}
  - {name: a win by 10 seizes the weapon, run: disarm -m 3 --vs 1, dice: [15, 7], expect: {outcome: seized}}
  - {name: a loss earns a riposte, run: disarm -m 3 --vs 1, dice: [10, 13], expect: {outcome: riposte}}
  - {name: a tie changes nothing, run: disarm -m 3 --vs 1, dice: [10, 12], expect: {outcome: held}}
  - {name: two hands give the shooter +5, run: disarm -m 3 --vs 1 --two-hands, dice: [10, 8], expect: {vs_total: 14, outcome: riposte}}

  # Surprise and initiative, COC pp. 32, 39-40.
  - {name: an ambush is 10 plus DEX, run: surprise -m 1 --vs 2, dice: [11], expect: {dc: 12, outcome: alert}}
  - {name: stealth adds to it, run: surprise -m 1 --vs 2 --stealth 5, dice: [15], expect: {dc: 17, outcome: surprised}}
  - {name: the highest initiative acts first, run: "initiative --who Ada:init=12 --who Bo:init=14,npc", expect: {first: Bo, order.1.name: Ada}}
  - {name: a player wins a tie with an NPC, run: "initiative --who Bo:init=12,npc,per=18 --who Ada:init=12,per=8", expect: {first: Ada}}
  - {name: PER parts two players, run: "initiative --who Bo:init=12,per=10 --who Ada:init=12,per=11", expect: {first: Ada}}
  - {name: armour takes its DEF from initiative, run: "initiative --who Ada:init=14,armour=gilet-pare-balle-lourd", expect: {order.Ada.initiative: 10}}
  - {name: a harness takes 4, run: "initiative --who Ada:init=14,harness", expect: {order.Ada.initiative: 10}}
  - {name: blinded takes 5 and distracted 2, run: "initiative --who Ada:init=14,condition=aveugle --who Bo:init=14,condition=distrait", expect: {order.Ada.initiative: 9, order.Bo.initiative: 12}}

  # Hiding a weapon, COC p. 42.
  - {name: an assault rifle is hidden on 16, source: COC p. 42, run: conceal -w fusil-d-assaut, dice: [16], expect: {dc: 16, outcome: hidden}}
  - {name: a search adds 10, run: conceal -w pistolet-leger --frisked, dice: [15], expect: {dc: 16, outcome: noticed}}

  # The catalogue, COC pp. 28, 30. The test to hide a weapon shows the size of its dice.
  - {name: mains-nues deals 1d4, run: conceal -w mains-nues, dice: [10], expect: {dc: 4}}
  - {name: poignard deals 1d4, run: conceal -w poignard, dice: [10], expect: {dc: 4}}
  - {name: batte-de-base-ball deals 1d4, run: conceal -w batte-de-base-ball, dice: [10], expect: {dc: 4}}
  - {name: marteau deals 1d4, run: conceal -w marteau, dice: [10], expect: {dc: 4}}
  - {name: machette deals 1d6, run: conceal -w machette, dice: [10], expect: {dc: 6}}
  - {name: hachette deals 1d6, run: conceal -w hachette, dice: [10], expect: {dc: 6}}
  - {name: epee deals 1d8, run: conceal -w epee, dice: [10], expect: {dc: 8}}
  - {name: rapiere deals 1d6, run: conceal -w rapiere, dice: [10], expect: {dc: 6}}
  - {name: hache-a-2-mains deals 1d12, run: conceal -w hache-a-2-mains, dice: [10], expect: {dc: 12}}

  # Each shot is one metre past the range, by someone with just the FOR; its first die explodes.
  - {name: sagaie deals 1d8, run: attack -d 10 -w sagaie --distance 11 --strength 8, dice: [15, 8, 1], expect: {total: 10, damage: 9}}
  - {name: shuriken deals 1d4, run: attack -d 10 -w shuriken --distance 6 --strength 4, dice: [15, 4, 1], expect: {total: 10, damage: 5}}
  - {name: couteaux deals 1d4, run: attack -d 10 -w couteaux --distance 6 --strength 4, dice: [15, 4, 1], expect: {total: 10, damage: 5}}
  - {name: arc deals 1d6, run: attack -d 10 -w arc --distance 31 --strength 8, dice: [15, 6, 1], expect: {total: 10, damage: 7}}
  - {name: foudroyeur deals 1d6, run: attack -d 10 -w foudroyeur --distance 6 --strength 6, dice: [15, 6, 1], expect: {total: 10, damage: 7}}
  - {name: pistolet-leger deals 1d6, run: attack -d 10 -w pistolet-leger --distance 11 --strength 8, dice: [15, 6, 1], expect: {total: 10, damage: 7}}
  - {name: pistolet-moyen deals 1d8, run: attack -d 10 -w pistolet-moyen --distance 21 --strength 10, dice: [15, 8, 1], expect: {total: 10, damage: 9}}
  - {name: pistolet-lourd deals 1d10, run: attack -d 10 -w pistolet-lourd --distance 21 --strength 12, dice: [15, 10, 1], expect: {total: 10, damage: 11}}
  - {name: pistolet-mitrailleur deals 2d6, run: attack -d 10 -w pistolet-mitrailleur --distance 31 --strength 14, dice: [15, 6, 1, 1], expect: {total: 10, damage: 8}}
  - {name: pistolet-mitrailleur-lourd deals 2d8, run: attack -d 10 -w pistolet-mitrailleur-lourd --distance 31 --strength 16, dice: [15, 8, 1, 1], expect: {total: 10, damage: 10}}
  - {name: carabine-a-repetition deals 1d8, run: attack -d 10 -w carabine-a-repetition --distance 81 --strength 8, dice: [15, 8, 1], expect: {total: 10, damage: 9}}
  - {name: fusil-de-chasse deals 1d10, run: attack -d 10 -w fusil-de-chasse --distance 51 --strength 10, dice: [15, 10, 1], expect: {total: 10, damage: 11}}
  - {name: fusil-chasse-gros-gibier deals 1d12, run: attack -d 10 -w fusil-chasse-gros-gibier --distance 61 --strength 14, dice: [15, 12, 1], expect: {total: 10, damage: 13}}
  - {name: fusil-a-pompe deals 1d10, run: attack -d 10 -w fusil-a-pompe --distance 41 --strength 10, dice: [15, 10, 1], expect: {total: 10, damage: 11}}
  - {name: canon-scie deals 1d10, run: attack -d 10 -w canon-scie --distance 21 --strength 12, dice: [15, 10, 1], expect: {total: 10, damage: 11}}
  - {name: fusil-d-assaut deals 2d8, run: attack -d 10 -w fusil-d-assaut --distance 81 --strength 12, dice: [15, 8, 1, 1], expect: {total: 10, damage: 10}}
  - {name: fusil-de-precision deals 2d6, run: attack -d 10 -w fusil-de-precision --distance 101 --strength 14, dice: [15, 6, 1, 1], expect: {total: 10, damage: 8}}
  - {name: fusil-de-precision-lourd deals 2d8, run: attack -d 10 -w fusil-de-precision-lourd --distance 101 --strength 16, dice: [15, 8, 1, 1], expect: {total: 10, damage: 10}}
  - {name: lance-grenade deals 3d6, run: attack -d 10 -w lance-grenade --distance 41 --strength 14, dice: [15, 6, 1, 1, 1], expect: {total: 10, damage: 9}}
  - {name: lance-roquette deals 4d6, run: attack -d 10 -w lance-roquette --distance 101 --strength 16, dice: [15, 6, 1, 1, 1, 1], expect: {total: 10, damage: 10}}
  - {name: mitrailleuse-legere deals 3d6, run: attack -d 10 -w mitrailleuse-legere --distance 81 --strength 18, dice: [15, 6, 1, 1, 1], expect: {total: 10, damage: 9}}
  - {name: mitrailleuse-moyenne deals 3d8, run: attack -d 10 -w mitrailleuse-moyenne --distance 81 --strength 22, dice: [15, 8, 1, 1, 1], expect: {total: 10, damage: 11}}
  - {name: mitrailleuse-lourde deals 3d10, run: attack -d 10 -w mitrailleuse-lourde --distance 81 --strength 26, dice: [15, 10, 1, 1, 1], expect: {total: 10, damage: 13}}
