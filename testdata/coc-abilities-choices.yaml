# Dice that are rolled again or shared, what follows a test, and breaking free. A score that is left out is 10, for +0.
pack: coc
sheets:
  ada: {family: action, hp_max: 60, stats: {CON: 30}}
  bo: {family: action, hp_max: 60, stats: {CON: 30, DEX: 16}} # DEF 13
  holmes: {family: reflexion, hp_max: 30, hit_die: 6, stats: {INT: 14}, paths: {sciences: 3}} # 2 points a day
  painter: {family: aventure, paths: {arts: 3}}
  chief: {family: action, stats: {CHA: 12}, paths: {stratege: 2}} # 1 point a day
  runner: {family: action, hp_max: 20, paths: {exploits-physiques: 3}}
  orator: {family: action, paths: {discours: 2}}
  shrink: {family: action, paths: {psychologie: 3}}
  commando: {family: action, paths: {super-soldat: 5}}
  tinker: {family: action, paths: {mecanique: 5}}
  driver: {family: action, paths: {transporteur: 4}}
  both: {family: action, paths: {mecanique: 5, transporteur: 4}}
  scholar: {family: action, paths: {langues: 5}}
  addict: {family: action, abilities: [dependance]}
  villain: {like: soldat, paths: {pnj-recurrent: 3}}
  giant: {like: ours-brun, paths: {colosse: 2}} # +8, 2d6 + 6
  elephant: {like: elephant}
  hyena: {like: loup, hp_max: 40, paths: {meute: 3}}
  eagle: {like: ours-brun, paths: {creatures-volantes: 3}} # FOR +6, with two dice
  other-eagle: {like: ours-brun, paths: {creatures-volantes: 3}}
  croc: {like: crocodile}
  boa: {like: serpent-constricteur}
  ghoul: {like: goule}
cases:
  - name: "sciences/tacticien-dm: a poor damage die is rolled again, for one of the day's points"
    source: COC p. 26
    steps:
      - run: attack -a holmes -w pistolet-moyen -d 10 -u tacticien-dm
        dice: [12, 4, 7]
        expect: {damage: 7, changes: [{key: tacticien, before: 2, after: 1}]}
      - {run: attack -a holmes -w pistolet-moyen -d 10 -u tacticien-dm, dice: [12, 5], expect: {damage: 5, changes: []}}
      - {run: attack -a holmes -w pistolet-moyen -d 10 -u tacticien-dm, dice: [5], expect: {outcome: miss, changes: []}}
      - {run: attack -a holmes -w pistolet-moyen -d 10 -u tacticien-dm, dice: [12, 3, 1], expect: {damage: 1}}
      - {run: test -a holmes -s dex -u tacticien, error: no use}
  - name: of several damage dice, the poorest is rolled again, and may explode
    source: COC pp. 26, 43
    run: attack -a holmes --damage 2d6-1 -d 10 -u tacticien-dm
    dice: [12, 3, 2, 6, 4]
    expect: {damage: 12} # 3 + 6 + 4 - 1
  - name: the odds know that a damage die is rolled again
    source: COC p. 26
    run: attack -a holmes --damage 2d6 -d 10 --vs-condition paralyse -u tacticien-dm --set damage.explode=false
    of: damage
    # The lower die is 1, 2 or 3 in 11, 9 and 7 throws of 36, and a critical doubles: 2 × (7 + 44.5 / 36).
    mean: 593/36
  - name: a tactician rolls a poor hit die again
    source: COC pp. 26, 43
    steps:
      - {run: game set holmes hp=1}
      - {run: rest -a holmes -u tacticien, dice: [2, 5], expect: {regained: 6}} # and 1 for the level
  - name: "arts/inspiration-dm: from rank 3, inspiration serves on damage"
    source: COC p. 19
    run: attack -a painter -w pistolet-moyen -d 10 -u inspiration-dm
    dice: [12, 1, 6]
    expect: {damage: 6, changes: [{key: inspiration, before: 3, after: 2}]}
  - name: "stratege/leader-naturel-dm: the leader pays for an ally's damage die"
    source: COC p. 125
    run: attack -a ada -w pistolet-moyen -d 10 -u leader-naturel-dm
    dice: [12, 1, 6]
    expect: {damage: 6, changes: [{who: chief, key: leader-naturel, after: 0}]}
  - name: "exploits-physiques/se-depasser-apres: 5 more once the die is known costs 1d4 HP, pass or fail"
    source: COC p. 22
    steps:
      - {run: test -a runner -s for -d 10 -u se-depasser-apres, dice: [6, 4], expect: {total: 11, changes: [{key: hp, after: 16}]}}
      - {run: test -a runner -s dex -d 10 -u se-depasser-apres, dice: [3, 2], expect: {outcome: failure, changes: [{key: hp, after: 14}]}}
      - {run: opposed -a ada -t runner -s for --vs-use se-depasser-apres, dice: [9, 6, 3], expect: {outcome: loss, changes: [{key: hp, after: 11}]}}
  - name: what a test sets off adds to the harm that follows it
    source: COC pp. 22, 53
    run: fall -a runner --height 3 -u se-depasser-apres --dc 30
    dice: [10, 2, 3]
    expect: {damage: 3, changes: [{key: hp, before: 20, after: 15}]}
  - name: nerves of steel also answer a natural 1 in an opposed test
    source: COC p. 25
    steps:
      - {run: game set shrink luck=0}
      - {run: opposed -a ada -t shrink -s per, dice: [9, 1], expect: {changes: [{who: shrink, key: luck, after: 1}]}}
  - name: "discours/provocation: each further taunt is at 5 less, and the victim is at -5 only against the taunter"
    source: COC p. 21
    steps:
      - {run: power provocation -a orator -t ada, dice: [8, 12], expect: {total: 8, outcome: failure}}
      - {run: power provocation -a orator -t ada, dice: [18, 12], expect: {total: 13, outcome: success}}
      - {run: attack -a ada -t orator -w couteau, dice: [9], expect: {total: 4}}
      - {run: attack -a ada -t bo -w couteau, dice: [9], expect: {total: 9}}
      - {run: power provocation -a orator -t ada, dice: [18, 12], expect: {total: 8}}
      - {run: power provocation -a orator -t bo, dice: [8, 12], expect: {total: 8}}
  - name: "psychologie/calmer-un-adversaire: CHA 15 stops a foe for 1d6 rounds, or until it is attacked"
    source: COC p. 25
    steps:
      - {run: power calmer-un-adversaire -a shrink -t ada, dice: [14], expect: {outcome: failure}}
      - {run: power calmer-un-adversaire -a shrink -t ada, dice: [15, 4]}
      - {run: game show ada, expect: {conditions.apaise.rounds: 4}}
      - {run: attack -a ada -t bo -w couteau, error: cannot}
      - {run: attack -a bo -t ada -w couteau, dice: [5], expect: {outcome: miss}}
      - {run: attack -a ada -t bo -w couteau, dice: [9], expect: {total: 9}}
  - name: "colosse/balayage: one die meets two DEFs"
    source: COC p. 300
    steps:
      - run: attack -a giant -t ada --then bo
        dice: [4, 1, 2]
        expect: {attacks: [{total: 12, outcome: hit, damage: 9}, {on: bo, total: 12, outcome: miss}]}
      - run: attack -a giant -t bo --then ada
        dice: [5, 1, 2, 2, 3]
        expect: {attacks: [{outcome: hit, damage: 9}, {on: ada, total: 13, outcome: hit, damage: 11}]}
      - {run: attack -a giant -t ada --then elephant, error: does not reach elephant}
  - name: "super-soldat/deux-pour-le-prix-d-un: both are hit on the higher DEF + 2, or neither"
    source: COC p. 125
    steps:
      - run: attack -a commando -t ada --then bo -w pistolet-moyen -u deux-pour-le-prix-d-un
        dice: [14]
        expect: {def: 15, attacks: [{outcome: miss}, {outcome: miss}], changes: []}
      - run: attack -a commando -t ada --then bo -w pistolet-moyen -u deux-pour-le-prix-d-un
        dice: [15, 3, 6]
        expect: {attacks: [{outcome: hit, damage: 3}, {on: bo, outcome: hit, damage: 6}]}
  - name: "mecanique/customisation: 2 more to attack or to damage, with that weapon, for a week"
    source: COC p. 24
    steps:
      - {run: power customisation -a tinker -t ada}
      - {run: attack -a ada -w couteau -d 10 -u customisation, dice: [8, 3], expect: {total: 10, damage: 3}}
      - {run: attack -a ada -w couteau -d 10, dice: [8], expect: {total: 8}}
      - {run: game show ada, expect: {conditions.arme-ajustee.rounds: 60480}} # of 10 seconds
      - {run: power customisation -a both -t bo -u dm}
      - {run: attack -a bo -w couteau -d 10 -u customisation, dice: [10, 3], expect: {total: 10, damage: 5}}
  - name: "transporteur/customisation-du-transporteur: 2 more to tests, or 4 from a mechanic of rank 5"
    source: COC p. 126
    steps:
      - {run: power customisation-du-transporteur -a driver -t ada -u tests}
      - {run: test -a ada -s dex -u customisation, dice: [8], expect: {total: 10}}
      - {run: power customisation-du-transporteur -a both -t ada -u tests}
      - {run: test -a ada -s dex -u customisation, dice: [8], expect: {total: 12}}
  - name: "langues/langues-mortes: each later rank spent on one language adds 5"
    source: COC pp. 23-24
    steps:
      - {run: test -a scholar -s int -u civilisation-connue, dice: [2], expect: {total: 7}}
      - {run: test -a scholar -s int -u civilisation-etudiee, dice: [2], expect: {total: 12}}
      - {run: test -a scholar -s int -u civilisation-maitrisee, dice: [2], expect: {total: 17}}
  - name: "abilities/dependance: a day without distracts, and a second weakens"
    source: COC pp. 132-133
    steps:
      - {run: power dependance -a addict}
      - {run: test -a addict -s for, dice: [20], expect: {natural: 20}}
      - {run: power dependance -a addict}
      - {run: game show addict, expect: {conditions: [{name: affaibli}, {name: distrait}, {name: en-manque}]}}
  - name: "pnj-recurrent/coup-de-poisse: a luck point spent against it earns one -10"
    source: COC p. 299
    steps:
      - {run: attack -a ada -t villain -w couteau --vs-use coup-de-poisse, error: costs 1}
      - {run: attack -a ada -t villain -w couteau --luck always, dice: [9, 9, 1], expect: {luck_spent: true}}
      - {run: attack -a ada -t villain -w couteau --vs-use coup-de-poisse, dice: [16, 17], expect: {total: 6}}
      - {run: attack -a ada -t villain -w couteau --vs-use coup-de-poisse, error: costs 1}
      - {run: game set villain poisse-du-pnj=1}
      - {run: test -a ada -s for -u coup-de-poisse, dice: [16], expect: {total: 6}}
      - {run: test -a ada -s for -u coup-de-poisse, error: costs 1}
  - name: "meute/l-hallali: a hit on a natural up to 5 is answered too"
    source: COC p. 302
    steps:
      # The bite is at 2 + 3, for 1d6 + 1 + 2d6.
      - {run: attack -a ada -t hyena -w couteau -b 8, dice: [5, 1, 6, 2, 3, 4], expect: {attacks: [{outcome: hit}, {total: 11, damage: 10}]}}
      - {run: attack -a ada -t hyena -w couteau -b 8, dice: [6, 1], expect: {attacks: [{outcome: hit}]}}
      - {run: attack -a ada -t hyena -w pistolet-moyen --contact, dice: [6, 3], expect: {attacks: [{outcome: miss}, {by: hyena}]}}
  - name: "creatures-volantes/emporter-dans-les-airs: the prey falls for 5d6, or 10d6 from higher"
    source: COC p. 301
    steps:
      - {run: power emporter-dans-les-airs -a eagle -t ada, expect: {changes: []}} # she is not held
      - {run: power emporter-dans-les-airs -a eagle -t ada -u chute, dice: [], expect: {changes: []}}
      - {run: game set ada conditions+=dans-les-serres}
      - {run: power emporter-dans-les-airs -a eagle -t ada}
      - {run: power emporter-dans-les-airs -a eagle -t ada -u chute, dice: [1, 2, 3, 4, 5], expect: {damage: 15}}
      - {run: game show ada, expect: {conditions: []}}
      - {run: game set bo conditions+=dans-les-serres}
      - {run: power emporter-dans-les-airs -a eagle -t bo}
      - {run: power emporter-dans-les-airs -a eagle -t bo}
      - {run: power emporter-dans-les-airs -a eagle -t bo -u chute, dice: [1, 2, 3, 4, 5, 1, 2, 3, 4, 4], expect: {damage: 29}}
  - name: only its holder gains on a prey, who is freed with the scene's end
    source: COC p. 300
    steps:
      - {run: attack -a eagle -t ada -b -5, dice: [15, 1, 1]}
      - {run: attack -a eagle -t ada -b -10, dice: [2], expect: {total: 5}}
      - {run: attack -a other-eagle -t ada -b -10, dice: [2], expect: {total: 0}}
      - {run: power se-degager -a ada -t other-eagle, error: is held by eagle}
      - {run: game end scene}
      - {run: game show ada, expect: {conditions: []}}
  - name: whoever is in talons breaks free on opposed FOR, and can then move
    source: COC p. 300
    steps:
      - {run: power se-degager -a ada, error: in no condition}
      - {run: attack -a eagle -t ada -b -5, dice: [15, 1, 1]}
      - {run: power se-degager -a ada, dice: [10, 5, 3], expect: {outcome: failure, changes: []}}
      - {run: power break-free -a ada, dice: [11, 4, 2], expect: {outcome: success}}
      - {run: game show ada, expect: {conditions: []}}
  - name: a constrictor's prey breaks free on FOR 18, and is still prone
    source: COC p. 309
    steps:
      - {run: attack -a boa -t ada, dice: [6, 1, 15, 2]}
      - {run: power se-degager -a ada, dice: [17], expect: {outcome: failure}}
      - {run: power etreint -a ada, dice: [18], expect: {outcome: success}}
      - {run: game show ada, expect: {conditions: [{name: renverse}]}}
  - name: a ghoul's prey breaks free on FOR 12
    source: COC p. 311
    steps:
      - {run: attack -a ghoul -t ada, dice: [15, 1, 12]}
      - {run: power se-degager -a ada, odds: {critical-failure: 1/10, failure: 9/20}}
  - name: a crocodile's prey also chokes under water
    source: COC p. 306
    sheets: {croc: {like: crocodile}, ada: {family: action, hp_max: 60, stats: {CON: 30}}}
    steps:
      - {run: attack -a croc -t ada, dice: [6, 1]}
      - {run: game set ada conditions+=sous-l-eau}
      - {run: game next, dice: [2, 3]}
      - {run: game show ada, expect: {hp: 51}} # 60 - 4 - 2 - 3
  - name: whoever is swallowed deals half damage, but with a firearm
    source: COC p. 302
    steps:
      - {run: attack -a ada -w poignard -d 10 --condition avale, dice: [15, 3], expect: {damage: 1}}
      - {run: attack -a ada -w pistolet-moyen -d 10 --condition avale, dice: [15, 3], expect: {damage: 3}}
  - name: the blinded are at -10 on a magic attack, as on a shot
    source: COC pp. 40, 177
    run: attack -a ada -s magic -d 10 --condition aveugle
    dice: [15]
    expect: {total: 5}
  - name: for a short campaign, a bonus of 1 a rank is 5 at once
    source: COC p. 57
    run: test -a orator -s cha -u persuasion --set characters.flat_bonus=5
    dice: [3]
    expect: {total: 8}
