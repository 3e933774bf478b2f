pack: coc
sheets:
  ambidextre: {family: action, trait: ambidextre}
  acrobate: {family: action, trait: acrobate}
  climber: {family: action, trait: acrobate, paths: {danger: 2, exploits-physiques: 1}}
  anguille: {family: action, trait: anguille}
  dummy: {family: action, hp_max: 90, stats: {CON: 20}}
  bagarreur: {family: action, trait: bagarreur}
  chasseur: {family: action, trait: chasseur}
  endurant: {family: action, trait: endurant}
  enorme: {family: action, trait: enorme}
  brute: {family: action, traits: [enorme, bagarreur], stats: {FOR: 14}}
  jeune: {family: action, trait: jeune}
  marin: {family: action, trait: marin}
  nyctalope: {family: action, trait: nyctalope}
  robuste: {family: action, trait: robuste}
  tueur-ne: {family: action, trait: tueur-ne}
  surgeon: {family: action, trait: tueur-ne, paths: {medecine: 4}}
  oeil-de-lynx: {family: action, trait: oeil-de-lynx}
  rambo: {family: action, trait: rambo}
  bison: {like: bison}
  autorite-naturelle: {family: action, trait: autorite-naturelle}
  baratineur: {family: action, trait: baratineur}
  belle-gueule: {family: action, trait: belle-gueule}
  bonne-memoire: {family: action, trait: bonne-memoire}
  cameleon: {family: action, trait: cameleon}
  cultive: {family: action, trait: cultive}
  expert: {family: action, trait: expert}
  fin-psychologue: {family: action, trait: fin-psychologue}
  fute: {family: action, trait: fute}
  logician: {family: action, trait: logique-inebranlable, stats: {INT: 16, CHA: 8}}
  nerd: {family: action, trait: nerd}
  noble: {family: action, trait: noble}
  observateur: {family: action, trait: observateur}
  esoteriste: {family: action, trait: esoteriste}
  oreille-sensible: {family: action, trait: oreille-sensible}
  volonte-de-fer: {family: action, trait: volonte-de-fer}
  vieux: {family: action, trait: vieux}
  spy: {family: action, stats: {FOR: 14, DEX: 11}, abilities: [chaussure-avec-kit-d-evasion, chewing-gum-explosif, montre-garrot, parapluie-pare-balles, telephone-emp]}
cases:
  # Action traits
  - {name: two weapons leave a single one alone, source: COC p. 9, run: attack -a ambidextre -w poignard -d 30, dice: [5], expect: {total: 5}}
  - {name: an acrobat keeps his balance, source: COC p. 9, run: test -a acrobate -s dex -u equilibre, dice: [4], expect: {total: 9}}
  - {name: an acrobat's two words count once, source: COC p. 9, run: "test -a acrobate -s dex -u equilibre,acrobatie", dice: [4], expect: {total: 9}}
  - {name: a trait and two paths add up on a climb, source: COC p. 9, run: test -a climber -s dex -u escalade, dice: [4], expect: {total: 15}}
  - {name: an eel wriggles free, source: COC p. 9, run: test -a anguille -s dex -u contorsion, dice: [4], expect: {total: 9}}
  - {name: an eel is missed on 10, source: COC p. 9, run: attack -a dummy -w poignard -t anguille, dice: [10], expect: {def: 11, outcome: miss}}
  - {name: a brawler's fist gains 1 to hit and 1 damage, source: COC p. 9, run: attack -a bagarreur -w mains-nues -d 10, dice: [9, 2], expect: {total: 10, damage: 3}}
  - {name: a brawler's knife gains no damage, source: COC p. 9, run: attack -a bagarreur -w poignard -d 10, dice: [9, 2], expect: {total: 10, damage: 2}}
  - {name: a brawler shoots no better, source: COC p. 9, run: attack -a bagarreur -w arc -d 30, dice: [9], expect: {total: 9}}
  - {name: a hunter's bow gains 1, source: COC p. 9, run: attack -a chasseur -w arc -d 30, dice: [9], expect: {total: 10}}
  - {name: a hunter's knife gains nothing, source: COC p. 9, run: attack -a chasseur -w poignard -d 30, dice: [9], expect: {total: 9}}
  - {name: the tireless resist fatigue, source: COC p. 9, run: test -a endurant -s con -u fatigue, dice: [4], expect: {total: 9}}
  - {name: the huge add 2 to FOR tests, source: COC p. 9, run: test -a enorme -s for, dice: [4], expect: {total: 6}}
  - {name: the huge add 2 to a lift, source: COC p. 9, run: lift -a enorme --load 100 --weight 80, dice: [4], expect: {total: 6}}
  - {name: the huge hit harder but no more often, source: COC p. 9, run: attack -a enorme -w poignard -d 10, dice: [10, 2], expect: {total: 10, damage: 4}}
  - {name: the huge shoot no harder, source: COC p. 9, run: attack -a enorme -w arc -d 10, dice: [10, 2], expect: {damage: 2}}
  - {name: a huge brawler adds FOR and both traits, source: COC p. 9, run: attack -a brute -w mains-nues -d 10, dice: [8, 2], expect: {total: 11, damage: 7}}
  - {name: youth adds 1 to CON tests, source: COC p. 9, run: test -a jeune -s con, dice: [4], expect: {total: 5}}
  - {name: a sailor finds the way, source: COC p. 9, run: test -a marin -s per -u orientation, dice: [4], expect: {total: 9}}
  - {name: night sight needs no asking, source: COC p. 9, run: attack -a nyctalope -w arc --light dim -d 30, dice: [12], expect: {total: 12}}
  - {name: night sight fails in full darkness, source: COC p. 9, run: attack -a nyctalope -w arc --light dark -d 30, dice: [12], expect: {total: 2}}
  - {name: the sturdy lift at +5, source: COC p. 10, run: lift -a robuste --load 100 --weight 80, dice: [4], expect: {total: 9}}
  - {name: the sturdy gain nothing on other FOR tests, source: COC p. 10, run: test -a robuste -s for, dice: [4], expect: {total: 4}}
  - name: "the scrappy wake under half, and not at half"
    source: COC p. 10
    sheets: {teigneux: {family: action, trait: teigneux}}
    steps:
      - {run: game set teigneux hp=5}
      - {run: attack -a teigneux -w poignard -d 10, dice: [10, 2], expect: {total: 10, damage: 2}}
      - {run: game set teigneux hp=4}
      - {run: attack -a teigneux -w poignard -d 10, dice: [10, 2], expect: {total: 11, damage: 3}}
      - {run: attack -a teigneux -w arc -d 10, dice: [10, 2], expect: {total: 11, damage: 3}}
      - {run: test -a teigneux -s for, dice: [4], expect: {total: 4}}
  - {name: a born killer's 18 is a plain hit, source: COC p. 10, run: attack -a tueur-ne -w poignard -d 15, dice: [18, 3], expect: {outcome: hit, damage: 3}}
  - {name: a born killer widens a rapier to 18, source: COC p. 10, run: attack -a tueur-ne -w rapiere -d 15, dice: [18, 3], expect: {damage: 6}}
  - {name: a born killer widens a surgeon's range to 17, source: COC p. 10, run: attack -a surgeon -w poignard -d 15, dice: [17, 3, 2], expect: {damage: 8}}
  - name: the vicious add a d4 on the prone
    source: COC p. 10
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, vicieux: {family: action, trait: vicieux}}
    steps:
      - {run: game set dummy conditions+=renverse}
      - {run: attack -a vicieux -w poignard -t dummy, dice: [6, 2, 3], expect: {def: 5, damage: 5}}
  - name: the vicious add one d4 on someone both prone and surprised
    source: COC p. 10
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, vicieux: {family: action, trait: vicieux}}
    steps:
      - {run: game set dummy conditions+=renverse conditions+=surpris}
      - {run: attack -a vicieux -w poignard -t dummy, dice: [6, 2, 3], expect: {damage: 5}}
  - name: the vicious add nothing on the stunned
    source: COC p. 10
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, vicieux: {family: action, trait: vicieux}}
    steps:
      - {run: game set dummy conditions+=etourdi}
      - {run: attack -a vicieux -w poignard -t dummy, dice: [6, 2], expect: {damage: 2}}
  - name: the vicious are no worse for being prone themselves
    source: COC p. 10
    sheets: {vicieux: {family: action, trait: vicieux}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set vicieux conditions+=renverse}
      - {run: attack -a vicieux -w poignard -t dummy, dice: [16, 2], expect: {total: 11, damage: 2}}
  - name: a vicious sneak adds both dice on the surprised
    source: COC p. 10
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, cutthroat: {family: action, traits: [vicieux, tueur-ne], paths: {furtivite: 3}}}
    steps:
      - {run: game set dummy conditions+=surpris}
      - {run: attack -a cutthroat -w poignard -t dummy, dice: [6, 2, 3, 3], expect: {damage: 8}}
  - {name: an eagle eye sees at +5, source: COC p. 10, run: test -a oeil-de-lynx -s per -u vue, dice: [4], expect: {total: 9}}
  - {name: an eagle eye takes a pistol to 30 metres, source: COC p. 10, run: attack -a oeil-de-lynx -w pistolet-moyen --distance 30 -d 30, dice: [12], expect: {total: 12}}
  - {name: an eagle eye is at long range from 31 metres, source: COC p. 10, run: attack -a oeil-de-lynx -w pistolet-moyen --distance 31 -d 30, dice: [12], expect: {total: 7}}
  - {name: an eagle eye does not stretch a bow, source: COC p. 10, run: attack -a oeil-de-lynx -w arc --distance 35 -d 30, dice: [12], expect: {total: 7}}
  - {name: an aimed shot doubles the eagle eye's range, source: COC p. 10, run: attack -a oeil-de-lynx -w pistolet-moyen --aim attack --distance 60 -d 30, dice: [12], expect: {total: 12}}
  - name: vitality adds a d6 to a night's rest
    source: COC p. 10
    sheets: {vitalite: {family: action, trait: vitalite}}
    steps:
      - {run: game set vitalite hp=1}
      - {run: rest -a vitalite, dice: [2, 2]}
      - {run: game show vitalite, expect: {hp: 6}}
  - name: a vicious d4 is not rolled on a miss
    source: COC p. 10
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, vicieux: {family: action, trait: vicieux}}
    steps:
      - {run: game set dummy conditions+=renverse}
      - {run: attack -a vicieux -w poignard -t dummy, dice: [4], expect: {outcome: miss}}
  - {name: "Rambo's grip is two points, no more", source: COC p. 9, run: attack -a rambo -w pistolet-mitrailleur --single-shot -d 15, dice: [12, "..."], expect: {outcome: miss}}
  - {name: the ambidextrous lose nothing with the other hand, source: COC p. 9, run: attack -a ambidextre -w poignard --off-hand -d 20, dice: [8], expect: {total: 9}}
  - {name: the huge add 2 against a charge, source: COC p. 9, run: attack -a bison -u charge -t enorme, dice: [3, 8, 1, 10, 13], expect: {changes: [{key: hp, after: 5}]}}

  # Réflexion traits
  - {name: a born leader commands, source: COC p. 10, run: test -a autorite-naturelle -s cha -u commandement, dice: [4], expect: {total: 9}}
  - {name: a fast talker lies, source: COC p. 10, run: test -a baratineur -s cha -u mensonge, dice: [4], expect: {total: 9}}
  - {name: good looks seduce, source: COC p. 10, run: test -a belle-gueule -s cha -u seduction, dice: [4], expect: {total: 9}}
  - {name: a good memory recalls, source: COC p. 10, run: test -a bonne-memoire -s int -u memoire, dice: [4], expect: {total: 9}}
  - {name: a chameleon sneaks, source: COC p. 10, run: test -a cameleon -s dex -u discretion, dice: [4], expect: {total: 9}}
  - {name: the well read know things, source: COC p. 10, run: test -a cultive -s int -u culture, dice: [4], expect: {total: 9}}
  - {name: an expert adds 5 in his field, source: COC p. 10, run: test -a expert -s int -u expert, dice: [4], expect: {total: 9}}
  - {name: a judge of character reads intentions, source: COC p. 10, run: test -a fin-psychologue -s per -u intentions, dice: [4], expect: {total: 9}}
  - {name: the sharp search with INT, source: COC p. 10, run: search -a fute -s int -d 10, dice: [4, "..."], expect: {total: 9}}
  - {name: the sharp gain nothing with PER, source: COC p. 10, run: search -a fute -s per -d 10, dice: [4, "..."], expect: {total: 4}}
  - {name: logic puts INT in place of CHA, source: COC p. 10, run: test -a logician -s cha -u logique-inebranlable, dice: [4], expect: {total: 7}}
  - {name: logic waits to be asked for, source: COC p. 10, run: test -a logician -s cha, dice: [4], expect: {total: 3}}
  - {name: a nerd knows technology, source: COC p. 10, run: test -a nerd -s int -u technologie, dice: [4], expect: {total: 9}}
  - {name: a noble shines in high society, source: COC p. 10, run: test -a noble -s cha -u haute-societe, dice: [4], expect: {total: 9}}
  - {name: the observant search with PER, source: COC p. 10, run: search -a observateur -s per -d 10, dice: [4, "..."], expect: {total: 9}}
  - {name: the observant gain nothing with INT, source: COC p. 10, run: search -a observateur -s int -d 10, dice: [4, "..."], expect: {total: 4}}
  - {name: an esotericist knows the occult, source: COC p. 10, run: test -a esoteriste -s int -u occultisme, dice: [4], expect: {total: 9}}
  - {name: an esotericist adds 1 to magic, source: COC p. 10, run: attack -a esoteriste -s magic --damage 1d6 -d 30, dice: [4], expect: {total: 5}}
  - {name: keen ears foil an ambush, source: COC p. 10, run: surprise -a oreille-sensible --vs 0, dice: [5], expect: {total: 10, outcome: alert}}
  - {name: keen ears count once against an ambush that is heard, source: COC p. 10, run: surprise -a oreille-sensible --vs 0 -u ouie, dice: [5], expect: {total: 10}}
  - {name: an iron will resists fear, source: COC p. 11, run: courage -a volonte-de-fer -d 10, dice: [5], expect: {total: 10}}
  - {name: an iron will resists control, source: COC p. 11, run: test -a volonte-de-fer -s cha -u influence-mentale, dice: [4], expect: {total: 9}}
  - {name: age raises INT, source: COC p. 11, run: test -a vieux -s int, dice: [4], expect: {total: 5}}
  - {name: age lowers DEF and initiative with DEX, source: COC p. 11, run: roll 100*@def+@init -a vieux, expect: {total: 908}}
  - {name: a chameleon who is said to hide is spotted on 15, source: COC p. 10, run: surprise -a dummy -t cameleon --vs-use discretion, dice: [14], expect: {dc: 15, outcome: surprised}}

  # Gadgets
  - {name: the escape kit opens a cell, source: COC p. 127, run: test -a spy -s dex -u evasion, dice: [4], expect: {total: 9}}
  - {name: the gum deals 6d6, source: COC p. 127, run: power chewing-gum-explosif -a spy -t dummy, dice: [1, 2, 3, 4, 5, 1], expect: {damage: 16, targets.dummy.hp: 74}}
  - name: "the garrotte is at -5, deals a bare 2d4, and goes on"
    source: COC p. 129
    sheets: {spy: {family: action, stats: {FOR: 14, DEX: 11}, abilities: [chaussure-avec-kit-d-evasion, chewing-gum-explosif, montre-garrot, parapluie-pare-balles, telephone-emp]}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a spy -w mains-nues -u montre-garrot -t dummy, dice: [13, 2, 3], expect: {total: 10, damage: 5}}
      - {run: game show dummy, expect: {hp: 85, conditions.immobilise.name: immobilise}}
      - {run: game next}
      - {run: game show dummy, expect: {hp: 85}} # it may first try to break free
      - {run: power break-free -a dummy -t spy, dice: [3, 15, 1, 2]}
      - {run: game show dummy, expect: {hp: 82}}
      - {run: game next}
      - {run: game next}
      - {run: game show dummy, expect: {hp: 82}}
      - {run: game next} # a turn with no try
      - {run: game next, dice: [2, 2]}
      - {run: game show dummy, expect: {hp: 78}}
  - {name: the umbrella gives 4 DEF and stops 5 of a bullet, source: COC p. 129, run: attack -a dummy -w pistolet-moyen -t spy --vs-use parapluie-pare-balles, dice: [14, 7], expect: {def: 14, damage: 2}}
  - {name: the umbrella stops none of a blade's damage, source: COC p. 129, run: attack -a dummy -w epee -t spy --vs-use parapluie-pare-balles, dice: [14, 7], expect: {def: 14, damage: 7}}
  - {name: a critical goes through the umbrella, source: COC p. 129, run: attack -a dummy -w pistolet-moyen -t spy --vs-use parapluie-pare-balles, dice: [20, 3], expect: {damage: 6}}
  - {name: a furled umbrella does nothing, source: COC p. 129, run: attack -a dummy -w pistolet-moyen -t spy, dice: [10, 7], expect: {def: 10, damage: 7}}
  - name: the EMP phone hurts and stuns its holder
    source: COC p. 129
    sheets: {spy: {family: action, stats: {FOR: 14, DEX: 11}, abilities: [chaussure-avec-kit-d-evasion, chewing-gum-explosif, montre-garrot, parapluie-pare-balles, telephone-emp]}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power telephone-emp -a spy -t dummy, dice: [4, 3]}
      - {run: game show dummy, expect: {hp: 86, conditions: [{name: etourdi, rounds: 3}]}}
