# The mage's, the shaman's and the prestige spells, worked by hand from the book. A minute is 6 rounds.
pack: coc-cyberpunk
sheets:
  mage: # INT +2, CHA +1, magic 4, mana 11
    profile: mage
    level: 9
    base_attack: {magic: 3}
    hp_max: 30
    init: 40 # so that the next turn is foe's
    stats: {INT: 14, CHA: 12}
    paths: {mage-combat: 5, mage-mentale: 4, magie-tactique: 5, magie-pratique: 5, magie-toxique: 5, mage-drain: 5}
  seer: {profile: mage, level: 9, base_attack: {magic: 3}, stats: {INT: 14, CHA: 12}, paths: {mage-mana: 5}} # 22 HP
  stunner: {profile: mage, level: 9, base_attack: {magic: 3}, stats: {INT: 14, CHA: 12},
    paths: {mage-mana: 5, monde-astral: 1}}
  druid: {profile: chaman, level: 9, stats: {CHA: 14}, paths: {chaman-gaia: 5, monde-astral: 1}}
  shaman: # CHA +2, PER +1, magic 4, mana 11
    profile: chaman
    level: 9
    base_attack: {magic: 2}
    stats: {PER: 12, CHA: 14}
    hp_max: 30
    paths: {chaman-gaia: 5, chaman-guerisseur: 5, magie-naturelle: 5, magie-tactique: 1}
  totem: {profile: chaman, level: 9, base_attack: {magic: 2}, stats: {CHA: 14}, paths: {chaman-esprits: 5}}
  astral: {profile: chaman, level: 9, base_attack: {magic: 2}, stats: {PER: 12, CHA: 14}, paths: {monde-astral: 5}}
  foe: {family: action, npc: true, level: 2, base_attack: {magic: 0}, def: 12, init: 30, hp_max: 20, stats: {CON: 16}}
  foe2: {family: action, npc: true, level: 5, base_attack: {magic: 0}, def: 12, hp_max: 20, stats: {CON: 16}}
cases:

  # Battle magic
  - name: "mage-combat/mana-blast: a hit deals 2d6 + INT, which do not explode"
    source: p. 257
    steps:
      - {run: power mana-blast -a mage -t foe, dice: [8, 6, 3], expect: {total: 12, damage: 11}}
      - {run: game show mage, expect: {mana: 10}}
  - name: "mage-combat/mana-blast: a miss still deals 1d6"
    source: p. 257
    steps:
      - {run: power mana-blast -a mage -t foe, dice: [7, 6], expect: {outcome: failure, damage: 6}}
  - name: "mage-combat/mana-blast-elementaire: a fire elemental ignores fire, and not cold"
    source: p. 257
    steps:
      - {run: game add elementaire-de-feu}
      - {run: power mana-blast-elementaire -a mage -t elementaire-de-feu-1, dice: [12, 1, 1], expect: {damage: 0}}
      - run: power mana-blast-elementaire -a mage -t elementaire-de-feu-1 --use froid
        dice: [12, 1, 1, "..."]
        expect: {damage: 4}
  - name: "mage-combat/mana-blast-de-zone: DEX 15 halves it, and it costs 3"
    source: p. 257
    steps:
      - run: "power mana-blast-de-zone -a mage -t foe,foe2"
        dice: [6, 2, 14, 15]
        expect: {targets.foe.damage: 10, targets.foe2.damage: 5}
      - {run: game show mage, expect: {mana: 8}}
  - name: "mage-combat/magnetisme-du-mage: +2 DEF, and half of a bullet"
    source: p. 257
    steps:
      - {run: power magnetisme -a mage, dice: [3]}
      - {run: game show mage, expect: {mana: 9, conditions: [{name: magnetise, rounds: 5}]}}
      - {run: attack -a foe -t mage -w pistolet-moyen, dice: [12, 6], expect: {def: 12, damage: 3}}
  - name: "mage-combat/invisibilite-du-mage: nobody attacks the mage, until the mage attacks"
    source: p. 257
    steps:
      - {run: power invisibilite -a mage, dice: [1]}
      - {run: game show mage, expect: {mana: 8, conditions: [{name: rendu-invisible, rounds: 18}]}}
      - {run: attack -a foe -t mage -w pistolet-moyen, error: cannot be a target}
      - {run: attack -a mage -t foe -w poignard, dice: [5]}
      - {run: game show mage, expect: {conditions: []}}
  - name: "mage-combat/vol-du-mage: 1d6 + INT minutes"
    source: p. 257
    steps:
      - {run: power vol -a mage, dice: [2]}
      - {run: game show mage, expect: {mana: 7, conditions: [{name: vol-de-mage, rounds: 24}]}}
  - name: "mage-combat/invocation-d-un-elementaire: its figures follow the mage's level"
    source: p. 257
    steps:
      - {run: power invocation-d-un-elementaire -a mage, dice: [3]}
      - {run: game show elementaire-1, expect: {hp: 27, def: 16, init: 19}}
      - {run: attack -a elementaire-1 -t foe, dice: [3, 2, 3], expect: {total: 12, damage: 7}}
      - run: attack -a foe -t elementaire-1 -w pistolet-mitrailleur-lourd --strength 16
        dice: [16, 7, 5]
        expect: {damage: 2}

  # Mind magic
  - name: "mage-mentale/injonction-du-mage: opposed magic"
    source: p. 258
    steps:
      - {run: power injonction -a mage -t foe, dice: [10, 13], expect: {outcome: success, total: 14}}
      - {run: game show foe, expect: {conditions.0.name: aux-ordres-du-mage}}
  - name: "mage-mentale/sommeil-du-mage: a total of 10 covers 20 hit points, and 9 does not"
    source: p. 258
    steps:
      - {run: power sommeil -a mage -t foe, dice: [5]}
      - {run: game show foe, expect: {conditions: []}}
      - {run: power sommeil -a mage -t foe, dice: [6, 2]}
      - {run: game show foe, expect: {conditions: [{name: sommeil-de-mage, rounds: 24}]}}
  - name: "mage-mentale/mirage-du-mage: 5 + INT minutes"
    source: p. 258
    steps:
      - {run: power mirage -a mage}
      - {run: game show mage, expect: {mana: 8, conditions: [{name: mirage-en-cours, rounds: 42}]}}
  - name: "mage-mentale/mirage-du-mage: as many rounds if it moves"
    source: p. 258
    steps:
      - {run: power mirage -a mage --use anime}
      - {run: game show mage, expect: {conditions: [{name: mirage-en-cours, rounds: 7}]}}
  - name: "mage-mentale/imitation-du-mage: damage ends it"
    source: p. 259
    steps:
      - {run: power imitation -a mage}
      - {run: game show mage, expect: {mana: 7, conditions: [{name: traits-empruntes, rounds: 42}]}}
      - {run: attack -a foe -t mage -w poignard, dice: [15, 2]}
      - {run: game show mage, expect: {conditions: []}}
  - name: "mage-mentale/maitrise-interieure: +2 INT and CHA, and the best of two"
    source: p. 259
    sheets:
      a: {profile: mage, level: 9, paths: {mage-mentale: 5}}
    steps:
      - {run: test -a a -s int, dice: [3, 12], expect: {total: 13}}
      - {run: test -a a -s cha, dice: [12, 3], expect: {total: 13}}

  # Mana
  - name: "mage-mana/sixieme-sens-du-mage: the rank to DEF and initiative, and twice against surprise"
    source: p. 259
    steps:
      - {run: game show seer, expect: {def: 15, init: 15}}
      - {run: surprise -a seer --vs 0, dice: [5], expect: {total: 15}}
  - name: "mage-mana/perception-astrale: it finds the invisible"
    source: p. 259
    steps:
      - {run: power invisibilite -a mage, dice: [1]}
      - {run: power perception-astrale -a seer}
      - {run: attack -a seer -t mage -w poignard, dice: [15, 3], expect: {damage: 3}}
  - name: "mage-mana/recuperation: the rank in mana, once a fight"
    source: p. 259
    steps:
      - {run: game set seer mana=1}
      - {run: power recuperation -a seer}
      - {run: game show seer, expect: {mana: 6, recuperation: 0}}
  - name: "mage-mana/projection-astrale: 1d6 + CHA rounds, for 4 mana"
    source: p. 259
    steps:
      - {run: power projection-astrale -a seer, dice: [3]}
      - {run: game show seer, expect: {mana: 7, conditions: [{name: hors-du-corps, rounds: 4}]}}
  - name: "mage-mana/flot-de-magie: 1d6 on top of full mana"
    source: p. 259
    steps:
      - {run: power flot-de-magie -a seer, dice: [6]}
      - {run: game show seer, expect: {mana: 17}}
  - name: "mage-mana/sort-rapide: 1 more mana"
    source: p. 259
    steps:
      - {run: power projection-astrale -a seer --use sort-rapide, dice: [3]}
      - {run: game show seer, expect: {mana: 6}}
  - name: "mage-mana/sort-eclair: 2 more mana"
    source: p. 259
    steps:
      - {run: power projection-astrale -a seer --use sort-eclair, dice: [3]}
      - {run: game show seer, expect: {mana: 5}}
  - name: "mage-mana/mana-choc: temporary damage, then CON against 10 + INT"
    source: p. 283
    steps:
      - {run: power mana-choc -a stunner -t foe, dice: [12, 4, 8], expect: {total: 16, outcome: success}}
      - {run: game show foe, expect: {temporary: 6, conditions.0.name: choque-par-la-mana}}
      - {run: test -a foe -s dex, dice: [10], expect: {total: 8}}
  - name: "mage-mana/mana-choc-de-zone: one roll for all, at 3 mana"
    source: p. 283
    steps:
      - {run: "power mana-choc-de-zone -a stunner -t foe,foe2", dice: [12, 4, 9, 9]}
      - {run: game show foe2, expect: {temporary: 6, conditions: []}}
      - {run: game show stunner, expect: {mana: 8}}
  - name: "mage-mana/barriere-de-mana: 5 + INT rounds"
    source: p. 284
    steps:
      - {run: power barriere-de-mana -a stunner}
      - {run: game show stunner, expect: {mana: 7, conditions: [{name: barriere-dressee, rounds: 7}]}}

  # Spirits
  - name: "chaman-esprits/gris-gris-et-talismans: the rank to DEF and initiative"
    source: p. 259
    steps:
      - {run: game show totem, expect: {def: 15, init: 15}}
  - name: "chaman-esprits/totem: +1 to the magic attack"
    source: p. 259
    steps:
      - {run: game show totem, expect: {magic: 5}}
  - name: "the bear gives +5 to intimidate, and then +2 FOR with the best of two"
    source: p. 259
    sheets:
      a: {profile: chaman, level: 6, paths: {chaman-esprits: 4}, abilities: [totem-ours, totem-superieur-ours]}
    steps:
      - {run: test -a a -s cha --use intimidation, dice: [10], expect: {total: 15}}
      - {run: test -a a -s for, dice: [4, 10], expect: {total: 11}}
  - name: "chaman-esprits/karma: the rank on a d20 or on damage, for no mana"
    source: p. 259
    steps:
      - {run: test -a totem -s for --use karma, dice: [10], expect: {total: 15}}
      - {run: attack -a totem -t foe -w poignard --use karma-dm, dice: [15, 2], expect: {damage: 7}}
      - {run: game show totem, expect: {mana: 11}}
  - name: "chaman-esprits/karma-immediat: at once, for 1 mana"
    source: p. 259
    steps:
      - {run: test -a totem -s for --use karma-immediat, dice: [10], expect: {total: 15}}
      - {run: game show totem, expect: {mana: 10}}
  - name: "chaman-esprits/karma-tardif: after the die, for 2 mana"
    source: p. 259
    steps:
      - {run: test -a totem -s for --use karma-tardif, dice: [10], expect: {total: 15}}
      - {run: game show totem, expect: {mana: 9}}
  - name: "chaman-esprits/incarnation-du-totem: +5 to DEF, melee and physical tests"
    source: p. 259
    steps:
      - {run: power incarnation-du-totem -a totem, dice: [1]}
      - {run: game show totem, expect: {mana: 6, conditions: [{name: totem-incarne, rounds: 18}]}}
      - {run: attack -a foe -t totem -w poignard, dice: [5], expect: {def: 20}}
      - {run: attack -a totem -t foe -w poignard, dice: [5], expect: {total: 11}}
      - {run: test -a totem -s per, dice: [10], expect: {total: 15}}
      - {run: test -a totem -s int, dice: [10], expect: {total: 10}}

  # Gaia
  - name: "chaman-gaia/vitalite-de-la-nature: CHA to hit points, PER to initiative, +5 to survive"
    source: p. 260
    sheets:
      a: {profile: chaman, stats: {PER: 12, CHA: 14}, paths: {chaman-gaia: 1}}
    steps:
      - {run: game show a, expect: {hp_max: 10, init: 11}}
      - {run: test -a a -s con --use survie, dice: [10], expect: {total: 15}}
  - name: "chaman-gaia/empathie-animale: CHA against 15"
    source: p. 260
    steps:
      - {run: power empathie-animale -a shaman, dice: [13], expect: {total: 15, outcome: success}}
      - {run: power empathie-animale -a shaman, dice: [12], expect: {outcome: failure}}
  - name: "chaman-gaia/perception-astrale-de-gaia: it costs no mana"
    source: p. 260
    steps:
      - {run: power perception-astrale-de-gaia -a shaman}
      - {run: game show shaman, expect: {mana: 11, conditions.0.name: en-perception-astrale}}
  - name: "chaman-gaia/combattre-la-corruption: PER against guns, and CHA against spirits"
    source: p. 260
    steps:
      - {run: attack -a foe -t shaman -w pistolet-moyen, dice: [5], expect: {def: 11}}
      - {run: attack -a foe -t shaman -w poignard, dice: [5], expect: {def: 10}}
      - {run: attack -a shaman -t foe -w poignard --use esprits, dice: [10, 3], expect: {total: 13, damage: 5}}
  - name: "chaman-gaia/projection-astrale-de-gaia: it costs only 1 mana"
    source: p. 261
    steps:
      - {run: power projection-astrale-de-gaia -a shaman, dice: [3]}
      - {run: game show shaman, expect: {mana: 10, conditions: [{name: hors-du-corps, rounds: 5}]}}
  - name: "chaman-gaia/adaptation-naturelle: half of fire, and nothing of poison"
    source: p. 284
    steps:
      - {run: power adaptation-naturelle -a druid}
      - {run: game show druid, expect: {mana: 8, conditions: [{name: adapte-aux-elements, rounds: 7}]}}
      - {run: attack -a foe -t druid --damage 1d10 --type feu, dice: [15, 8], expect: {damage: 4}}
      - {run: attack -a foe -t druid --damage 1d10 --type poison, dice: [15, "..."], expect: {damage: 0}}
  - name: "chaman-gaia/invocation-d-un-esprit-de-la-nature: its figures follow the shaman's level"
    source: p. 284
    steps:
      - {run: power invocation-d-un-esprit-de-la-nature -a druid, dice: [3]}
      - {run: game show esprit-de-la-nature-1, expect: {hp: 27, def: 16, init: 29}}
      - {run: attack -a esprit-de-la-nature-1 -t foe, dice: [3, 4], expect: {total: 12, damage: 6}}

  # Healing
  - name: "chaman-guerisseur/soins: 1d8 + CHA"
    source: p. 261
    steps:
      - {run: game set foe hp=5}
      - {run: power soins -a shaman -t foe, dice: [8], expect: {regained: 10}}
      - {run: game show shaman, expect: {mana: 10}}
  - name: "chaman-guerisseur/delivrance-du-chaman: it lifts a curse"
    source: p. 261
    steps:
      - {run: game set foe conditions+=malediction}
      - {run: power delivrance -a shaman -t foe}
      - {run: game show foe, expect: {conditions: []}}
  - name: "chaman-guerisseur/soins-groupes: one roll for all, once a fight"
    source: p. 261
    steps:
      - {run: game set foe hp=5}
      - {run: game set shaman hp=5}
      - run: "power soins-groupes -a shaman -t foe,shaman"
        dice: [4]
        expect: {targets.foe.hp: 11, targets.shaman.hp: 11}
      - {run: game show shaman, expect: {mana: 8, soins-groupes: 0}}
  - name: "chaman-guerisseur/protection-des-esprits: +2 DEF for the shaman and an ally"
    source: p. 261
    steps:
      - {run: power protection-des-esprits -a shaman -t mage}
      - {run: attack -a foe -t mage -w poignard, dice: [5], expect: {def: 12}}
      - {run: attack -a foe -t shaman -w poignard, dice: [5], expect: {def: 12}}
      - {run: game add elementaire}
      - {run: attack -a elementaire-1 -t mage, dice: [15, 3, 5], expect: {damage: 4}}
  - name: "chaman-guerisseur/guerison-du-chaman: every hit point, once a day for each patient"
    source: p. 261
    steps:
      - {run: game set foe hp=5}
      - {run: power guerison -a shaman -t foe, expect: {regained: 15}}
      - {run: game set foe hp=5}
      - {run: power guerison -a shaman -t foe, expect: {regained: 0}}

  # The astral world
  - name: "monde-astral/empathie-astrale: +5 to notice an illusion"
    source: p. 281
    steps:
      - {run: test -a astral -s per --use illusion, dice: [10], expect: {total: 16}}
  - name: "monde-astral/perception-astrale-du-monde-astral: 5 + CHA rounds, for 2 mana"
    source: p. 281
    steps:
      - {run: power perception-astrale-du-monde-astral -a astral}
      - {run: game show astral, expect: {mana: 9, conditions: [{name: en-perception-astrale, rounds: 7}]}}
  - name: "monde-astral/double-vue: +5 against an ambush, only while the spell lasts"
    source: p. 281
    steps:
      - {run: surprise -a astral --vs 0, dice: [18], expect: {total: 19}}
      - {run: power perception-astrale-du-monde-astral -a astral}
      - {run: surprise -a astral --vs 0, dice: [18], expect: {total: 24}}
  - name: "monde-astral/analyse-astrale: PER from 10, in astral sight only"
    source: p. 281
    steps:
      - {run: power analyse-astrale -a astral, error: true}
      - {run: power perception-astrale-du-monde-astral -a astral}
      - {run: power analyse-astrale -a astral, dice: [9], expect: {total: 10, outcome: success}}
  - name: "monde-astral/projection-astrale-du-monde-astral: CHA stands for FOR, and PER for DEX"
    source: p. 283
    steps:
      - {run: power projection-astrale-du-monde-astral -a astral, dice: [2]}
      - {run: game show astral, expect: {mana: 7, conditions: [{name: en-forme-astrale, rounds: 4}]}}
      - {run: test -a astral -s for, dice: [10], expect: {total: 12}}
      - {run: test -a astral -s dex, dice: [10], expect: {total: 11}}
  - name: "monde-astral/maitrise-astrale: 1d4 + CHA in the astral"
    source: p. 283
    steps:
      - {run: power projection-astrale-du-monde-astral -a astral, dice: [2]}
      - {run: attack -a astral -t foe, dice: [15, 3], expect: {damage: 5}}
      - {run: game show foe, expect: {hp: 15}}

  # Drain
  - name: "a mage pays 1d4 hit points for each missing point"
    source: p. 257
    steps:
      - {run: game set seer mana=2}
      - {run: power projection-astrale -a seer, dice: [3, 4, 1], expect: {hp_lost: 5}}
      - {run: game show seer, expect: {mana: 0, hp: 17}}
  - name: "a drain may take the last hit point, and the spell is still cast"
    source: p. 257
    steps:
      - {run: game set seer mana=3 hp=2}
      - {run: power projection-astrale -a seer, dice: [3, 4], expect: {hp_lost: 2}}
      - {run: game show seer, expect: {hp: 0, conditions.0.name: hors-du-corps}}
  - name: "a shaman who is short pays in cash, or not at all"
    source: p. 255
    steps:
      - {run: game set shaman mana=1}
      - {run: power guerison -a shaman, error: 4 mana short}
      - {run: power guerison -a shaman --cash 4}
      - {run: game show shaman, expect: {mana: 0, luck: 1}}
  - name: "cash cannot pass the cost"
    source: p. 255
    steps:
      - {run: power soins -a shaman --cash 2, error: more than the cost}
  - name: "the list holds what a drain can pay"
    source: p. 257
    steps:
      - {run: game set seer mana=0}
      - {run: game set shaman mana=0}
      - {run: power -a seer, expect: {powers.projection-astrale.usable: true}}
      - {run: power -a shaman, expect: {powers.soins.usable: false}}
  - name: "an advanced drain explodes, and has as many dice as the best rank in spells"
    source: p. 284
    sheets:
      a: {profile: mage, hp_max: 30, paths: {mage-combat: 1, mage-drain: 2, danger: 3}}
      b: {family: action}
    steps:
      - {run: game set a mana=0}
      - {run: power mana-blast -a a -t b --set drain.advanced=true, dice: [2, 3, 4, 4, 1, 4, 2], expect: {hp_lost: 6}}
      - {run: power mana-blast -a a -t b --use magie-puissante --set drain.advanced=true, error: needs that rank}
  - name: "mana from a prestige path follows the level for an adept, and the rank for others"
    source: p. 255
    sheets:
      a: {profile: adepte, level: 6, stats: {CHA: 12}, paths: {mage-combat: 1}}
      b: {profile: fixer, level: 6, stats: {CHA: 12}, paths: {mage-combat: 2, magie-pratique: 1}}
    steps:
      - {run: game show a, expect: {mana: 5}}
      - {run: game show b, expect: {mana: 3}}
  - name: "mage-drain/resistant-au-drain: the worse of the dice is rolled again"
    source: p. 285
    steps:
      - {run: game set mage mana=0}
      - {run: power magnetisme -a mage, dice: [3, 4, 2, 1], expect: {hp_lost: 3}}
  - name: "mage-drain/magie-puissante: +1d6 for 1 more mana"
    source: p. 285
    steps:
      - {run: power mana-blast -a mage -t foe --use magie-puissante, dice: [8, 1, 2, 6], expect: {damage: 11}}
      - {run: game show mage, expect: {mana: 9}}
  - name: "mage-drain/maitrise-du-drain: a d8 buys 2 mana"
    source: p. 285
    steps:
      - {run: game set mage mana=1}
      - {run: power invisibilite -a mage --use maitrise-du-drain, dice: [1, 7, 5], expect: {hp_lost: 5}}
      - {run: game show mage, expect: {mana: 0}}
  - name: "mage-drain/tempete-de-mana: +2d6 for 2 more mana, which a drain can pay"
    source: p. 286
    steps:
      - {run: game set mage mana=2}
      - run: power mana-blast -a mage -t foe --use tempete-de-mana
        dice: [8, 1, 2, 6, 1, 3, 4]
        expect: {damage: 12, hp_lost: 3}
  - name: "mage-drain/expertise-du-drain: a d12 buys 3 mana"
    source: p. 286
    steps:
      - {run: game set mage mana=0}
      - {run: power invisibilite -a mage --use expertise-du-drain, dice: [1, 12, 9], expect: {hp_lost: 9}}
  - name: "mage-drain/drain-total: a first serious wound buys back all mana"
    source: p. 286
    steps:
      - {run: game set mage mana=0}
      - {run: power drain-total -a mage}
      - {run: game show mage, expect: {mana: 11, wounded: true}}

  # Tactical magic
  - name: "magie-tactique/arme-magique: a shaman's lasts 5 + CHA minutes, and passes a spirit's DR"
    source: p. 286
    steps:
      - {run: game add elementaire}
      - {run: power arme-magique -a shaman -t foe}
      - {run: game show foe, expect: {conditions: [{name: arme-enchantee, rounds: 42}]}}
      - {run: attack -a foe -t elementaire-1 -w poignard, dice: [17, 2], expect: {damage: 2}}
      - {run: attack -a foe -t elementaire-1 -w poignard, dice: [17, 1, 1], expect: {damage: 1}}
  - name: "magie-tactique/immobilisation: a victim of half the caster's level tests FOR 12"
    source: p. 286
    sheets:
      mage: {profile: mage, level: 9, init: 40, stats: {INT: 14}, paths: {magie-tactique: 2}}
      foe2: {family: action, level: 5}
    steps:
      - {run: power immobilisation -a mage -t foe2, dice: [8, 3]}
      - {run: game show foe2, expect: {conditions.fige-par-un-sort.rounds: 5}}
      - {run: game next --dice 12}
      - {run: game show foe2, expect: {conditions: []}}
  - name: "magie-tactique/immobilisation: a victim of a higher level is immune"
    source: p. 286
    sheets:
      a: {profile: mage, level: 3, paths: {magie-tactique: 2}}
      b: {family: action, level: 4}
      c: {family: action}
    steps:
      - {run: power immobilisation -a a -t b, dice: [15]}
      - {run: game show b, expect: {conditions: []}}
      - {run: game end scene}
      - {run: power immobilisation -a a -t c, dice: [15, 3]}
      - {run: game show c, expect: {conditions: [{name: fige-par-un-sort, rounds: 3}]}}
  - name: "magie-tactique/zone-de-silence-tactique: -2 to magic"
    source: p. 286
    steps:
      - {run: power zone-de-silence -a mage -t seer, dice: [3]}
      - {run: game show seer, expect: {conditions: [{name: silence-impose, rounds: 5}]}}
      - {run: attack -a seer -t foe -s magic --damage 1d6, dice: [5], expect: {total: 7}}
  - name: "magie-tactique/cercle-de-protection: it holds three"
    source: p. 287
    steps:
      - {run: "power cercle-de-protection -a mage -t seer,shaman,totem,astral", error: true}
      - {run: "power cercle-de-protection -a mage -t seer,shaman,totem"}
      - {run: game show totem, expect: {conditions.0.name: dans-le-cercle}}
  - name: "magie-tactique/contresort-du-cercle: opposed magic, once a round"
    source: p. 287
    steps:
      - {run: power contresort-du-cercle -a mage -t seer, dice: [11, 10], expect: {outcome: success}}
      - {run: game show mage, expect: {mana: 11, contresort-du-cercle: 0}}
  - name: "magie-tactique/invisibilite-de-groupe: it hides an ally"
    source: p. 287
    steps:
      - {run: power invisibilite-de-groupe -a mage -t seer, dice: [1]}
      - {run: game show seer, expect: {conditions: [{name: rendu-invisible, rounds: 18}]}}

  # Nature magic
  - name: "magie-naturelle/lien-mental: an hour"
    source: p. 287
    steps:
      - {run: power lien-mental -a shaman -t mage}
      - {run: game show mage, expect: {conditions: [{name: lie-au-chaman, rounds: 360}]}}
  - name: "magie-naturelle/extinction: 2d6 + CHA, or half if the opposed test is lost"
    source: p. 287
    steps:
      - {run: power extinction -a shaman -t foe, dice: [6, 2, 10, 10], expect: {damage: 10}}
      - {run: power extinction -a shaman -t foe2, dice: [6, 2, 2, 18], expect: {damage: 5}}
  - name: "magie-naturelle/extinction: a hacker and a beast resist with CHA"
    source: p. 287
    sheets:
      a: {profile: chaman, paths: {magie-naturelle: 2}, level: 2, base_attack: {magic: 2}}
      b: {profile: hacker, hp_max: 40, stats: {INT: 18, CHA: 8}}
      c: {mods: {INT: -4, CHA: 3}, hp_max: 40}
    steps:
      - {run: power extinction -a a -t b, dice: [2, 2, 10, 10], expect: {damage: 4}}
      - {run: game end scene}
      - {run: power extinction -a a -t c, dice: [2, 2, 10, 10], expect: {damage: 2}}
  - name: "magie-naturelle/puissance-de-la-nature: the best of two on FOR"
    source: p. 287
    steps:
      - {run: power puissance-de-la-nature -a shaman -t foe}
      - {run: game show foe, expect: {conditions: [{name: fort-de-la-nature, rounds: 42}]}}
      - {run: test -a foe -s for, dice: [3, 14], expect: {total: 14}}
  - name: "magie-naturelle/distorsion-des-structures: 3d6, for 4 mana"
    source: p. 287
    steps:
      - {run: power distorsion-des-structures -a shaman, dice: [6, 2, 1], expect: {damage: 9}}
      - {run: game show shaman, expect: {mana: 7}}
  - name: "magie-naturelle/forme-animale: 5 + CHA hours"
    source: p. 287
    steps:
      - {run: power forme-animale -a shaman}
      - {run: game show shaman, expect: {mana: 6, conditions: [{name: change-en-animal, rounds: 2520}]}}

  # Practical magic
  - name: "magie-pratique/lumiere-pratique: 10 minutes"
    source: p. 287
    steps:
      - {run: power lumiere -a mage}
      - {run: game show mage, expect: {mana: 10, conditions: [{name: lumiere-allumee, rounds: 60}]}}
  - name: "magie-pratique/levitation-pratique: a mage's lasts 5 + INT rounds"
    source: p. 287
    steps:
      - {run: power levitation-pratique -a mage}
      - {run: game show mage, expect: {mana: 9, conditions: [{name: sort-de-levitation, rounds: 7}]}}
  - name: "magie-pratique/clairvoyance-pratique: PER against 12 + CHA"
    source: p. 287
    steps:
      - run: "power clairvoyance -a mage -t foe,foe2"
        dice: [13, 12]
        expect: {targets.foe.saved: true, targets.foe2.saved: false}
  - name: "magie-pratique/telekinesie: 5 + CHA rounds"
    source: p. 287
    steps:
      - {run: power telekinesie -a mage}
      - {run: game show mage, expect: {mana: 7, conditions: [{name: sort-de-telekinesie, rounds: 6}]}}
  - name: "magie-pratique/teleportation: it costs 5 mana"
    source: p. 287
    steps:
      - {run: power teleportation -a mage}
      - {run: game show mage, expect: {mana: 6}}

  # Toxic magic
  - name: a target whose rage is named does not flee the caster
    source: pp. 287, 300
    sheets:
      mage: {profile: mage, level: 9, stats: {INT: 14}, paths: {magie-toxique: 5}}
      bull: {mods: {FOR: 3}, hp_max: 40, paths: {cogneur: 2}}
    steps:
      - {run: power peur -a mage -t bull --vs-use rage, dice: [19, 1, 2]}
      - {run: game show bull, expect: {conditions: [{name: a-deja-fui}]}} # only the mark of the once a fight
  - name: "magie-toxique/peur: 1d4 + rank rounds of flight, once a fight"
    source: p. 287
    steps:
      - {run: power peur -a mage -t foe, dice: [8, 11, 2]}
      - {run: game show foe, expect: {conditions.fuit-le-sorcier.rounds: 7}}
      - {run: game set foe conditions-=fuit-le-sorcier}
      - {run: power peur -a mage -t foe, dice: [8]}
      - {run: game show foe, expect: {conditions: [{name: a-deja-fui}]}}
  - name: "magie-toxique/tenebres-toxiques: blind for 5 + INT rounds"
    source: p. 289
    steps:
      - {run: power tenebres -a mage -t foe}
      - {run: game show foe, expect: {conditions: [{name: aveugle, rounds: 7}]}}
  - name: "magie-toxique/strangulation-toxique: 1d6 + INT in each of rank rounds"
    source: p. 289
    steps:
      - {run: power strangulation -a mage -t foe, dice: [8]}
      - {run: game show foe, expect: {conditions.etouffe-par-un-sort.rounds: 5}}
      - {run: game next --dice 6}
      - {run: game show foe, expect: {hp: 12}}
      - {run: test -a foe -s dex, dice: [10], expect: {total: 9}}
  - name: "magie-toxique/nuage-empoisonne: 2d6 a round, halved by CON against 10 + INT"
    source: p. 289
    steps:
      - {run: power nuage-empoisonne -a mage -t foe}
      - {run: game show foe, expect: {conditions.dans-le-nuage.rounds: 7}}
      - {run: "game next --dice 6,2,9"}
      - {run: game show foe, expect: {hp: 16}}
  - name: "magie-toxique/mot-de-mort: magic against the hit points left, then CON"
    source: p. 289
    steps:
      - {run: game set foe hp=15}
      - {run: power mot-de-mort -a mage -t foe, dice: [10], expect: {outcome: failure}}
      - {run: power mot-de-mort -a mage -t foe, dice: [11, 8], expect: {targets.foe.hp: 0}}

  # Limits, and the targets that a spell tells apart
  - name: "mage-combat/invisibilite-du-mage: an opposed spell ends it too"
    source: p. 257
    steps:
      - {run: power invisibilite -a mage, dice: [1]}
      - {run: power injonction -a mage -t foe, dice: [10, 3]}
      - {run: game show mage, expect: {conditions: [{name: sort-maintenu}]}}
  - name: "mage-mentale/sommeil-du-mage: a creature whose NC is above the mage's level stays awake"
    source: p. 258
    sheets:
      a: {profile: mage, level: 6, paths: {mage-mentale: 2}}
      b: {like: elephant}
    steps:
      - {run: game set b hp=4}
      - {run: power sommeil -a a -t b, dice: [10]}
      - {run: game show b, expect: {conditions: []}}
  - name: "mage-mana/sort-rapide: it hastens only spells"
    source: p. 259
    steps:
      - {run: power recuperation -a seer --use sort-rapide, error: does nothing}
  - name: "chaman-esprits/karma: it counts once, however it is paid"
    source: p. 259
    steps:
      - {run: "test -a totem -s for --use karma,karma-tardif", dice: [10], expect: {total: 15}}
  - name: "monde-astral/voile-d-aura: opposed magic, with the chameleon's +5"
    source: pp. 283, 285
    sheets:
      a: {profile: mage, trait: cameleon-astral, base_attack: {magic: 3}, paths: {monde-astral: 1}}
      b: {profile: chaman, base_attack: {magic: 2}}
    steps:
      - {run: power voile-d-aura -a a -t b, dice: [5, 10], expect: {total: 13, outcome: success}}
  - name: "monde-astral/projection-astrale-du-monde-astral: the spirit's DEF and initiative are 10 + magic"
    source: p. 283
    steps:
      - {run: power projection-astrale-du-monde-astral -a astral, dice: [2]}
      - {run: attack -a foe -t astral -w poignard --vs-use astral, dice: [2], expect: {def: 14}}
      - {run: attack -a foe -t astral -w poignard, dice: [2], expect: {def: 10}}
      - {run: roll-initiative -a astral, dice: [2], expect: {total: 16}}
  - name: "mage-drain/drain-total: someone already wounded gains nothing"
    source: p. 286
    steps:
      - {run: game set mage mana=2 wounded=true}
      - {run: power drain-total -a mage, error: would do nothing}
      - {run: game show mage, expect: {mana: 2}}
  - name: "magie-tactique/immobilisation: a creature's NC stands for its level"
    source: p. 286
    sheets:
      a: {profile: mage, level: 6, paths: {magie-tactique: 2}}
      b: {like: elephant}
    steps:
      - {run: power immobilisation -a a -t b, dice: [15]}
      - {run: game show b, expect: {conditions: []}}
  - name: "magie-tactique/zone-de-silence-tactique: it spares a mental attack, and not a hacker's spell"
    source: pp. 255, 287
    sheets:
      a: {profile: mage, level: 6, paths: {magie-tactique: 3}}
      b: {profile: hacker, level: 3, base_attack: {magic: 3}, stats: {INT: 16}, paths: {mage-combat: 1}}
    steps:
      - {run: power zone-de-silence -a a -t b, dice: [2]}
      - {run: test -a b -s magic, dice: [10], expect: {total: 16}}
      - {run: power mana-blast -a b -t a, dice: [10, 1], expect: {total: 8}}
  - name: "magie-naturelle/lien-mental: healing through it is halved"
    source: p. 287
    steps:
      - {run: game set foe hp=3}
      - {run: power lien-mental -a shaman -t foe}
      - {run: power soins -a shaman -t foe --use par-le-lien, dice: [7], expect: {regained: 4}}
      - {run: power guerison -a shaman -t foe --use par-le-lien, expect: {regained: 6}}
  - name: "magie-naturelle/distorsion-des-structures: no DR counts"
    source: p. 287
    sheets:
      a: {profile: chaman, level: 6, paths: {magie-naturelle: 4}}
      b: {like: drone-espion, dr: 5}
    steps:
      - {run: power distorsion-des-structures -a a -t b, dice: [6, 2, 1], expect: {targets.b.hp: 26}}
  - name: "magie-toxique/peur: an adept who is immune to fear stays"
    source: pp. 256, 289
    sheets:
      a: {profile: mage, level: 6, paths: {magie-toxique: 1}}
      b: {profile: adepte, level: 6, paths: {adepte-prouesses-mentales: 4}}
    steps:
      - {run: power peur -a a -t b, dice: [18, 2, 2, "..."]}
      - {run: game show b, expect: {conditions: [{name: a-deja-fui}]}}
