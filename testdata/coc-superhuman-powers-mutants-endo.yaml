# The endo-active mutants' paths, worked from the book. With no first path, no rank raises a score:
# FOR +2, DEX +3, CON +1, INT +4, PER +5, CHA +6; melee +2, ranged +3, magic +4; DEF 13 and initiative 16.
pack: coc-superhuman
sheets:
  t: {family: action, npc: true, level: 2, def: 12, hp_max: 90, stats: {CON: 18}}
  u: {family: action, npc: true, level: 2, def: 15, hp_max: 90, stats: {CON: 18, INT: 16}}
  ogre: {family: action, npc: true, level: 9, def: 12, hp_max: 90, stats: {FOR: 20, CON: 18}}
  tueur: {mods: {FOR: 0}, def: 10, hp_max: 9,
    attacks: {masse: {mod: 0, damage: 9, kind: melee, traits: [blunt]}, harpon: {mod: 0, damage: 19, kind: ranged}}}
  blinde: {family: action, hp_max: 60, stats: {DEX: 16, CON: 12}, paths: {densifieur: 4}}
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
  leviteur4: {family: action, hp_max: 60, paths: {leviteur: 4},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
  fondeur: {family: action, hp_max: 60, paths: {estompeur: 4, coureur: 4},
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
      # A miss, then a hit short of 15, leave the use unspent.
      - {run: attack -a cogneur5 -t t -u brutalisation, dice: [2]}
      - {run: attack -a cogneur5 -t t -u brutalisation, dice: [14, 1]}
      - {run: attack -a cogneur5 -t t -u brutalisation, dice: [15, 1, 1, 2, 3, 4, 9, 3]}
      - {run: game show t, expect: {hp: 70, conditions.etourdi.rounds: 3}}
      - {run: attack -a cogneur5 -t t -u brutalisation, error: true}

  - name: "coureur/sprinteur: 2 initiative for each rank"
    source: p. 200
    run: roll @init -a coureur3
    expect: {total: 22}
  - name: "coureur/sprinteur: +10 in a chase, for its speed"
    source: p. 45, 200
    run: chase -a coureur3 -t t --distance 50 --limit 100
    dice: [10, 10]
    expect: {events.0.value: 13}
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
        dice: [14, 1, 2, 3, 11, 12] # the last is the test to stay awake
        expect: {def: 16, damage: 8, dice.5.sides: 12}
      - {run: test -a blinde -s for, dice: [4], expect: {dice.0.sides: 12}}
  - name: "estompeur/arme-intangible: a DR that covers only some damage is passed too"
    source: p. 202
    run: attack -a estompeur5 -t morpheur5 -w epee -u arme-intangible
    dice: [14, 1, 2, 3, 15]
    expect: {damage: 8}
  - name: "estompeur/arme-intangible: an extra attack is an ordinary one"
    source: p. 202
    steps:
      - {run: "attack -a fondeur -t t -w epee -u arme-intangible,bolide-chanceux", dice: [8, 1, 2, 3, 15, 10, 4]}
      - {run: game show t, expect: {hp: 76}}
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
  - name: "leviteur/vol-rapide: +10 more in a chase"
    source: p. 45, 203
    run: chase -a leviteur4 -t t --distance 50 --limit 100
    dice: [10, 10]
    expect: {events.0.value: 23}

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
      - {run: power saut-mortel -a sauteur5 -t t, dice: [10, 1, 1, 1, 1, 2, 2, 2, 2, 10, 10]}
      - {run: game show t, expect: {hp: 78}}
      - {run: power saut-mortel -a sauteur5 -t t, error: true}
  - name: "sauteur/obstacle-mortel: a critical touch does not double the 8d6"
    source: p. 205
    steps:
      - {run: power saut-mortel -a sauteur5 -t t, dice: [20, 1, 1, 1, 1, 2, 2, 2, 2, 10, 10]}
      - {run: game show t, expect: {hp: 78}}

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
