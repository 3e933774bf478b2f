# Each kind's abilities through sheets, worked by hand from the book.
pack: coc-superhuman
sheets:
  gun: {mods: {CON: 1}, def: 12, init: 40, hp_max: 60, attacks: {pistolet-lourd: {mod: 5, damage: 1d10}, sabre: {mod: 5, damage: 1d8+1, kind: melee}}}
  bob: {family: action, hp_max: 40, stats: {CON: 18, INT: 13}}
  ange: {profile: ange, hp_max: 30, stats: {CHA: 12}, paths: {sainte: 5}} # CHA 14, magic 1 + 2 + 2
  imp: {profile: demon, hp_max: 30, paths: {demon: 1}}
  demon: {profile: demon, init: 20, hp_max: 30, stats: {CHA: 14}, paths: {demon: 5}} # CON 15, magic 1 + 2
  fee: {profile: dryade, hp_max: 30, stats: {INT: 12}, paths: {voile: 5}} # CHA 12, magic 2 + 1
  cub: {profile: loup-garou, hp_max: 30, paths: {loup-garou: 1}}
  wolf: {profile: loup-garou, hp_max: 30, stats: {FOR: 14, CON: 18}, paths: {loup-garou: 3}} # melee 2 + 2
  alpha: {profile: loup-garou, hp_max: 30, stats: {FOR: 14}, paths: {loup-garou: 4}} # FOR 16
  reth: {profile: vampire, init: 30, hp_max: 30, stats: {FOR: 14}, paths: {vampire: 2}} # melee 1 + 2
  elder: {profile: vampire, hp_max: 30, paths: {vampire: 5, resilience-sepulcrale: 4}}
  ghoul: {family: action, abilities: goule-de-vampire}
  spawn: {like: vampirien}
  infected: {like: garou-infecte-rang-1}
  endo: {profile: mutant-endo, hp_max: 30, stats: {FOR: 12, DEX: 16}, paths: {endogene: 5}} # melee 2 + 1 + 2
  exo: {profile: mutant-exo, hp_max: 30, stats: {FOR: 14}, paths: {exogene: 5}}
  psy: {profile: mutant-psycho, hp_max: 30, stats: {INT: 14}, paths: {psychogene: 5}} # magic 2 + 2
  hero: {profile: superheros-endo, hp_max: 30, paths: {endogene: 4, superpouvoir: 4}, abilities: puissance-mineure}
cases:
  # Angels, pp. 157-158
  - name: a prayer gives a recovery point and a luck point
    steps:
      - {run: game set ange pr=0 luck=0}
      - {run: power priere-angelique -a ange}
      - {run: game show ange, expect: {pr: 1, luck: 1, priere-angelique: 4}}
  - name: an angel's blood burns a vampire
    steps:
      - {run: drink-blood -a reth -t ange, error: sang-ardent}
      - {run: power sang-ardent -a ange -t reth, dice: [1, 2, 3, 4], expect: {damage: 6}}
      - {run: game show reth, expect: {brulures: 6, hp: 24}}
  - {name: dur au mal stops fire, run: damage -t ange --damage 9 --type feu, expect: {damage: 4}}
  - {name: dur au mal stops what is named as magic, run: damage -t ange --damage 9 --vs-use magique, expect: {damage: 4}}
  - {name: dur au mal does not stop a blade, run: attack -a gun -w sabre -t ange, dice: [10, 5], expect: {damage: 6}}
  - {name: communion des saints adds 2 from rank 4, steps: [{run: game show ange, expect: {magic: 5}}]}
  - {name: holy water passes a vampire's DR, run: power eau-benite -a ange -t reth, dice: [12, 3, 4], expect: {damage: 9}}
  - name: volonté divine knows no fear
    steps:
      - {run: test -a ange -s int --condition effraye, dice: [10], expect: {total: 10}}
      - {run: test -a ange -s cha --use mental, dice: [3, 10], expect: {total: 17}}

  # Demons, pp. 162-164
  - name: a demon buys no bonus with luck
    steps:
      - {run: test -a demon -s dex -d 15 --luck needed, dice: [8], expect: {outcome: failure, luck_spent: false}}
      - {run: test -a demon -s dex -d 15 --luck always, error: cannot spend}
  - name: destin tragique takes 10 from a foe
    sheets:
      gun: {def: 12, hp_max: 60, attacks: {sabre: {mod: 5, damage: 1d8+1, kind: melee}}}
      demon: {profile: demon, level: 2, hp_max: 30, stats: {CHA: 14}, paths: {demon: 1}}
    steps:
      - {run: attack -a gun -w sabre -t demon --vs-use destin-tragique, dice: [12], expect: {total: 7, outcome: miss}}
      - {run: game show demon, expect: {luck: 3}}
  - {name: a demon halves cold, run: damage -t imp --damage 9 --type froid, expect: {damage: 4}}
  - {name: a demon of rank 4 ignores fire, run: damage -t demon --damage 10 --vs-use feu, expect: {damage: 0}}
  - {name: a demon of rank 4 ignores a blaze, run: fire -a demon --no-smoke, dice: [5], expect: {damage: 0}}
  - {name: a demon of rank 4 halves bullets, run: attack -a gun -w pistolet-lourd -t demon, dice: [10, 8], expect: {damage: 4}}
  - {name: a demon takes a blade in full, run: attack -a gun -w sabre -t demon, dice: [10, 7], expect: {damage: 8}}
  - {name: a demon of rank 3 ignores poison, run: damage -t demon --damage 9 --type poison, expect: {damage: 0}}
  - {name: a demon's blood gives no point, run: drink-blood -a reth -t imp, dice: [5, 5], expect: {dead: true, gained: 0}}
  - {name: sentir les faiblesses is PER against CHA, run: power sentir-les-faiblesses -a demon -t bob, dice: [12, 11], expect: {outcome: success}}
  - name: fais-moi mal keeps a demon up at 0 HP
    steps:
      - {run: game set demon hp=3}
      - {run: damage -t demon --damage 5, expect: {hp: 0}}
      - {run: attack -a demon -t gun, dice: [2], expect: {outcome: miss}}
      - {run: game next}
      - {run: game next --dice 12} # 12 + 2 on the wound's d12, against 15
      - {run: game show demon, expect: {hp: 0, conditions.0.name: acharne}}
  - name: infliger la douleur hurts, and takes a turn
    steps:
      - {run: power infliger-la-douleur -a demon -t bob, dice: [10, 4, 9], expect: {total: 13, damage: 6}} # 9 + 4 against 14
      - {run: attack -a bob -t gun, error: racked with pain}
  - name: a night heals a demon, but not on holy ground
    steps:
      - {run: game set demon hp=3 wounded=yes}
      - {run: game set imp hp=3 conditions+=lieu-saint}
      - {run: game end day --seed 1}
      - {run: game show demon, expect: {hp: 30, wounded: false}}
      - {run: game show imp, expect: {hp: 3}}

  # Fey, pp. 169-172
  - {name: a witness forgets below 15, run: power don-d-oubli -a fee -t bob, dice: [14], expect: {targets.0.saved: false}}
  - {name: a fey's DR stops bullets, run: attack -a gun -w pistolet-lourd -t fee, dice: [10, 8], expect: {damage: 3}}
  - {name: a dryad with a pistol rolls the d12, run: attack -a fee -w pistolet-leger -t gun, dice: [5], expect: {dice.0.sides: 12}}
  - {name: the forest adds the rank to DEF, run: attack -a gun -w sabre -t fee --vs-use foret, dice: [9], expect: {def: 15}}
  - {name: an aura is read by magic, run: power au-dela-des-apparences -a fee -t bob, dice: [10, 12], expect: {total: 13, outcome: success}}
  - name: an attack tears the veil
    steps:
      - {run: power franchir-le-voile -a fee, dice: [3]}
      - {run: game show fee, expect: {conditions.0.name: voile-franchi}}
      - {run: attack -a fee -t gun, dice: [2]}
      - {run: game show fee, expect: {conditions: []}}
  - {name: a breakdown needs CHA 10, run: power panne-technologique -a fee, dice: [9], expect: {total: 10, outcome: success}}
  - {name: a foe's gear resists by magic, run: power panne-sur-autrui -a fee -t bob, dice: [9, 12], expect: {outcome: failure}}
  - name: marche des ombres serves three times
    steps:
      - {run: power marche-des-ombres -a fee}
      - {run: game show fee, expect: {marche-des-ombres: 2}}

  # Werewolves, pp. 179-182
  - name: a hybrid has DR, claws, and trouble with weapons
    steps:
      - {run: game set wolf rage=1}
      - {run: shapeshift -a wolf --form hybride, expect: {rage: 0}}
      - {run: attack -a wolf -t gun, dice: [8, 3], expect: {total: 14, damage: 7, hp: 53}}
      - {run: attack -a wolf -t gun -w poignard, dice: [2], expect: {dice.0.sides: 12}}
      - {run: attack -a gun -w sabre -t wolf, dice: [6], expect: {def: 12, outcome: miss}}
      - {run: damage -t wolf --damage 13, dice: [13], expect: {damage: 5}}
      - {run: damage -t wolf --damage 13 --type argent, dice: [], expect: {damage: 13}}
      - {run: shapeshift -a wolf --form humain, expect: {spent: 0}}
      - {run: damage -t wolf --damage 4, dice: [], expect: {damage: 4}}
  - name: a wolf has its own figures
    steps:
      - {run: shapeshift -a wolf --form loup --full-moon}
      - {run: attack -a wolf -t gun, dice: [8, 3], expect: {total: 13, damage: 6, hp: 54}}
      - {run: attack -a gun -w sabre -t wolf, dice: [10], expect: {def: 16}}
      - {run: test -a wolf -s for, dice: [10], expect: {total: 13}}
      - {run: test -a wolf -s dex, dice: [10], expect: {total: 12}}
      - {run: test -a wolf -s con, dice: [4, 10], expect: {total: 13}}
      - {run: test -a wolf -s per, dice: [4, 10], expect: {total: 13}}
      - {run: test -a wolf -s cha, dice: [10], expect: {total: 7}}
  - name: a hybrid gains 4 initiative, and a wolf has 14
    steps:
      - {run: shapeshift -a wolf --form hybride --full-moon}
      - {run: "initiative -a wolf,endo", expect: {order.1.initiative: 14}}
      - {run: shapeshift -a wolf --form loup}
      - {run: "initiative -a wolf,endo", expect: {order.1.initiative: 14}}
  - name: a change that names no form leaves it to --use
    steps:
      - {run: shapeshift -a wolf --full-moon}
      - {run: damage -t wolf --damage 8, expect: {damage: 0}}
      - {run: attack -a wolf -t gun --use hybride, dice: [8, 3], expect: {total: 14, damage: 7}}
      - {run: attack -a wolf -t gun --use loup, dice: [8, 3], expect: {total: 13, damage: 6}}
  - {name: the hybrid form needs rank 2, run: shapeshift -a cub --form hybride --full-moon, error: needs rank 2}
  - name: mâchoire immense has larger dice
    steps:
      - {run: attack -a alpha -t gun --use loup, dice: [8, 1, 2], expect: {total: 14, damage: 7}}
      - {run: attack -a alpha -t gun --use hybride, dice: [8, 1], expect: {dice.1.sides: 8, damage: 6}}
  - name: a fight's first wound gives rage, and the second none
    steps:
      - {run: damage -t wolf --damage 2, dice: [13]}
      - {run: damage -t wolf --damage 2, dice: []}
      - {run: game show wolf, expect: {rage: 1, conditions: []}}
      - {run: game end scene}
      - {run: damage -t wolf --damage 2, dice: [13]}
      - {run: game show wolf, expect: {rage: 2}}
  - name: a critical that is also the first wound gives one point
    steps:
      - {run: attack -a gun -w sabre -t wolf, dice: [20, 2, 13]}
      - {run: game show wolf, expect: {rage: 1}}
      - {run: attack -a gun -w sabre -t wolf, dice: [20, 2, 13]}
      - {run: game show wolf, expect: {rage: 2}}
  - name: a failed test spends the point on a change
    steps:
      - {run: damage -t cub --damage 2, dice: [12]}
      - {run: game show cub, expect: {rage: 0, conditions.0.name: loup}}
  - name: by day one point forces nothing
    steps:
      - {run: game set wolf conditions+=de-jour}
      - {run: damage -t wolf --damage 2, dice: []}
      - {run: shapeshift -a wolf --form loup, error: this costs 2}
  - name: a hybrid who fails flies into a feral rage
    steps:
      - {run: shapeshift -a wolf --form hybride --full-moon}
      - {run: damage -t wolf --damage 9, dice: [12]}
      - {run: attack -a wolf -t gun, dice: [8, 3, 2], expect: {total: 16, damage: 9}}
      - {run: attack -a gun -w sabre -t wolf, dice: [3], expect: {def: 9}}
      - {run: power calmer-la-rage -a wolf, dice: [15]}
      - {run: attack -a wolf -t gun, dice: [2], expect: {total: 8}}
      - {run: game show wolf, expect: {rage: 0}}
  - name: only a beast spends rage
    steps:
      - {run: game set wolf rage=3}
      - {run: test -a wolf -s for --use elan-de-rage, error: does nothing}
      - {run: draw-on -a wolf --gift rage-guerit, error: shapeshift}
      - {run: "test -a wolf -s for --use hybride,elan-de-rage", dice: [5], expect: {total: 19}}
      - {run: shapeshift -a wolf --form loup}
      - {run: test -a wolf -s for --use elan-de-rage, dice: [5], expect: {total: 18}}
  - {name: silver cuts an infected werewolf, run: damage -t infected --damage 7 --type argent, expect: {damage: 7}}
  - {name: an infected bite needs CON 15, run: power morsure-lycanthrope -a infected -t bob, dice: [10], expect: {targets.0.saved: false}}

  # Vampires, pp. 188-194
  - name: the sun spares the hit points already below the new maximum
    steps:
      - {run: game set reth hp=18}
      - {run: sunlight -a reth, dice: [1, 1], expect: {hp: 18, hp_max: 28}}
      - {run: damage -t reth --damage 12 --type feu, expect: {damage: 12, hp: 16, outcome: hurt}}
      - {run: game show reth, expect: {brulures: 14}}
  - name: a vampire regains his rank as his turn starts
    steps:
      - {run: game set reth hp=22 brulures=5}
      - {run: game next}
      - {run: game show reth, expect: {hp: 24}}
  - name: regeneration stops at the burns
    steps:
      - {run: game set reth hp=24 brulures=5}
      - {run: game next}
      - {run: game show reth, expect: {hp: 25}}
      - {run: game set reth hp=3}
      - {run: game end scene}
      - {run: game show reth, expect: {hp: 25}}
  - name: a vampire at 0 HP is not dying
    steps:
      - {run: damage -t reth --damage 50, expect: {hp: 0, outcome: fled}}
      - {run: game end scene}
      - {run: game show reth, expect: {hp: 0, state: fled}}
      - {run: regenerate -a reth --coffin, expect: {hp: 30}}
  - {name: a vampire's claws kill, run: attack -a reth -t gun, dice: [9, 3], expect: {damage: 5, hp: 55}}
  - {name: fangs add nothing, run: attack -a reth -t gun -w crocs, dice: [9, 3], expect: {damage: 3}}
  - {name: a young vampire is weak by day, run: test -a reth -s int --condition plein-jour, dice: [10], expect: {dice.0.sides: 12}}
  - {name: rank 5 has the d20 by day, run: test -a elder -s int --condition plein-jour, dice: [10], expect: {dice.0.sides: 20}}
  - name: présence abominable slows
    steps:
      - {run: power presence-abominable -a elder -t bob, dice: [14, 2]}
      - {run: game show bob, expect: {conditions.0.name: ralenti}}
  - {name: chair morte adds its rank, run: damage -t elder --damage 12, expect: {damage: 3}}
  - {name: chair morte gives way to silver, run: damage -t elder --damage 12 --type argent, expect: {damage: 12}}
  - {name: holy damage passes both DRs, run: damage -t elder --damage 12 --type sacre, expect: {damage: 12}}
  - {name: peau de marbre halves bullets after DR, run: damage -t elder --damage 19 --firearm, expect: {damage: 5}}
  - name: mist fears only fire
    steps:
      - {run: power corps-de-brume -a elder}
      - {run: damage -t elder --damage 20, expect: {damage: 0}}
      - {run: damage -t elder --damage 4 --type feu, expect: {damage: 4}}
  - name: a ghoul's blood point adds 10
    steps:
      - {run: game set ghoul sang=1}
      - {run: test -a ghoul -s for --use goule-de-vampire, dice: [5], expect: {total: 15}}
  - name: a spawn's hit heals it
    steps:
      - {run: game set spawn hp=10}
      - {run: attack -a spawn -t gun, dice: [10, 1]}
      - {run: sunlight -a spawn, dice: [2, 3], expect: {hp: 15, hp_max: 30}}
  - name: a day without blood calls for the test
    steps:
      - {run: game end day --seed 1}
      - {run: game show reth, expect: {nuits-de-soif: 1}}
      - {run: drink-blood -a reth -t bob --rounds 1, dice: [1]}
      - {run: game end day --seed 1}
      - {run: game show reth, expect: {nuits-de-soif: 0}}
      - {run: blood-thirst -a reth, dice: [10]}
      - {run: game end day --seed 1}
      - {run: game set reth sang=1}
      - {run: draw-on -a reth --gift sang-apaise}
      - {run: game end day --seed 1}
      - {run: game show reth, expect: {nuits-de-soif: 1}}
      - {run: game end day --seed 1}
      - {run: game show reth, expect: {nuits-de-soif: 2}}

  # Mutants, pp. 199-225
  - {name: an endo's fists kill and use DEX, run: attack -a endo -t gun, dice: [8, 3], expect: {total: 15, damage: 4, hp: 56, dice.1.sides: 6}}
  - {name: an endo's fists may stun, run: attack -a endo -t gun --temporary, dice: [8, 3], expect: {total: 15, temporary: 4}}
  - {name: an exo's fists kill with a d4, run: attack -a exo -t gun, dice: [12, 3], expect: {damage: 5, hp: 55, dice.1.sides: 4}}
  - {name: a fighter has 5 on CON, run: test -a exo -s con, dice: [10], expect: {total: 15}}
  - name: a final attack spends the combo
    steps:
      - {run: attack -a endo -t gun, dice: [2]}
      - {run: attack -a endo -t gun, dice: [8, 1]}
      - {run: attack -a endo -t gun --use attaque-finale-endo, dice: [3, 1, 2, 3], expect: {total: 12, damage: 7}}
      - {run: game show endo, expect: {combo: 0}}
  - name: an exo's combo is of shots
    steps:
      - {run: attack -a exo -t gun -w pistolet-leger, dice: [3]}
      - {run: attack -a exo -t gun -w pistolet-leger --use attaque-finale-exo, dice: [9, 1, 2], expect: {total: 12, damage: 3}}
  - name: a mind attack must reach the INT score
    steps:
      - {run: power attaque-mentale -a psy -t bob, dice: [8], expect: {outcome: failure}}
      - {run: power attaque-mentale -a psy -t bob, dice: [9, 2, 3], expect: {dc: 13, damage: 7}}
      - {run: attack -a psy -t bob -s magic --damage 1 --use attaque-finale-psycho, dice: [6, 2, 3], expect: {total: 12, damage: 6}}
  - {name: iron will adds to DEF against the mind, run: attack -a gun -w sabre -t exo --type mental, dice: [9], expect: {def: 15}}
  - {name: mutation X adds a die to an endo's blows, run: attack -a hero -t gun, dice: [10, 1, 2], expect: {damage: 8}} # and 5 for the class
  - {name: mutation X leaves an endo's shots, run: attack -a hero -t gun -w pistolet-leger, dice: [12, 1], expect: {damage: 6}}
