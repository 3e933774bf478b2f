# The mutants' thirty paths, worked from the book. A mutant here has no first path, so that no rank raises a score:
# FOR +2, DEX +3, CON +1, INT +4, PER +5, CHA +6; melee +2, ranged +3, magic +4; DEF 13 and initiative 16.
pack: coc-superhuman
sheets:
  t: {family: action, npc: true, level: 2, def: 12, hp_max: 90, stats: {CON: 18}}
  u: {family: action, npc: true, level: 2, def: 15, hp_max: 90, stats: {CON: 18, INT: 16}}
  ogre: {family: action, npc: true, level: 9, def: 12, hp_max: 90, stats: {FOR: 20, CON: 18}}
  sage: {family: action, npc: true, level: 2, hp_max: 90, stats: {CON: 18, INT: 18}}
  tueur: {mods: {FOR: 0}, def: 10, hp_max: 9,
    attacks: {masse: {mod: 0, damage: 9, kind: melee, traits: [blunt]}, harpon: {mod: 0, damage: 19, kind: ranged}}}
  blinde: {family: action, hp_max: 60, stats: {DEX: 16, CON: 12}, paths: {densifieur: 4}}
  ami: {family: action, hp_max: 40, stats: {CON: 18}}
  per: {profile: mutant-exo, stats: {DEX: 12, PER: 13}, paths: {exogene: 3, bloqueur: 3},
    abilities: medium-champ-de-force}
  psy: {family: action, hp_max: 30, paths: {psychogene: 3, sondeur: 4}}
  roc: {family: action, hp_max: 60, stats: {CHA: 10}, paths: {sculpteur: 3}, abilities: pierre-permanente}
  cogneur1: {family: action, hp_max: 60, paths: {cogneur-mutant: 1},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  cogneur3: {family: action, hp_max: 60, paths: {cogneur-mutant: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  cogneur5: {family: action, hp_max: 60, paths: {cogneur-mutant: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  cogneur4: {family: action, hp_max: 60, paths: {cogneur-mutant: 4},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  coureur3: {family: action, hp_max: 60, paths: {coureur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  coureur5: {family: action, hp_max: 60, paths: {coureur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  coureur4: {family: action, hp_max: 60, paths: {coureur: 4},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  densifieur3: {family: action, hp_max: 60, paths: {densifieur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  densifieur5: {family: action, hp_max: 60, paths: {densifieur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  estompeur5: {family: action, hp_max: 60, paths: {estompeur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  estompeur2: {family: action, hp_max: 60, paths: {estompeur: 2},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  expanseur3: {family: action, hp_max: 60, paths: {expanseur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  leviteur3: {family: action, hp_max: 60, paths: {leviteur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  leviteur5: {family: action, hp_max: 60, paths: {leviteur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  morpheur3: {family: action, hp_max: 60, paths: {morpheur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  morpheur5: {family: action, hp_max: 60, paths: {morpheur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  nageur3: {family: action, hp_max: 60, paths: {nageur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  nageur5: {family: action, hp_max: 60, paths: {nageur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  reducteur3: {family: action, hp_max: 60, paths: {reducteur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  reducteur5: {family: action, hp_max: 60, paths: {reducteur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  sauteur2: {family: action, hp_max: 60, paths: {sauteur: 2},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  sauteur5: {family: action, hp_max: 60, paths: {sauteur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  voltigeur4: {family: action, hp_max: 60, paths: {voltigeur: 4},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  voltigeur5: {family: action, hp_max: 60, paths: {voltigeur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  bloqueur3: {family: action, hp_max: 60, paths: {bloqueur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  bloqueur5: {family: action, hp_max: 60, paths: {bloqueur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  foudroyeur3: {family: action, hp_max: 60, paths: {foudroyeur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  foudroyeur1: {family: action, hp_max: 60, paths: {foudroyeur: 1},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  foudroyeur5: {family: action, hp_max: 60, paths: {foudroyeur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  foudroyeur4: {family: action, hp_max: 60, paths: {foudroyeur: 4},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  givreur3: {family: action, hp_max: 60, paths: {givreur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  givreur5: {family: action, hp_max: 60, paths: {givreur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  hurleur3: {family: action, hp_max: 60, paths: {hurleur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  hurleur5: {family: action, hp_max: 60, paths: {hurleur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  incendieur3: {family: action, hp_max: 60, paths: {incendieur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  incendieur5: {family: action, hp_max: 60, paths: {incendieur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  magnetiseur3: {family: action, hp_max: 60, paths: {magnetiseur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  magnetiseur5: {family: action, hp_max: 60, paths: {magnetiseur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  manipulateur3: {family: action, hp_max: 60, paths: {manipulateur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  manipulateur5: {family: action, hp_max: 60, paths: {manipulateur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  sculpteur3: {family: action, hp_max: 60, paths: {sculpteur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  sculpteur5: {family: action, hp_max: 60, paths: {sculpteur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  souffleur3: {family: action, hp_max: 60, paths: {souffleur: 3},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  souffleur5: {family: action, hp_max: 60, paths: {souffleur: 5},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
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
cases:
  - name: "cogneur-mutant/cogner: a d8 with the better of FOR and DEX, a d10 at rank 3 and a d12 at rank 5"
    source: p. 199
    steps:
      - {run: attack -a cogneur1 -t t, dice: [10, 7], expect: {damage: 10, hp: 80}}
      - {run: attack -a cogneur3 -t t, dice: [10, 9], expect: {damage: 12}}
      - {run: attack -a cogneur5 -t t, dice: [10, 11], expect: {damage: 14}}
  - name: "cogneur-mutant/peau-d-acier: 1 DEF for each rank"
    source: p. 199
    run: attack -a t -t cogneur3
    dice: [2]
    expect: {def: 16}
  - name: "cogneur-mutant/lancer-brutal: a d6 for each rank, which DEX 15 avoids"
    source: p. 199
    steps:
      - {run: power lancer-brutal -a cogneur3 -t t, dice: [9, 1, 2, 3, 14], expect: {damage: 6}}
      - {run: power lancer-brutal -a cogneur3 -t t, dice: [9, 1, 2, 3, 15], expect: {damage: 0}}
  - name: "cogneur-mutant/catapulter: from 15, a weaker foe takes 3d6 + FOR and falls"
    source: p. 199
    steps:
      - {run: power catapulter -a cogneur4 -t t, dice: [14, 7], expect: {damage: 10}}
      - {run: power catapulter -a cogneur4 -t ogre, dice: [15, 7], expect: {damage: 10}}
      - {run: power catapulter -a cogneur4 -t t, dice: [15, 1, 2, 3, 14], expect: {damage: 8}}
      - {run: game show t, expect: {conditions.0.name: renverse}}
  - name: "cogneur-mutant/brutalisation: once in a fight, 4d6 + FOR, and CON against the FOR score"
    source: p. 199-200
    steps:
      - {run: power brutalisation -a cogneur5 -t t, dice: [1, 2, 3, 4, 9, 3]}
      - {run: game show t, expect: {hp: 78, conditions.etourdi.rounds: 3}}
      - {run: power brutalisation -a cogneur5 -t t, error: true}

  - name: "coureur/sprinteur: 2 initiative for each rank"
    source: p. 200
    run: roll @init -a coureur3
    expect: {total: 22}
  - name: "coureur/rapide-coureur: 1 DEF for each rank"
    source: p. 200
    run: attack -a t -t coureur3
    dice: [2]
    expect: {def: 16}
  - name: "coureur/fonceur: +1 and a d6 after a run, doubled at rank 5"
    source: p. 200
    steps:
      - {run: attack -a coureur3 -t t -w epee -u charge, dice: [9, 1, 2], expect: {total: 12, damage: 5}}
      - {run: attack -a coureur5 -t t -w epee -u charge, dice: [8, 1, 2, 3], expect: {total: 12, damage: 8}}
  - name: "coureur/bolide: a second attack for 1d4 HP"
    source: p. 200
    steps:
      - {run: attack -a coureur4 -t t -w epee -u bolide, dice: [2, 3, 10, 4]}
      - {run: game show coureur4, expect: {hp: 57}}
      - {run: game show t, expect: {hp: 84}}
  - name: "coureur/bolide-chanceux: a second attack for a luck point, and only one in a round"
    source: p. 200
    steps:
      - {run: attack -a coureur4 -t t -w epee -u bolide-chanceux, dice: [2, 10, 4]}
      - {run: game show t, expect: {hp: 84}}
      - {run: attack -a coureur4 -t t -w epee -u bolide, error: true}

  - name: "densifieur/allegement: 2 for each rank to lift, and no harm from a fall at rank 3"
    source: p. 200
    steps:
      - {run: test -a densifieur3 -s for -u soulever, dice: [5], expect: {total: 13}}
      - {run: fall -a densifieur3 --height 3 --no-test, dice: [4], expect: {damage: 0}}
  - name: "densifieur/frappe-lourde: a d6 on one blow in a round"
    source: p. 200
    steps:
      - {run: attack -a densifieur3 -t t -w epee -u frappe-lourde, dice: [10, 1, 4], expect: {damage: 7}}
      - {run: attack -a densifieur3 -t t -w epee -u frappe-lourde, error: true}
  - name: "densifieur/poussee: a d6 for each rank, and FOR 15 to stand fast"
    source: p. 200
    steps:
      - {run: power poussee -a densifieur3 -t t, dice: [8, 1, 2, 3, 14], expect: {damage: 6}}
      - {run: game show t, expect: {conditions.0.name: refoule}}
  - name: "densifieur/renforcement: DR 5"
    source: p. 200
    run: damage -t densifieur5 --damage 9
    expect: {damage: 4}
  - name: "densifieur/inversion-de-gravite: 4d6, or two blows of 2d6 under a ceiling"
    source: p. 200-202
    steps:
      - {run: "power inversion-de-gravite -a densifieur5 -t t,u", dice: [1, 2, 3, 4], expect: {damage: 10}}
      - {run: power inversion-de-gravite -a densifieur5 -t t -u plafond, dice: [5, 5, 5, 5]}
      - {run: game show t, expect: {hp: 60, conditions: []}}

  - name: "estompeur/immateriel: DR of the rank, unless surprised"
    source: p. 202
    steps:
      - {run: damage -t estompeur5 --damage 9, expect: {damage: 4}}
      - {run: game set estompeur5 conditions+=surpris}
      - {run: damage -t estompeur5 --damage 9, expect: {damage: 9}}
  - name: "estompeur/effacement: a magic attack cancels one hit in a round"
    source: p. 202
    steps:
      - {run: attack -a t -t estompeur2 -w epee, dice: [15, 12]}
      - {run: attack -a t -t estompeur2 -w epee, dice: [15, 7]}
      - {run: game show estompeur2, expect: {hp: 55}}
  - name: "estompeur/second-effacement: another on a d12"
    source: p. 202
    steps:
      - {run: game set estompeur5 effacement=0}
      - {run: attack -a t -t estompeur5 -w epee --vs-use second-effacement, dice: [13, 10], expect: {dice.1.sides: 12}}
      - {run: game show estompeur5, expect: {hp: 60}}
  - name: "estompeur/arme-intangible: against the DEX score, past DR, with 2d6 and a serious wound on a failed CON 13"
    source: p. 202
    steps:
      - run: attack -a estompeur5 -t blinde -w epee -u arme-intangible
        dice: [14, 1, 2, 3, 11]
        expect: {def: 16, damage: 8}
      - {run: test -a blinde -s for, dice: [4], expect: {dice.0.sides: 12}}
  - name: "estompeur/densite-partielle: an odd face misses"
    source: p. 202
    steps:
      - {run: power densite-partielle -a estompeur5, dice: [3]}
      - {run: game set estompeur5 effacement=0}
      - {run: attack -a t -t estompeur5 -w epee, dice: [15], expect: {outcome: miss}}
      - {run: attack -a t -t estompeur5 -w epee, dice: [16, 7], expect: {damage: 2}}
  - name: "estompeur/densite-partielle: +2 in melee, until half of the hit points are gone"
    source: p. 202
    steps:
      - {run: power densite-partielle -a estompeur5, dice: [3]}
      - {run: attack -a estompeur5 -t t, dice: [2], expect: {total: 6}}
      - {run: game set estompeur5 hp=31}
      - {run: damage -t estompeur5 --damage 9}
      - {run: attack -a estompeur5 -t t, dice: [2], expect: {total: 4}}

  - name: "expanseur/expansion: at rank 3, +6 to FOR and a d8"
    source: p. 202
    steps:
      - {run: power expansion -a expanseur3, dice: [3]}
      - {run: game show expanseur3, expect: {conditions.en-expansion.rounds: 4}}
      - {run: test -a expanseur3 -s for, dice: [5], expect: {total: 13}}
      - {run: attack -a expanseur3 -t t -w epee, dice: [10, 1, 7], expect: {damage: 10}}
  - name: "expanseur/encaisser: DR of the rank, as a giant only"
    source: p. 202
    steps:
      - {run: damage -t expanseur3 --damage 9, expect: {damage: 9}}
      - {run: power expansion -a expanseur3, dice: [3]}
      - {run: damage -t expanseur3 --damage 9, expect: {damage: 6}}
  - name: "expanseur/dechainement: +20 and 2d12, held on CON 5 then 10, then as many rounds weakened"
    source: p. 202-203
    sheets:
      expanseur5: {family: action, hp_max: 60, paths: {expanseur: 5},
        stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
      t: {family: action, npc: true, level: 2, def: 12, hp_max: 90, stats: {CON: 18}}
    steps:
      - {run: power dechainement -a expanseur5}
      - {run: test -a expanseur5 -s for, dice: [5], expect: {total: 27}}
      - {run: attack -a expanseur5 -t t -w epee, dice: [10, 1, 2, 11], expect: {damage: 16}}
      - {run: game next}
      - {run: game next, dice: [4]}
      - {run: game next}
      - {run: game next, dice: [8]}
      - {run: game show expanseur5, expect: {conditions.affaibli.rounds: 2}}
      - {run: test -a expanseur5 -s for, dice: [5], expect: {total: 7}}

  - name: "leviteur/levitation: 1 DEF for each rank"
    source: p. 203
    run: attack -a t -t leviteur3
    dice: [2]
    expect: {def: 16}
  - name: "leviteur/vol: +10 in a chase"
    source: p. 203
    run: chase -a leviteur3 -t t --distance 50 --limit 100
    dice: [10, 10]
    expect: {events.0.value: 13}
  - name: "leviteur/attaque-en-pique: +1 and a d6, doubled at rank 5"
    source: p. 203
    steps:
      - {run: attack -a leviteur3 -t t -w epee -u pique, dice: [9, 1, 2], expect: {total: 12, damage: 5}}
      - {run: attack -a leviteur5 -t t -w epee -u pique, dice: [8, 1, 2, 3], expect: {total: 12, damage: 8}}

  - name: "morpheur/modification-d-apparence: +10 to a disguise"
    source: p. 203
    run: test -a morpheur3 -s cha -u deguisement
    dice: [2]
    expect: {total: 18}
  - name: "morpheur/modification-de-structure: the rank to FOR and damage, or to DEF and off damage"
    source: p. 203
    steps:
      - {run: power modification-de-structure -a morpheur3 -u grand}
      - {run: test -a morpheur3 -s for, dice: [5], expect: {total: 10}}
      - {run: attack -a morpheur3 -t t -w epee, dice: [10, 4], expect: {damage: 9}}
      - {run: power modification-de-structure -a morpheur3 -u petit}
      - {run: attack -a morpheur3 -t t -w epee, dice: [10, 4], expect: {damage: 3}}
      - {run: attack -a t -t morpheur3, dice: [2], expect: {def: 16}}
      - {run: test -a morpheur3 -s dex -u discretion, dice: [2], expect: {total: 18}}
  - name: "morpheur/forme-elastique: DR 5, but not against energy"
    source: p. 203-204
    steps:
      - {run: damage -t morpheur5 --damage 9, expect: {damage: 4}}
      - {run: damage -t morpheur5 --damage 9 --type feu, expect: {damage: 9}}
  - name: "morpheur/forme-monstrueuse: claws of 2d6, 5 DEF, and another attack on a d12"
    source: p. 204
    steps:
      - {run: power forme-monstrueuse -a morpheur5, dice: [3]}
      - {run: attack -a t -t morpheur5, dice: [2], expect: {def: 18}}
      - {run: attack -a morpheur5 -t t -u forme-monstrueuse, dice: [10, 1, 2, 12, 3, 4]}
      - {run: game show t, expect: {hp: 76}}

  - name: "nageur/nage-rapide: dim light is no hindrance"
    source: p. 204
    run: attack -a nageur3 -t t -w arc --light dim
    dice: [2]
    expect: {total: 5}
  - name: "nageur/habitant-des-grands-fonds: +5 to slip a hold, and DR 5 against a bat"
    source: p. 204
    steps:
      - {run: test -a nageur3 -s dex -u evasion, dice: [2], expect: {total: 10}}
      - {run: attack -a tueur -t nageur3 -w masse, dice: [15], expect: {damage: 4}}
      - {run: attack -a t -t nageur3 -w epee, dice: [15, 7], expect: {damage: 7}}
  - name: "nageur/jet-d-eau: 2d6 + CON, and FOR against CON or prone"
    source: p. 204
    steps:
      - {run: power jet-d-eau -a nageur5 -t t, dice: [9, 1, 2, 10, 10], expect: {damage: 4}}
      - {run: game show t, expect: {conditions.0.name: renverse}}
  - name: "nageur/jet-d-eau-maintenu: 2d6 until the target wins"
    source: p. 204
    steps:
      - {run: game set t conditions+=renverse}
      - {run: power jet-d-eau-maintenu -a nageur5 -t t, dice: [3, 4, 10, 10], expect: {damage: 7}}
  - name: "nageur/habitant-des-abysses: DR 5 in all against anything, and 2 FOR"
    source: p. 204
    steps:
      - {run: attack -a tueur -t nageur5 -w masse, dice: [15], expect: {damage: 4}}
      - {run: damage -t nageur5 --damage 9 --type feu, expect: {damage: 4}}
      - {run: test -a nageur5 -s for, dice: [5], expect: {total: 8}}

  - name: "reducteur/tout-petit: 5 DEF in melee, 10 at range, +10 to hide, and no FOR"
    source: p. 204
    steps:
      - {run: power tout-petit -a reducteur3, dice: [3]}
      - {run: attack -a t -t reducteur3, dice: [2], expect: {def: 18}}
      - {run: attack -a t -t reducteur3 -w arc, dice: [2], expect: {def: 23}}
      - {run: test -a reducteur3 -s dex -u discretion, dice: [2], expect: {total: 15}}
      - {run: test -a reducteur3 -s for, dice: [10], expect: {total: 5}}
  - name: "reducteur/defier-la-gravite: a mouse takes half of a fall, and a fly none"
    source: p. 204-205
    steps:
      - {run: power tout-petit -a reducteur3, dice: [3]}
      - {run: fall -a reducteur3 --height 3 --no-test, dice: [4], expect: {damage: 2}}
      - {run: power minuscule -a reducteur3, dice: [3]}
      - {run: fall -a reducteur3 --height 3 --no-test, dice: [4], expect: {damage: 0}}
  - name: "reducteur/minuscule: twice a mouse's bonuses"
    source: p. 205
    steps:
      - {run: power minuscule -a reducteur5, dice: [3]}
      - {run: attack -a t -t reducteur5, dice: [2], expect: {def: 23}}
      - {run: attack -a t -t reducteur5 -w arc, dice: [2], expect: {def: 33}}
      - {run: test -a reducteur5 -s dex -u discretion, dice: [2], expect: {total: 25}}
  - name: "reducteur/clignotement: 5 DEF at full size"
    source: p. 205
    run: attack -a t -t reducteur5
    dice: [2]
    expect: {def: 18}
  - name: "reducteur/microscopique: DR 20 against an area"
    source: p. 205
    steps:
      - {run: power microscopique -a reducteur5}
      - {run: damage -t reducteur5 --damage 24 --area, expect: {damage: 4}}

  - name: "sauteur/defense-reflexe: a magic attack escapes a blow, and a shot from rank 4"
    source: p. 205
    steps:
      - {run: attack -a t -t sauteur2 -w arc, dice: [15, 3], expect: {damage: 3}}
      - {run: attack -a t -t sauteur2 -w epee, dice: [15, 12]}
      - {run: game show sauteur2, expect: {hp: 57}}
      - {run: attack -a t -t sauteur5 -w arc, dice: [15, 12]}
      - {run: game show sauteur5, expect: {hp: 60}}
  - name: "sauteur/intermittence: +5 to attacks, DEF and initiative"
    source: p. 205
    steps:
      - {run: power intermittence -a sauteur5, dice: [3]}
      - {run: attack -a sauteur5 -t t, dice: [2], expect: {total: 9}}
      - {run: attack -a t -t sauteur5, dice: [2], expect: {def: 18}}
      - {run: "initiative -a sauteur5,t", expect: {order.0.initiative: 21}}
  - name: "sauteur/saut-mortel: a touch, opposed magic attacks, and 8d6"
    source: p. 205
    steps:
      - {run: power saut-mortel -a sauteur5 -t t, dice: [10, 1, 1, 1, 1, 2, 2, 2, 2, 10, 10], expect: {damage: 12}}
      - {run: power saut-mortel -a sauteur5 -t t, error: true}

  - name: "voltigeur/agilite-surhumaine: the rank to melee, DEF and initiative, and +5 to tumble"
    source: p. 205
    steps:
      - {run: attack -a voltigeur4 -t t, dice: [2], expect: {total: 8}}
      - {run: attack -a t -t voltigeur4, dice: [2], expect: {def: 17}}
      - {run: roll @init -a voltigeur4, expect: {total: 20}}
      - {run: test -a voltigeur4 -s dex -u acrobatie, dice: [2], expect: {total: 10}}
  - name: "voltigeur/esquive-rapide: DEX + 5 stands for DEF once in a round"
    source: p. 206
    steps:
      - {run: attack -a t -t voltigeur4 -w epee, dice: [18, 11]}
      - {run: attack -a t -t voltigeur4 -w epee, dice: [18, 3]}
      - {run: game show voltigeur4, expect: {hp: 57}}
      - {run: game set voltigeur4 esquive-rapide=1}
      - {run: attack -a t -t voltigeur4 -w epee, dice: [18, 10, 3], expect: {outcome: hit}}
  - name: "voltigeur/sprint: +10 in a chase"
    source: p. 206
    run: chase -a voltigeur4 -t t --distance 50 --limit 100
    dice: [10, 10]
    expect: {events.0.value: 13}
  - name: "voltigeur/attaque-acrobatique: opposed DEX"
    source: p. 206
    run: power attaque-acrobatique -a voltigeur5 -t t
    dice: [10, 12]
    expect: {outcome: success, total: 13}

  - name: "bloqueur/entraver: slowed until FOR 10 + rank"
    source: p. 206
    sheets:
      bloqueur3: {family: action, hp_max: 60, paths: {bloqueur: 3},
        stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
      t: {family: action, npc: true, level: 2, def: 12, hp_max: 90, stats: {CON: 18}}
    steps:
      - {run: power entraver -a bloqueur3 -t t, dice: [9]}
      - {run: game next, dice: [12]}
      - {run: game show t, expect: {conditions.0.name: ralenti}}
      - {run: game next}
      - {run: game next, dice: [13]}
      - {run: game show t, expect: {conditions: []}}
  - name: "bloqueur/desarmer: 10 rounds, unless DEX 15"
    source: p. 206-207
    steps:
      - {run: power desarmer -a bloqueur3 -t t, dice: [13, 14]}
      - {run: game show t, expect: {conditions.arme-bloquee.rounds: 10}}
  - name: "bloqueur/desarmer: one d12 for several, against each DEF"
    source: p. 206-207
    steps:
      - {run: "power desarmer -a bloqueur3 -t t,u", dice: [9, 14], expect: {dice.0.sides: 12}}
      - {run: game show t, expect: {conditions.arme-bloquee.rounds: 10}}
      - {run: game show u, expect: {conditions: []}}
  - name: "bloqueur/immobiliser: 1d6 + DEX rounds"
    source: p. 207
    steps:
      - {run: power immobiliser -a bloqueur3 -t t, dice: [9, 2]}
      - {run: game show t, expect: {conditions.immobilise.rounds: 5}}
  - name: "medium-champ-de-force: the path raises PER, which times its holds"
    source: p. 206
    steps:
      - {run: power immobiliser -a per -t t -u champ-de-force, dice: [9, 2], expect: {total: 12}}
      - {run: game show t, expect: {conditions.immobilise.rounds: 5}}
  - name: "bloqueur/bouclier: DEX against the attack stops 15"
    source: p. 207
    run: attack -a tueur -t bloqueur5 -w harpon
    dice: [15, 13]
    expect: {damage: 4}
  - name: "bloqueur/emprisonner: 2d6 + DEX rounds, behind DR 20"
    source: p. 207
    steps:
      - {run: power emprisonner -a bloqueur5 -t t, dice: [9, 2, 3]}
      - {run: game show t, expect: {conditions.en-cocon.rounds: 8}}
      - {run: damage -t t --damage 24, expect: {damage: 4}}
  - name: "bloqueur/emprisonner: minutes on a critical, here by a margin of 10"
    source: p. 207
    steps:
      - {run: power emprisonner -a bloqueur5 -t t, dice: [19, 2, 3]}
      - {run: game show t, expect: {conditions.en-cocon.rounds: 48}}

  - name: "foudroyeur/resistance-a-l-electricite: DR 5 for each rank"
    source: p. 207
    run: damage -t foudroyeur3 --damage 19 --type electricite
    expect: {damage: 4}
  - name: "foudroyeur/recharge: at rank 1, a charge of 5 + CON rounds"
    source: p. 207
    steps:
      - {run: power recharge -a foudroyeur1}
      - {run: game show foudroyeur1, expect: {conditions.sous-tension.rounds: 6}}
  - name: "foudroyeur/decharge: a touch at +2, for 3d6 + DEX at rank 5"
    source: p. 207
    steps:
      - {run: power sous-tension -a foudroyeur5}
      - {run: power decharge -a foudroyeur5 -t t, dice: [8, 1, 2, 3], expect: {total: 12, damage: 9}}
  - name: "foudroyeur/sous-tension: a blow earns 2d6 at rank 3"
    source: p. 207
    steps:
      - {run: power sous-tension -a foudroyeur3}
      - {run: attack -a t -t foudroyeur3 -w epee, dice: [15, 1, 3, 4]}
      - {run: game show t, expect: {hp: 83}}
  - name: "foudroyeur/foudre: 3d6 + DEX"
    source: p. 207
    run: power foudre -a foudroyeur3 -t t
    dice: [9, 1, 2, 3]
    expect: {damage: 9}
  - name: "foudroyeur/chaine-d-eclairs: two targets, and three at rank 5"
    source: p. 207
    steps:
      - {run: "power chaine-d-eclairs -a foudroyeur4 -t t,u,ogre", error: true}
      - {run: "power chaine-d-eclairs -a foudroyeur5 -t t,u,ogre", dice: [12, 1, 2, 3]}
      - {run: game show ogre, expect: {hp: 81}}
  - name: "foudroyeur/forme-electrique: no harm from electricity"
    source: p. 207-208
    steps:
      - {run: power forme-electrique -a foudroyeur5}
      - {run: damage -t foudroyeur5 --damage 30 --type electricite, expect: {damage: 0}}

  - name: "givreur/frigo: DR 5 for each rank against cold, and a touch that slows"
    source: p. 208
    steps:
      - {run: damage -t givreur3 --damage 19 --type froid, expect: {damage: 4}}
      - {run: power frigo -a givreur3 -t t, dice: [10, 5]}
      - {run: game show t, expect: {conditions.ralenti.rounds: 3}}
  - name: "givreur/zone-glaciale: CON 15 or weakened"
    source: p. 208
    steps:
      - {run: "power zone-glaciale -a givreur3 -t t,u", dice: [10, 3, 11]}
      - {run: game show t, expect: {conditions.affaibli.rounds: 4}}
      - {run: game show u, expect: {conditions: []}}
  - name: "givreur/tempete-de-grele: a d6 for each rank, halved on CON 15"
    source: p. 208
    steps:
      - {run: "power tempete-de-grele -a givreur3 -t t,u", dice: [1, 2, 5, 10, 11]}
      - {run: game show t, expect: {hp: 82}}
      - {run: game show u, expect: {hp: 86}}
  - name: "givreur/projectile-de-glace: 3d6 + CON and slowed; a critical freezes"
    source: p. 208
    steps:
      - {run: power projectile-de-glace -a givreur5 -t t, dice: [9, 1, 2, 3], expect: {damage: 7}}
      - {run: game show t, expect: {conditions.ralenti.rounds: 1}}
      - {run: power projectile-de-glace -a givreur5 -t u, dice: [20, 1, 1, 2, 4], expect: {damage: 10}}
      - {run: game show u, expect: {conditions.pris-dans-la-glace.rounds: 4}}
  - name: "givreur/projectile-de-glace: a margin of 10 is a critical too"
    source: p. 208
    steps:
      - {run: power projectile-de-glace -a givreur5 -t t, dice: [19, 1, 1, 2, 4]}
      - {run: game show t, expect: {conditions.pris-dans-la-glace.rounds: 4}}
  - name: "givreur/armure-de-glace: 5 DEF, DR 10 against fire, and fists of a d8 that slow"
    source: p. 209
    steps:
      - {run: power armure-de-glace -a givreur5, dice: [3]}
      - {run: attack -a t -t givreur5, dice: [2], expect: {def: 18}}
      - {run: damage -t givreur5 --damage 14 --type feu, expect: {damage: 4}}
      - {run: damage -t givreur5 --damage 30 --type froid, expect: {damage: 0}}
      - {run: attack -a givreur5 -t t, dice: [10, 7, 10], expect: {damage: 9}}
      - {run: game show t, expect: {conditions.ralenti.rounds: 1}}

  - name: "hurleur/cri: 1d4, and CON 10 or stunned"
    source: p. 209
    steps:
      - {run: "power cri -a hurleur3 -t t,u", dice: [3, 5, 6]}
      - {run: game show t, expect: {hp: 87, conditions.etourdi.rounds: 1}}
      - {run: game show u, expect: {hp: 87, conditions: []}}
  - name: "hurleur/ecoute: +10 to hear"
    source: p. 209
    run: test -a hurleur3 -s per -u ouie
    dice: [2]
    expect: {total: 17}
  - name: "hurleur/onde-sonore: 1d6 + PER, and CON 10 or stunned"
    source: p. 209
    steps:
      - {run: power onde-sonore -a hurleur3 -t t, dice: [9, 2, 5], expect: {damage: 7}}
      - {run: game show t, expect: {conditions.etourdi.rounds: 1}}
  - name: "hurleur/silence: an ally takes half of a sound"
    source: p. 209
    steps:
      - {run: power explosion-sonore -a hurleur5 -t ami --vs-use silence, dice: [1, 2, 11]}
      - {run: game show ami, expect: {hp: 36}}
  - name: "hurleur/explosion-sonore: 2d6 + PER, and CON 15 or prone"
    source: p. 209
    steps:
      - {run: power explosion-sonore -a hurleur5 -t t, dice: [1, 2, 10], expect: {damage: 8}}
      - {run: game show t, expect: {conditions.0.name: renverse}}

  - name: "incendieur/maitrise-du-feu: DR 5 for each rank, a touch of 1d6 + rank, and the rank to a punch"
    source: p. 209
    steps:
      - {run: damage -t incendieur3 --damage 19 --type feu, expect: {damage: 4}}
      - {run: power maitrise-du-feu -a incendieur3 -t t, dice: [10, 2], expect: {damage: 5}}
      - {run: attack -a incendieur3 -t t, dice: [10, 2], expect: {damage: 7}}
  - name: "incendieur/projectile-de-feu: 1d6 + CON, then 1d6 each round until a 1 to 3"
    source: p. 209
    sheets:
      incendieur3: {family: action, hp_max: 60, paths: {incendieur: 3},
        stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
      t: {family: action, npc: true, level: 2, def: 12, hp_max: 90, stats: {CON: 18}}
    steps:
      - {run: power projectile-de-feu -a incendieur3 -t t, dice: [9, 2], expect: {damage: 3}}
      - {run: game next, dice: [4]}
      - {run: game next}
      - {run: game next, dice: [3]}
      - {run: game show t, expect: {hp: 80, conditions: []}}
  - name: "incendieur/controle-du-feu: CON 10"
    source: p. 209
    run: power controle-du-feu -a incendieur3
    dice: [9]
    expect: {total: 10, outcome: success}
  - name: "incendieur/sphere-explosive: 4d6 + CON, halved on DEX 15"
    source: p. 209-210
    steps:
      - {run: "power sphere-explosive -a incendieur5 -t t,u", dice: [1, 3, 4, 5, 14, 15]}
      - {run: game show t, expect: {hp: 76}}
      - {run: game show u, expect: {hp: 83}}
  - name: "incendieur/pyromorphose: no harm from fire, DR 10 against cold, and a punch burns its maker"
    source: p. 210
    steps:
      - {run: power pyromorphose -a incendieur5, dice: [3]}
      - {run: damage -t incendieur5 --damage 30 --type feu, expect: {damage: 0}}
      - {run: damage -t incendieur5 --damage 14 --type froid, expect: {damage: 4}}
      - {run: attack -a t -t incendieur5, dice: [2, 4]}
      - {run: game show t, expect: {hp: 86}}

  - name: "magnetiseur/controle: 1 from a small object and 2d6 from a motorbike, unless DEX 10"
    source: p. 210
    steps:
      - {run: power controle -a magnetiseur3 -t t, dice: [9], expect: {damage: 1}}
      - {run: power controle -a magnetiseur3 -t t -u moto, dice: [3, 4, 9], expect: {damage: 7}}
      - {run: power controle -a magnetiseur3 -t t -u moto, dice: [3, 4, 10], expect: {damage: 0}}
  - name: "magnetiseur/arracher: magic against each FOR score"
    source: p. 210
    steps:
      - {run: "power arracher -a magnetiseur3 -t t,ogre", dice: [6]}
      - {run: game show t, expect: {conditions.0.name: objet-arrache}}
      - {run: game show ogre, expect: {conditions: []}}
  - name: "magnetiseur/projection: 2d6 + INT, and FOR 10 + rank or prone"
    source: p. 210
    steps:
      - {run: power projection -a magnetiseur3 -t t, dice: [9, 1, 2, 12], expect: {damage: 7}}
      - {run: game show t, expect: {conditions.0.name: renverse}}
  - name: "magnetiseur/champ-magnetique: no bullet gets in"
    source: p. 210
    steps:
      - {run: power champ-magnetique -a magnetiseur5}
      - {run: attack -a t -t magnetiseur5 -w pistolet-moyen, dice: [15, 5], expect: {damage: 0}}
  - name: "magnetiseur/repulsion-magnetique: FOR against the INT score + 5"
    source: p. 210
    steps:
      - {run: power repulsion-magnetique -a magnetiseur5 -t ogre, dice: [17]}
      - {run: game show ogre, expect: {conditions.0.name: refoule}}

  - name: "manipulateur/controle-du-manipulateur: 2d6 at rank 3, and one more for a blade"
    source: p. 210-211
    steps:
      - {run: power controle-du-manipulateur -a manipulateur3 -t t, dice: [8, 1, 2], expect: {damage: 3}}
      - run: power controle-du-manipulateur -a manipulateur3 -t t -u objet-dangereux
        dice: [8, 1, 2, 3]
        expect: {damage: 6}
  - name: "manipulateur/manipulation: PER and the rank in place of DEX; opposed magic to steal"
    source: p. 211
    steps:
      - {run: test -a manipulateur3 -s dex -u manipulation, dice: [2], expect: {total: 10}}
      - {run: power manipulation -a manipulateur3 -t t, dice: [10, 13], expect: {outcome: success}}
  - name: "manipulateur/manipulation-defensive: DR 5 for each rank against a shot"
    source: p. 211
    run: attack -a tueur -t manipulateur3 -w harpon --vs-use manipulation-defensive
    dice: [15]
    expect: {damage: 4}
  - name: "manipulateur/controle-multiple: 2d6 more on one target"
    source: p. 211
    run: power controle-multiple -a manipulateur5 -t t
    dice: [8, 1, 2, 3, 4, 5]
    expect: {damage: 15}
  - name: "manipulateur/controle-disperse: a d12 for each target"
    source: p. 211
    run: power controle-disperse -a manipulateur5 -t t
    dice: [8, 1, 2, 3]
    expect: {dice.0.sides: 12, damage: 6}
  - name: "manipulateur/retour-a-l-envoyeur: a magic attack"
    source: p. 211
    run: power retour-a-l-envoyeur -a manipulateur5 -t t
    dice: [8]
    expect: {total: 12, outcome: success}

  - name: "sculpteur/poings-de-pierre: the rank to a punch, for 5 + CON rounds"
    source: p. 211
    steps:
      - {run: power poings-de-pierre -a sculpteur3}
      - {run: attack -a sculpteur3 -t t, dice: [10, 2], expect: {damage: 7}}
      - {run: game show sculpteur3, expect: {conditions.aux-poings-de-pierre.rounds: 6}}
  - name: "sculpteur/corps-de-pierre: DR of the rank"
    source: p. 211
    steps:
      - {run: power corps-de-pierre -a sculpteur3}
      - {run: damage -t sculpteur3 --damage 9, expect: {damage: 6}}
  - name: "pierre-permanente: both at all times, for 1 CHA a rank"
    source: p. 211
    steps:
      - {run: attack -a roc -t t, dice: [12, 2], expect: {damage: 5}}
      - {run: damage -t roc --damage 9, expect: {damage: 6}}
      - {run: roll @cha_score -a roc, expect: {total: 7}}
  - name: "sculpteur/choc: 1d6, and DEX 15 or prone"
    source: p. 211
    steps:
      - {run: power choc -a sculpteur5 -t t, dice: [3, 14]}
      - {run: game show t, expect: {hp: 87, conditions.0.name: renverse}}
  - name: "sculpteur/voyage-dans-la-pierre: 5 + CON rounds"
    source: p. 211-212
    steps:
      - {run: power voyage-dans-la-pierre -a sculpteur5}
      - {run: game show sculpteur5, expect: {conditions.dans-la-pierre.rounds: 6}}

  - name: "souffleur/tornade: FOR 10 + rank, or prone and immobilised"
    source: p. 212
    steps:
      - {run: "power tornade -a souffleur3 -t t,u", dice: [12, 13]}
      - {run: game show t, expect: {conditions.immobilise.rounds: 1, conditions.renverse.name: renverse}}
      - {run: game show u, expect: {conditions: []}}
  - name: "souffleur/orage: 10 rounds, and DR 5 against electricity"
    source: p. 212
    steps:
      - {run: power orage -a souffleur3}
      - {run: game show souffleur3, expect: {conditions.maitre-de-l-orage.rounds: 10}}
      - {run: damage -t souffleur3 --damage 9 --type electricite, expect: {damage: 4}}
  - name: "souffleur/eclair-d-orage: 2d6 + INT, once in a round"
    source: p. 212
    steps:
      - {run: power orage -a souffleur3}
      - {run: power eclair-d-orage -a souffleur3 -t t, dice: [9, 1, 2], expect: {damage: 7}}
      - {run: power eclair-d-orage -a souffleur3 -t t, error: true}
  - name: "souffleur/mur-de-vent: 10 DEF and DR 10 against shots"
    source: p. 212-213
    steps:
      - {run: power mur-de-vent -a souffleur5 -t ami}
      - {run: attack -a tueur -t ami -w harpon, dice: [19], expect: {def: 20, outcome: miss}}
      - {run: attack -a tueur -t ami -w harpon --bonus 1, dice: [19], expect: {damage: 9}}
      - {run: game show ami, expect: {conditions.derriere-le-mur-de-vent.rounds: 9}}
  - name: "souffleur/traversee-du-mur-de-vent: 2d6, and FOR 20"
    source: p. 213
    steps:
      - {run: power traversee-du-mur-de-vent -a souffleur5 -t t, dice: [3, 4, 19]}
      - {run: game show t, expect: {hp: 83, conditions.0.name: refoule}}
  - name: "souffleur/tempete: DR 10 against electricity"
    source: p. 213
    run: damage -t souffleur5 --damage 14 --type electricite
    expect: {damage: 4}

  - name: "brouilleur/furtif: +5 to hide"
    source: p. 214
    run: test -a brouilleur3 -s dex -u discretion
    dice: [2]
    expect: {total: 10}
  - name: "brouilleur/transparent: INT against 15 + INT to recall"
    source: p. 215
    steps:
      - {run: "power transparent -a brouilleur3 -t t,u", dice: [18, 16]}
      - {run: game show t, expect: {conditions.0.name: memoire-confuse}}
      - {run: game show u, expect: {conditions: []}}
  - name: "brouilleur/disparition: an attack ends it"
    source: p. 215
    steps:
      - {run: power disparition -a brouilleur3, dice: [2]}
      - {run: game show brouilleur3, expect: {conditions.0.name: disparu}}
      - {run: attack -a brouilleur3 -t t, dice: [2]}
      - {run: game show brouilleur3, expect: {conditions: []}}
  - name: "brouilleur/invisibilite-majeure: -5 to hit and to damage"
    source: p. 215
    steps:
      - {run: power invisibilite-majeure -a brouilleur5, dice: [2]}
      - {run: attack -a t -t brouilleur5 -w epee, dice: [18, 7], expect: {total: 13, damage: 2}}
  - name: "brouilleur/invisibilite-de-groupe: others vanish too"
    source: p. 215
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
  - name: "dominateur/suggestion: a dangerous one is 5 harder"
    source: p. 215
    steps:
      - {run: power suggestion -a dominateur3 -t t -u ordre-dangereux, dice: [10, 10], expect: {outcome: failure}}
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
      - {run: game show t, expect: {conditions.0.name: esprit-sonde}}

  - name: "suppresseur/nulle-zone: one round"
    source: p. 218
    steps:
      - {run: power nulle-zone -a suppresseur5 -t t}
      - {run: game show t, expect: {conditions.en-nulle-zone.rounds: 1}}
  - name: "suppresseur/resistance-du-suppresseur: opposed magic"
    source: p. 218
    run: power resistance-du-suppresseur -a suppresseur5 -t t
    dice: [10, 13]
    expect: {outcome: success}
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
    dice: [18, 1, 2]
    expect: {damage: 0}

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
