# The psycho-active mutants' paths, worked from the book. With no first path, no rank raises a score:
# FOR +2, DEX +3, CON +1, INT +4, PER +5, CHA +6; melee +2, ranged +3, magic +4; DEF 13 and initiative 16.
pack: coc-superhuman
sheets:
  t: {family: action, npc: true, level: 2, def: 12, hp_max: 90, stats: {CON: 18}}
  u: {family: action, npc: true, level: 2, def: 15, hp_max: 90, stats: {CON: 18, INT: 16}}
  ogre: {family: action, npc: true, level: 9, def: 12, hp_max: 90, stats: {FOR: 20, CON: 18}}
  sage: {family: action, npc: true, level: 2, hp_max: 90, stats: {CON: 18, INT: 18}}
  ami: {family: action, hp_max: 40, stats: {CON: 18}}
  psy: {family: action, hp_max: 30, paths: {psychogene: 3, sondeur: 4}}
  brouilleur3: {family: action, hp_max: 60, paths: {brouilleur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  brouilleur5: {family: action, hp_max: 60, paths: {brouilleur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  copieur5: {family: action, hp_max: 60, paths: {copieur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  dominateur3: {family: action, level: 6, base_attack: {melee: 4}, hp_max: 60, paths: {dominateur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  dominateur5: {family: action, level: 10, base_attack: {melee: 4}, hp_max: 60, paths: {dominateur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  mystificateur5: {family: action, hp_max: 60, paths: {mystificateur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  phaseur3: {family: action, hp_max: 60, paths: {phaseur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  phaseur5: {family: action, hp_max: 60, paths: {phaseur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  sondeur3: {family: action, level: 6, base_attack: {melee: 4}, hp_max: 60, paths: {sondeur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  sondeur5: {family: action, level: 10, base_attack: {melee: 4}, hp_max: 60, paths: {sondeur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  suppresseur5: {family: action, hp_max: 60, paths: {suppresseur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  truqueur3: {family: action, hp_max: 60, paths: {truqueur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  truqueur5: {family: action, hp_max: 60, paths: {truqueur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  truqueur4: {family: action, hp_max: 60, paths: {truqueur: 4},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  vitaliseur5: {family: action, hp_max: 60, paths: {vitaliseur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  dominateur4: {family: action, hp_max: 60, paths: {dominateur: 4},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  tetu: {family: action, hp_max: 40, paths: {exogene: 2}}
cases:
  - name: "brouilleur/furtif: +5 to hide"
    source: p. 214
    run: test -a brouilleur3 -s dex -u discretion
    dice: [2]
    expect: {total: 10}
  - name: "brouilleur/transparent: INT against 15 + INT to recall"
    source: p. 214
    steps:
      - {run: "power transparent -a brouilleur3 -t t,u", dice: [18, 16]}
      - {run: game show t, expect: {conditions.0.name: memoire-confuse}}
      - {run: game show u, expect: {conditions: []}}
  - name: "brouilleur/disparition: an attack ends it"
    source: p. 214
    steps:
      - {run: power disparition -a brouilleur3, dice: [2]}
      - {run: game show brouilleur3, expect: {conditions.0.name: disparu}}
      - {run: attack -a brouilleur3 -t t, dice: [2]}
      - {run: game show brouilleur3, expect: {conditions: []}}
  - name: "brouilleur/invisibilite-majeure: -5 to hit and to damage"
    source: p. 214
    steps:
      - {run: power invisibilite-majeure -a brouilleur5, dice: [2]}
      - {run: attack -a t -t brouilleur5 -w epee, dice: [18, 7], expect: {total: 13, damage: 2}}
  - name: "brouilleur/invisibilite-de-groupe: others vanish too"
    source: p. 214-215
    steps:
      - {run: power invisibilite-de-groupe -a brouilleur5 -t ami, dice: [2]}
      - {run: game show ami, expect: {conditions.0.name: disparu}}

  - name: "copieur/duplication-de-pouvoir: a touch at +5"
    source: p. 215
    run: power duplication-de-pouvoir -a copieur5 -t t
    dice: [5]
    expect: {total: 12, outcome: success}
  - name: "copieur/copie-de-pouvoir: PER against 10 + the power's rank, for 1d6 + CHA rounds"
    source: p. 215
    steps:
      - {run: power copie-de-pouvoir -a copieur5 --dc 13, dice: [7], expect: {outcome: failure}}
      - {run: power copie-de-pouvoir -a copieur5, dice: [6, 2]}
      - {run: game show copieur5, expect: {conditions.pouvoir-copie.rounds: 8}}
  - name: "copieur/assimilation-de-pouvoir: the same test, once in a round"
    source: p. 215
    steps:
      - {run: power assimilation-de-pouvoir -a copieur5, dice: [6, 2]}
      - {run: game show copieur5, expect: {conditions.pouvoir-copie.rounds: 8}}
      - {run: power assimilation-de-pouvoir -a copieur5, error: true}
  - name: "copieur/vol-de-pouvoir: CON against 10 + CHA to keep it"
    source: p. 215
    steps:
      - {run: power vol-de-pouvoir -a copieur5 -t t, dice: [6, 2, 11]}
      - {run: game show t, expect: {conditions.0.name: pouvoir-vole}}
  - name: "copieur/pouvoir-de-reserve: CHA against 15 + the power's rank"
    source: p. 215
    steps:
      - {run: power pouvoir-de-reserve -a copieur5, dice: [10]}
      - {run: game show copieur5, expect: {conditions.0.name: pouvoir-en-reserve}}

  - name: "dominateur/convaincant: +5 to persuade, and DR 2 for each rank against the mind's attacks"
    source: p. 215
    steps:
      - {run: test -a dominateur3 -s cha -u persuasion, dice: [2], expect: {total: 13}}
      - {run: damage -t dominateur3 --damage 9 --type mental, expect: {damage: 3}}
  - name: "dominateur/injonction: opposed magic, for one round"
    source: p. 215
    steps:
      - {run: power injonction -a dominateur3 -t t, dice: [10, 13]}
      - {run: game show t, expect: {conditions.sous-injonction.rounds: 1}}
  - name: "dominateur/injonction: an iron will has +5 against it"
    source: p. 206, 215
    run: power injonction -a dominateur4 -t tetu --vs-use mental
    dice: [10, 10]
    expect: {outcome: failure}
  - name: "dominateur/suggestion: a dangerous one is 5 harder"
    source: p. 215
    steps:
      - {run: power suggestion -a dominateur3 -t t -u ordre-dangereux, dice: [10, 10], expect: {outcome: failure}}
      - {run: game end day} # whoever has resisted is safe until then
      - {run: power suggestion -a dominateur3 -t t, dice: [10, 10]}
      - {run: game show t, expect: {conditions.0.name: sous-suggestion}}
  - name: "dominateur/attaque-mentale-de-masse: 2d6 + INT to those whose INT score is reached"
    source: p. 216
    steps:
      - {run: "power attaque-mentale-de-masse -a dominateur5 -t t,u", dice: [8, 1, 2]}
      - {run: game show t, expect: {hp: 83}}
      - {run: game show u, expect: {hp: 90}}
  - name: "dominateur/attaque-mentale-de-masse: a psycho-active mutant may win an opposition"
    source: p. 216
    steps:
      - {run: "power attaque-mentale-de-masse -a dominateur5 -t t,psy", dice: [14, 2, 19, 1, 2]}
      - {run: game show t, expect: {hp: 83}}
      - {run: game show psy, expect: {hp: 30}}
  - name: "dominateur/attaque-mentale-de-masse: a psychic shield has +5 in the opposition"
    source: p. 214, 216
    steps:
      - {run: power attaque-mentale-de-masse -a dominateur4 -t psy, dice: [14, 10, 10]}
      - {run: game show psy, expect: {hp: 30}}
  - name: "dominateur/domination: only up to half of one's level"
    source: p. 216
    steps:
      - {run: power domination -a dominateur5 -t ogre, dice: [15, 2]}
      - {run: game show ogre, expect: {conditions: []}}
      - {run: power domination -a dominateur5 -t t, dice: [15, 2]}
      - {run: game show t, expect: {conditions.0.name: sous-domination}}
  - name: "dominateur/domination: a serious wound earns INT against 10 + CHA"
    source: p. 216
    steps:
      - {run: power domination -a dominateur5 -t sage, dice: [15, 2]}
      - {run: damage -t sage --damage 30, dice: [12, 12]}
      - {run: game show sage, expect: {conditions: []}}

  - name: "mystificateur/chimere: 1d6 + PER rounds"
    source: p. 216
    steps:
      - {run: power chimere -a mystificateur5, dice: [2]}
      - {run: game show mystificateur5, expect: {conditions.chimere-en-place.rounds: 7}}
  - name: "mystificateur/leurre: 1d6 + PER rounds"
    source: p. 216
    steps:
      - {run: power leurre -a mystificateur5, dice: [2]}
      - {run: game show mystificateur5, expect: {conditions.leurre-en-place.rounds: 7}}
  - name: "mystificateur/invisibilite: the mutant vanishes"
    source: p. 216
    steps:
      - {run: power invisibilite -a mystificateur5, dice: [2]}
      - {run: game show mystificateur5, expect: {conditions.0.name: disparu}}
  - name: "mystificateur/imitation: a hit ends it"
    source: p. 216
    steps:
      - {run: power imitation -a mystificateur5}
      - {run: game show mystificateur5, expect: {conditions.0.name: sous-imitation}}
      - {run: attack -a t -t mystificateur5 -w epee, dice: [15, 1]}
      - {run: game show mystificateur5, expect: {conditions: []}}
  - name: "mystificateur/realite-virtuelle: +2 to tests, attacks and DEF"
    source: p. 216
    steps:
      - {run: power realite-virtuelle -a mystificateur5}
      - {run: test -a mystificateur5 -s for, dice: [5], expect: {total: 9}}
      - {run: attack -a mystificateur5 -t t, dice: [2], expect: {total: 6}}
      - {run: attack -a t -t mystificateur5, dice: [2], expect: {def: 15}}

  - name: "phaseur/discontinuite: 1 DEF for each rank"
    source: p. 216
    run: attack -a t -t phaseur3
    dice: [2]
    expect: {def: 16}
  - name: "phaseur/bond-quantique: gone for 1d6 + rank rounds"
    source: p. 217
    steps:
      - {run: power bond-quantique -a phaseur3, dice: [2]}
      - {run: game show phaseur3, expect: {conditions.hors-du-temps.rounds: 5}}
  - name: "phaseur/acceleration: a second attack, and +2 at rank 5"
    source: p. 217
    steps:
      - {run: power acceleration -a phaseur5, dice: [2]}
      - {run: attack -a phaseur5 -t t -w epee -u acceleration, dice: [8, 1, 8, 2]}
      - {run: game show t, expect: {hp: 83}}
      - {run: "initiative -a phaseur5,t", expect: {order.0.initiative: 18}}
  - name: "phaseur/arret-du-temps: 1d6 + INT rounds"
    source: p. 217
    steps:
      - {run: power arret-du-temps -a phaseur5, dice: [2]}
      - {run: game show phaseur5, expect: {conditions.temps-arrete.rounds: 6}}
  - name: "phaseur/faille-quantique: healed in full, and back in 1d6 rounds on INT 15"
    source: p. 217
    steps:
      - {run: game set phaseur5 hp=5}
      - {run: power faille-quantique -a phaseur5, dice: [11, 3]}
      - {run: game show phaseur5, expect: {hp: 60, conditions.hors-du-temps.rounds: 3}}

  - name: "sondeur/detection-des-mutants: PER 15"
    source: p. 217
    run: power detection-des-mutants -a sondeur3
    dice: [10]
    expect: {total: 15, outcome: success}
  - name: "sondeur/detection-des-etres-pensants: PER 15"
    source: p. 217
    run: power detection-des-etres-pensants -a sondeur3
    dice: [9]
    expect: {total: 14, outcome: failure}
  - name: "sondeur/lire-les-pensees: a higher level resists on INT 15, and PER against 15 + INT notices"
    source: p. 217
    steps:
      - {run: power lire-les-pensees -a sondeur3 -t ogre, dice: [15, 2, 15]}
      - {run: game show ogre, expect: {conditions: []}}
      - {run: power lire-les-pensees -a sondeur3 -t t, dice: [15, 2, 18]}
      - {run: game show t, expect: {conditions.esprit-sonde.rounds: 1, conditions.sonde-a-son-insu.rounds: 1}}
  - name: "sondeur/puissance-mentale: a d12, for 2d6 more"
    source: p. 217-218
    run: power attaque-mentale -a psy -t t -u puissance-mentale
    dice: [10, 1, 2, 3, 4]
    expect: {dice.0.sides: 12, damage: 10}
  - name: "sondeur/inquisition-mentale: opposed magic"
    source: p. 218
    steps:
      - {run: power inquisition-mentale -a sondeur5 -t t, dice: [10, 13]}
      - {run: game show t, expect: {conditions.esprit-sonde.rounds: 1}}

  - name: "suppresseur/nulle-zone: one round"
    source: p. 218
    steps:
      - {run: power nulle-zone -a suppresseur5 -t t}
      - {run: game show t, expect: {conditions.en-nulle-zone.rounds: 1}}
  - name: "suppresseur/ouverture: the zone ends early"
    source: p. 218
    steps:
      - {run: power nulle-zone -a suppresseur5 -t ami}
      - {run: power ouverture -a suppresseur5 -t ami}
      - {run: game show ami, expect: {conditions: []}}
  - name: "suppresseur/zone-discriminante: one round"
    source: p. 218
    steps:
      - {run: power zone-discriminante -a suppresseur5 -t t}
      - {run: game show t, expect: {conditions.en-nulle-zone.rounds: 1}}
  - name: "suppresseur/immunite: a mind attack does nothing"
    source: p. 218
    run: power attaque-mentale -a psy -t suppresseur5
    dice: [18]
    expect: {damage: 0}
  - name: "suppresseur/immunite: a command does not take hold"
    source: p. 218
    steps:
      - {run: power injonction -a dominateur4 -t suppresseur5, dice: [15, 8]}
      - {run: game show suppresseur5, expect: {conditions: []}}

  - name: "truqueur/chanceux-truqueur: 2 luck points for each rank, beside 2 + CHA"
    source: p. 218
    steps:
      - {run: game show truqueur3, expect: {luck: 14}}
  - name: "truqueur/modifier-les-probabilites: one reroll in a round"
    source: p. 218
    steps:
      - {run: test -a truqueur3 -s for -u modifier-les-probabilites, dice: [2, 12], expect: {total: 14}}
      - {run: test -a truqueur3 -s for -u modifier-les-probabilites, error: true}
  - name: "truqueur/probabilites-defensives: 5 DEF for each reroll given up"
    source: p. 218
    steps:
      - {run: power probabilites-defensives -a truqueur5}
      - {run: attack -a t -t truqueur5, dice: [2], expect: {def: 18}}
      - {run: power probabilites-defensives -a truqueur5}
      - {run: attack -a t -t truqueur5, dice: [2], expect: {def: 23}}
  - name: "truqueur/d-un-cheveu: CHA 15 escapes one hit in a round"
    source: p. 218
    steps:
      - {run: attack -a t -t truqueur4 -w epee, dice: [19, 9]}
      - {run: game show truqueur4, expect: {hp: 60}}
      - {run: power d-un-cheveu -a truqueur4, error: true}
      - {run: power d-un-cheveu -a truqueur5, dice: [9], expect: {total: 15, outcome: success}}
  - name: "truqueur/modifier-les-evenements: a luck point"
    source: p. 219
    steps:
      - {run: game set truqueur5 luck=3}
      - {run: power modifier-les-evenements -a truqueur5}
      - {run: game show truqueur5, expect: {luck: 2}}

  - name: "vitaliseur/regeneration: a recovery point, and the rank in HP each round until full"
    source: p. 219
    sheets:
      vitaliseur5: {family: action, hp_max: 60, paths: {vitaliseur: 5},
        stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
      ami: {family: action, hp_max: 40, stats: {CON: 18}}
    steps:
      - {run: game set ami hp=32}
      - {run: power regeneration -a vitaliseur5 -t ami}
      - {run: game next}
      - {run: game next}
      - {run: game show ami, expect: {hp: 37, pr: 3}}
      - {run: game next}
      - {run: game next}
      - {run: game show ami, expect: {hp: 40, conditions: []}}
  - name: "vitaliseur/reparation: a serious wound ends, and CON has +5"
    source: p. 219
    steps:
      - {run: game set ami wounded=true}
      - {run: power reparation -a vitaliseur5 -t ami}
      - {run: test -a ami -s con, dice: [2], expect: {total: 11, dice.0.sides: 20}}
  - name: "vitaliseur/epuration: venom ends"
    source: p. 219
    steps:
      - {run: game set ami conditions+=envenime}
      - {run: power epuration -a vitaliseur5 -t ami}
      - {run: game show ami, expect: {conditions: []}}
  - name: "vitaliseur/eveil: a charm ends"
    source: p. 219
    steps:
      - {run: game set ami conditions+=sous-suggestion}
      - {run: power eveil -a vitaliseur5 -t ami}
      - {run: game show ami, expect: {conditions: []}}
  - name: "vitaliseur/eveil: the unconscious wake, and no serious wound heals"
    source: p. 219
    steps:
      - {run: game set ami unconscious=true}
      - {run: power eveil -a vitaliseur5 -t ami}
      - {run: game show ami, expect: {unconscious: false}}
      - {run: game set ami wounded=true}
      - {run: power eveil -a vitaliseur5 -t ami}
      - {run: game show ami, expect: {wounded: true}}
  - name: "vitaliseur/resurrection: the dead return"
    source: p. 219
    steps:
      - {run: game set ami hp=0 dead=true}
      - {run: power resurrection -a vitaliseur5 -t ami}
      - {run: game show ami, expect: {hp: 1, dead: false}}
  - name: "vitaliseur/repousse-d-un-membre: a luck point, and 1d6 hours"
    source: p. 219
    steps:
      - {run: game set vitaliseur5 luck=3}
      - {run: power repousse-d-un-membre -a vitaliseur5, dice: [2]}
      - {run: game show vitaliseur5, expect: {luck: 2, conditions.0.name: membre-en-repousse}}

  - name: "genie/prototype: a mutant's rank, at the genius's rank and by INT"
    source: pp. 220-221
    sheets:
      a: {profile: genie, stats: {INT: 14}, paths: {genie: 2}, borrowed: {incendieur: 2}} # INT 16
      b: {profile: genie, level: 3, paths: {genie: 3}, borrowed: {cogneur-mutant: 2, incendieur: 2}}
      t: {def: 10, hp_max: 60, mods: {CON: 9}}
    steps:
      - {run: power projectile-de-feu -a a -t t, dice: [10, 4], expect: {damage: 7}}
      - {run: game show b, expect: {def: 13}}
  - name: "genie/modele-operationnel: a third rank"
    source: p. 221
    sheets:
      a: {profile: genie, level: 4, paths: {genie: 4}, borrowed: {cogneur-mutant: 3, incendieur: 4}}
      t: {def: 10, hp_max: 60, mods: {CON: 9}}
    steps:
      - {run: power lancer-brutal -a a -t t, dice: [10, 1, 2, 3, 4, 2], expect: {damage: 10}}
  - name: "genie/mise-a-jour-systeme: a fourth rank"
    source: p. 221
    sheets:
      a: {profile: genie, level: 4, paths: {genie: 4}, borrowed: {incendieur: 4}}
    steps:
      - {run: game show a, expect: {warnings: []}}
  - name: "genie/options-et-adaptations: a fifth rank"
    source: p. 221
    sheets:
      a: {profile: genie, level: 5, paths: {genie: 5}, borrowed: {incendieur: 5}}
    steps:
      - {run: game show a, expect: {warnings: []}}
