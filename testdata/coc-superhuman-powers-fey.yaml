# The fey's paths, worked by hand from the book. The veil gives CHA +2 and CON -2.
pack: coc-superhuman
sheets:
  bob: {family: action, level: 2, def: 12, init: 50, hp_max: 60, stats: {CON: 18}}
  vet: {family: action, level: 4, def: 12, hp_max: 60, stats: {CON: 18}}
  gun:
    {mods: {CON: 4}, def: 12, init: 40, hp_max: 60,
     attacks: {pistolet-lourd: {mod: 5, damage: 1d10}, sabre: {mod: 5, damage: 1d8+1, kind: melee}}}
  dragon: {profile: dragon, hp_max: 30, stats: {CHA: 11}, paths: {voile: 1, dragon: 5}} # CHA 18, magic 4
  dryade: {profile: dryade, hp_max: 30, paths: {voile: 1, dryade: 5}}
  gobelin: {profile: gobelin, hp_max: 30, paths: {voile: 1, gobelin: 5}, weapons: epee} # melee 1, ranged 1
  dwergar: {profile: dwergar, hp_max: 30, stats: {CON: 12}, paths: {voile: 1, dwergar: 4}}
  lutin: {profile: lutin, hp_max: 30, stats: {DEX: 9, FOR: 12}, paths: {voile: 1, lutin: 5}} # DEX 14, ranged 3
  ogre: {profile: ogre, hp_max: 30, stats: {FOR: 11, CON: 14}, paths: {voile: 2, ogre: 5}} # FOR 16, CON 12, melee 5
  troll: {profile: ogre, hp_max: 30, stats: {FOR: 11}, paths: {voile: 4, ogre: 3}} # FOR 14
  # Each of these has CHA 14, and so a magic attack of 4 before its path adds to it.
  argent: {profile: dryade, hp_max: 30, stats: {CHA: 12}, paths: {voile: 1, arcane-d-argent: 5}}
  azur:
    {profile: dryade, level: 3, base_attack: {magic: 2}, hp_max: 30, stats: {CHA: 12},
     paths: {voile: 1, arcane-d-azur: 5}}
  gueules: {profile: dryade, hp_max: 30, stats: {CHA: 12}, paths: {voile: 1, arcane-de-gueules: 5}}
  or: {profile: dryade, level: 3, hp_max: 30, stats: {CHA: 12, CON: 14}, paths: {voile: 1, arcane-d-or: 5}}
  sable: {profile: dryade, hp_max: 30, stats: {CHA: 12, INT: 12}, paths: {voile: 1, arcane-de-sable: 5}}
  sinople: {profile: dryade, hp_max: 30, stats: {CHA: 12}, paths: {voile: 1, arcane-de-sinople: 5}}
  novice: {profile: dryade, paths: {voile: 1, arcane-d-azur: 3, arcane-d-or: 1}} # magic 3, CON 8
  garou: {profile: loup-garou, hp_max: 40, stats: {CON: 18}, paths: {loup-garou: 1}}
  ours: {like: ours-brun} # large, DEX +1
  geant: {like: elephant}
cases:
  - name: "dragon/savoir-ancien: +5 in history"
    source: p. 172
    steps:
      - {run: test -a dragon -s int --use histoire, dice: [10], expect: {total: 15}}
  - name: "dragon/majestueux: the better of two dice for CHA"
    source: p. 172
    steps:
      - {run: test -a dragon -s cha, dice: [3, 10], expect: {total: 14}}
  - name: "dragon/suggestion: the target has 5 more against danger, and 10 against death"
    source: p. 172
    steps:
      - {run: power suggestion -a dragon -t bob --use dangereux, dice: [10, 10], expect: {outcome: failure}}
      - {run: power suggestion -a dragon -t bob --use suicidaire, dice: [15, 10], expect: {outcome: failure}}
      - {run: power suggestion -a dragon -t bob, dice: [10, 13], expect: {total: 14, outcome: success}}
      - {run: game show bob, expect: {conditions.0.name: suggestion-du-dragon}}

  - name: "dryade/seve-vitale: every hit point, once a day"
    source: p. 173
    steps:
      - {run: game set dryade hp=4 wounded=yes}
      - {run: power seve-vitale -a dryade --use blessure, dice: [], expect: {regained: 26}}
      - {run: game show dryade, expect: {wounded: false}}
      - {run: power seve-vitale -a dryade, error: no use}

  - name: "gobelin/enfant-de-la-nuit: the rank in DEF, in dim light"
    source: p. 173
    steps:
      - {run: attack -a gun -w pistolet-lourd -t gobelin --light dim, dice: [2], expect: {def: 15}}
      - {run: attack -a gun -w pistolet-lourd -t gobelin, dice: [2], expect: {def: 10}}
      - {run: initiative -a gobelin --use penombre, dice: [], expect: {order.0.initiative: 15}}
  - name: "gobelin/talent-pour-tuer: no damage die stays on 1"
    source: p. 173
    steps:
      - {run: attack -a gobelin -d 10, dice: [10, 1, 1, 5], expect: {damage: 5}}
  - name: "gobelin/adaptation-martiale: a pistol takes the d20, and a computer still the d12"
    source: p. 173
    steps:
      - {run: attack -a gobelin -w pistolet-leger -d 25, dice: [15], expect: {total: 16}}
      - {run: test -a gobelin -s int --use technologie, dice: [5], expect: {dice.0.sides: 12}}
  - name: "gobelin/attaque-perfide: 1d6 more on someone prone"
    source: p. 173
    steps:
      - {run: game set bob conditions+=renverse}
      - {run: attack -a gobelin -t bob, dice: [10, 3, 4], expect: {damage: 7}}
  - name: "gobelin/riposte-du-gobelin: a miss is answered, once a round"
    source: p. 173
    steps:
      - {run: attack -a gun -w sabre -t gobelin, dice: [2, 11, 5]}
      - {run: game show gun, expect: {hp: 55}}
      - {run: attack -a gun -w sabre -t gobelin, dice: [2], expect: {outcome: miss}}

  - name: "dwergar/enfant-du-roc: +5 underground"
    source: p. 173
    steps:
      - {run: test -a dwergar -s dex --use souterrain, dice: [10], expect: {total: 15}}
  - name: "dwergar/cuir-epais: 2 in DEF and in CON at rank 4"
    source: p. 173
    steps:
      - {run: game show dwergar, expect: {def: 12}}
      - {run: test -a dwergar -s con, dice: [10], expect: {total: 11}}
  - name: "dwergar/eboulement: 4d6, or half on DEX 15"
    source: p. 173
    steps:
      - run: "power eboulement -a dwergar -t bob,vet"
        dice: [1, 2, 4, 5, 14, 15]
        expect: {targets.0.damage: 12, targets.1.damage: 6}

  - name: "lutin/insaisissable-lutin: stealth, and the rank in DEF and initiative"
    source: p. 174
    steps:
      - {run: game show lutin, expect: {def: 17, init: 19}}
      - {run: test -a lutin -s dex --use discretion, dice: [10], expect: {total: 17}}
  - name: "lutin/adaptation: no d12 with machines"
    source: p. 174
    steps:
      - {run: attack -a lutin -w pistolet-leger -d 25, dice: [15], expect: {total: 18}}
  - name: "lutin/forme-mineure: +10 in stealth, and a d12 for FOR"
    source: p. 174
    steps:
      - {run: power forme-mineure -a lutin}
      - {run: test -a lutin -s dex --use discretion, dice: [10], expect: {total: 22}}
      - {run: test -a lutin -s for, dice: [5], expect: {dice.0.sides: 12}}
      - {run: power forme-mineure -a lutin --use fin}
      - {run: test -a lutin -s for, dice: [15], expect: {total: 16}}
  - name: "lutin/poupee: +15 in stealth, and blows of 1 point"
    source: p. 174
    steps:
      - {run: power poupee -a lutin}
      - {run: test -a lutin -s dex --use discretion, dice: [10], expect: {total: 27}}
      - {run: attack -a lutin -w epee -d 5, dice: [6], expect: {damage: 1}}

  - name: "ogre/intimidant: +5 to intimidate"
    source: p. 174
    steps:
      - {run: test -a ogre -s int --use intimidation, dice: [10], expect: {total: 15}}
  - name: "ogre/monolithe: the rank as DR, or the veil's if that is better"
    source: p. 174
    steps:
      - {run: damage -t ogre --damage 9, dice: [], expect: {damage: 4}}
      - {run: damage -t ogre --damage 9 --firearm, dice: [], expect: {damage: 4}}
      - {run: damage -t troll --damage 9 --firearm, dice: [], expect: {damage: 5}}
      - {run: damage -t ogre --damage 7 --type magique, dice: [], expect: {damage: 7}}
  - name: "ogre/brise-fer: lethal fists of 1d6"
    source: p. 174
    steps:
      - {run: attack -a ogre -t bob, dice: [10, 5], expect: {damage: 8, hp: 52}}
  - name: "ogre/colossal: two dice for FOR, and -5 in stealth"
    source: p. 174
    steps:
      - {run: test -a ogre -s for, dice: [3, 10], expect: {total: 13}}
      - {run: test -a ogre -s dex --use discretion, dice: [10], expect: {total: 5}}
  - name: "ogre/forme-massive: +1d6 in melee, +5 in FOR, -10 in stealth"
    source: p. 174
    steps:
      - {run: power forme-massive -a ogre, dice: [3]}
      - {run: attack -a ogre -t bob, dice: [10, 5, 2], expect: {damage: 10}}
      - {run: test -a ogre -s for, dice: [3, 10], expect: {total: 18}}
      - {run: test -a ogre -s dex --use discretion, dice: [18], expect: {total: 3}}

  - name: "arcane-d-argent/techno-adapte: +6 with machines and +2 with guns at rank 4"
    source: p. 175
    steps:
      - {run: test -a argent -s int --use technologie, dice: [10], expect: {total: 16}}
      - {run: attack -a argent -w pistolet-leger -d 25, dice: [10], expect: {total: 12}}
  - name: "arcane-d-argent/fausser-les-donnees: INT 12, or a wait of 1d6 minutes"
    source: p. 175
    steps:
      - {run: power fausser-les-donnees -a argent, dice: [12], expect: {outcome: success}}
      - {run: power fausser-les-donnees -a argent, dice: [11, 3], expect: {outcome: failure}}
  - name: "arcane-d-argent/transmutation-en-argent: it passes a werewolf's hide, with 1d6 more"
    source: p. 175
    steps:
      - {run: game set garou conditions+=loup}
      - {run: power transmutation-en-argent -a argent, dice: [3]}
      - {run: game show argent, expect: {conditions.arme-argentee.rounds: 5}}
      - {run: attack -a argent -w epee -t garou, dice: [15, 3, 4], expect: {damage: 7}}
  - name: "arcane-d-argent/tordre-sur-autrui: a touch, then opposed magic"
    source: p. 175
    steps:
      - {run: power tordre-sur-autrui -a argent -t bob, dice: [12, 10, 10], expect: {targets.0.saved: false}}
      - {run: game show bob, expect: {conditions.0.name: metal-tordu}}

  - name: "arcane-d-azur/esprit-complexe: +3 and +1, doubled at rank 4"
    source: p. 175
    steps:
      - {run: test -a novice -s int, dice: [10], expect: {total: 13}}
      - {run: game show novice, expect: {magic: 4}}
      - {run: test -a azur -s int, dice: [10], expect: {total: 16}}
      - {run: game show azur, expect: {magic: 6}}
  - name: "arcane-d-azur/trouble-memoriel: opposed magic, for 1d6 hours"
    source: p. 175
    steps:
      - {run: power trouble-memoriel -a azur -t bob, dice: [10, 15, 2], expect: {total: 16, outcome: success}}
      - {run: game end scene}
      - {run: game show bob, expect: {conditions.0.name: trouble-memoriel}}
  - name: "arcane-d-azur/lever-le-voile: 1d6 rounds"
    source: p. 175
    steps:
      - {run: power lever-le-voile -a azur -t bob, dice: [4]}
      - {run: game show bob, expect: {conditions.voile-leve.rounds: 4}}
  - name: "arcane-d-azur/kaleidoscope: only level 4 and superhumans may resist, and a wound wakes"
    source: p. 175
    steps:
      - {run: power kaleidoscope -a azur -t bob, dice: [3]}
      - {run: game show bob, expect: {conditions.hypnotise.rounds: 5}}
      - run: "power kaleidoscope -a azur -t vet,garou"
        dice: [12, 11, 1]
        expect: {targets.0.saved: true, targets.1.saved: false}
      - {run: damage -t bob --damage 1}
      - {run: game show bob, expect: {conditions: []}}
  - name: "arcane-d-azur/effacer-la-memoire: only on a lower level"
    source: p. 175
    steps:
      - {run: power effacer-la-memoire -a azur -t vet, dice: [10, 2]}
      - {run: game show vet, expect: {conditions: []}}
      - {run: power effacer-la-memoire -a azur -t bob, dice: [10, 2]}
      - {run: game show bob, expect: {conditions.0.name: memoire-effacee}}

  - name: "arcane-de-gueules/temperament-de-feu: +6 initiative and +2 melee at rank 4"
    source: p. 176
    steps:
      - {run: game show gueules, expect: {init: 16, melee: 2}}
  - name: "arcane-de-gueules/combustion-optimisee: +2 to a gun's damage and to driving"
    source: p. 176
    steps:
      - {run: attack -a gueules -w pistolet-leger -d 5, dice: [10, 3], expect: {damage: 5}}
      - {run: test -a gueules -s dex --use pilotage, dice: [10], expect: {total: 12}}
  - name: "arcane-de-gueules/detonation: opposed magic rigs a gun"
    source: p. 176
    steps:
      - {run: power detonation -a gueules -t bob, dice: [10, 13], expect: {outcome: success}}
      - {run: game show bob, expect: {conditions.0.name: arme-piegee}}
  - name: "arcane-de-gueules/fievre-du-combat: +2 to attack and DEF, for 1 HP a round"
    source: p. 176
    steps:
      - {run: power fievre-du-combat -a gueules}
      - {run: attack -a gueules -w epee -d 25, dice: [10], expect: {total: 14}}
      - {run: attack -a gun -w sabre -t gueules, dice: [2], expect: {def: 12}}
      - {run: game set gun conditions+=en-fievre}
      - {run: game next}
      - {run: game show gun, expect: {hp: 59}}
  - name: "arcane-de-gueules/attaque-fievreuse: one more attack, on the d12"
    source: p. 176
    steps:
      - {run: power fievre-du-combat -a gueules}
      - {run: attack -a gueules -w epee -t bob --use attaque-fievreuse, dice: [10, 3, 9, 4], expect: {dice.2.sides: 12}}
      - {run: game show bob, expect: {hp: 53}}
  - name: "arcane-de-gueules/explosion-accidentelle: 1d6, 2d6 or 3d6 by the object"
    source: p. 176
    steps:
      - {run: power explosion-accidentelle -a gueules -t bob, dice: [3], expect: {damage: 3}}
      - {run: power explosion-accidentelle -a gueules -t bob --use four, dice: [3, 4], expect: {damage: 7}}
      - {run: power explosion-accidentelle -a gueules -t bob --use voiture, dice: [3, 4, 5], expect: {damage: 12}}

  - name: "arcane-d-or/sante: +3 to CON tests, doubled at rank 4"
    source: p. 177
    steps:
      - {run: test -a novice -s con, dice: [10], expect: {total: 12}}
      - {run: test -a or -s con, dice: [10], expect: {total: 17}}
  - name: "arcane-d-or/le-silence-est-d-or: a caster rolls the d12"
    source: p. 177
    steps:
      - {run: power le-silence-est-d-or -a or -t azur, dice: [15, 2, 3]}
      - {run: game show azur, expect: {conditions.reduit-au-silence.rounds: 5}}
      - {run: power trouble-memoriel -a azur -t bob, dice: [2, 15], expect: {dice.0.sides: 12}}
  - name: "arcane-d-or/recuperation-eclair: hit die + CON + level, once a day"
    source: p. 177
    steps:
      - {run: game set or hp=10}
      - {run: power recuperation-eclair -a or, dice: [4], expect: {regained: 8}}
      - {run: power recuperation-eclair -a or, error: no use}
  - name: "arcane-d-or/recuperation-partagee: once a day for each patient"
    source: p. 177
    steps:
      - {run: game set bob hp=10}
      - {run: power recuperation-partagee -a or -t bob, dice: [4], expect: {regained: 8}}
      - {run: power recuperation-partagee -a or -t bob, dice: ["..."], expect: {regained: 0}}
  - name: "arcane-d-or/priver-de-lumiere: blind for 1d6 + CHA rounds"
    source: p. 177
    steps:
      - {run: power priver-de-lumiere -a or -t bob, dice: [10, 13, 3]}
      - {run: game show bob, expect: {conditions.aveugle.rounds: 5}}
  - name: "arcane-d-or/refuge: it lasts hours"
    source: p. 177
    steps:
      - {run: power refuge -a or, dice: [3]}
      - {run: game end scene}
      - {run: game show or, expect: {conditions.0.name: refuge-ouvert}}

  - name: "arcane-de-sable/charme-tenebreux: +6 to CHA tests and +2 magic at rank 4"
    source: p. 177
    steps:
      - {run: test -a sable -s cha, dice: [10], expect: {total: 18}}
      - {run: game show sable, expect: {magic: 6}}
  - name: "arcane-de-sable/brouillard-dense: it lasts minutes"
    source: p. 177
    steps:
      - {run: power brouillard-dense -a sable, dice: [3]}
      - {run: game show sable, expect: {conditions.0.name: brouillard-dense}}
  - name: "arcane-de-sable/deshydratation: 1d6 + INT"
    source: p. 177
    steps:
      - {run: power deshydratation -a sable -t bob, dice: [10, 15, 3], expect: {damage: 4}}
  - name: "arcane-de-sable/dessecher: it goes on with no roll"
    source: p. 177
    steps:
      - {run: game set bob conditions+=deshydrate}
      - {run: power dessecher -a sable -t bob, dice: [5], expect: {damage: 6}}
  - name: "arcane-de-sable/offrande-de-sang: +5 and +1d6 to the next attack alone"
    source: p. 177
    steps:
      - {run: attack -a sable -w epee -t bob --use offrande-de-sang, dice: [12, 3], expect: {damage: 3}}
      - {run: attack -a sable -w epee -t bob, dice: [7, 3, 4], expect: {total: 12, damage: 7}}
      - {run: attack -a sable -w epee -t bob, dice: [7], expect: {total: 7}}
  - name: "arcane-de-sable/la-proie-des-mouches: 1 point, then 1d6 for 5 + CHA rounds"
    source: p. 178
    steps:
      - {run: power la-proie-des-mouches -a sable -t gun, dice: [10, 5], expect: {damage: 1}}
      - {run: game show gun, expect: {conditions.proie-des-mouches.rounds: 7}}
      - {run: game next --dice 4}
      - {run: game show gun, expect: {hp: 55}}

  - name: "arcane-de-sinople/perception-instinctive: +6 to PER tests and +2 ranged at rank 4"
    source: p. 178
    steps:
      - {run: test -a sinople -s per, dice: [10], expect: {total: 16}}
      - {run: game show sinople, expect: {ranged: 2}}
  - name: "arcane-de-sinople/mur-d-epines: it lasts minutes"
    source: p. 178
    steps:
      - {run: power mur-d-epines -a sinople, dice: [3]}
      - {run: game show sinople, expect: {conditions.0.name: mur-d-epines}}
  - name: "arcane-de-sinople/epines: 1d6 even for whoever passes FOR 12"
    source: p. 178
    steps:
      - {run: power epines -a sinople -t bob, error: true}
      - {run: power mur-d-epines -a sinople, dice: [3]}
      - {run: power epines -a sinople -t bob, dice: [4, 12], expect: {damage: 4, targets.0.saved: true}}
      - {run: power epines -a sinople -t bob, dice: [4, 11], expect: {damage: 4, targets.0.saved: false}}
  - name: "arcane-de-sinople/dans-un-trou: DEX 15, 10 for the large, and nothing on the huge"
    source: p. 178
    steps:
      - {run: power dans-un-trou -a sinople -t bob, dice: [4, 14], expect: {damage: 4}}
      - {run: game end scene}
      - {run: power dans-un-trou -a sinople -t ours, dice: [4, 9], expect: {damage: 0}}
      - {run: game end scene}
      - {run: power dans-un-trou -a sinople -t geant, dice: ["..."], expect: {damage: 0}}
  - name: "arcane-de-sinople/nuee-de-nuisibles: 1d6 a round and the d12, for 1d4 + CHA rounds"
    source: p. 178
    steps:
      - {run: power nuee-de-nuisibles -a sinople -t gun, dice: [3]}
      - {run: game show gun, expect: {conditions.nuee-de-nuisibles.rounds: 5}}
      - {run: game next --dice 4}
      - {run: game show gun, expect: {hp: 56}}
      - {run: test -a gun -s con, dice: [5], expect: {dice.0.sides: 12}}
  - name: "arcane-de-sinople/perdition: PER 15, or lost for 2d6 hours"
    source: p. 178
    steps:
      - run: "power perdition -a sinople -t bob,vet"
        dice: [14, 3, 4, 15]
        expect: {targets.0.saved: false, targets.1.saved: true}
  - name: "arcane-d-azur/kaleidoscope: a creature of NC 4 may resist"
    source: p. 175
    steps:
      - {run: game add vampirien}
      - {run: power kaleidoscope -a azur -t vampirien-1, dice: [12], expect: {targets.0.saved: true}}
  - name: "arcane-d-azur/effacer-la-memoire: a creature's level is its NC"
    source: p. 175
    steps:
      - {run: game add vampirien}
      - {run: power effacer-la-memoire -a azur -t vampirien-1, dice: [10, 12], expect: {outcome: success}}
      - {run: game show vampirien-1, expect: {conditions: []}}
  - name: "arcane-d-or/recuperation-eclair: sharing it with oneself gives no second one that day"
    source: p. 177
    steps:
      - {run: game set or hp=5}
      - {run: power recuperation-eclair -a or, dice: [4], expect: {regained: 8}}
      - {run: power recuperation-partagee -a or, dice: [], expect: {regained: 0}}
      - {run: game end day}
      - {run: game set or hp=5}
      - {run: power recuperation-eclair -a or, dice: [4], expect: {regained: 8}}
  - name: "dragon/puissance-du-dragon: a rank of any path, at the dragon's rank"
    source: p. 172
    sheets:
      a: {profile: dragon, level: 10, paths: {voile: 5, dragon: 5}, borrowed: {lutin: 1}}
    steps:
      - {run: game show a, expect: {def: 15, init: 15}}
