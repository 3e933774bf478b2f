pack: lss
cases:
  # The book's examples
  - {name: Drakus's ray meets Protecteur and armour, source: "LSS, Actions, dégâts et protection", run: spell --rank 2 --talent 1 --effect harm --physical -m 4 --vs 2 --protector 1 --armour 3, dice: [2], expect: {outcome: success, amount: 3, unit: rows, wounds: 1, damage: 0}}
  - {name: Drakus's blades meet a dodge in chain mail, source: "LSS, Actions, dégâts et protection", run: spell --rank 3 --talent 1 --effect harm --physical -m 6 --vs 2 --vs-die d4 --dodge --evasion 2 --protector 1 --armour cotte-de-maille, dice: [2, 4], expect: {outcome: success, amount: 4, wounds: 1, damage: 0}}
  - {name: a counterspell of 5 costs 5 against a spell of 1, source: "LSS, Les sorts génériques", run: spell --rank 1 --counterspell 5 --vs 2 --vs-die d4, dice: [1, 1], expect: {vs_cost: 5}}
  - {name: an epic technique of rank 2 costs 2 power, source: "LSS, Définir une technique épique", run: technique --epic --rank 2, dice: [1], expect: {cost: 2, gauge: power}}
  - {name: a technique of CORps costs PV, source: "LSS, Autres pré-requis des techniques", run: technique --rank 3 --pays pv, dice: [1], expect: {cost: 3, gauge: pv}}
  - {name: a jet of ice only holds at rank 2, source: "LSS, Effets des techniques", run: technique --rank 2 --subjective 2 --effect harm, dice: [3], expect: {outcome: success, damage: 0}}
  - {name: it deals 1 at rank 3, source: "LSS, Effets des techniques", run: technique --rank 3 --subjective 2 --effect harm, dice: [3], expect: {damage: 1, cost: 3}}
  - {name: and 3 at rank 5, source: "LSS, Effets des techniques", run: technique --rank 5 --subjective 2 --effect harm, dice: [3], expect: {damage: 3, cost: 5}}

  # "La difficulté", "Étendre un sort"
  - {name: 3 and the rank, run: spell --rank 2, dice: [4], expect: {dc: 5, cost: 2, outcome: failure}}
  - {name: every level adds but each extension costs 1, run: spell --rank 1 --range 3 --area 2 --duration 3, dice: [1], expect: {dc: 12, cost: 4}}
  - {name: the levels 0 by name, run: spell --rank 1 --range toucher --area cible --duration instantanée, dice: [1], expect: {dc: 4, cost: 1}}
  - {name: the levels 1 by name, run: spell --rank 1 --range rencontre --area petite --duration courte, dice: [1], expect: {dc: 7}}
  - {name: the levels 2 by name, run: spell --rank 1 --range à-vue --area moyenne --duration horaire, dice: [1], expect: {dc: 10}}
  - {name: the levels 3 by name, run: spell --rank 1 --range réalité --area grande --duration quotidienne, dice: [1], expect: {dc: 13}}
  - {name: the levels in English, run: spell --rank 1 --range encounter --area medium --duration day, dice: [1], expect: {dc: 10}}
  - {name: there is no level 4, run: spell --range 4, error: no level 4}
  - {name: nor a rank 6, run: spell --rank 6, error: --rank}
  - {name: unless the pack allows it, run: spell --rank 7 --set spells.highest_rank=8, dice: [1], expect: {dc: 10, cost: 7}}
  - {name: a spell costs at least 1, run: spell, dice: [1], expect: {dc: 3, cost: 1}}
  - {name: components save energy, run: spell --rank 3 --range 1 --components 2, dice: [1], expect: {cost: 2, dc: 7}}
  - {name: but never the last point, run: spell --rank 2 --components 5, dice: [1], expect: {cost: 1}}
  - {name: the GM adjusts the difficulty and not the cost, run: spell --rank 1 --adjust 2 --adjust -1, dice: [1], expect: {dc: 5, cost: 1}}
  - {name: --dc replaces only the 3, run: spell --rank 2 --dc 5, dice: [1], expect: {dc: 7}}
  - {name: a passive defence replaces the 3, run: spell --rank 2 --range 1 --vs 1, dice: [4], expect: {vs_total: 1, dc: 4, outcome: success}}
  - {name: a rolled one comes first, run: spell --rank 2 -m 3 --vs 1 --vs-die d6, dice: [5, 4], expect: {vs_total: 6, dc: 8, total: 7, outcome: failure}}
  - {name: a defender's mishap is softened by the whole difficulty, run: spell --rank 3 -m 1 --vs 1 --vs-die d8, dice: [1, 4], expect: {vs_total: 2, total: 5, vs_mishap: blunder}}
  - {name: wounds lower a defence against harm, run: spell --rank 1 --effect harm --vs 5 --vs-rows 2/2/2/2/2/2 --vs-lost 4, dice: [1], expect: {vs_total: 3, dc: 4}}
  - {name: Protecteur raises a passive one, run: spell --rank 1 --effect harm --vs 2 --protector 2, dice: [1], expect: {dc: 5}}
  - {name: a shield and Raté raise a rolled one, run: spell --rank 1 --effect harm --vs 2 --vs-die d4 --shield 1 --evasion 2, dice: [1, 1], expect: {dc: 7}}
  - {name: none of them resists another effect, run: spell --rank 1 --effect cancel --vs 5 --protector 2 --vs-rows 2/2/2/2/2/2 --vs-lost 2, dice: [1], expect: {dc: 6}}

  # "Actions, dégâts et protection": whole rows
  - {name: rank and Décharge are both multiplied, run: spell --rank 1 --talent 1 --effect harm -m 4, dice: [4], expect: {multiplier: 2, amount: 4, wounds: 4}}
  - {name: a failed spell still costs, run: spell --rank 2 --effect harm, dice: [1], expect: {amount: 0, wounds: 0, cost: 2}}
  - {name: the first row lost is the current one, run: spell --rank 2 --effect harm -m 4 --vs-rows 4/4/3/3/3/3 --vs-lost 3, dice: [1], expect: {vs_lost: 8, vs_penalty: -2}}
  - {name: rows past the last are no matter, run: spell --rank 4 --effect harm -m 6 --vs-rows 2/2/2/2/2/2 --vs-lost 8, dice: [1], expect: {vs_lost: 12, vs_out: true}}
  - {name: range alone keeps rows, run: spell --rank 2 --range 2 --effect harm -m 6, dice: [1], expect: {unit: rows, wounds: 2}}
  - {name: plain armour is no help, run: spell --rank 3 --effect harm -m 5 --armour 4, dice: [1], expect: {wounds: 3}}
  - {name: against a physical spell it absorbs one row, run: spell --rank 3 --effect harm -m 5 --armour 4 --physical, dice: [1], expect: {wounds: 2}}
  - {name: whatever the finesse, run: spell --rank 3 --effect harm -m 5 --armour 1 --physical --finesse 3, dice: [1], expect: {wounds: 2}}
  - {name: clothes absorb none, run: spell --rank 3 --effect harm -m 5 --armour vetements --physical, dice: [1], expect: {wounds: 3}}
  - {name: enchanted armour absorbs one row of any spell, run: spell --rank 3 --effect harm -m 5 --armour 2 --armour-enchantment 3, dice: [1], expect: {wounds: 2}}
  - {name: and only one of a physical spell, run: spell --rank 3 --effect harm -m 5 --armour 2 --armour-enchantment 3 --physical, dice: [1], expect: {wounds: 2}}
  - {name: a ward absorbs its rows, run: spell --rank 3 --effect harm -m 5 --ward 2, dice: [1], expect: {wounds: 1}}
  - {name: a ward beats a lesser Protecteur, run: spell --rank 5 --effect harm -m 9 --vs 2 --ward 3 --protector 2, dice: [1], expect: {wounds: 2}}
  - {name: Protecteur beats a lesser ward, run: spell --rank 5 --effect harm -m 9 --vs 2 --ward 1 --protector 2, dice: [1], expect: {wounds: 3}}
  - {name: Protecteur absorbs in a rolled parry too, run: spell --rank 3 --effect harm -m 5 --vs 1 --vs-die d4 --protector 2, dice: [1, 1], expect: {dc: 5, wounds: 1}}
  - {name: but not in a dodge, run: spell --rank 3 --effect harm -m 5 --vs 1 --dodge --protector 2, dice: [1], expect: {wounds: 3}}
  - {name: Raté turns rows in a passive dodge, run: spell --rank 3 --effect harm -m 5 --vs 1 --dodge --evasion 2, dice: [1], expect: {dc: 4, wounds: 1, damage: 2}}
  - {name: and in a rolled parry, source: "LSS, Talents d'OPPortunité", run: spell --rank 3 --effect harm -m 6 --vs 1 --vs-die d4 --evasion 2, dice: [1, 1], expect: {wounds: 1, damage: 2}}
  - {name: unless Protecteur is as high, run: spell --rank 3 --effect harm -m 6 --vs 1 --vs-die d4 --evasion 2 --protector 2, dice: [1, 1], expect: {wounds: 1, damage: 0}}
  - {name: but not for someone who only stands, run: spell --rank 3 --effect harm -m 5 --vs 1 --evasion 2, dice: [1], expect: {wounds: 3, damage: 0}}
  - {name: it turns no more rows than there are, run: spell --rank 1 --effect harm -m 3 --vs 2 --dodge --evasion 4, dice: [1], expect: {wounds: 0, damage: 1}}
  - {name: it acts before the ward, run: spell --rank 3 --effect harm -m 5 --vs 1 --dodge --evasion 2 --ward 3, dice: [1], expect: {wounds: 0, damage: 2}}
  - {name: rows are lost before points, run: spell --rank 2 --effect harm -m 3 --vs 1 --dodge --evasion 1 --vs-rows 4/4/3/3/3/3, dice: [1], expect: {wounds: 1, damage: 1, vs_lost: 5}}
  - {name: a lasting ward absorbs one row, run: spell --rank 3 --effect harm -m 5 --lasting-ward 4, dice: [1], expect: {wounds: 2}}
  - {name: and its points as well, run: spell --rank 5 --effect harm -m 6 --vs 1 --dodge --evasion 3 --lasting-ward 2, dice: [1], expect: {wounds: 1, damage: 1}}
  - {name: its row does not add to Protecteur, run: spell --rank 3 --effect harm -m 5 --vs 1 --protector 1 --lasting-ward 4, dice: [1], expect: {wounds: 2}}

  # "Effet des sorts": points
  - {name: an area deals points, run: spell --rank 3 --area 1 --effect harm -m 6 --vs-rows 2/2/2/2/2/2, dice: [1], expect: {unit: points, wounds: 0, damage: 3, vs_lost: 3}}
  - {name: so does a duration, run: spell --rank 3 --duration 1 --effect harm -m 6, dice: [1], expect: {unit: points, damage: 3}}
  - {name: both together change no more, run: spell --rank 3 --area 1 --duration 1 --effect harm -m 7, dice: [1], expect: {damage: 3}}
  - {name: plain armour stops no magical points, run: spell --rank 3 --area 1 --effect harm -m 6 --armour 2, dice: [1], expect: {damage: 3}}
  - {name: it stops physical ones less finesse, run: spell --rank 3 --area 1 --effect harm -m 6 --armour 3 --finesse 1 --physical, dice: [1], expect: {damage: 1}}
  - {name: an enchantment stops either kind, run: spell --rank 3 --area 1 --effect harm -m 6 --armour 2 --armour-enchantment 1, dice: [1], expect: {damage: 2}}
  - {name: an instant ward stops no points, run: spell --rank 3 --area 1 --effect harm -m 6 --ward 2, dice: [1], expect: {damage: 3}}
  - {name: nor does Protecteur, run: spell --rank 3 --area 1 --effect harm -m 6 --vs 1 --protector 2, dice: [1], expect: {damage: 3}}
  - {name: a lasting ward does, run: spell --rank 3 --area 1 --effect harm -m 6 --lasting-ward 2, dice: [1], expect: {damage: 1}}

  # "Effet des sorts", "Marge et réussite et effets"
  - {name: a ward takes Barrière and the multiplier, run: spell --rank 1 --talent 2 --effect ward -m 4, dice: [4], expect: {amount: 6, unit: rows}}
  - {name: a lasting ward counts points, run: spell --rank 2 --duration 1 --effect ward -m 5, dice: [1], expect: {amount: 2, unit: points}}
  - {name: healing takes Guérisseur and the multiplier, run: spell --rank 1 --talent 1 --effect heal -m 4 --vs-rows 2/2/2/2/2/2 --vs-lost 10, dice: [4], expect: {amount: 4, unit: rows, vs_lost: 2}}
  - {name: healing a row clears the begun one too, run: spell --rank 1 --effect heal -m 3 --vs-rows 4/4/3/3/3/3 --vs-lost 10, dice: [1], expect: {vs_lost: 4}}
  - {name: failed healing clears nothing, run: spell --rank 1 --effect heal --vs-rows 4/4/3/3/3/3 --vs-lost 10, dice: [1], expect: {amount: 0, vs_lost: 10}}
  - {name: an area heals points, run: spell --rank 3 --area 1 --effect heal -m 6 --vs-rows 4/4/3/3/3/3 --vs-lost 10, dice: [1], expect: {unit: points, vs_lost: 7}}
  - {name: and no more than were lost, run: spell --rank 3 --area 1 --effect heal -m 6 --vs-rows 4/4/3/3/3/3 --vs-lost 1, dice: [1], expect: {vs_lost: 0}}
  - {name: a boost is its rank with no talent, run: spell --rank 2 --talent 3 --effect boost -m 4, dice: [1], expect: {amount: 2, unit: points}}
  - {name: a boost gains 1 even at three times, run: spell --rank 2 --effect boost -m 11, dice: [4], expect: {multiplier: 3, amount: 3}}
  - {name: an enchantment takes the talent, run: spell --rank 2 --talent 1 --effect enchant -m 4, dice: [1], expect: {amount: 3, unit: points}}
  - {name: and gains 1 like a boost, run: spell --rank 2 --talent 1 --effect enchant -m 11, dice: [4], expect: {amount: 4}}
  - {name: cancelling is not multiplied, run: spell --rank 2 --talent 1 --effect cancel -m 11, dice: [4], expect: {amount: 2, unit: ranks}}
  - {name: subjective ranks count in all but the amount, run: spell --rank 3 --subjective 2 --effect harm -m 5, dice: [1], expect: {dc: 6, cost: 3, wounds: 1}}
  - {name: they are part of the rank, run: spell --rank 1 --subjective 2 --effect harm, error: --subjective}
  - {name: a ward means nothing without an effect, run: spell --rank 2 --ward 1, error: --effect}

  # "Mode opératoire des sorts de zone"
  - {name: one roll meets each defence, run: "spell --rank 1 --area 1 --effect harm -m 5 --who orc:vs=2 --who ogre:vs=6 --who loup:vs=4,vs-die=d4", dice: [3, 3], expect: {total: 8, reached: 2, targets.orc.damage: 2, targets.ogre.damage: 1, targets.loup.dc: 9, targets.loup.outcome: failure, targets.loup.damage: 0}}
  - {name: the whole is judged against the lowest difficulty, run: "spell --rank 1 --area 1 -m 5 --stakes --who a:vs=9 --who b:vs=2", dice: [3], expect: {dc: 4, outcome: significant, advantage: 1, reached: 1}}
  - {name: defences roll in the order given, run: "spell --area 1 --who a:vs-die=d4 --who b:vs-die=d6", dice: [1, 5, 2], expect: {targets.a.vs_total: 1, targets.b.vs_total: 5, total: 2, reached: 1}}
  - {name: a willing target is at the base difficulty, run: "spell --rank 1 --area 1 --who a --who b:vs=1", dice: [4], expect: {targets.a.dc: 5, targets.b.dc: 3}}
  - {name: a mishap fails against all, run: "spell --area 1 -m 9 --die d8 --who a:vs=1 --who b:vs=20", dice: [1], expect: {reached: 0, outcome: blunder, targets.b.outcome: fumble}}
  - {name: each has its own armour and gauge, run: "spell --rank 3 --area 1 --effect harm --physical -m 6 --who a:armour=2 --who b:vs-rows=2/2/2/2/2/2,vs-lost=1", dice: [1], expect: {targets.a.damage: 1, targets.b.vs_lost: 4}}
  - {name: several targets need an area, run: spell --who a --who b, error: --area}

  # "Technique de contre-sort"
  - {name: rank and levels add to a counterspell, run: spell --rank 2 --range 1 -m 5 --counterspell 2 --vs 3 --vs-die d4, dice: [3, 3], expect: {vs_total: 6, dc: 9, outcome: failure, cost: 3, vs_cost: 2}}
  - {name: its range comes off its roll and costs 1, run: spell --rank 2 --counterspell 3 --vs 3 --vs-die d4 --vs-range 2, dice: [3, 3], expect: {vs_total: 4, dc: 6, vs_cost: 4}}
  - {name: it takes no shield or Raté or wounds, run: spell --rank 1 --effect harm --counterspell 1 --vs 3 --vs-die d4 --shield 2 --evasion 2 --vs-rows 2/2/2/2/2/2 --vs-lost 2, dice: [1, 1], expect: {vs_total: 4}}
  - {name: whoever counters does not brace, run: spell --rank 2 --effect harm -m 5 --counterspell 2 --vs 2 --vs-die d4 --protector 2, dice: [1, 1], expect: {outcome: success, wounds: 2}}
  - {name: but keeps a ward, run: spell --rank 2 --effect harm -m 5 --counterspell 2 --vs 2 --vs-die d4 --ward 1, dice: [1, 1], expect: {wounds: 1}}
  - {name: a lesser rank cannot counter, run: spell --rank 3 --counterspell 2 --vs 3, error: cannot oppose}

  # "Effets des techniques"
  - {name: a technique adds no rank to its difficulty, run: technique --rank 4, dice: [3], expect: {dc: 3, outcome: success, cost: 4, gauge: pe}}
  - {name: nor to a defence, run: technique --rank 4 --vs 5, dice: [3], expect: {dc: 5}}
  - {name: rank 0 is free, run: technique, dice: [3], expect: {cost: 0}}
  - {name: it deals points and takes no talent, run: technique --rank 3 --talent 2 --effect harm -m 2, dice: [4], expect: {amount: 6, unit: points, wounds: 0, damage: 6}}
  - {name: it meets armour, run: technique --rank 3 --effect harm --armour 3 --finesse 1, dice: [3], expect: {damage: 1}}
  - {name: it wards points, run: technique --rank 2 --effect ward, dice: [3], expect: {amount: 2, unit: points}}
  - {name: it heals rows, run: technique --rank 2 --effect heal --vs-rows 2/2/2/2/2/2 --vs-lost 6, dice: [3], expect: {unit: rows, vs_lost: 2}}
  - {name: its boost gains 1 on a significant success, run: technique --rank 2 --effect boost -m 5, dice: [4], expect: {amount: 3}}
  - {name: it has one target, run: technique --who a --who b, error: --epic}

  # "Utilisation d'une technique épique"
  - {name: an epic technique is as hard as a spell, run: technique --epic --rank 3, dice: [4], expect: {dc: 6, outcome: failure, cost: 3}}
  - {name: it takes rows and the talent, run: technique --epic --rank 2 --talent 1 --effect harm -m 3 --vs 2 --armour 3, dice: [1], expect: {dc: 4, unit: rows, wounds: 3}}
  - {name: spread it deals points at no extra cost, run: technique --epic --spread --rank 2 --effect harm -m 4, dice: [1], expect: {dc: 5, cost: 2, unit: points, damage: 2}}
  - {name: so it does against several, run: "technique --epic --rank 2 --effect harm -m 4 --who a:vs=1 --who b:vs=3", dice: [2], expect: {targets.a.damage: 4, targets.b.damage: 2, targets.b.unit: points}}

  # Odds, by hand. 4 + d8 against 8: 1 fumbles, 2 blunders, 3 falls short.
  - {name: the chances of an extended spell, run: spell --rank 2 --range 2 --duration 1 -m 4 --die d8, odds: {fumble: 1/8, blunder: 1/8, failure: 1/8, success: 5/8}}
  # 2 + d6 against 4: 1 blunders, 2 to 5 take a row, and 6 takes two.
  - {name: the rows that a bolt takes, run: spell --rank 1 --effect harm -m 2 --die d6, of: wounds, odds: {0: 1/6, 1: 2/3, 2: 1/6}, mean: 1}
  # d4 against 2 and 4.
  - {name: how many an area reaches, run: "spell --area 1 --who a:vs=1 --who b:vs=3", of: reached, odds: {0: 1/4, 1: 1/2, 2: 1/4}}
  - name: armour absorbs no row that a ward has already taken
    source: LSS, "Actions, dégâts et protection"
    run: spell --rank 1 --effect harm --physical -m 3 --ward 1 --armour 3
    dice: [1] # 4 against 3 + 1: one row
    expect: {amount: 1, wounds: 0, damage: 0}
