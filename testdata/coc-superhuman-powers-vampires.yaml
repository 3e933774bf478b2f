# Vampires' paths, worked by hand from the book. Each path adds its rank to a score.
pack: coc-superhuman
sheets:
  bob: {family: action, level: 2, def: 12, init: 50, hp_max: 60, stats: {CON: 18}}
  vet: {family: action, level: 4, def: 12, hp_max: 60, stats: {CON: 18}}
  gun:
    {mods: {CON: 4}, def: 12, init: 40, hp_max: 60,
     attacks: {pistolet-lourd: {mod: 5, damage: 1d10}, sabre: {mod: 5, damage: 1d8+1, kind: melee}}}
  rage: {profile: vampire, level: 4, hp_max: 30, stats: {FOR: 9}, paths: {vampire: 2, rage-primordiale: 5}} # FOR 14
  vif: {profile: vampire, hp_max: 30, stats: {DEX: 9}, paths: {vampire: 2, malignite-d-outre-tombe: 5}} # DEX 14
  jeune: {profile: vampire, hp_max: 30, stats: {DEX: 10},
    paths: {vampire: 2, malignite-d-outre-tombe: 3, attrait-de-la-nuit: 2}}
  marbre: {profile: vampire, hp_max: 30, paths: {vampire: 1, resilience-sepulcrale: 5}}
  ancien: {profile: vampire, hp_max: 30, paths: {vampire: 4, resilience-sepulcrale: 4}}
  sage: {profile: vampire, hp_max: 30, stats: {INT: 9}, paths: {vampire: 1, sombre-savoir: 5}} # INT 14, magic 3
  bete: {profile: vampire, hp_max: 30, stats: {FOR: 14, PER: 9}, paths: {vampire: 2, esprit-farouche: 4}}
  fauve: {profile: vampire, hp_max: 30, stats: {PER: 9}, paths: {vampire: 1, esprit-farouche: 5}} # PER 14
  dandy: {profile: vampire, hp_max: 30, stats: {CHA: 9}, paths: {vampire: 1, attrait-de-la-nuit: 5}} # CHA 14
  psy: {profile: mutant-psycho, hp_max: 30, stats: {INT: 14}, paths: {psychogene: 3}} # magic 4
  loup: {like: loup} # FOR +1, DEF 11
cases:
  - name: "rage-primordiale/oeil-du-predateur: +5 to intimidate"
    source: p. 192
    steps:
      - {run: test -a rage -s cha --use intimidation, dice: [10], expect: {total: 15}}
  - name: "rage-primordiale/machoire-beante: a bite of 1d6 + FOR"
    source: p. 192
    steps:
      - {run: attack -a rage -w crocs -t bob, dice: [10, 5], expect: {damage: 7}}
  - name: "rage-primordiale/morsure-gratuite: on the d12, once a round"
    source: p. 192
    steps:
      - run: attack -a rage -w crocs -t bob --use morsure-gratuite
        dice: [10, 5]
        expect: {dice.0.sides: 12, damage: 7}
      - {run: attack -a rage -w crocs -t bob --use morsure-gratuite, error: no use}
  - name: "rage-primordiale/puissance-de-la-tombe: +5 and two dice for FOR"
    source: p. 192
    steps:
      - {run: test -a rage -s for, dice: [3, 10], expect: {total: 17}}
  - name: "rage-primordiale/furie-ecarlate: a round a level of +1d6, and +5 against minds"
    source: p. 192
    steps:
      - {run: power furie-ecarlate -a rage}
      - {run: game show rage, expect: {conditions.en-furie-ecarlate.rounds: 4}}
      - {run: attack -a rage -t bob, dice: [10, 3, 4], expect: {damage: 9}}
      - {run: test -a rage -s int --use mental --condition effraye, dice: [10], expect: {total: 15}}
  - name: "rage-primordiale/calmer-la-furie: CHA 15"
    source: p. 192
    steps:
      - {run: power furie-ecarlate -a rage}
      - {run: power calmer-la-furie -a rage, dice: [14], expect: {outcome: failure}}
      - {run: power calmer-la-furie -a rage, dice: [15]}
      - {run: game show rage, expect: {conditions: []}}
  - name: "rage-primordiale/eventrer: a d12, 2d6 more, and bleeding for 3 rounds"
    source: p. 192
    steps:
      - {run: attack -a rage -t bob --use eventrer, dice: [9, 1, 2, 3], expect: {dice.0.sides: 12, damage: 8}}
      - {run: game show bob, expect: {conditions.plaie-beante.rounds: 3}}

  - name: "malignite-d-outre-tombe/baigne-par-la-nuit: +5 in stealth, and PER 20 to be seen"
    source: p. 192
    steps:
      - {run: test -a jeune -s dex --use discretion, dice: [10], expect: {total: 19}}
      - {run: power baigne-par-la-nuit -a jeune -t bob, dice: [19], expect: {targets.0.saved: false}}
  - name: "malignite-d-outre-tombe/promptitude: the rank to DEX tests, initiative and DEF"
    source: p. 192
    steps:
      - {run: test -a jeune -s dex, dice: [10], expect: {total: 14}}
      - {run: game show jeune, expect: {init: 16, def: 14}}
  - name: "malignite-d-outre-tombe/vif-argent: a d20 and a d12, or three d12 at rank 5"
    source: p. 193
    steps:
      - run: attack -a jeune -t bob --use vif-argent
        dice: [15, 2, 11, 3]
        expect: {dice.0.sides: 20, dice.2.sides: 12}
      - run: attack -a vif -t vet --use vif-argent
        dice: [11, 1, 11, 2, 11, 3]
        expect: {dice.0.sides: 12, dice.4.sides: 12}
      - {run: game show vet, expect: {hp: 54}}
  - name: "malignite-d-outre-tombe/plus-rapide-que-la-mort: two dice for DEX"
    source: p. 193
    steps:
      - {run: test -a vif -s dex, dice: [3, 10], expect: {total: 17}}
  - name: "malignite-d-outre-tombe/mille-visages: INT 15 sees through it"
    source: p. 193
    steps:
      - run: "power mille-visages -a vif -t bob,vet"
        dice: [14, 15]
        expect: {targets.0.saved: false, targets.1.saved: true}

  - name: "vampire/creature-de-la-nuit: no limited action by day"
    source: p. 190
    steps:
      - {run: game set marbre conditions+=plein-jour}
      - {run: power corps-de-brume -a marbre, error: creature of the night}
  - name: "vampire/marcheur-diurne: limited actions by day"
    source: p. 192
    steps:
      - {run: game set ancien conditions+=plein-jour}
      - {run: power corps-de-brume -a ancien, dice: [], expect: {outcome: success}}

  - name: "resilience-sepulcrale/chair-morte: more DR, and none against silver"
    source: p. 193
    steps:
      - {run: damage -t marbre --damage 10, dice: [], expect: {damage: 4}}
      - {run: damage -t marbre --damage 10 --type argent, dice: [], expect: {damage: 10}}
  - name: "resilience-sepulcrale/peau-de-marbre: +2 DEF, and half of what DR leaves of a bullet"
    source: p. 193
    steps:
      - {run: game show marbre, expect: {def: 12}}
      - {run: damage -t marbre --damage 14 --firearm, dice: [], expect: {damage: 4}}
  - name: "resilience-sepulcrale/corps-de-brume: only fire hurts the mist"
    source: p. 194
    steps:
      - {run: power corps-de-brume -a marbre}
      - {run: damage -t marbre --damage 10, dice: [], expect: {damage: 0}}
      - {run: damage -t marbre --damage 5 --type feu, dice: [], expect: {damage: 5}}
      - {run: power corps-de-brume -a marbre --use fin}
      - {run: damage -t marbre --damage 10, dice: [], expect: {damage: 4}}

  - name: "sombre-savoir/sens-aceres: +5 to PER tests"
    source: p. 194
    steps:
      - {run: test -a sage -s per, dice: [10], expect: {total: 15}}
  - name: "sombre-savoir/sens-accru: two dice for the chosen sense"
    source: p. 194
    steps:
      - {run: power sens-accru -a sage, dice: [3]}
      - {run: test -a sage -s per --use sens, dice: [3, 10], expect: {total: 15}}
  - name: "sombre-savoir/sens-sature: CON 15, or one action"
    source: p. 194
    steps:
      - {run: game set sage conditions+=aux-sens-accrus}
      - {run: power sens-sature -a sage, dice: [14]}
      - {run: game show sage, expect: {conditions.ralenti.rounds: 1}}
  - name: "sombre-savoir/regard-de-l-ame: CHA against 10 + INT"
    source: p. 194
    steps:
      - {run: power regard-de-l-ame -a sage -t bob, dice: [12], expect: {targets.0.saved: true}}
      - {run: power regard-de-l-ame -a sage -t vet, dice: [11], expect: {targets.0.saved: false}}
  - name: "sombre-savoir/vraie-nature: INT 20"
    source: p. 194
    steps:
      - {run: power vraie-nature -a sage -t bob, dice: [17, 3], expect: {outcome: failure}}
      - {run: power vraie-nature -a sage -t bob, dice: [18, 3], expect: {outcome: success}}
  - name: "sombre-savoir/enterrement-psychique: 4d6 + INT, temporary, or half on CHA 12 + INT"
    source: p. 194
    steps:
      - run: power enterrement-psychique -a sage -t bob
        dice: [9, 1, 2, 3, 4, 13]
        expect: {damage: 12, targets.0.hp: 60}
      - {run: power enterrement-psychique -a sage -t vet, dice: [9, 1, 2, 3, 4, 14], expect: {damage: 6}}
  - name: "sombre-savoir/vieux-comme-le-temps: two dice for INT, which opposes a mental attack"
    source: p. 194
    steps:
      - {run: test -a sage -s int, dice: [3, 10], expect: {total: 12}}
      - {run: power attaque-mentale -a psy -t sage, dice: [11, 3, 15], expect: {damage: 0}}

  - name: "esprit-farouche/maitre-du-troupeau: CHA against the animal's FOR"
    source: p. 194
    steps:
      - {run: power maitre-du-troupeau -a bete -t loup, dice: [11], expect: {outcome: failure}}
      - {run: power maitre-du-troupeau -a bete -t loup, dice: [12], expect: {outcome: success}}
  - name: "esprit-farouche/bete-monstrueuse: a blood point gives +2"
    source: p. 195
    steps:
      - {run: game set bete sang=1}
      - {run: power bete-monstrueuse -a bete -t gun}
      - {run: game show bete, expect: {sang: 0}}
      - {run: attack -a gun -w sabre -t bob, dice: [10, 3], expect: {total: 17, damage: 6}}
      - {run: attack -a bob -t gun, dice: [2], expect: {def: 14}}
  - name: "esprit-farouche/forme-de-la-bete: DEF 18, and a bite of 2d6 + 5"
    source: p. 195
    steps:
      - {run: power forme-de-la-bete -a bete}
      - {run: attack -a gun -w sabre -t bete, dice: [2], expect: {def: 18}}
      - {run: attack -a bete -t bob, dice: [10, 2, 3], expect: {damage: 10}}
      - {run: attack -a bete -w crocs -t bob, dice: [10, 2, 3], expect: {damage: 10}}
  - name: "esprit-farouche/je-suis-la-bete: two dice for PER, and +2 to DEF and initiative"
    source: p. 195
    steps:
      - {run: test -a fauve -s per, dice: [3, 10], expect: {total: 12}}
      - {run: game show fauve, expect: {def: 12, init: 12}}

  - name: "attrait-de-la-nuit/le-fouet-de-la-langue: CHA against 10 + CHA, with +5 against death"
    source: p. 195
    steps:
      - {run: power le-fouet-de-la-langue -a jeune -t bob, dice: [11, 10], expect: {targets.0.saved: false}}
      - run: power le-fouet-de-la-langue -a jeune -t vet --use suicidaire
        dice: [11, 6]
        expect: {targets.0.saved: true}
  - name: "attrait-de-la-nuit/de-velours-est-ma-voix: +5 to CHA tests, and a false friendship"
    source: p. 195
    steps:
      - {run: test -a jeune -s cha, dice: [10], expect: {total: 16}}
      - {run: power de-velours-est-ma-voix -a jeune -t bob, dice: [11], expect: {targets.0.saved: true}}
      - {run: power de-velours-est-ma-voix -a jeune -t bob, dice: [10], expect: {targets.0.saved: false}}
  - name: "attrait-de-la-nuit/attraction-irresistible: CHA against 15 + CHA at rank 5"
    source: p. 195
    steps:
      - run: "power attraction-irresistible -a dandy -t bob,vet"
        dice: [16, 17]
        expect: {targets.0.saved: false, targets.1.saved: true}
  - name: "attrait-de-la-nuit/la-nuit-incarnee: DEF 20, or 12 on the ground, and no attack"
    source: p. 195
    steps:
      - {run: power la-nuit-incarnee -a dandy}
      - {run: attack -a gun -w sabre -t dandy, dice: [2], expect: {def: 20}}
      - {run: attack -a gun -w sabre -t dandy --vs-use au-sol, dice: [2], expect: {def: 12}}
      - {run: attack -a dandy -t bob, error: as a bat}
      - {run: power la-nuit-incarnee -a dandy --use fin}
      - {run: game show dandy, expect: {conditions: []}}
  - name: "attrait-de-la-nuit/emprise-sur-les-vivants: two dice for CHA"
    source: p. 195
    steps:
      - {run: test -a dandy -s cha, dice: [3, 10], expect: {total: 17}}
  - name: "sombre-savoir/regard-de-l-ame: whoever resists is safe for 24 hours"
    source: p. 194
    steps:
      - {run: power regard-de-l-ame -a sage -t bob, dice: [12], expect: {targets.0.saved: true}}
      - {run: power regard-de-l-ame -a sage -t bob, dice: []}
      - {run: game show bob, expect: {conditions.0.name: ferme-au-regard}}
  - name: "rage-primordiale/furie-ecarlate: +5 against another vampire's mind, and no false friendship"
    source: p. 192
    steps:
      - {run: power furie-ecarlate -a rage}
      - {run: power regard-de-l-ame -a sage -t rage, dice: [7], expect: {targets.0.saved: true}}
      - {run: power attraction-irresistible -a dandy -t rage, dice: [12], expect: {targets.0.saved: true}}
      - {run: power de-velours-est-ma-voix -a dandy -t rage, dice: ["..."], expect: {changes: []}}
  - name: "resilience-sepulcrale/enfouissement: no mind reaches it, and it cannot attack"
    source: p. 194
    steps:
      - {run: power enfouissement -a marbre}
      - {run: damage -t marbre --damage 20 --type mental, expect: {damage: 0}}
      - {run: attack -a marbre -t bob, error: true}
      - {run: power enfouissement -a marbre --use fin}
      - {run: game show marbre, expect: {conditions: []}}
  - name: "attrait-de-la-nuit/la-nuit-incarnee: a bat has no limited power"
    source: p. 195
    steps:
      - {run: power la-nuit-incarnee -a dandy}
      - {run: power attraction-irresistible -a dandy -t bob, error: true}
      - {run: power la-nuit-incarnee -a dandy --use fin}
      - {run: power attraction-irresistible -a dandy -t bob, dice: [16, "..."], expect: {targets.0.saved: false}}
