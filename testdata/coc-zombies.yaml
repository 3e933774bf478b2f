pack: coc-zombies
sheets:
  claire: {family: action, stats: {FOR: 12, DEX: 14, CON: 12}, hp_max: 20, weapons: pistolet-moyen}
  max: {family: action, level: 5, stats: {FOR: 14}, melee: 2, ranged: 0, paths: {fossoyeur: 5}, weapons: pistolet-moyen}
  lea: {family: aventure, level: 3, paths: {eclaireur: 3}}
  karl: {family: aventure, level: 3, stats: {PER: 16}, paths: {profiteur: 3}}
  marcheur: {like: zombie}
  trainard: {like: zombie-trainard}
  costaud: {like: zombie-costaud}
  toxique: {like: zombie-toxique, hp_max: 3}
  ancien: {family: action, abilities: zhomme}
  quidam: {like: quidam}
cases:
  # Attacks on zombies
  - {name: a bullet is halved on a zombie, source: COC p. 115, run: attack -d 10 -w pistolet-moyen --zombie, dice: [12, 7], expect: {damage: 3}}
  - {name: a dagger is halved on a zombie, run: attack -d 10 -w poignard --strength 14 --zombie, dice: [12, 3], expect: {damage: 2}}
  - {name: a quick dagger is halved twice on a zombie, run: attack -d 10 -w poignard --strength 20 --quick --zombie, dice: [12, 2, 3], expect: {damage: 2}}
  - {name: a machete is not halved on a zombie, run: attack -d 10 -w machette --zombie, dice: [12, 5], expect: {damage: 5}}
  - {name: an unnamed point is halved on a zombie, run: attack -d 10 --damage 1d6 --piercing --zombie, dice: [12, 5], expect: {damage: 2}}
  - {name: a head shot is whole, source: COC p. 114, run: attack -d 10 -w pistolet-moyen --zombie --head, dice: [15, 7], expect: {total: 10, damage: 7}}
  - {name: a bat to the head doubles the die and not FOR, run: attack -d 10 -w batte --strength 14 --zombie --head, dice: [15, 3, 2], expect: {damage: 7}}
  - {name: a head shot needs a zombie, run: attack -d 10 -w batte --head, error: --zombie}
  - {name: a chainsaw takes no head shot, run: attack -d 10 -w petite-tronconneuse --zombie --head, error: can be aimed}
  - {name: a chainsaw gains on zombies, run: attack -d 10 -w tronconneuse-lourde --strength 14 --zombie, dice: [8, 9], expect: {total: 10, damage: 11}}
  - {name: a chainsaw loses on the living, run: attack -d 10 -w petite-tronconneuse, dice: [11], expect: {total: 9}}
  - {name: a chainsaw too heavy weakens, run: attack -d 10 -w tronconneuse-lourde --strength 12, of: broken, odds: {true: 1/12}}
  - {name: a sheet too weak for a chainsaw, run: attack -a claire -t marcheur -w tronconneuse-lourde, of: broken, odds: {true: 1/12}}
  - {name: a sheet adds FOR once to a chainsaw, run: attack -a claire -t marcheur -w petite-tronconneuse, dice: [8, 3], expect: {damage: 4}}
  - {name: a bat breaks on a 1, run: attack -d 10 -w batte, of: broken, odds: {true: 1/20}}
  - {name: a cocktail backfires on a 1, run: attack -d 10 -w molotov, dice: [1], expect: {backfire: true}}
  - {name: fists lose 5 on a zombie, source: COC p. 113, run: attack -d 10 -w mains-nues --zombie, dice: [14], expect: {total: 9}}
  - name: a kick topples a shambler
    run: attack -a claire -t trainard -w mains-nues --kick
    dice: [7, 3, 15] # 15 - 2 against 10 + 3 + 1
    expect: {total: 8, damage: 0, toppled: true, conditions.0.name: renverse}
  - {name: a shambler keeps its feet, run: attack -a claire -t trainard -w mains-nues --kick, dice: [7, 3, 16], expect: {toppled: false}}
  - {name: a zombie's sheet halves a bullet, run: attack -a claire -t marcheur, dice: [10, 7], expect: {damage: 3, hp: 9}}
  - {name: a zombie's sheet allows a head shot, run: attack -a claire -t marcheur --head, dice: [13, 7], expect: {total: 10, damage: 7, hp: 5}}
  - {name: a zombie at 0 HP is destroyed, run: attack -a claire -t marcheur --head, dice: [13, 8, 4], expect: {wound: dead}}
  - {name: plain firearm damage is halved on a zombie, run: damage -t marcheur --damage 7 --firearm, expect: {damage: 3}}
  - {name: a brute shrugs off a bat, source: COC p. 117, run: attack -a claire -t costaud -w batte-a-2-mains, dice: [12, 5], expect: {damage: 1}}
  - {name: a toxic zombie stays up, run: attack -a claire -t toxique, dice: [10, 7, 7], expect: {damage: 3, hp: 1}}
  - {name: a toxic zombie fails to stay up, run: attack -a claire -t toxique, dice: [10, 7, 6], expect: {wound: dead}}
  - {name: a head shot ends a toxic zombie, run: attack -a claire -t toxique --head, dice: [13, 3], expect: {wound: dead}}
  - {name: a zhomme has 10 HP more and halves bullets, run: attack -a claire -t ancien, dice: [10, 7], expect: {hp: 17}}

  # Ammunition
  - {name: scarce ammunition misfires on 1 to 5, source: COC p. 110, run: attack -m 9 -d 10 -w pistolet-moyen, odds: {misfire: 1/4}}
  - {name: paying ignores the misfire, run: attack -m 9 -d 10 -w pistolet-moyen --keep-firing, dice: [3, 4], expect: {outcome: hit, damage: 4}}
  - {name: paying does not save a natural 1, run: attack -m 9 -d 10 -w pistolet-moyen --keep-firing, dice: [1], expect: {outcome: fumble}}
  - {name: firing on needs ammunition, run: attack -a claire -t marcheur --use tir-continu, error: costs 2}
  - {name: reloading needs ammunition, run: reload --ammunition 0, error: with 0 left}

  # Bites. Claire has DEF 12, CON 12 and 20 HP.
  - {name: a toxic zombie lends its victim nothing, run: attack -a toxique -t quidam, dice: [8, 3], expect: {wound: dying, bitten: true}}
  - {name: a walker bites, run: attack -a marcheur -t claire, dice: [8, 3], expect: {damage: 4, bitten: true}}
  - name: a vital dodge costs 5 more
    source: COC p. 104
    run: attack -a marcheur -t claire --vital-dodge
    dice: [8, 3]
    expect: {damage: 9, hp: 11, bitten: false}
  - {name: a vital dodge is no serious wound, run: attack -d 10 --damage 11 --bite --vital-dodge --hp 20 --con-score 12, dice: [12], expect: {hp: 4, wound: hurt}}
  - {name: no vital dodge down to 0, run: attack -d 10 --damage 4 --bite --vital-dodge --hp 9 --con-score 12, dice: [12], expect: {hp: 5, bitten: true}}
  - name: no vital dodge of a serious wound
    run: attack -d 10 --damage 12 --bite --vital-dodge --hp 30 --con-score 12
    dice: [12, 10]
    expect: {hp: 18, bitten: true, wound: serious-wound}
  - name: a luck point cancels a critical bite
    run: attack -a marcheur -t claire --vs-use esquive-chanceuse
    dice: [20, 3]
    expect: {damage: 0, bitten: false, changes: [{who: claire, key: luck, after: 1}]}
  - {name: a brute grabs on 15, run: attack -a costaud -t claire, dice: [15, 1], expect: {grabbed: true, conditions.0.name: immobilise}}
  - {name: a brute grabs three times in ten, run: attack -a costaud -t claire, of: grabbed, odds: {true: 3/10}}
  - {name: the contaminated dead get no second chance, source: COC p. 103, run: attack -a marcheur -t quidam --set zombie_attacks.bite_kills=true, dice: [8, 3], expect: {wound: dead}}
  - {name: a chainsaw keeps zombies off, run: attack -a marcheur -t claire --vs-use chainsaw, dice: [9], expect: {def: 14}}

  # Survivor paths
  - {name: a gravedigger aims at a zombie, source: COC pp. 106-107, run: attack -a max -t marcheur --head, dice: [8, 5], expect: {total: 10, damage: 5}}
  - {name: a gravedigger gains nothing on the living, run: attack -a max -t quidam, dice: [9], expect: {total: 9}}
  - {name: a gravedigger seldom runs dry on zombies, run: attack -a max -t marcheur, odds: {misfire: 3/20}}
  - {name: a gravedigger's critical on a zombie, run: attack -a max -t costaud -w machette --def 25, dice: [18, 1, 2], expect: {outcome: critical, damage: 8}}
  - {name: a gravedigger's critical on the living, run: attack -a max -t quidam -w machette --def 25, odds: {critical: 1/10}}
  - {name: a scout eludes zombies, run: attack -a marcheur -t lea, dice: [8], expect: {def: 13}}
  - {name: a scout half eludes the living, run: attack -a claire -t lea, dice: [8], expect: {def: 12}}
  - {name: a scout ferrets, run: scavenge -a lea --building hospital, dice: [9, 1, 6], expect: {total: 14}}
  - {name: a wary scout trades the bonus, run: scavenge -a lea --building hospital --wary, dice: [9, 3, 1, 6], expect: {total: 9, time: 15, zombies: 0}}
  - {name: a profiteer picks and takes the best, run: scavenge -a karl --building mall --pick ammunition, dice: [9, 2, 7, 1, 6], expect: {total: 15, ammunition: 7}}
  - {name: a chameleon's troubles add up, source: COC p. 105, run: chameleon --noisy --busy --brushing, dice: [19], expect: {dc: 25, outcome: noticed}}

  # Contagion
  - name: the book's epidemic
    source: COC p. 102
    run: contagion --virulence moyenne --speed elevee
    dice: [14, 3, 4]
    expect: {dc: 15, outcome: infected, time: 7, time_unit: minutes}
  - {name: the usual virulence, run: contagion -m 1 --damage 2, odds: {safe: 1/10}}
  - {name: a scratch takes days, run: contagion --damage 3, dice: [5, 4], expect: {time: 4, time_unit: days}}
  - {name: a bite of 4 takes hours, run: contagion --damage 4, dice: [5, 4, 1], expect: {time_unit: hours}}
  - {name: a bite of 9 takes minutes, run: contagion --damage 9, dice: [5, 4, 1], expect: {time_unit: minutes}}
  - {name: a bite of 10 takes rounds, run: contagion --damage 10, dice: [5, 4, 1], expect: {time_unit: rounds}}
  - {name: proportional virulence, run: contagion --damage 3 --virulence proportional --treated, dice: [8], expect: {dc: 13, outcome: safe}}
  - {name: certain contagion, run: contagion --damage 3 --virulence maximum, odds: {infected: 1}}
  - {name: care allows a test against certain contagion, run: contagion --damage 3 --virulence maximum --treated, odds: {safe: 1/20}}
  - {name: the slain rise, run: contagion --slain, dice: [2], expect: {time: 2, time_unit: rounds}}
  - {name: contagion needs the damage, run: contagion, error: --damage}

  # Resources
  - name: Karl searches the petrol station
    source: COC p. 112
    run: scavenge -m 3 --building station-essence --age mois --searchers 2
    dice: [12, 4, 8, 2, 5]
    expect: {total: 17, dc: 15, transport: 8, provisions: 0, time: 20, zombies: 0}
  - name: Karl searches it again
    source: COC p. 112
    run: scavenge -m 3 --building station-essence --searchers 2 --searched 1
    dice: [17, 1, 3, 2, 5]
    expect: {total: 22, dc: 20, provisions: 3}
  - {name: a failed search still meets zombies, run: scavenge --building hospital, dice: [3, 1, 2, 9], expect: {found: nothing, zombies: 9}}
  - {name: old Europe has few bullets, run: scavenge -m 10 --building mall --age decades --europe, dice: [15, 4, 8, 1, 6], expect: {ammunition: 1}}
  - {name: what a town house holds, run: scavenge --building town-house --age weeks, of: found, odds: {provisions: 11/30, ammunition: 11/120, nothing: 9/20}}
  - {name: a hospital has no bullets, run: scavenge --building hospital --pick ammunition, error: holds no}
  - {name: gleaning on the move, source: COC p. 112, run: glean -m 2, dice: [18], expect: {provisions: 2}}
  - {name: gleaning in one place, run: glean -m 2 --staying, dice: [18], expect: {provisions: 3}}
  - {name: gleaning meets trouble, run: glean -m 2, of: encounter, odds: {true: 3/20}}
  - {name: a first day unfed costs no CON, source: COC p. 110, run: ration --con-score 12 --provisions 0, expect: {outcome: unfed, con: 12}}
  - {name: half of CON is not yet weak, run: ration --con-score 12 --fast --hungry --famine 5, expect: {con: 6, weakened: false}}
  - {name: under half of CON is weak, run: ration --con-score 12 --fast --hungry --famine 6, expect: {con: 5, weakened: true}}
  - {name: hunger kills at CON 0, run: ration --con-score 12 --fast --hungry --famine 11, expect: {outcome: starved}}
  - {name: a ration gives CON back, run: ration --con-score 12 --provisions 1 --hungry --famine 7, expect: {con: 6, spent: 1, condition: "", lifted: famelique}}
  - {name: a snack stops at full HP, run: snack --hp 9 --hp-max 12, dice: [6], expect: {regained: 3}}
  - {name: one snack a day, run: snack --snacks 1, error: already}
  - {name: an off-roader burns 2 points, source: COC p. 111, run: fuel --vehicle 4x4 --km 100, expect: {spent: 2}}
  - {name: a bike on a track, run: fuel --vehicle moto-sportive --km 120 --rough, expect: {spent: 3}}
  - {name: the tank runs dry, run: fuel --vehicle 4x4 --km 300 --transport 3, expect: {outcome: stranded, km: 150, spent: 3}}
  - {name: a repair in a workshop, run: mend --place workshop, dice: [15, 4], expect: {repaired: 4, spent: 1}}
  - {name: a failed repair is free, run: mend, dice: [19], expect: {repaired: 0, spent: 0}}
  - {name: five cocktails or two, source: COC p. 114, run: molotov, of: cocktails, odds: {5: 3/10, 2: 7/10}}
  - {name: a load equal to FOR is free, run: burden --strength 12 --provisions 4 --transport 3 --items 2, expect: {load: 12, outcome: unhindered}}
  - {name: a load of twice FOR slows, run: burden --strength 12 --transport 12, expect: {outcome: slowed}}
  - {name: a load past twice FOR stays behind, run: burden --strength 12 --transport 12 --ammunition 1, expect: {outcome: overloaded}}
  - {name: a salvaged car is battered, source: COC p. 113, run: salvage --vehicle berline, dice: [3], expect: {transport: 20, vehicle_hp: 14}}
  - {name: a salvaged gun costs its most damage, run: salvage -w fusil-d-assaut, expect: {ammunition: 16}}
  - {name: a salvaged chainsaw, run: salvage -w tronconneuse-lourde, expect: {transport: 5}}

  # Noise
  - {name: a shot in a farmhouse, source: COC p. 114, run: noise --density rase-campagne --indoors, odds: {heard: 1/12}}
  - {name: no noise die is past the d12, run: noise --density wilds --indoors, odds: {heard: 1/12}}
  - {name: a chainsaw downtown, run: noise --density downtown --chainsaw --sounds 2, of: zombies, odds: {0: 1/4, 2: 1/4}}
