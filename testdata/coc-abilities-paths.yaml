pack: coc
sheets:
  archeologie3: {family: action, paths: {archeologie: 3}}
  archeologie5: {family: action, paths: {archeologie: 5}}
  dummy: {family: action, hp_max: 90, stats: {CON: 20}}
  armes-a-feu2: {family: action, paths: {armes-a-feu: 2}}
  sniper: {family: action, stats: {FOR: 14, PER: 14}, paths: {armes-a-feu: 3}}
  armes-a-feu5: {family: action, paths: {armes-a-feu: 5}}
  arts2: {family: action, paths: {arts: 2}}
  star: {family: action, stats: {CHA: 16}, paths: {arts: 3}}
  arts5: {family: action, paths: {arts: 5}}
  corporations3: {family: action, paths: {corporations: 3}}
  corporations5: {family: action, paths: {corporations: 5}}
  fencer: {family: action, stats: {DEX: 16}, paths: {corps-a-corps: 2}}
  corps-a-corps3: {family: action, paths: {corps-a-corps: 3}}
  corps-a-corps5: {family: action, paths: {corps-a-corps: 5}}
  danger3: {family: action, paths: {danger: 3}}
  danger5: {family: action, paths: {danger: 5}}
  discours4: {family: action, paths: {discours: 4}}
  discours5: {family: action, paths: {discours: 5}}
  thug: {like: jeune-voyou}
  wrestler: {family: action, paths: {exploits-physiques: 2}, abilities: [specialite-for]}
  athlete: {family: action, paths: {exploits-physiques: 5}, abilities: [specialite-dex, entrainement-dex]}
  furtivite4: {family: action, paths: {furtivite: 4}}
  investigation2: {family: action, paths: {investigation: 2}}
  investigation3: {family: action, paths: {investigation: 3}}
  investigation5: {family: action, paths: {investigation: 5}}
  linguist: {family: action, stats: {PER: 14}, paths: {langues: 5}}
  mecanique3: {family: action, paths: {mecanique: 3}}
  medecine3: {family: action, paths: {medecine: 3}}
  medecine5: {family: action, paths: {medecine: 5}}
  psychologie3: {family: action, paths: {psychologie: 3}}
  psychologie5: {family: action, paths: {psychologie: 5}}
  planner: {family: action, stats: {INT: 14}, paths: {sciences: 3}}
  sciences5: {family: action, paths: {sciences: 5}}
  survie3: {family: action, paths: {survie: 3}}
  voyages4: {family: action, paths: {voyages: 4}}
  voyages5: {family: action, paths: {voyages: 5}}
  medecine4: {family: action, paths: {medecine: 4}}
  cameleon1: {family: action, paths: {cameleon: 1}}
  fixeur3: {family: action, paths: {fixeur: 3}}
  fixeur5: {family: action, paths: {fixeur: 5}}
  infiltrateur3: {family: action, paths: {infiltrateur: 3}}
  infiltrateur5: {family: action, paths: {infiltrateur: 5}}
  limier3: {family: action, paths: {limier: 3}}
  cleaner: {family: action, hp_max: 20, stats: {CON: 14}, paths: {nettoyeur: 3}}
  super-soldat2: {family: action, paths: {super-soldat: 2}}
  super-soldat5: {family: action, paths: {super-soldat: 5}}
  loup: {like: loup}
  tracker: {family: action, paths: {furtivite: 4, limier: 1}}
  chief: {family: action, stats: {CHA: 12}, paths: {stratege: 2}}
  transporteur5: {family: action, paths: {transporteur: 5}}
cases:
  # Core paths
  - {name: history adds the rank, source: COC p. 18, run: test -a archeologie3 -s int -u histoire, dice: [4], expect: {total: 7}}
  - {name: the chosen period adds 5 to the rank, source: COC p. 18, run: test -a archeologie3 -s int -u periode-choisie, dice: [4], expect: {total: 12}}
  - {name: a dead language is read at +5, source: COC p. 18, run: test -a archeologie3 -s int -u langue-morte, dice: [4], expect: {total: 9}}
  - {name: a caver squeezes through, source: COC p. 18, run: test -a archeologie3 -s dex -u passage-etroit, dice: [4], expect: {total: 9}}
  - {name: a caver fights in the dark at -2, source: COC p. 18, run: attack -a archeologie3 -w poignard --light dark -d 30, dice: [12], expect: {total: 10}}
  - name: a blinded caver loses only 2 DEF
    source: COC p. 18
    sheets: {archeologie3: {family: action, paths: {archeologie: 3}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set archeologie3 conditions+=aveugle}
      - {run: attack -a dummy -w poignard -t archeologie3, dice: [7], expect: {def: 8, outcome: miss}}
  - {name: vigilance spots a trap at +5, source: COC p. 18, run: trap -a archeologie5 --trap fosse-a-pieu, dice: [10], expect: {total: 15}}
  - {name: vigilance halves a trap's damage, source: COC p. 18, run: trap -a archeologie5 --trap fosse-a-pieu --sprung, dice: [4, 4, 9], expect: {dodged: false, damage: 4}}
  - {name: vigilance dodges at +5 and halves again, source: COC p. 18, run: trap -a archeologie5 --trap fosse-a-pieu --sprung, dice: [4, 4, 10], expect: {dodged: true, damage: 2}}
  - {name: forbidden lore steadies against monsters, source: COC p. 18, run: courage -a archeologie5 -u surnaturel -d 10, dice: [5], expect: {total: 10}}
  - {name: forbidden lore adds 2 DEF against monsters, source: COC p. 18, run: attack -a dummy -w poignard -t archeologie5 --vs-use surnaturel, dice: [11], expect: {def: 12}}
  - name: fortune points last for the adventure
    source: COC p. 18
    sheets: {argent2: {family: action, paths: {argent: 2}}}
    steps:
      - {run: test -a argent2 -s cha -u influence, dice: [4], expect: {total: 9}}
      - {run: test -a argent2 -s cha -u influence, dice: [4], expect: {total: 9}}
      - {run: game end day}
      - {run: test -a argent2 -s cha -u influence, dice: [4], error: true}
      - {run: game end adventure}
      - {run: test -a argent2 -s cha -u influence, dice: [4], expect: {total: 9}}
  - {name: steady aim is not for a bow, source: COC p. 19, run: attack -a armes-a-feu2 -w arc -d 30, dice: [10], expect: {total: 10}}
  - {name: a good shot ignores cover, source: COC p. 19, run: attack -a armes-a-feu2 -w pistolet-moyen --cover 5 -d 30, dice: [10], expect: {total: 12}}
  - {name: a good shot still minds dim light, source: COC p. 19, run: attack -a armes-a-feu2 -w pistolet-moyen --light dim -d 30, dice: [10], expect: {total: 7}}
  - {name: an aimed rifle doubles its die and not PER, source: COC p. 19, run: attack -a sniper -w fusil-de-chasse --aim damage -d 10, dice: [10, 4], expect: {total: 12, damage: 10}}
  - {name: an aimed rifle triples its die on a critical, source: COC p. 19, run: attack -a sniper -w fusil-de-chasse --aim attack -d 20, dice: [20, 4], expect: {damage: 12}}
  - {name: an aimed pistol doubles nothing, source: COC p. 19, run: attack -a sniper -w pistolet-moyen --aim attack -d 10, dice: [10, 4], expect: {total: 14, damage: 4}}
  - {name: a rifle that is not aimed doubles nothing, source: COC p. 19, run: attack -a sniper -w fusil-de-chasse -d 10, dice: [10, 4], expect: {damage: 4}}
  - {name: the weakened cannot trade the d20 for two dice, source: COC p. 43, run: attack -a armes-a-feu5 -w pistolet-moyen -u tireur-d-elite --weakened -d 10, dice: [9, 4, "..."], error: true}
  - {name: the chosen art adds 5 to the rank, source: COC p. 19, run: test -a arts2 -s int -u art-choisi, dice: [4], expect: {total: 11}}
  - name: inspiration is paid only for a reroll
    source: COC p. 19
    sheets: {arts2: {family: action, paths: {arts: 2}}}
    steps:
      - {run: test -a arts2 -s int -u inspiration, dice: [12], expect: {total: 12, changes: []}}
      - {run: test -a arts2 -s int -u inspiration, dice: [4, 13], expect: {total: 13, changes: [{key: inspiration, after: 1}]}}
  - {name: inspiration serves an attack from rank 3, source: COC p. 19, run: attack -a star -w poignard -u inspiration -d 10, dice: [4, 13, 2], expect: {total: 13, damage: 2}}
  - {name: the unpredictable add CHA to initiative, source: COC p. 19, run: roll @init -a star, expect: {total: 13}}
  - {name: fame adds 5 to any CHA test, source: COC p. 20, run: test -a arts5 -s cha, dice: [4], expect: {total: 9}}
  - {name: a trade is known at +5, source: COC p. 20, run: test -a corporations3 -s int -u metier, dice: [4], expect: {total: 9}}
  - {name: colleagues yield to the rank, source: COC p. 20, run: test -a corporations3 -s cha -u confreres, dice: [4], expect: {total: 7}}
  - name: a friend answers once a day
    source: COC p. 20
    sheets: {corporations3: {family: action, paths: {corporations: 3}}}
    steps:
      - {run: power appel-a-un-ami -a corporations3, dice: [10], expect: {dc: 10, outcome: success}}
      - {run: power appel-a-un-ami -a corporations3, dice: [10], error: true}
      - {run: game end day}
      - {run: power appel-a-un-ami -a corporations3 --dc 15, dice: [14], expect: {outcome: failure}}
  - {name: a mandarin gains CHA and INT, source: COC p. 20, run: roll 10*@cha+@int -a corporations5, expect: {total: 11}}
  - {name: fists roll a d4 at rank 2, source: COC p. 20, run: attack -a fencer -w mains-nues -d 10, dice: [7, 3], expect: {total: 10, dice.1.sides: 4, damage: 3}}
  - {name: fists roll a d6 at rank 3, source: COC p. 20, run: attack -a corps-a-corps3 -w mains-nues -d 10, dice: [10, 5], expect: {dice.1.sides: 6, damage: 5}}
  - {name: "fists roll a d8 at rank 5, and may kill", source: COC p. 20, run: attack -a corps-a-corps5 -w mains-nues --temporary=false -t dummy, dice: [10, 7], expect: {dice.1.sides: 8, hp: 83}}
  - {name: trained fists may stun at no penalty, source: COC p. 20, run: attack -a corps-a-corps5 -w mains-nues --temporary -t dummy, dice: [10, 7], expect: {total: 10, changes: [{key: temporary, after: 7}]}}
  - name: a surprised martial artist loses the guard
    source: COC p. 21
    sheets: {corps-a-corps3: {family: action, paths: {corps-a-corps: 3}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set corps-a-corps3 conditions+=surpris}
      - {run: attack -a dummy -w poignard -t corps-a-corps3, dice: [4], expect: {def: 5}}
  - {name: a martial artist dodges by the rank, source: COC p. 21, run: test -a corps-a-corps3 -s dex -u esquive, dice: [4], expect: {total: 7}}
  - {name: "a favoured rapier takes DEX and 1, and no more damage", source: COC p. 21, run: attack -a fencer -w rapiere -u arme-de-predilection -d 10, dice: [6, 3], expect: {total: 10, damage: 3}}
  - {name: a sword keeps FOR, source: COC p. 21, run: attack -a fencer -w epee -d 30, dice: [6], expect: {total: 6}}
  - {name: a master trades the d20 for 2d6, source: COC p. 21, run: attack -a corps-a-corps5 -w epee -u maitre-d-arme -d 10, dice: [11, 3, 4, 5], expect: {dice.0.sides: 12, damage: 12}}
  - {name: mortal danger adds the rank, source: COC p. 21, run: test -a danger3 -s dex -u danger-mortel, dice: [4], expect: {total: 7}}
  - {name: an acrobat jumps at +5, source: COC p. 21, run: jump -a danger3 -s dex --distance 3, dice: [4], expect: {total: 9}}
  - name: ignored pain comes after the fight
    source: COC p. 21
    sheets: {danger3: {family: action, paths: {danger: 3}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a dummy -w epee -t danger3 --vs-use ignorer-la-douleur, dice: [12, 6]}
      - {run: game show danger3, expect: {hp: 10}}
      - {run: game end scene}
      - {run: game show danger3, expect: {hp: 4}}
  - {name: a crowd adds 2 to attacks, source: COC p. 21, run: attack -a danger5 -w epee -u plusieurs-adversaires -d 30, dice: [6], expect: {total: 8}}
  - {name: a crowd adds 2 DEF, source: COC p. 21, run: attack -a dummy -w epee -t danger5 --vs-use plusieurs-adversaires, dice: [11], expect: {def: 12}}
  - name: a wound spares the cornered's attacks and FOR only
    source: COC p. 21
    sheets: {danger5: {family: action, paths: {danger: 5}}}
    steps:
      - {run: game set danger5 wounded=true}
      - {run: attack -a danger5 -w epee -d 30, dice: [6], expect: {dice.0.sides: 20}}
      - {run: test -a danger5 -s for, dice: [6], expect: {dice.0.sides: 20}}
      - {run: test -a danger5 -s dex, dice: [6], expect: {dice.0.sides: 12}}
  - name: the cornered are still weakened by other things
    source: COC p. 21
    sheets: {danger5: {family: action, paths: {danger: 5}}}
    steps:
      - {run: game set danger5 conditions+=affaibli}
      - {run: attack -a danger5 -w epee -d 30, dice: [6], expect: {dice.0.sides: 12}}
  - name: the cornered strike once more at 0 HP
    source: COC p. 21
    sheets: {danger5: {family: action, paths: {danger: 5}}}
    steps:
      - {run: damage -t danger5 --damage 12, dice: ["..."]}
      - {run: attack -a danger5 -w epee -d 10, dice: [15, 3], expect: {damage: 3}}
  - {name: a smooth talker adds the rank, source: COC p. 21, run: test -a discours4 -s cha -u persuasion, dice: [4], expect: {total: 8}}
  - name: a taunt sets CHA against INT
    source: COC p. 21
    sheets: {discours4: {family: action, paths: {discours: 4}}, thug: {like: jeune-voyou}}
    steps:
      - {run: power provocation -a discours4 -t thug, dice: [12, 8], expect: {total: 12, outcome: success}}
      - {run: game show thug, expect: {conditions.enerve.rounds: 1}}
  - {name: an impostor is disguised at +5, source: COC p. 22, run: test -a discours4 -s cha -u deguisement, dice: [4], expect: {total: 9}}
  - {name: a manipulator meets the target's CHA, source: COC p. 22, run: power manipulateur -a discours4 -t star, dice: [12, 10], expect: {outcome: failure}}
  - {name: heroic charisma keeps the best die, source: COC p. 22, run: test -a discours5 -s cha, dice: [4, 12], expect: {total: 13}}
  - {name: heroic charisma serves a taunt, source: COC p. 22, run: power provocation -a discours5 -t thug, dice: [4, 12, 8], expect: {total: 13}}
  - {name: the chosen sport adds 5 to the rank, source: COC p. 22, run: test -a wrestler -s for -u sport-choisi, dice: [4], expect: {total: 11}}
  - {name: a FOR sport adds 1 damage, source: COC p. 22, run: attack -a wrestler -w epee -d 10, dice: [10, 3], expect: {damage: 4}}
  - {name: a DEX sport and its training add 2 DEF, source: COC p. 22, run: roll @def -a athlete, expect: {total: 12}}
  - {name: training keeps the best die, source: COC p. 22, run: test -a athlete -s dex, dice: [4, 12], expect: {total: 13}}
  - name: the perfect move and the perfect blow each come once a day
    source: COC p. 22
    sheets: {athlete: {family: action, paths: {exploits-physiques: 5}, abilities: [specialite-dex, entrainement-dex]}}
    steps:
      - {run: test -a athlete -s for -u le-geste-parfait -d 25, dice: ["..."], expect: {natural: 20, outcome: critical-success}}
      - {run: attack -a athlete -w epee -u le-coup-parfait -d 25, dice: ["..."], expect: {natural: 20}}
      - {run: test -a athlete -s for -u le-geste-parfait -d 25, dice: ["..."], error: true}
  - {name: sneaking adds twice the rank, source: COC p. 22, run: test -a furtivite4 -s dex -u discretion, dice: [4], expect: {total: 12}}
  - {name: keen senses add the rank against an ambush, source: COC p. 22, run: surprise -a furtivite4 --vs 0, dice: [6], expect: {total: 10}}
  - {name: a critical does not double a sneak's die, source: COC p. 23, run: attack -a furtivite4 -w poignard -u dans-le-dos -d 15, dice: [20, 2, 5], expect: {damage: 9}}
  - name: a sneak adds nothing on the prone
    source: COC p. 23
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, furtivite4: {family: action, paths: {furtivite: 4}}}
    steps:
      - {run: game set dummy conditions+=renverse}
      - {run: attack -a furtivite4 -w poignard -t dummy, dice: [6, 2], expect: {damage: 2}}
  - name: an ambush surprises every foe
    source: COC p. 23
    sheets: {furtivite4: {family: action, paths: {furtivite: 4}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}, thug: {like: jeune-voyou}}
    steps:
      - {run: "power embuscade -a furtivite4 -t dummy,thug"}
      - {run: game show thug, expect: {conditions: [{name: surpris}]}}
      - {run: attack -a furtivite4 -w poignard -t dummy, dice: [6, 2, 5], expect: {def: 5, damage: 7}}
  - {name: expertise adds to the rank on a search, source: COC p. 23, run: search -a investigation2 -s int -u expertise -d 10, dice: [4, 3, 5], expect: {total: 11, time: 8}}
  - {name: a quick search takes half the time, source: COC p. 23, run: search -a investigation3 -s int -d 10, dice: [8, 3, 5], expect: {total: 11, time: 4}}
  - {name: a perfect memory knows things, source: COC p. 23, run: test -a investigation5 -s int -u culture, dice: [4], expect: {total: 9}}
  - {name: instinct keeps the best die on a search, source: COC p. 23, run: search -a investigation5 -s per -d 10, dice: [2, 8, 3, 5], expect: {total: 13}}
  - {name: an unknown tongue is guessed at +5, source: COC p. 23, run: test -a linguist -s int -u langue-inconnue, dice: [4], expect: {total: 9}}
  - {name: a known country adds 5, source: COC p. 23, run: test -a linguist -s int -u pays-connu, dice: [4], expect: {total: 9}}
  - {name: a dead language opens its culture, source: COC p. 23, run: test -a linguist -s int -u civilisation-connue, dice: [4], expect: {total: 9}}
  - {name: a fine ear adds 5 to a raised PER, source: COC p. 24, run: test -a linguist -s per -u ouie, dice: [4], expect: {total: 12}}
  - {name: the raised PER adds to initiative, source: COC p. 24, run: roll @init -a linguist, expect: {total: 13}}
  - {name: PER comes off the penalty for darkness, source: COC p. 24, run: attack -a linguist -w poignard --light dark -d 30, dice: [12], expect: {total: 10}}
  - {name: a mechanic adds twice the rank, source: COC p. 24, run: test -a mecanique3 -s int -u mecanique, dice: [4], expect: {total: 10}}
  - {name: a scrounger finds a supplier, source: COC p. 24, run: test -a mecanique3 -s cha -u fournisseur, dice: [4], expect: {total: 9}}
  - name: a first aider gives back a d4 with no test
    source: COC p. 24
    sheets: {thug: {like: jeune-voyou}, medecine1: {family: action, paths: {medecine: 1}}}
    steps:
      - {run: damage -t thug --damage 12, dice: ["..."]}
      - {run: first-aid -a medecine1 -t thug, dice: [3, "..."]}
      - {run: game show thug, expect: {hp: 3}}
  - name: a first aider's patient tests CON at +5
    source: COC p. 24
    sheets: {medecine1: {family: action, paths: {medecine: 1}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: test -a dummy -s con -u secouriste, dice: [4], expect: {total: 14}}
  - {name: a doctor adds twice the rank, source: COC p. 24, run: test -a medecine3 -s int -u biologie, dice: [4], expect: {total: 10}}
  - name: a doctor's patient doubles the hit die alone
    source: COC p. 24
    sheets: {medecine3: {family: action, paths: {medecine: 3}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set dummy hp=10}
      - {run: rest -a dummy -u medecin, dice: [4]}
      - {run: game show dummy, expect: {hp: 24}}
  - {name: a master surgeon keeps the best die in medicine, source: COC p. 25, run: test -a medecine5 -s int -u medecine, dice: [2, 4], expect: {total: 15}}
  - {name: a listener adds twice the rank, source: COC p. 25, run: test -a psychologie3 -s per -u emotions, dice: [4], expect: {total: 10}}
  - name: "a natural 1 gives back luck, up to the maximum"
    source: COC p. 25
    sheets: {psychologie3: {family: action, paths: {psychologie: 3}}}
    steps:
      - {run: test -a psychologie3 -s for, dice: [1], expect: {changes: []}}
      - {run: game set psychologie3 luck=0}
      - {run: test -a psychologie3 -s for, dice: [1], expect: {changes: [{key: luck, after: 1}]}}
  - name: failing by 10 gives back no luck
    source: COC p. 25
    sheets: {psychologie3: {family: action, paths: {psychologie: 3}}}
    steps:
      - {run: game set psychologie3 luck=0}
      - {run: test -a psychologie3 -s for -d 20, dice: [2], expect: {outcome: critical-failure, changes: []}}
  - name: a few words lift fear
    source: COC p. 25
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, psychologie3: {family: action, paths: {psychologie: 3}}}
    steps:
      - {run: game set dummy conditions+=effraye}
      - {run: power intervention-psychologique -a psychologie3 -t dummy, dice: [10], expect: {outcome: success}}
      - {run: game show dummy, expect: {conditions: []}}
  - {name: intuition raises CHA and rolls PER twice, source: COC p. 26, run: test -a psychologie5 -s per, dice: [4, 12], expect: {total: 12}}
  - {name: the chosen science adds twice the rank, source: COC p. 26, run: test -a planner -s int -u science-choisie, dice: [4], expect: {total: 12}}
  - {name: a tactician adds INT to initiative, source: COC p. 26, run: roll @init -a planner, expect: {total: 12}}
  - {name: a tactician has as many rerolls as INT, source: COC p. 26, run: attack -a planner -w epee -u tacticien -d 10, dice: [4, 12, 3], expect: {damage: 3, changes: [{key: tacticien, before: 2, after: 1}]}}
  - {name: heroic intelligence keeps the best die, source: COC p. 26, run: test -a sciences5 -s int, dice: [4, 12], expect: {total: 13}}
  - {name: the wild adds twice the rank, source: COC p. 26, run: forage -a survie3 --terrain foret-temperee, dice: [4, "..."], expect: {total: 10}}
  - {name: extreme places add 5, source: COC p. 26, run: test -a survie3 -s con -u milieu-extreme, dice: [4], expect: {total: 9}}
  - name: a guide's companion survives at +5
    source: COC p. 27
    sheets: {survie5: {family: action, paths: {survie: 5}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: test -a dummy -s per -u guide, dice: [4], expect: {total: 9}}
  - name: a wounded survivor keeps the d20 for tests and not attacks
    source: COC p. 27
    sheets: {survie5: {family: action, paths: {survie: 5}}}
    steps:
      - {run: game set survie5 wounded=true}
      - {run: test -a survie5 -s con, dice: [4, 15], expect: {total: 15}}
      - {run: attack -a survie5 -w epee -d 30, dice: [6], expect: {dice.0.sides: 12}}
  - {name: a traveller haggles by the rank, source: COC p. 27, run: test -a voyages4 -s cha -u negociation, dice: [4], expect: {total: 8}}
  - {name: a traveller follows customs at +5, source: COC p. 27, run: test -a voyages4 -s cha -u coutumes, dice: [4], expect: {total: 9}}
  - {name: a traveller rides at +5, source: COC p. 27, run: test -a voyages4 -s dex -u monture, dice: [4], expect: {total: 9}}
  - {name: a traveller senses an ambush, source: COC p. 27, run: surprise -a voyages4 --vs 0, dice: [5], expect: {total: 10}}
  - {name: a traveller resists poison at +5 and takes half, source: COC p. 27, run: poison -a voyages4 --poison rapide, dice: [4, 4, 4], expect: {total: 9, damage: 4}}
  - {name: adaptation raises PER and CON, source: COC p. 27, run: roll 10*@per+@con -a voyages5, expect: {total: 11}}
  - name: a master surgeon who names surgery has two dice and +5
    source: COC p. 25
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, medecine5: {family: action, paths: {medecine: 5}}}
    steps:
      - {run: game set dummy wounded=true}
      - {run: power chirurgien -a medecine5 -t dummy -u chirurgie, dice: [3, 10], expect: {total: 15}}
  - {name: modern systems earn twice the rank, source: COC p. 24, run: test -a mecanique3 -s int -u technologie, dice: [4], expect: {total: 10}}
  - {name: a surgeon finds no vital point in what is not alive, source: COC p. 25, run: attack -a medecine4 -w poignard -d 15 --non-living --hp 20 --con-score 10, dice: [18, 3], expect: {damage: 3}}
  - name: the cornered fall after their last action
    source: COC p. 21
    sheets: {danger5: {family: action, paths: {danger: 5}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: damage -t danger5 --damage 12, dice: ["..."]}
      - {run: game show dummy, expect: {hp: 90}}
      - {run: game next}
      - {run: game next}
      - {run: game next}
      - {run: game show danger5, expect: {state: dying, conditions: []}}

  # Espionage paths
  - {name: a chameleon forges at +5, source: COC p. 121, run: test -a cameleon1 -s int -u faux, dice: [4], expect: {total: 9}}
  - {name: a fixer of rank 3 has two contacts, source: COC p. 122, run: test -a fixeur3 -s cha -u contacts, dice: [4], expect: {changes: [{key: contacts, before: 2, after: 1}]}}
  - {name: a fixer of rank 5 has two bugs, source: COC p. 122, run: test -a fixeur5 -s int -u mouchards, dice: [4], expect: {changes: [{key: mouchards, before: 2, after: 1}]}}
  - {name: a codebreaker decrypts at +5, source: COC p. 123, run: test -a infiltrateur3 -s int -u decryptage, dice: [4], expect: {total: 9}}
  - {name: an infiltrator keeps a secret at +5, source: COC p. 123, run: test -a infiltrateur3 -s cha -u secret, dice: [4], expect: {total: 9}}
  - name: an infiltrator is never surprised
    source: COC p. 123
    sheets: {furtivite4: {family: action, paths: {furtivite: 4}}, infiltrateur3: {family: action, paths: {infiltrateur: 3}}}
    steps:
      - {run: power embuscade -a furtivite4 -t infiltrateur3}
      - {run: surprise -a infiltrateur3 --vs 5, dice: ["..."], expect: {outcome: alert}}
      - {run: game show infiltrateur3, expect: {conditions: []}}
  - {name: a master infiltrator sneaks with two dice, source: COC p. 123, run: test -a infiltrateur5 -s dex -u discretion, dice: [4, 12], expect: {total: 13}}
  - {name: a sleuth's senses add the rank, source: COC p. 123, run: test -a limier3 -s per -u ouie, dice: [4], expect: {total: 7}}
  - {name: a cleaner intimidates at +5, source: COC p. 124, run: test -a cleaner -s cha -u intimidation, dice: [4], expect: {total: 9}}
  - name: "a breather heals rank and CON, and adds 2 DEF"
    source: COC p. 124
    sheets: {cleaner: {family: action, hp_max: 20, stats: {CON: 14}, paths: {nettoyeur: 3}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set cleaner hp=5}
      - {run: power increvable -a cleaner}
      - {run: game show cleaner, expect: {hp: 10}}
      - {run: attack -a dummy -w epee -t cleaner, dice: [11], expect: {def: 12}}
  - {name: teamwork buys +10 with a luck point, source: COC p. 124, run: test -a cleaner -s for -u travail-d-equipe, dice: [4], expect: {total: 14, changes: [{key: luck, after: 1}]}}
  - name: a calm cleaner is not stunned by a taser
    source: COC p. 124
    sheets: {nettoyeur5: {family: action, paths: {nettoyeur: 5}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a dummy -w foudroyeur -t nettoyeur5, dice: [12, 2, 2]}
      - {run: game show nettoyeur5, expect: {conditions: [{name: renverse}]}}
  - {name: a soldier of rank 2 stops 1 of a blade, source: COC p. 124, run: attack -a dummy -w epee -t super-soldat2, dice: [12, 5], expect: {damage: 4}}
  - {name: a soldier of rank 5 stops 3 of a bullet, source: COC p. 124, run: attack -a dummy -w pistolet-moyen -t super-soldat5, dice: [12, 5], expect: {damage: 2}}
  - {name: a soldier stops none of a fall, source: COC p. 124, run: fall -a super-soldat5 --height 3 --no-test, dice: [5], expect: {damage: 5}}
  - name: a makeshift weapon costs luck and deals a lethal d6
    source: COC p. 124
    sheets: {super-soldat2: {family: action, paths: {super-soldat: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power arme-improvisee -a super-soldat2}
      - {run: game show super-soldat2, expect: {luck: 1}}
      - {run: attack -a super-soldat2 -w mains-nues -t dummy, dice: [12, 5], expect: {hp: 85}}
  - {name: a soldier stops none of a bite, source: COC p. 124, run: attack -a loup -t super-soldat5, dice: [12, 4], expect: {damage: 5}}
  - {name: a sleuth with keen senses already has them doubled, source: COC p. 123, run: test -a tracker -s per -u vue, dice: [4], expect: {total: 12}}
  - {name: demolition is INT against 15, source: COC p. 125, run: power dynamiteur -a super-soldat5, dice: [14], expect: {dc: 15, outcome: failure}}
  - name: "cohesion lends an ally 1 to hit and 1 damage, or 2 DEF"
    source: COC p. 125
    sheets: {super-soldat5: {family: action, paths: {super-soldat: 5}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}, thug: {like: jeune-voyou}}
    steps:
      - {run: attack -a dummy -w epee -u cohesion-de-groupe -d 10, dice: [9, 3], expect: {total: 10, damage: 4}}
      - {run: attack -a thug -w poignard -t dummy --vs-use cohesion-defensive, dice: [9], expect: {def: 12}}
  - {name: team spirit adds 5, source: COC p. 125, run: test -a chief -s for -u esprit-d-equipe, dice: [4], expect: {total: 9}}
  - name: "stratege/aide-doublee: a helper's +2 becomes +4, for the strategist or a team-mate"
    source: COC pp. 35, 125
    steps:
      - {run: test -a chief -s for --helper 0 -u aide-doublee, dice: [12, 4], expect: {total: 8}}
      - {run: test -a dummy -s for --helper 0 -u aide-doublee, dice: [12, 4], expect: {total: 8}}
      - {run: opposed -a chief -s for --vs 0 --helper 0 -u aide-doublee, dice: [12, 4, 3], expect: {total: 8}}
      - {run: test -a dummy -s for --helper 0, dice: [12, 4], expect: {total: 6}}
  - {name: a leader rerolls a failure, source: COC p. 125, run: test -a chief -s for -u leader-naturel, dice: [4, 12], expect: {total: 12}}
  - {name: coordination adds 2 to attacks and initiative, source: COC p. 126, run: roll 1000*@melee+100*@ranged+@init -a transporteur5, expect: {total: 2212}}
  - name: "mecanique/materiel-lourd: 3d6 hours, once an adventure"
    source: COC p. 24
    sheets: {a: {family: aventure, paths: {mecanique: 3}}}
    steps: # an hour is 360 rounds
      - {run: power materiel-lourd -a a, dice: [1, 2, 4]}
      - {run: game show a, expect: {conditions.en-quete-de-materiel.rounds: 2520}}
      - {run: power materiel-lourd -a a, error: no use}
  - {name: a crashed aircraft flies again on a 6, source: COC p. 25, run: crash-landing, dice: [6], expect: {outcome: flies}}
  - {name: a crashed aircraft takes 2d6 hours on a 5, source: COC p. 25, run: crash-landing, dice: [5, 3, 4], expect: {outcome: repairable, amount: 7}}
  - {name: a crashed aircraft is wrecked on a 4, source: COC p. 25, run: crash-landing, dice: [4], expect: {outcome: wrecked}}
  - name: a follow-through keeps the d20 beside a double attack
    source: COC p. 21
    sheets:
      a: {family: action, level: 7, paths: {corps-a-corps: 4}, weapons: poignard}
      weak: {def: 5, hp_max: 1}
      other: {def: 30, hp_max: 9}
    steps:
      - run: attack -a a -t weak --then other --use double-attaque
        dice: [15, 3, 17, 9]
        expect: {dice.2.sides: 20, dice.3.sides: 12}
  - name: surgery does not help against a new wound
    source: COC pp. 24, 43
    sheets: {v: {family: aventure, hp_max: 40, stats: {CON: 12}}}
    steps:
      - {run: game set v wounded=yes conditions+=opere}
      - {run: test -a v -s dex, dice: [15], expect: {dice.0.sides: 20}}
      - {run: damage -t v --damage 12, dice: [10], expect: {dice.0.sides: 12}}
  - name: a venom does all its damage, though the scene ends first
    source: COC p. 309
    sheets: {g: {family: aventure, hp_max: 30}}
    steps: # a bite of 1, then 3 rounds of 1
      - {run: game add serpent-venimeux}
      - {run: attack -a serpent-venimeux-1 -t g, dice: [10, 2, 3]}
      - {run: fade -a g --minutes 1, error: acts each round}
      - {run: rest -a g, error: acts each round}
      - {run: game end scene}
      - {run: game show g, expect: {hp: 26}}
  - name: a night's rest takes the table's own dice
    source: COC p. 43
    sheets: {g: {family: action, level: 2, hp_max: 30, stats: {CON: 12}}}
    steps:
      - {run: game set g hp=10}
      - {run: game end day, dice: [4, 4], error: "2"}
      - {run: game end day, dice: [4]}
      - {run: game show g, expect: {hp: 17}}
  - name: a sergeant who is named still shrugs off the blow that would fell him, once
    source: COC p. 298
    sheets: {c: {def: 10, hp_max: 8, paths: {chef-d-armee: 1}}}
    steps:
      - {run: damage -t c --damage 20 --vs-use sergent, expect: {hp: 8}}
      - {run: damage -t c --damage 20, expect: {hp: 0}}
