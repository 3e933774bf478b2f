# The exo-active mutants' paths, worked from the book. With no first path, no rank raises a score:
# FOR +2, DEX +3, CON +1, INT +4, PER +5, CHA +6; melee +2, ranged +3, magic +4; DEF 13 and initiative 16.
pack: coc-superhuman
sheets:
  t: {family: action, npc: true, level: 2, def: 12, hp_max: 90, stats: {CON: 18}}
  u: {family: action, npc: true, level: 2, def: 15, hp_max: 90, stats: {CON: 18, INT: 16}}
  ogre: {family: action, npc: true, level: 9, def: 12, hp_max: 90, stats: {FOR: 20, CON: 18}}
  tueur: {mods: {FOR: 0}, def: 10, hp_max: 9,
    attacks: {masse: {mod: 0, damage: 9, kind: melee, traits: [blunt]}, harpon: {mod: 0, damage: 19, kind: ranged}}}
  ami: {family: action, hp_max: 40, stats: {CON: 18}}
  per: {profile: mutant-exo, stats: {DEX: 12, PER: 13}, paths: {exogene: 3, bloqueur: 3},
    abilities: medium-champ-de-force}
  roc: {family: action, hp_max: 60, stats: {CHA: 10}, paths: {sculpteur: 3}, abilities: pierre-permanente}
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
  souffleur4: {family: action, hp_max: 60, paths: {souffleur: 4},
    stats: {FOR: 14, DEX: 16, CON: 12, INT: 18, PER: 20, CHA: 22}}
cases:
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
  - name: "givreur/zone-glaciale: another freezer makes no test"
    source: p. 208
    steps:
      - {run: "power zone-glaciale -a givreur3 -t givreur5,t", dice: [2, 3]}
      - {run: game show givreur5, expect: {conditions: []}}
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
  - name: "incendieur/pyromorphose: +20 in a chase, for flight and speed"
    source: p. 45, 210
    steps:
      - {run: power pyromorphose -a incendieur5, dice: [3]}
      - {run: chase -a incendieur5 -t t --distance 50 --limit 100, dice: [10, 10], expect: {events.0.value: 23}}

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
  - name: "souffleur/orage: it takes limited actions, but its DR does not"
    source: p. 212
    steps:
      - {run: game set souffleur3 conditions+=ralenti}
      - {run: power orage -a souffleur3, error: true}
      - {run: damage -t souffleur3 --damage 9 --type electricite, expect: {damage: 4}}
  - name: "souffleur/eclair-d-orage: 2d6 + INT, once in a round"
    source: p. 212
    steps:
      - {run: power orage -a souffleur3}
      - {run: power eclair-d-orage -a souffleur3 -t t, dice: [9, 1, 2], expect: {damage: 7}}
      - {run: power eclair-d-orage -a souffleur3 -t t, error: true}
  - name: "souffleur/mur-de-vent: 10 DEF and DR 10 against shots"
    source: p. 212
    steps:
      - {run: power mur-de-vent -a souffleur5 -t ami}
      - {run: attack -a tueur -t ami -w harpon, dice: [19], expect: {def: 20, outcome: miss}}
      - {run: attack -a tueur -t ami -w harpon --bonus 1, dice: [19], expect: {damage: 9}}
      - {run: game show ami, expect: {conditions.derriere-le-mur-de-vent.rounds: 9}}
  - name: "souffleur/traversee-du-mur-de-vent: 2d6, and FOR 20"
    source: p. 212
    steps:
      - {run: power traversee-du-mur-de-vent -a souffleur5 -t t, dice: [3, 4, 19]}
      - {run: game show t, expect: {hp: 83, conditions.0.name: refoule}}
  - name: "souffleur/tempete: DR 10 against electricity"
    source: p. 212
    run: damage -t souffleur5 --damage 14 --type electricite
    expect: {damage: 4}
  - name: "souffleur/vol-du-souffleur: outdoors, +10 in a chase at rank 4 and +20 at rank 5"
    source: p. 45, 212
    steps:
      - run: chase -a souffleur4 -t t -u plein-air --distance 50 --limit 100
        dice: [10, 10]
        expect: {events.0.value: 13}
      - run: chase -a souffleur5 -t u -u plein-air --distance 50 --limit 100
        dice: [10, 10]
        expect: {events.0.value: 23}
