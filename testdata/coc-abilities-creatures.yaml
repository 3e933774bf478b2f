pack: coc
sheets:
  champion: {like: gros-bras, hp_max: 30, paths: {champion: 3}}
  dummy: {family: action, hp_max: 90, stats: {CON: 20}}
  warlord: {like: gros-bras, paths: {chef-d-armee: 3}}
  villain: {like: gros-bras, paths: {pnj-recurrent: 2}}
  jinx: {like: gros-bras, paths: {pnj-recurrent: 3}}
  rammer: {like: ours-noir, paths: {cogneur: 2}}
  giant: {like: elephant}
  mower: {like: cheval, paths: {colosse: 1}}
  hurler: {like: cheval, paths: {colosse: 3}}
  flyer: {like: cheval, paths: {creatures-volantes: 2}}
  hyena: {like: ours-noir, paths: {meute: 2}}
  stalker: {like: ours-noir, paths: {predateur: 2}}
  grand-pretre: {like: grand-pretre}
  universitaire: {like: universitaire}
  inspecteur: {like: inspecteur}
  veteran: {like: veteran}
  capitaine: {like: capitaine}
  commandant: {like: commandant}
  tueur-a-gage: {like: tueur-a-gage}
  assassin-cultiste: {like: assassin-cultiste}
  pretre: {like: pretre}
  bison: {like: bison}
  cheval: {like: cheval}
  crocodile: {like: crocodile}
  lion: {like: lion}
  loup: {like: loup}
  nuee-de-rats: {like: nuee-de-rats}
  nuee-de-frelons: {like: nuee-de-frelons}
  bomber: {family: action, abilities: [chewing-gum-explosif]}
  panthere: {like: panthere}
  boa: {like: boa}
  serpent-venimeux: {like: serpent-venimeux}
  traveller: {family: action, hp_max: 30, paths: {voyages: 4}}
  goule: {like: goule}
cases:
  # The paths of NPCs and creatures
  - {name: a champion may keep the best of two dice, source: COC p. 298, run: attack -a champion -w couteau -u imparable -d 10, dice: [2, 8, 2], expect: {total: 13, damage: 5}}
  - {name: "a champion's 15 always hits, with a d6 more", source: COC p. 298, run: attack -a champion -w couteau -d 30, dice: [15, 2, 4], expect: {outcome: hit, damage: 9}}
  - {name: a champion's 14 can miss, source: COC p. 298, run: attack -a champion -w couteau -d 25, dice: [14], expect: {outcome: miss}}
  - name: a champion under half hits harder and stops 5
    source: COC p. 298
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, champion: {like: gros-bras, hp_max: 30, paths: {champion: 3}}}
    steps:
      - {run: attack -a dummy -w epee -t champion, dice: [12, 7], expect: {damage: 7}}
      - {run: game set champion hp=14}
      - {run: attack -a champion -w couteau -d 10, dice: [5, 2, 4], expect: {total: 13, damage: 9}}
      - {run: attack -a dummy -w epee -t champion, dice: [12, 7], expect: {damage: 2}}
  - name: a sergeant shrugs off one felling blow a fight
    source: COC p. 298
    sheets: {sergeant: {like: gros-bras, paths: {chef-d-armee: 1}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set sergeant hp=3}
      - {run: attack -a dummy -w epee -t sergeant, dice: [12, 1], expect: {hp: 2}}
      - {run: attack -a dummy -w epee -t sergeant, dice: [12, 7], expect: {hp: 2}}
      - {run: attack -a dummy -w epee -t sergeant, dice: [12, 7], expect: {hp: 0}}
  - name: "a warlord's men gain 3 to hit, to damage and to DEF"
    source: COC p. 298
    sheets: {warlord: {like: gros-bras, paths: {chef-d-armee: 3}}, soldat: {like: soldat}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a soldat -w couteau -u commandant -d 10, dice: [5, 2], expect: {total: 11, damage: 7}}
      - {run: attack -a dummy -w epee -t soldat --vs-use commandant, dice: [13], expect: {def: 14}}
  - {name: an escort halves a warlord's damage, source: COC p. 298, run: attack -a dummy -w epee -t warlord --vs-use escorte, dice: [14, 6], expect: {damage: 3}}
  - name: "a villain under half gains 3 DEF, and 3 more among minions"
    source: COC p. 299
    sheets: {villain: {like: gros-bras, paths: {pnj-recurrent: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set villain hp=5}
      - {run: attack -a dummy -w epee -t villain, dice: [9], expect: {def: 13}}
      - {run: attack -a dummy -w epee -t villain --vs-use sous-fifres, dice: [9], expect: {def: 16}}
  - {name: a villain keeps the best die for INT, source: COC p. 299, run: test -a villain -s int, dice: [3, 12], expect: {total: 12}}
  - {name: an opposed test against a jinx keeps the worst die, source: COC p. 299, run: opposed -a dummy -t jinx -s for, dice: [15, 4, 10], expect: {total: 4}}
  - {name: a jinx attacks with one die, source: COC p. 299, run: attack -a jinx -w couteau -d 30, dice: [4], expect: {total: 9}}
  - name: a bruiser's charge floors the loser
    source: COC p. 300
    sheets: {rammer: {like: ours-noir, paths: {cogneur: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a rammer -u charge -t dummy, dice: [3, 8, 10, 5, 2], expect: {total: 12}}
      - {run: game show dummy, expect: {conditions: [{name: renverse}]}}
  - name: a charge's doubled damage is one blow, which may wound seriously
    source: COC pp. 43, 300
    sheets:
      bull: {mods: {FOR: 3}, hp_max: 40, attacks: {cornes: {mod: 4, damage: 1d8+3}}, paths: {cogneur: 1}}
      zoe: {family: action, level: 3, stats: {CON: 12}, hp_max: 50}
    steps: # (4 + 3) x 2 reaches CON 12; then 9 + 1 on the d12 keeps her awake
      - {run: attack -a bull -t zoe -u charge, dice: [3, 12, 15, 3, 4, 9], expect: {damage: 14}}
      - {run: game show zoe, expect: {hp: 36, wounded: true, conditions: [{name: renverse}]}}
  - name: whoever holds against a charge takes its plain damage
    source: COC p. 300
    sheets:
      bull: {mods: {FOR: 3}, hp_max: 40, attacks: {cornes: {mod: 4, damage: 1d8+3}}, paths: {cogneur: 1}}
      zoe: {family: action, level: 3, stats: {CON: 12}, hp_max: 50}
    run: attack -a bull -t zoe -u charge
    dice: [3, 12, 3, 15, 4]
    expect: {damage: 7, changes: [{key: hp, after: 43}]}
  - name: damage reduction counts once against a doubled charge
    source: COC pp. 42, 300
    sheets:
      bull: {mods: {FOR: 3}, hp_max: 40, attacks: {cornes: {mod: 4, damage: 1d8+3}}, paths: {cogneur: 1}}
      zoe: {family: action, level: 3, stats: {CON: 12}, hp_max: 50, dr: 8}
    run: attack -a bull -t zoe -u charge
    dice: [3, 12, 15, 3, 4]
    expect: {damage: 6}
  - name: the whole of a doubled charge can be put off
    source: COC pp. 21, 300
    sheets:
      bull: {mods: {FOR: 3}, hp_max: 40, attacks: {cornes: {mod: 4, damage: 1d8+3}}, paths: {cogneur: 1}}
      zoe: {family: action, level: 3, stats: {CON: 12}, hp_max: 50, paths: {danger: 3}}
    steps:
      - {run: attack -a bull -t zoe -u charge --vs-use ignorer-la-douleur, dice: [3, 12, 15, 3, 4]}
      - {run: game show zoe, expect: {hp: 50}}
      - {run: game end scene}
      - {run: game show zoe, expect: {hp: 36}}
  - name: a failed test of courage leaves an enraged creature calm
    source: COC pp. 56, 300
    sheets: {bull: {mods: {FOR: 3}, hp_max: 40, paths: {cogneur: 2}}}
    steps:
      - {run: game set bull hp=10}
      - {run: courage -a bull -d 15, dice: [2], expect: {outcome: calm}}
  - name: a rage that is named keeps fear off too
    source: COC pp. 56, 300
    sheets: {bull: {mods: {FOR: 3}, hp_max: 40, paths: {cogneur: 2}}}
    steps:
      - {run: courage -a bull -u rage -d 15, dice: [2], expect: {outcome: calm, changes: []}}
      - {run: courage -a bull -d 15, dice: [2], expect: {outcome: frightened}}
  - name: a colossus with no size on its sheet is large
    source: COC p. 300
    sheets:
      ogre: {mods: {FOR: 3}, hp_max: 40, attacks: {massue: {mod: 4, damage: 1d8}}, paths: {colosse: 1}}
      zoe: {family: action, hp_max: 50}
    steps: # 12 against 10 + 3
      - {run: attack -a ogre -t zoe, dice: [15, 2, 12]}
      - {run: game show zoe, expect: {conditions: [{name: renverse}]}}
  - {name: a charge cannot floor something larger, source: COC p. 300, run: attack -a rammer -u charge -t giant, dice: [3, 12, 2], expect: {damage: 6, changes: [{key: hp, after: 64}]}}
  - name: a bruiser rages under half
    source: COC p. 300
    sheets: {rammer: {like: ours-noir, paths: {cogneur: 2}}}
    steps:
      - {run: game set rammer hp=9}
      - {run: attack -a rammer -d 10, dice: [5, 2, 3], expect: {total: 12, damage: 9}}
  - name: a slam dazes a smaller victim who fails CON 15
    source: COC p. 300
    sheets: {slammer: {like: cheval, paths: {cogneur: 3}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a slammer -u charge -t dummy, dice: [3, 8, 2, 15, 2, 9]}
      - {run: game show dummy, expect: {conditions: [{name: sonne}]}}
  - name: "a colossus mows down on 15, against 10 and its FOR"
    source: COC p. 300
    sheets: {mower: {like: cheval, paths: {colosse: 1}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a mower -t dummy, dice: [15, 2, 14], expect: {changes: [{key: hp, after: 84}]}}
      - {run: attack -a mower -t dummy, dice: [15, 2, 13]}
      - {run: game show dummy, expect: {conditions: [{name: renverse}]}}
  - {name: a colossus mows nobody down on 14, source: COC p. 300, run: attack -a mower -t dummy, dice: [14, 2], expect: {changes: [{key: hp, after: 84}]}}
  - {name: a colossus of rank 1 stops 3, source: COC p. 300, run: attack -a dummy -w epee -t mower, dice: [14, 7], expect: {damage: 4}}
  - {name: a colossus of rank 3 stops 10, source: COC p. 300, run: attack -a dummy -w hache-a-2-mains -t hurler, dice: [14, 11], expect: {damage: 1}}
  - {name: a colossus hurls the smaller for 3d6 more, source: COC p. 300, run: attack -a hurler -t dummy, dice: [15, 2, 1, 2, 3, 19, 19], expect: {damage: 12}}
  - {name: a colossus does not hurl the larger, source: COC p. 300, run: attack -a hurler -t giant, dice: [15, 2], expect: {damage: 6}}
  - {name: a dive adds 5 and a d6, source: COC p. 300, run: attack -a flyer -u pique -d 10, dice: [4, 2, 3], expect: {total: 12, damage: 9}}
  - name: "a flyer pins its prey, then strikes it at +5"
    source: COC p. 300
    sheets: {flyer: {like: cheval, paths: {creatures-volantes: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a flyer -t dummy, dice: [15, 2]}
      - {run: test -a dummy -s for, dice: [4], expect: {dice.0.sides: 12}}
      - {run: attack -a flyer -t dummy, dice: [4, 2, 3], expect: {total: 12, damage: 9}}
  - {name: a pack in numbers gains 3 DEF, source: COC p. 302, run: attack -a dummy -w arc -t hyena --vs-use surnombre, dice: [14], expect: {def: 15}}
  - {name: a treacherous attack adds 3 and 2d6, source: COC p. 302, run: attack -a hyena -u attaque-en-traitre -d 10, dice: [4, 2, 3, 4], expect: {total: 11, damage: 13}}
  - {name: a predator adds 5 to initiative, source: COC p. 302, run: roll @init -a stalker, expect: {total: 20}}
  - {name: a predator is spotted against 15 and its DEX, source: COC p. 302, run: surprise -a dummy -t stalker, dice: [16], expect: {dc: 17, outcome: surprised}}
  - name: a predator floors the surprised with a d6 more
    source: COC p. 302
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, stalker: {like: ours-noir, paths: {predateur: 2}}}
    steps:
      - {run: game set dummy conditions+=surpris}
      - {run: attack -a stalker -t dummy, dice: [4, 2, 3], expect: {damage: 9}}
      - {run: game show dummy, expect: {conditions.renverse.name: renverse}}
  - name: a predator's 15 floors and pins the weaker
    source: COC p. 302
    sheets: {stalker: {like: ours-noir, paths: {predateur: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a stalker -t dummy, dice: [15, 2, 1]}
      - {run: game show dummy, expect: {conditions.renverse.name: renverse, conditions.immobilise.name: immobilise}}
  - name: the swallowed take 2d6 a turn
    source: COC p. 302
    sheets: {gulper: {like: cheval, paths: {predateur: 3}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a gulper -t dummy, dice: [15, 2, 12, 3, 1]}
      - {run: game next, dice: [2, 3]}
      - {run: game show dummy, expect: {hp: 79}}
  - name: a villain slips a hold on INT or DEX 10
    source: COC p. 299
    sheets: {simple-flic: {like: simple-flic}, villain: {like: gros-bras, paths: {pnj-recurrent: 2}}}
    steps:
      - {run: attack -a simple-flic -w matraque -t villain, dice: [8], expect: {outcome: miss}}
      - {run: game set villain conditions+=ralenti}
      - {run: game next, dice: [3, 10]}
      - {run: game show villain, expect: {conditions: []}}
  - {name: a shock against a jinx keeps the worst die, source: COC p. 299, run: power choc -a grand-pretre -t jinx, dice: [15, 2], expect: {total: 9}}

  # People
  - {name: an academic knows science at +5, source: COC p. 303, run: test -a universitaire -s int -u sciences, dice: [4], expect: {total: 11}}
  - {name: an academic knows one field at +10, source: COC p. 303, run: test -a universitaire -s int -u science-choisie, dice: [4], expect: {total: 16}}
  - {name: a detective searches at rank 2, source: COC p. 303, run: search -a inspecteur -s per -d 10, dice: [4, "..."], expect: {total: 7}}
  - name: a captain's men gain 2 to hit and to damage
    source: COC p. 304
    sheets: {capitaine: {like: capitaine}, soldat: {like: soldat}}
    steps:
      - {run: attack -a soldat -w couteau -u capitaine -d 10, dice: [5, 2], expect: {total: 10, damage: 6}}
  - {name: a captain gains nothing from his own orders, source: COC p. 304, run: attack -a capitaine -w couteau -d 30, dice: [5], expect: {total: 10}}
  - name: a commander's men gain 3 to hit and to damage
    source: COC p. 304
    sheets: {commandant: {like: commandant}, soldat: {like: soldat}}
    steps:
      - {run: attack -a soldat -w couteau -u commandant -d 10, dice: [5, 2], expect: {total: 11, damage: 7}}
  - {name: an escort halves a commander's damage, source: COC p. 304, run: attack -a dummy -w epee -t commandant --vs-use escorte, dice: [14, 6], expect: {damage: 3}}
  - {name: a hitman trades the d20 for 2d6, source: COC p. 304, run: attack -a tueur-a-gage -w pistolet-lourd -u tireur-d-elite -d 10, dice: [5, 2, 3, 4], expect: {dice.0.sides: 12, damage: 11}}
  - name: a cultist ignores one felling blow a fight
    source: COC p. 304
    sheets: {cultiste: {like: cultiste}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a dummy -w hache-a-2-mains -t cultiste, dice: [12, 11], expect: {hp: 9}}
      - {run: game end scene}
      - {run: attack -a dummy -w hache-a-2-mains -t cultiste, dice: [12, 11], expect: {hp: 9}}
      - {run: attack -a dummy -w hache-a-2-mains -t cultiste, dice: [12, 11], expect: {hp: 0}}
  - {name: an assassin's critical leaves the 2d6 single, source: COC p. 305, run: attack -a assassin-cultiste -w couteau -u dans-le-dos -d 20, dice: [20, 2, 3, 4], expect: {damage: 17}}
  - {name: an assassin sneaks at +5, source: COC p. 305, run: test -a assassin-cultiste -s dex -u discretion, dice: [4], expect: {total: 12}}
  - name: the cursed keep the worst die
    source: COC p. 305
    sheets: {pretre: {like: pretre}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power malediction -a pretre -t dummy, dice: [10, 8, 3], expect: {total: 15}}
      - {run: game show dummy, expect: {conditions: [{name: malediction, rounds: 3}]}}
      - {run: test -a dummy -s for, dice: [15, 4], expect: {total: 4}}
      - {run: attack -a dummy -w epee -d 30, dice: [15, 4], expect: {total: 4}}
  - {name: a curse that is resisted leaves nothing, source: COC p. 305, run: power malediction -a pretre -t dummy, dice: [5, 12], expect: {outcome: failure, changes: []}}
  - name: "a shock deals a d6 and CHA, and floors on a failed FOR 15"
    source: COC p. 305
    sheets: {grand-pretre: {like: grand-pretre}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power choc -a grand-pretre -t dummy, dice: [5, 4, 14], expect: {total: 12}}
      - {run: game show dummy, expect: {hp: 83, conditions: [{name: renverse}]}}
  - {name: a shock leaves the strong standing, source: COC p. 305, run: power choc -a grand-pretre -t dummy, dice: [5, 4, 15], expect: {changes: [{key: hp, after: 83}]}}
  - name: a priest's flock gains 1
    source: COC p. 305
    sheets: {pretre: {like: pretre}, cultiste: {like: cultiste}}
    steps:
      - {run: attack -a cultiste -u chef-spirituel -d 10, dice: [6, 2], expect: {total: 10, damage: 5}}
  - name: a high priest's flock gains 2
    source: COC p. 305
    sheets: {grand-pretre: {like: grand-pretre}, cultiste: {like: cultiste}}
    steps:
      - {run: attack -a cultiste -u chef-spirituel-du-grand-pretre -d 10, dice: [6, 2], expect: {total: 11, damage: 6}}
  - {name: a high priest gains 5 DEF among his flock, source: COC p. 305, run: attack -a dummy -w epee -t grand-pretre --vs-use sous-fifres, dice: [15], expect: {def: 16}}

  # Beasts
  - name: a bison's charge floors with no more damage
    source: COC p. 306
    sheets: {bison: {like: bison}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a bison -u charge -t dummy, dice: [3, 8, 2, 10, 5]}
      - {run: game show dummy, expect: {hp: 84, conditions: [{name: renverse}]}}
  - {name: a bison does not floor a horse, source: COC p. 306, run: attack -a bison -u charge -t cheval, dice: [3, 10, 2], expect: {changes: [{key: hp, after: 9}]}}
  - {name: a crocodile is spotted on 15, source: COC p. 306, run: surprise -a dummy -t crocodile, dice: [15], expect: {dc: 15, outcome: alert}}
  - name: a crocodile's jaws deal a d4 a turn
    source: COC p. 306
    sheets: {crocodile: {like: crocodile}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a crocodile -t dummy, dice: [8, 2], expect: {damage: 5}}
      - {run: game next, dice: [3]}
      - {run: game show dummy, expect: {hp: 82}}
  - {name: an elephant feels nothing of 5 damage, source: COC p. 306, run: attack -a dummy -w epee -t giant, dice: [14, 5], expect: {hp: 70}}
  - {name: an elephant takes all of 6 damage, source: COC p. 306, run: attack -a dummy -w epee -t giant, dice: [14, 6], expect: {hp: 64}}
  - name: "a critical enrages a gorilla, for 5 and a d6"
    source: COC p. 307
    sheets: {gorille: {like: gorille}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a dummy -w poignard -t gorille, dice: [20, 1], expect: {hp: 18}}
      - {run: attack -a gorille -d 10, dice: [2, 2, 3], expect: {total: 14, damage: 10}}
  - name: a gorilla at exactly half is calm
    source: COC p. 307
    sheets: {gorille: {like: gorille}}
    steps:
      - {run: game set gorille hp=10}
      - {run: attack -a gorille -d 10, dice: [4, 2], expect: {total: 11, damage: 7}}
  - name: an enraged gorilla knows no fear
    source: COC p. 307
    sheets: {gorille: {like: gorille}}
    steps:
      - {run: game set gorille hp=9}
      - {run: courage -a gorille -d 15, dice: ["..."]}
      - {run: game show gorille, expect: {conditions: []}}
  - {name: a lion is spotted on 19, source: COC p. 307, run: surprise -a dummy -t lion, dice: [18], expect: {dc: 19, outcome: surprised}}
  - name: a lion does not floor a surprised elephant
    source: COC p. 307
    sheets: {giant: {like: elephant}, lion: {like: lion}}
    steps:
      - {run: game set giant conditions+=surpris}
      - {run: attack -a lion -t giant, dice: [4, 1, 2, 3], expect: {damage: 11, changes: [{key: hp, after: 59}]}}
  - {name: wolves do not dodge arrows, source: COC p. 307, run: attack -a dummy -w arc -t loup --vs-use surnombre, dice: [11, 2], error: does nothing}
  - {name: "a swarm takes 1 from a weapon, even on a critical", source: COC p. 308, run: attack -a dummy -w epee -t nuee-de-rats, dice: [20, 7], expect: {hp: 5}}
  - {name: a swarm takes all of an area's damage, source: COC p. 308, run: damage -t nuee-de-rats --damage 4 --area, expect: {hp: 2}}
  - {name: a swarm takes all of a gum's blast, source: COC p. 308, run: power chewing-gum-explosif -a bomber -t nuee-de-frelons, dice: [1, 1, 1, 1, 1, 1], expect: {targets.0.hp: 0}}
  - {name: a swarm takes all of a grenade, source: COC p. 308, run: blast -a dummy -w grenade-defensive -t nuee-de-rats, dice: [15, 1, 1, 1, 1, 2, 2, 17, 3], expect: {changes: [{key: hp, after: 2}, {key: conditions}]}}
  - {name: a swarm takes 1 from a shock, source: COC p. 308, run: power choc -a grand-pretre -t nuee-de-rats, dice: [12, 2, 15], expect: {targets.0.hp: 5}}
  - {name: hornets take nothing from a weapon, source: COC p. 308, run: attack -a dummy -w epee -t nuee-de-frelons, dice: [17, 7], expect: {hp: 6}}
  - {name: hornets take an area's damage, source: COC p. 308, run: damage -t nuee-de-frelons --damage 4 --area, expect: {hp: 2}}
  - name: a swarm's prey is weakened and takes a d6 a turn
    source: COC p. 308
    sheets: {nuee-de-rats: {like: nuee-de-rats}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a nuee-de-rats -u recouvrir -t dummy, dice: [8, 2]}
      - {run: game next, dice: [3]}
      - {run: game show dummy, expect: {hp: 85}}
      - {run: test -a dummy -s for, dice: [4], expect: {dice.0.sides: 12}}
  - name: spiders knock out on a failed CON 10
    source: COC p. 308
    sheets: {nuee-d-araignees: {like: nuee-d-araignees}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a nuee-d-araignees -t dummy, dice: [8, 2, 5], expect: {changes: [{key: hp, after: 88}]}}
      - {run: attack -a nuee-d-araignees -t dummy, dice: [8, 2, 4, "..."]}
      - {run: game show dummy, expect: {unconscious: true}}
  - name: an enraged bear ignores its wound
    source: COC p. 308
    sheets: {ours-polaire: {like: ours-polaire}}
    steps:
      - {run: game set ours-polaire hp=14 wounded=true}
      - {run: attack -a ours-polaire -d 20, dice: [8, 1, 2, 3], expect: {dice.0.sides: 20, total: 21, damage: 14}}
  - name: a boar strikes once more at 0 HP
    source: COC p. 309
    sheets: {sanglier: {like: sanglier}}
    steps:
      - {run: damage -t sanglier --damage 12, dice: ["..."]}
      - {run: attack -a sanglier -d 10, dice: [4, 2, 3], expect: {total: 12, damage: 7}}
  - {name: a panther is spotted on 19, source: COC p. 309, run: surprise -a dummy -t panthere, dice: [19], expect: {dc: 19, outcome: alert}}
  - {name: a boa is spotted on 19, source: COC p. 309, run: surprise -a dummy -t boa, dice: [18], expect: {dc: 19}}
  - name: a boa adds no die on the surprised
    source: COC p. 309
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, boa: {like: boa}}
    steps:
      - {run: game set dummy conditions+=surpris}
      - {run: attack -a boa -t dummy, dice: [4, 2, 2, 15], expect: {damage: 5}}
  - name: a boa's coils floor and deal a d6 a turn
    source: COC p. 309
    sheets: {boa: {like: boa}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a boa -t dummy, dice: [8, 2, 10, 5]}
      - {run: game next, dice: [4]}
      - {run: game show dummy, expect: {hp: 81, conditions.renverse.name: renverse}}
  - {name: venom is shaken off on CON 15, source: COC p. 309, run: attack -a serpent-venimeux -t dummy, dice: [8, 10], expect: {changes: [{key: hp, after: 89}]}}
  - name: venom deals 1 for each of its turns
    source: COC p. 309
    sheets: {serpent-venimeux: {like: serpent-venimeux}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a serpent-venimeux -t dummy, dice: [8, 9, 2]}
      - {run: test -a dummy -s for, dice: [4], expect: {dice.0.sides: 12}}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game show dummy, expect: {hp: 87}}
  - {name: a traveller resists venom at +5, source: COC p. 309, run: attack -a serpent-venimeux -t traveller, dice: [8, 10], expect: {outcome: hit, changes: [{key: hp, after: 29}]}}
  - name: spit blinds on a failed DEX 12
    source: COC p. 309
    sheets: {serpent-venimeux: {like: serpent-venimeux}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power crachat -a serpent-venimeux -t dummy, dice: [12], expect: {changes: []}}
      - {run: power crachat -a serpent-venimeux -t dummy, dice: [11, 4]}
      - {run: game show dummy, expect: {conditions: [{name: aveugle, rounds: 4}]}}
  - name: "a ghoul's 15 clutches, and floors on a failed FOR 12"
    source: COC p. 311
    sheets: {goule: {like: goule}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a goule -t dummy, dice: [15, 2, 11]}
      - {run: game next, dice: [4]}
      - {run: game show dummy, expect: {hp: 82, conditions.renverse.name: renverse}}
  - {name: ghouls together add 2, source: COC p. 311, run: attack -a goule -u meute -d 30, dice: [5], expect: {total: 10}}
  - name: a ghast's 15 floors on a failed FOR 15
    source: COC p. 311
    sheets: {ghast: {like: ghast}, ours-noir: {like: ours-noir}}
    steps:
      - {run: attack -a ghast -t ours-noir, dice: [15, 2, 11], expect: {changes: [{key: hp, after: 15}]}}
      - {run: attack -a ghast -t ours-noir, dice: [15, 2, 10]}
      - {run: game show ours-noir, expect: {conditions: [{name: renverse}]}}
