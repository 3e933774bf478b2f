# Werewolves' paths, worked by hand from the book. A hybrid has +2 in FOR, DEX and DEF, and DR 7 here.
pack: coc-superhuman
sheets:
  bob: {family: action, level: 2, def: 12, init: 50, hp_max: 60, stats: {CON: 18}}
  vet: {family: action, level: 4, def: 12, hp_max: 60, stats: {CON: 18}}
  gun:
    {mods: {CON: 4}, def: 12, init: 40, hp_max: 60,
     attacks: {pistolet-lourd: {mod: 5, damage: 1d10}, sabre: {mod: 5, damage: 1d8+1, kind: melee}}}
  noire: {profile: loup-garou, hp_max: 30, stats: {DEX: 9}, paths: {loup-garou: 2, nuit-noire: 5}} # DEX 14
  esprit: {profile: loup-garou, hp_max: 30, stats: {PER: 9}, paths: {loup-garou: 3, esprits-de-la-nuit: 5}} # PER 14
  coeur: {profile: loup-garou, level: 3, hp_max: 30, stats: {INT: 9}, paths: {loup-garou: 2, coeur-de-la-nuit: 5}}
  argent: {profile: loup-garou, hp_max: 30, stats: {CON: 9}, paths: {loup-garou: 2, lune-d-argent: 5}} # CON 14
  vagabond: {profile: loup-garou, hp_max: 30, stats: {CHA: 9}, paths: {loup-garou: 2, vagabond-de-la-nuit: 5}}
  pourpre: {profile: loup-garou, hp_max: 30, stats: {DEX: 14, CON: 18}, paths: {loup-garou: 2, lune-pourpre: 5}}
  terre: {profile: loup-garou, hp_max: 30, stats: {CON: 18}, paths: {loup-garou: 2, mere-terre: 5}}
  chef: {profile: loup-garou, hp_max: 30, stats: {CHA: 14}, paths: {loup-garou: 2, maitre-de-meute: 5}}
  urbain: {profile: loup-garou, hp_max: 30, stats: {CON: 18}, paths: {loup-garou: 2, adaptation-au-monde: 5}}
  totem: {profile: loup-garou, hp_max: 30, paths: {loup-garou: 2, esprits-totemiques: 5}}
  frere: {profile: loup-garou, level: 3, base_attack: {melee: 2}, hp_max: 40, stats: {CON: 14},
    paths: {loup-garou: 3}}
  reth: {profile: vampire, hp_max: 30, paths: {vampire: 2}} # melee 1, DR 2
  brute: {family: action, def: 12, hp_max: 60, stats: {FOR: 16, CON: 18}}
cases:
  - name: "nuit-noire/enfant-de-la-nuit: +5 in the dark, but not in human form"
    source: p. 182
    steps:
      - {run: test -a noire -s per --use penombre, error: penombre}
      - {run: game set noire conditions+=hybride}
      - {run: test -a noire -s per --use penombre, dice: [10], expect: {total: 15}}
  - name: "nuit-noire/attaque-perfide: 1d6 a rank, which a critical spares"
    source: p. 182
    steps:
      - {run: game set noire conditions+=hybride}
      - {run: attack -a noire -t bob --use dans-le-dos, dice: [20, 2, 1, 1, 1, 1, 1], expect: {damage: 13}}
  - name: "nuit-noire/prouesses-ferales: two dice for DEX"
    source: p. 182
    steps:
      - {run: game set noire conditions+=hybride}
      - {run: test -a noire -s dex, dice: [3, 10], expect: {total: 14}}
  - name: "nuit-noire/soumission: a blow is ignored, once a fight"
    source: p. 182
    steps:
      - {run: game set noire conditions+=hybride}
      - {run: attack -a gun -w sabre -t noire --vs-use soumission, dice: [15, 7], expect: {damage: 0}}
      - {run: game show noire, expect: {conditions.renverse.name: renverse, soumission: 0}}
  - name: "nuit-noire/cameleon-tenebreux: +5 DEF against shots, for 5 rounds"
    source: p. 182
    steps:
      - {run: game set noire conditions+=hybride}
      - {run: power cameleon-tenebreux -a noire}
      - {run: attack -a gun -w pistolet-lourd -t noire, dice: [2], expect: {def: 19}}
      - {run: attack -a gun -w sabre -t noire, dice: [2], expect: {def: 14}}
  - name: "nuit-noire/cameleon-en-lumiere: it costs a rage point"
    source: p. 182
    steps:
      - {run: game set noire conditions+=hybride rage=2}
      - {run: power cameleon-en-lumiere -a noire}
      - {run: game show noire, expect: {rage: 1, conditions.cameleon-tenebreux.rounds: 5}}

  - name: "esprits-de-la-nuit/protection-contre-les-esprits: +3 DEF against the undead"
    source: p. 183
    steps:
      - {run: game set esprit conditions+=hybride}
      - {run: power protection-contre-les-esprits -a esprit -t bob}
      - {run: attack -a reth -t bob, dice: [2], expect: {def: 15}}
      - {run: attack -a gun -w sabre -t bob, dice: [2], expect: {def: 12}}
  - name: "esprits-de-la-nuit/paix-interieure: the rage always ends, and CHA 15 keeps the point"
    source: p. 183
    steps:
      - {run: "game set esprit conditions=hybride,en-rage-ferale rage=2"}
      - {run: power paix-interieure -a esprit, dice: [15]}
      - {run: game show esprit, expect: {rage: 2}}
      - {run: game set esprit conditions+=en-rage-ferale}
      - {run: power paix-interieure -a esprit, dice: [14]}
      - {run: game show esprit, expect: {rage: 1}}
      - {run: attack -a esprit -d 25, dice: [10], expect: {total: 14}}
      - {run: test -a esprit -s per, dice: [3, 10], expect: {total: 12}}
  - name: "esprits-de-la-nuit/esprits-grondants: the d12 for 5 + PER rounds, and +2 in a city"
    source: p. 183
    steps:
      - {run: game set esprit conditions+=hybride}
      - run: power esprits-grondants -a esprit -t bob --use cite
        dice: [10, 11]
        expect: {total: 12, outcome: success}
      - {run: game show bob, expect: {conditions.tourmente-par-les-esprits.rounds: 7}}
      - {run: attack -a bob -d 25, dice: [5], expect: {dice.0.sides: 12}}
      - {run: attack -a esprit -d 25, dice: [10], expect: {total: 16}}

  - name: "coeur-de-la-nuit/marque-des-tenebres: a magic attack leaves the mark"
    source: p. 183
    steps:
      - {run: power marque-des-tenebres -a coeur -t bob, error: hybride}
      - {run: game set coeur conditions+=hybride}
      - {run: power marque-des-tenebres -a coeur -t bob, dice: [12]}
      - {run: game show bob, expect: {conditions.0.name: marque-des-tenebres}}
  - name: "coeur-de-la-nuit/grand-hurlement: lower levels flee for 1d6 + FOR rounds"
    source: p. 183
    steps:
      - {run: game set coeur conditions+=hybride}
      - {run: "power grand-hurlement -a coeur -t bob,vet", dice: [9, 3]}
      - {run: game show bob, expect: {conditions.fuit-le-hurlement.rounds: 5}}
      - {run: game show vet, expect: {conditions: []}}
  - name: "coeur-de-la-nuit/grand-hurlement: a wolf's FOR is its rank, and the howl carries outdoors"
    source: p. 183
    steps:
      - {run: game set coeur conditions+=loup}
      - {run: power grand-hurlement -a coeur -t bob --use exterieur, dice: [9, 1]}
      - {run: game show bob, expect: {conditions.fuit-le-hurlement.rounds: 3}}
      - {run: initiative -a bob, dice: [], expect: {order.0.initiative: 45}}
  - name: "coeur-de-la-nuit/savoir-ancestral: two dice for INT"
    source: p. 183
    steps:
      - {run: game set coeur conditions+=hybride}
      - {run: test -a coeur -s int, dice: [3, 10], expect: {total: 12}}
  - name: "coeur-de-la-nuit/hanter-les-reves: the victim rolls the d12"
    source: p. 183
    steps:
      - {run: game set coeur conditions+=hybride}
      - {run: power hanter-les-reves -a coeur -t bob, dice: [12, 5]}
      - {run: test -a bob -s dex, dice: [5], expect: {dice.0.sides: 12}}

  - name: "lune-d-argent/fourrure-rigide: the rank in DEF, but not in human form"
    source: p. 185
    steps:
      - {run: attack -a gun -w sabre -t argent, dice: [2], expect: {def: 10}}
      - {run: game set argent conditions+=hybride}
      - {run: attack -a gun -w sabre -t argent, dice: [2], expect: {def: 17}}
  - name: "lune-d-argent/resistance-a-l-argent: the rank comes off silver"
    source: p. 185
    steps:
      - {run: game set argent conditions+=hybride}
      - {run: damage -t argent --damage 9 --type argent, dice: [], expect: {damage: 4}}
  - name: "lune-d-argent/reparer-les-os: two dice for CON"
    source: p. 185
    steps:
      - {run: game set argent conditions+=hybride}
      - {run: test -a argent -s con, dice: [3, 10], expect: {total: 12}}
  - name: "lune-d-argent/griffes-d-argent: claws pass a werewolf's hide"
    source: p. 185
    steps:
      - {run: game set argent conditions+=hybride}
      - {run: game set frere conditions+=hybride}
      - {run: power griffes-d-argent -a argent}
      - {run: game show argent, expect: {conditions.griffes-d-argent.rounds: 7}}
      - {run: attack -a argent -t frere, dice: [10, 3, 15], expect: {damage: 5}}
  - name: "lune-d-argent/egorger: a d12, 2d6 more, and 1d6 for 3 rounds"
    source: p. 185
    steps:
      - {run: game set argent conditions+=hybride}
      - {run: attack -a argent -t gun --use egorger, dice: [9, 1, 2, 3], expect: {dice.0.sides: 12, damage: 8}}
      - {run: game show gun, expect: {conditions.plaie-beante.rounds: 3}}
      - {run: game next --dice 4}
      - {run: game show gun, expect: {hp: 48}}

  - name: "vagabond-de-la-nuit/chien-loup: a wolf keeps its CHA"
    source: p. 185
    steps:
      - {run: game set vagabond conditions+=loup}
      - {run: test -a vagabond -s cha, dice: [10, 10], expect: {total: 12}}
  - name: "vagabond-de-la-nuit/langage-universel: two dice for CHA"
    source: p. 185
    steps:
      - {run: game set vagabond conditions+=hybride}
      - {run: test -a vagabond -s cha, dice: [3, 10], expect: {total: 12}}
  - name: "vagabond-de-la-nuit/hurlement-choral: a rage point each, with no test"
    source: p. 185
    steps:
      - {run: game set vagabond conditions+=hybride}
      - {run: "power hurlement-choral -a vagabond -t vagabond,frere"}
      - {run: game show vagabond, expect: {rage: 1}}
      - {run: game show frere, expect: {rage: 1}}

  - name: "lune-pourpre/griffes-acerees: a critical on 18, and DEX for FOR"
    source: p. 185
    steps:
      - {run: game set pourpre conditions+=hybride}
      - {run: attack -a pourpre -t bob, dice: [18, 3], expect: {damage: 10}}
      - {run: attack -a pourpre -t bob --use dex-en-attaque, dice: [10, 3], expect: {total: 16, damage: 5}}
      - {run: attack -a pourpre -t bob --use dex-aux-dm, dice: [10, 3], expect: {total: 14, damage: 7}}
  - name: "lune-pourpre/ignorer-les-blessures: 10 points a rank, even of silver"
    source: p. 185
    steps:
      - {run: game set pourpre conditions+=hybride}
      - {run: power ignorer-les-blessures -a pourpre}
      - {run: damage -t pourpre --damage 40 --type argent, dice: [], expect: {damage: 0}}
      - {run: damage -t pourpre --damage 13 --type argent, dice: [], expect: {damage: 3}}
  - name: "lune-pourpre/attaques-sanglantes: 1 point a round"
    source: p. 186
    steps:
      - {run: game set pourpre conditions+=hybride}
      - {run: attack -a pourpre -t gun, dice: [15, 5]}
      - {run: game show gun, expect: {conditions: []}}
      - {run: attack -a pourpre -t gun, dice: [15, 6, 1]}
      - {run: game show gun, expect: {conditions: [{name: plaie-sanglante, until: treated}]}}
      - {run: game set gun hp=40}
      - {run: game next}
      - {run: game show gun, expect: {hp: 39}}
  - name: "lune-pourpre/queue-puissante: 1d4 + FOR on a d12, and a 12 may floor"
    source: p. 186
    steps:
      - {run: game set pourpre conditions+=hybride}
      - {run: power queue-puissante -a pourpre -t bob, dice: [12, 3, 10, 10], expect: {total: 16, damage: 5}}
      - {run: game show bob, expect: {conditions.0.name: renverse}}
  - name: "lune-pourpre/queue-puissante: a wolf strikes by its rank"
    source: p. 186
    steps:
      - {run: game set pourpre conditions+=loup}
      - {run: power queue-puissante -a pourpre -t bob, dice: [11, 3], expect: {total: 15, damage: 5}}
  - name: "lune-pourpre/sang-mordant: 1d6 of acid, which burns a vampire"
    source: p. 186
    steps:
      - {run: game set pourpre conditions+=hybride}
      - {run: attack -a gun -w sabre -t pourpre, dice: [15, 2, 4]}
      - {run: game show gun, expect: {hp: 56}}
      - {run: attack -a reth -t pourpre, dice: [15, 2, 4]}
      - {run: game show reth, expect: {brulures: 4}}

  - name: "mere-terre/lecher-les-plaies: a point a level, times the rank for a werewolf"
    source: p. 186
    steps:
      - {run: game set terre conditions+=hybride}
      - {run: game set frere hp=10}
      - {run: power lecher-les-plaies -a terre -t frere, dice: [], expect: {regained: 15}}
      - {run: game set terre lecher-les-plaies=1}
      - {run: game set bob hp=10}
      - {run: power lecher-les-plaies -a terre -t bob, dice: [], expect: {regained: 2}}
  - name: "mere-terre/protection-de-la-terre: cold is halved"
    source: p. 186
    steps:
      - {run: game set terre conditions+=hybride}
      - {run: damage -t terre --damage 20 --type froid, dice: [], expect: {damage: 3}}
  - name: "mere-terre/aspirer-le-venin: it ignores poison, and draws it out"
    source: p. 186
    steps:
      - {run: game set terre conditions+=hybride}
      - {run: damage -t terre --damage 20 --type poison, dice: [], expect: {damage: 0}}
      - {run: "game set bob conditions=envenime,lycanthropie"}
      - {run: power aspirer-le-venin -a terre -t bob}
      - {run: game show bob, expect: {conditions: []}}
  - name: "mere-terre/apaiser-la-douleur: 4d6 + the patient's CON for a rage point"
    source: p. 186
    steps:
      - {run: game set terre conditions+=hybride}
      - {run: game set frere hp=10 rage=1}
      - {run: power apaiser-la-douleur -a terre -t frere, dice: [1, 2, 3, 4], expect: {regained: 12}}
      - {run: power apaiser-la-douleur -a terre -t frere, dice: ["..."], expect: {regained: 0}}
  - name: "mere-terre/transe-de-la-lune: a rage point, and another on PER 15"
    source: p. 186
    steps:
      - {run: game set terre conditions+=hybride}
      - {run: "power transe-de-la-lune -a terre -t terre,frere", dice: [14, 15]}
      - {run: game show terre, expect: {rage: 1}}
      - {run: game show frere, expect: {rage: 2}}

  - name: "maitre-de-meute/montrer-sa-puissance: temporary damage that FOR does not lessen"
    source: p. 186
    steps:
      - {run: game set chef conditions+=hybride}
      - {run: attack -a chef -t brute --use montrer-sa-puissance, dice: [10, 3], expect: {total: 14, damage: 5}}
      - {run: game show brute, expect: {hp: 60}}
  - name: "maitre-de-meute/profiter-du-nombre: +2 beside an ally"
    source: p. 186
    steps:
      - {run: game set chef conditions+=hybride}
      - {run: attack -a chef -d 25 --use allie-au-contact, dice: [10], expect: {total: 16}}
      - {run: attack -a gun -w sabre -t chef --vs-use allie-au-contact, dice: [2], expect: {def: 14}}
  - name: "maitre-de-meute/appel-a-la-meute: 5 + CHA rounds"
    source: p. 187
    steps:
      - {run: game set chef conditions+=hybride}
      - {run: power appel-a-la-meute -a chef}
      - {run: game show chef, expect: {conditions.meute-appelee.rounds: 7}}
  - name: "maitre-de-meute/meute-dispersee: 1d6 to each foe"
    source: p. 187
    steps:
      - {run: game set chef conditions+=meute-appelee}
      - {run: "power meute-dispersee -a chef -t bob,vet", dice: [4], expect: {targets.0.damage: 4, targets.1.damage: 4}}
  - name: "maitre-de-meute/meute-groupee: 3d6 on a magic attack"
    source: p. 187
    steps:
      - {run: game set chef conditions+=meute-appelee}
      - {run: power meute-groupee -a chef -t bob, dice: [12, 1, 2, 3], expect: {damage: 6}}
  - name: "maitre-de-meute/freres-de-sang: a brother has +2 too"
    source: p. 187
    steps:
      - {run: game set chef conditions+=hybride}
      - {run: game set frere conditions+=hybride}
      - {run: attack -a frere -d 25 --use freres-de-sang, dice: [10], expect: {total: 16}}
      - {run: attack -a gun -w sabre -t frere --vs-use freres-de-sang, dice: [2], expect: {def: 14}}
  - name: "maitre-de-meute/frere-tombe: a rage point for each brother"
    source: p. 187
    steps:
      - {run: power frere-tombe -a chef -t frere}
      - {run: game show frere, expect: {rage: 1}}

  - name: "adaptation-au-monde/habitue-a-la-technologie: +5 with machines"
    source: p. 187
    steps:
      - {run: test -a urbain -s int --use technologie, dice: [10], expect: {total: 15}}
  - name: "adaptation-au-monde/embrouiller-les-souvenirs: a witness needs PER 15"
    source: p. 187
    steps:
      - run: "power embrouiller-les-souvenirs -a urbain -t bob,vet"
        dice: [14, 15]
        expect: {targets.0.saved: false, targets.1.saved: true}
  - name: "adaptation-au-monde/resistance-aux-armes-a-feu: a human shoots better, and a beast halves silver bullets"
    source: p. 187
    steps:
      - {run: attack -a urbain -w pistolet-leger -t bob, dice: [11, 3], expect: {total: 12, damage: 4}}
      - {run: game set urbain conditions+=hybride}
      - {run: damage -t urbain --damage 10 --firearm --type argent, dice: [], expect: {damage: 5}}
  - name: "adaptation-au-monde/panne-technologique: PER 10"
    source: p. 187
    steps:
      - {run: game set urbain conditions+=hybride}
      - {run: power panne-technologique -a urbain, dice: [9], expect: {outcome: failure}}
      - {run: power panne-technologique -a urbain, dice: [10], expect: {outcome: success}}
  - name: "adaptation-au-monde/panne-sur-autrui: opposed magic"
    source: p. 187
    steps:
      - {run: game set urbain conditions+=hybride}
      - {run: power panne-sur-autrui -a urbain -t bob, dice: [10, 9], expect: {outcome: success}}

  - name: "esprits-totemiques/en-accord-avec-le-monde: +5 to climb, even in human form"
    source: p. 187
    steps:
      - {run: test -a totem -s for --use escalade, dice: [10], expect: {total: 15}}
  - name: "esprits-totemiques/totem-faucon: +5 to initiative and PER"
    source: p. 187
    steps:
      - {run: game set totem conditions+=hybride}
      - {run: power totem-faucon -a totem}
      - {run: test -a totem -s per, dice: [10], expect: {total: 15}}
      - {run: initiative -a totem, dice: [], expect: {order.0.initiative: 19}}
  - name: "esprits-totemiques/totem-rat: +2 DEF and +5 to CON"
    source: p. 187
    steps:
      - {run: game set totem conditions+=hybride}
      - {run: power totem-rat -a totem}
      - {run: test -a totem -s con, dice: [10], expect: {total: 15}}
      - {run: attack -a gun -w sabre -t totem, dice: [2], expect: {def: 14}}
  - name: "esprits-totemiques/totem-chat: +2 to attack and +5 to DEX"
    source: p. 187
    steps:
      - {run: game set totem conditions+=hybride}
      - {run: power totem-chat -a totem}
      - {run: test -a totem -s dex, dice: [10], expect: {total: 17}}
      - {run: attack -a totem -d 25, dice: [10], expect: {total: 16}}
  - name: "esprits-totemiques/totem-ours: +1d6 and +5 to FOR, in place of the last totem"
    source: p. 187
    steps:
      - {run: "game set totem conditions=hybride,totem-chat"}
      - {run: power totem-ours -a totem}
      - {run: test -a totem -s for, dice: [10], expect: {total: 17}}
      - {run: attack -a totem -t bob, dice: [10, 3, 4], expect: {total: 14, damage: 9}}
  - name: "coeur-de-la-nuit/grand-hurlement: a creature of NC 4 does not flee level 3"
    source: p. 183
    steps:
      - {run: game set coeur conditions+=hybride}
      - {run: game add vampirien}
      - {run: power grand-hurlement -a coeur -t vampirien-1, dice: []}
      - {run: game show vampirien-1, expect: {conditions: []}}
  - name: "mere-terre/lecher-les-plaies: a creature regains its NC"
    source: p. 186
    steps:
      - {run: game set terre conditions+=hybride}
      - {run: game add garou-infecte-rang-4}
      - {run: game set garou-infecte-rang-4-1 hp=2}
      - {run: power lecher-les-plaies -a terre -t garou-infecte-rang-4-1, dice: [], expect: {regained: 4}}
  - name: "lune-pourpre/queue-puissante: huge jaws add 1 to a wolf's FOR"
    source: pp. 181, 186
    sheets:
      a: {profile: loup-garou, paths: {loup-garou: 4, lune-pourpre: 4}}
      t: {def: 12, hp_max: 60, mods: {CON: 9}}
    steps:
      - {run: game set a conditions+=loup}
      - {run: power queue-puissante -a a -t t, dice: [9, 3], expect: {total: 15, damage: 8}}
  - name: "maitre-de-meute/freres-de-sang: the bond holds while its maker is slowed"
    source: p. 187
    steps:
      - {run: "game set chef conditions=hybride,ralenti"}
      - {run: game set frere conditions+=hybride}
      - {run: attack -a frere -d 25 --use freres-de-sang, dice: [10], expect: {total: 16}}
  - name: "maitre-de-meute/freres-de-sang: a brother who has the same bonus counts it once"
    source: p. 187
    sheets:
      a: {profile: loup-garou, paths: {loup-garou: 2, maitre-de-meute: 5}}
      b: {profile: loup-garou, paths: {loup-garou: 2, maitre-de-meute: 2}}
    steps:
      - {run: game set a conditions+=hybride}
      - {run: game set b conditions+=hybride}
      - {run: attack -a b -d 25 --use freres-de-sang --use allie-au-contact, dice: [10], expect: {total: 16}}
