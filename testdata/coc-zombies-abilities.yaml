# The zombie chapter's abilities and its own rules, through sheets.
pack: coc-zombies
sheets:
  claire: {family: action, hp_max: 30, base_attack: {melee: 0, ranged: 0}, weapons: pistolet-moyen}
  lean: {family: action, stats: {CON: 10}} # 10 HP
  doc: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, ranged: 0}, stats: {INT: 12}, paths: {chercheur: 5}}
  scout: {family: action, level: 5, hp_max: 30, base_attack: {melee: 1}, stats: {DEX: 14, FOR: 8}, init: 29, paths: {eclaireur: 5}}
  digger: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, ranged: 0}, paths: {fossoyeur: 5}, weapons: pistolet-moyen}
  boss: {family: action, level: 5, hp_max: 30, stats: {CHA: 10}, paths: {leader: 5}}
  keeper: {family: action, level: 5, hp_max: 30, base_attack: {melee: 2, ranged: 0}, paths: {protecteur: 5}, weapons: pistolet-moyen}
  dealer: {family: action, level: 5, hp_max: 30, base_attack: {ranged: 0}, paths: {profiteur: 5}, weapons: pistolet-moyen}
  raider: {def: 12, init: 30, hp_max: 40, mods: {CON: 8}, attacks: {sabre: {mod: 2, damage: 1d8, kind: melee}}}
  walker: {like: zombie}
  brute: {like: zombie-costaud}
  toxic: {like: zombie-toxique}
  zman: {family: action, stats: {CON: 10}, abilities: zhomme}
cases:
  - name: any damage that leaves a zombie no HP destroys it
    source: COC p. 115
    run: damage -t walker --damage 12
    expect: {outcome: dead}
  - name: zombie-increvable tests against a blast, as against any blow
    source: COC p. 117
    steps:
      - {run: game set toxic hp=5}
      - {run: damage -t toxic --damage 6, dice: [10], expect: {hp: 1}} # 10 + 1 against 5 + 6
      - {run: blast -a claire -w dynamite -t toxic, dice: [15, 2, 2, 2, 2, 2], expect: {targets.toxic.wound: dead}}
  - name: a critical leaves a toxic zombie no test
    source: COC p. 117
    run: damage -t toxic --damage 9 --critical
    expect: {outcome: dead}
  - name: a zombie that is set to 0 HP is dead too
    source: COC p. 115
    steps:
      - {run: game set walker hp=0}
      - {run: game show walker, expect: {dead: true}}
  - name: a test against a zombie needs no --use
    source: COC p. 105
    steps:
      - {run: opposed -a doc -t walker -s dex, dice: [10, 5], expect: {total: 12}}
      - {run: opposed -a doc -t raider -s dex, dice: [10, 5], expect: {total: 10}}
  - name: damage halves a bullet, unless it is told that the head was hit
    source: COC p. 114
    steps:
      - {run: damage -t brute --damage 4 --firearm, expect: {damage: 2}}
      - {run: damage -t brute --damage 4 --firearm --half=false, expect: {damage: 4}}
  - name: a shot in the head leaves a toxic zombie no test
    source: COC p. 117
    steps:
      - {run: game set toxic hp=2}
      - {run: attack -a claire -t toxic --head, dice: [15, 2], expect: {wound: dead}}
  - name: zombie-nuage deals 2d6 to whoever fails
    source: COC p. 117
    steps:
      - {run: toxic-cloud -a claire --against 12, dice: [11, 3, 4], expect: {damage: 7}}
      - {run: toxic-cloud -a scout --against 12 --stat dex, dice: [10], expect: {changes: []}}
  - name: zombie-resistance halves a bullet, and zombie-masse takes 5 from a bat
    source: COC pp. 115, 117
    steps:
      - {run: attack -a claire -t walker, dice: [10, 7], expect: {damage: 3}}
      - {run: attack -a claire -t brute -w batte-a-2-mains, dice: [12, 6, 1], expect: {damage: 2}}
  - name: zombie-sens and zombie-inepuisable give -5 to see and +5 to run on
    source: COC p. 115
    steps:
      - {run: test -a walker -s per --use vue, dice: [10], expect: {total: 4}}
      - {run: test -a walker -s dex --use longue-poursuite, dice: [10], expect: {total: 15}}
  - name: zombies may be dull by day and lively by night
    source: COC p. 115
    steps:
      - {run: game set walker conditions+=de-jour}
      - {run: attack -a walker -t claire, dice: [7], expect: {total: 9}}
      - {run: game set walker conditions=de-nuit}
      - {run: attack -a claire -t walker, dice: [11], expect: {def: 12}}
  - name: zombie-etreinte hurts in each round, until FOR or DEX 15 ends it
    source: COC p. 117
    steps:
      - {run: attack -a brute -t scout --bonus -4, dice: [15, 1], expect: {damage: 5, grabbed: true}}
      - {run: game next, dice: [2]}
      - {run: game show scout, expect: {hp: 19}}
      - {run: break-free -a scout --stat dex --bonus 1, dice: [12]}
      - {run: game show scout, expect: {conditions: []}}
  - name: a zhomme has 10 HP more, and a zombie's resistance
    source: COC p. 117
    run: attack -a claire -t zman
    dice: [10, 7]
    expect: {hp: 17}

  - name: a day with no provisions heals nothing
    source: COC p. 110
    steps:
      - {run: game set lean hp=2}
      - {run: game end day}
      - {run: game show lean, expect: {hp: 2, hungry: true}}
  - name: the day's end eats one point, unless ration has
    source: COC p. 110
    steps:
      - {run: game set lean provisions=3}
      - {run: game end day}
      - {run: ration -a lean}
      - {run: game end day}
      - {run: game show lean, expect: {provisions: 1, hungry: false}}
  - name: faim takes a point of CON for each unfed day after the first, and food gives one back
    source: COC pp. 110-111
    steps:
      - {run: game end day}
      - {run: ration -a lean}
      - {run: game end day}
      - {run: ration -a lean}
      - {run: game end day}
      - {run: ration -a lean, expect: {con: 7}}
      - {run: test -a lean -s con, dice: [10], expect: {total: 9}} # the fourth day is not over
      - {run: game end day}
      - {run: test -a lean -s con, dice: [10], expect: {total: 8}}
      - {run: game show lean, expect: {hp: 8}}
      - {run: game set lean provisions=1}
      - {run: game end day}
      - {run: test -a lean -s con, dice: [10], expect: {total: 9}}
  - name: hunger weakens under half of CON, and kills at 0
    source: COC p. 111
    steps:
      - {run: game set lean famine=5 hungry=true}
      - {run: game end day}
      - {run: test -a lean -s int, dice: [5], expect: {dice.0.sides: 12}}
      - {run: game set lean famine=9 hp=1}
      - {run: game end day}
      - {run: game show lean, expect: {dead: true}}

  - name: esquive-chanceuse and tir-continu cost nothing when they are not needed
    source: COC pp. 104, 110
    steps:
      - {run: game set claire ammunition=2}
      - {run: attack -a walker -t claire --vs-use esquive-chanceuse, dice: [2], expect: {changes: []}}
      - {run: attack -a claire -t walker --use tir-continu, dice: [6], expect: {changes: []}}
      - {run: attack -a claire -t walker --use tir-continu --bonus 5, dice: [5, 4], expect: {damage: 2}}
      - {run: game show claire, expect: {ammunition: 0}}
  - name: a sheet pays for the typed --keep-firing and --lucky-dodge too
    source: COC pp. 104, 110
    steps:
      - {run: game set claire ammunition=3 luck=1}
      - {run: attack -a claire -t walker --keep-firing, dice: [6], expect: {changes: []}}
      - {run: attack -a claire -t walker --keep-firing, dice: [3], expect: {outcome: miss}}
      - {run: attack -a claire -t walker --keep-firing, error: costs 2}
      - {run: attack -a walker -t claire --lucky-dodge, dice: [12, "..."]}
      - {run: game show claire, expect: {ammunition: 1, luck: 0}}
      - {run: attack -a walker -t claire --lucky-dodge, error: costs 1}
  - name: tronconneuse-en-main gives 2 DEF against a bite
    source: COC p. 114
    run: attack -a walker -t claire --vs-use chainsaw
    dice: [7]
    expect: {def: 12}

  - name: specialiste-des-zombies gives 2 a rank to lore, and 5 in a hospital
    source: COC p. 105
    steps:
      - {run: test -a doc -s per --use savoir-zombie, dice: [2], expect: {total: 12}}
      - {run: scavenge -a doc --building hospital, dice: [2, "..."], expect: {total: 7}}
      - {run: scavenge -a doc --building mall, dice: [2, "..."], expect: {total: 2}}
  - name: les-gestes-qui-sauvent give 5 to anyone, or a test where there was none
    source: COC p. 105
    steps:
      - {run: contagion -a claire --damage 2 --use les-gestes-qui-sauvent, dice: [15], expect: {outcome: safe}}
      - {run: contagion -a doc --damage 2 --use les-gestes-qui-sauvent, dice: [15], expect: {outcome: safe}}
      - {run: contagion -a claire --damage 2 --virulence maximum --use les-gestes-qui-sauvent, dice: [19, 1], expect: {total: 19, outcome: infected}}
  - name: comprends-tes-ennemis gives 2, and les-idees-claires INT and luck
    source: COC p. 105
    steps:
      - {run: attack -a doc -t walker -w machette, dice: [7], expect: {total: 9}}
      - {run: test -a doc -s int --use zombies, dice: [7], expect: {total: 11}}
      - {run: game show doc, expect: {luck: 4}}
  - name: traitement-experimental brews 1d6 + INT doses, or keeps the better stock, and doses-d-hopital add 1d4
    source: COC p. 105
    steps:
      - {run: power traitement-experimental -a doc, dice: [4]}
      - {run: game end adventure}
      - {run: power traitement-experimental -a doc, dice: [1]}
      - {run: power doses-d-hopital -a doc, dice: [3]}
      - {run: game show doc, expect: {doses: 9}}
  - name: traitement-cameleon gives odeur-de-mort's 10 to stealth, until an attack
    source: COC p. 105
    steps:
      - {run: game set doc doses=1}
      - {run: power traitement-cameleon -a doc -t claire, dice: [3]}
      - {run: test -a claire -s dex --use zombies, dice: [4], expect: {total: 14}}
      - {run: attack -a claire -t walker, dice: [6]}
      - {run: game show claire doc, expect: {claire.conditions: [], doc.doses: 0}}

  - name: radar-a-zombies, eclaireur-insaisissable and fureteur at rank 5
    source: COC pp. 105-106
    steps:
      - {run: test -a scout -s per --use zombies, dice: [4], expect: {total: 9}}
      - {run: attack -a walker -t scout, dice: [2], expect: {def: 17}}
      - {run: attack -a raider -t scout, dice: [2], expect: {def: 15}}
      - {run: scavenge -a scout --building mall, dice: [2, "..."], expect: {total: 7}}
  - name: eclaireur-sprint gives a move more, with a zombie behind
    source: COC pp. 45, 106
    run: chase -a walker -t scout --distance 50 --limit 100 --vs-use zombies-behind
    dice: [10, 10]
    expect: {events.0.value: -12} # DEX 2, and 10 for the move
  - name: esquive-superieure meets the zombie's total with DEX, once a round
    source: COC p. 106
    steps:
      - {run: attack -a walker -t scout --vs-use esquive-superieure, dice: [2], expect: {changes: []}}
      - {run: attack -a walker -t scout --vs-use esquive-superieure, dice: [13, 14], expect: {bitten: false, hp: 30}} # 14 + 1 + 2 against 17
      - {run: attack -a walker -t scout --vs-use esquive-superieure, error: no use}
  - name: a scout who fails to dodge may still pay in HP
    source: COC p. 106
    run: attack -a walker -t scout --vs-use esquive-superieure --vital-dodge
    dice: [13, 13, 2]
    expect: {bitten: false, hp: 22}

  - name: prends-ca, dans-ta-face and plus-de-munitions at rank 5
    source: COC pp. 106-107
    steps:
      - {run: attack -a digger -t walker --head, dice: [4], expect: {total: 6, outcome: miss}}
      - {run: attack -a digger -t walker, dice: [3], expect: {outcome: misfire}}
      - {run: game set digger empty_guns-=pistolet-moyen}
      - {run: attack -a digger -t raider, dice: [5], expect: {outcome: misfire}}
  - name: derniere-balle ignores a misfire for a luck point
    source: COC p. 106
    steps:
      - {run: attack -a digger -t raider --use derniere-balle, dice: [5], expect: {outcome: miss}}
      - {run: game show digger, expect: {luck: 1}}
  - name: et-encore-ca widens criticals, and adds 1d6 on a zombie
    source: COC p. 107
    steps:
      - {run: attack -a digger -t brute -w machette --bonus -5, dice: [18, 2, 3], expect: {outcome: critical, damage: 7}}
      - {run: attack -a digger -t raider -w machette, dice: [19, 2], expect: {outcome: critical, damage: 4}}
      - {run: attack -a digger -t raider -w machette, dice: [18, 2], expect: {outcome: hit}}

  - name: l-homme-providentiel gives 5, gestionnaire-avise 2 CHA, and chance-du-leader costs a point
    source: COC p. 107
    steps:
      - {run: test -a boss -s cha --use rallier, dice: [4], expect: {total: 10}}
      - {run: power chance-du-leader -a boss -t claire}
      - {run: game show boss, expect: {luck: 2}}
  - name: chef-de-guerre gives the leader 2 DEF, and allies 1 to attack and DEF
    source: COC p. 107
    steps:
      - {run: attack -a raider -t boss --vs-use allie-au-contact, dice: [2], expect: {def: 12}}
      - {run: attack -a claire -t raider --use chef-de-guerre, dice: [6], expect: {total: 7}}
      - {run: attack -a raider -t claire --vs-use chef-de-guerre, dice: [2], expect: {def: 11}}
  - name: quadriller-le-secteur gives allies 5, and the leader a point on 1 or 2
    source: COC p. 107
    steps:
      - {run: scavenge -a claire --building mall --use quadriller-le-secteur, dice: [2, "..."], expect: {total: 7}}
      - {run: windfall -a boss --kind transport, dice: [2]}
      - {run: windfall -a boss --kind transport, dice: [3]}
      - {run: game show boss, expect: {transport: 1}}

  - name: protecteur-soutien costs 1d6 HP, and meets the zombie's total
    source: COC p. 108
    steps:
      - {run: support -a keeper --against 14 --use protecteur-soutien, dice: [12, 4], expect: {outcome: deflected}}
      - {run: game show keeper, expect: {hp: 26}}
  - name: sens-du-partage feeds a companion
    source: COC p. 108
    steps:
      - {run: power sens-du-partage -a keeper -t claire}
      - {run: ration -a claire, expect: {outcome: fed}}
  - name: protecteur-defenseur gives 1 DEF, or 2 against a zombie
    source: COC p. 108
    steps:
      - {run: attack -a raider -t claire --vs-use defenseur, dice: [2], expect: {def: 11}}
      - {run: attack -a walker -t claire --vs-use defenseur, dice: [2], expect: {def: 12}}
  - name: loyaute-indefectible gives 2 and 1d6, and tir-protecteur misfires only on a 1
    source: COC p. 108
    steps:
      - {run: attack -a keeper -t walker -w machette --use venger, dice: [6, 2, 3], expect: {total: 10, damage: 5}}
      - {run: attack -a keeper -t walker --use compagnon-menace, dice: [2], expect: {outcome: miss}}
  - name: pilier-de-la-communaute gives a point a level, lost first and only to zombies
    source: COC p. 108
    steps:
      - {run: "power pilier-de-la-communaute -a keeper -t keeper,claire"}
      - {run: attack -a raider -t claire, dice: [10, 2], expect: {hp: 28}}
      - {run: attack -a walker -t claire, dice: [10, 2], expect: {hp: 28, bitten: true}}
      - {run: attack -a walker -t claire --vital-dodge, dice: [10, 2], expect: {hp: 22}} # 3 + 5, less the 2 that are left
      - {run: game end scene}
      - {run: attack -a walker -t keeper, dice: [10, 2], expect: {hp: 27}}

  - name: reserve-de-munitions and reserve-de-provisions cost a luck point each
    source: COC p. 108
    steps:
      - {run: power reserve-de-munitions -a dealer}
      - {run: power reserve-de-provisions -a dealer}
      - {run: game show dealer, expect: {luck: 0, ammunition: 1, provisions: 1}}
  - name: reserve-personnelle carries a point more for each rank
    source: COC p. 108
    steps:
      - {run: burden -a dealer --items 15, expect: {outcome: unhindered}}
      - {run: burden -a dealer --items 16, expect: {outcome: slowed}}
  - name: profiteur-debrouillard gives 1 a rank, and la-part-du-lion the best of two dice
    source: COC p. 108
    run: scavenge -a dealer --building mall
    dice: [10, 1, 3, 9, "..."]
    expect: {total: 15, provisions: 9}
  - name: matos-tir, matos-soin and matos-conduite each take a point
    source: COC p. 108
    steps:
      - {run: game set dealer ammunition=1 provisions=1 transport=1 hp=10}
      - {run: attack -a dealer -t raider --use matos-tir, dice: [3, 4], expect: {outcome: critical, damage: 8}}
      - {run: power matos-soin -a dealer, dice: [3, 4]}
      - {run: test -a dealer -s dex --use matos-conduite, dice: [3], expect: {outcome: critical-success}}
      - {run: game show dealer, expect: {hp: 17, ammunition: 0, provisions: 0, transport: 0}}
  - name: negoce-et-prosperite swaps as many points as the CHA score
    source: COC pp. 108, 110
    steps:
      - {run: game set dealer provisions=8 transport=8}
      - {run: trade -a dealer --kind ammunition --give-provisions 8 --give-transport 3, error: at most}
      - {run: trade -a dealer --kind ammunition --give-provisions 8 --give-transport 2 --use negoce-et-prosperite}
      - {run: game show dealer, expect: {ammunition: 10, provisions: 0, transport: 6}}
