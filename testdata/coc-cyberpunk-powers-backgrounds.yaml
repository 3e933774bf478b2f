# Cyberpunk's background paths, worked out from the book.
pack: coc-cyberpunk
cases:
  - name: "passe-addict/etiquette-addict: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-addict: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-addict, dice: [5], expect: {total: 10}}
  - name: "passe-addict/accoutumance: +3 in initiative"
    source: p. 271
    sheets:
      a: {profile: fixer, paths: {passe-addict: 3}}
    steps:
      - {run: game show a, expect: {init: 13}}
  - name: "passe-addict/dans-une-autre-vie: +5 against drugs and cyberlose"
    source: p. 271
    sheets:
      a: {profile: fixer, paths: {passe-addict: 4, chrome: 1}, stats: {CHA: 11}}
    steps:
      - {run: test -a a -s con --use drogue, dice: [5], expect: {total: 10}}
      - {run: game set a hp=2}
      - {run: cyberlose -a a, dice: [6], expect: {total: 11}}
  - name: "passe-addict/miracule: CON and CHA +2"
    source: p. 271
    sheets:
      a: {profile: fixer, paths: {passe-addict: 5}}
    steps:
      - {run: game show a, expect: {mods.CON: 1, mods.CHA: 1}}

  - name: "passe-athlete/etiquette-athlete: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-athlete: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-athlete, dice: [5], expect: {total: 10}}
  - name: "passe-athlete/forme-olympique: a characteristic"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-athlete: 2}, abilities: forme-dex}
    steps:
      - {run: game show a, expect: {mods.DEX: 1}}
  - name: "passe-athlete/forme-olympique: or +1 and a larger die"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-athlete: 2, adepte-contact: 1}, abilities: forme-de-combat}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w mains-nues, dice: [10, 7], expect: {total: 12, damage: 7}}
  - name: "passe-athlete/volonte-de-fer-de-l-athlete: +5 to endure, and 3 HP"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-athlete: 3}}
    steps:
      - {run: test -a a -s con --use fatigue, dice: [5], expect: {total: 10}}
      - {run: game show a, expect: {hp_max: 11}}
  - name: "passe-athlete/dopage: the cash die counts twice"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-athlete: 4}}
    steps:
      - {run: test -a a -s for --use dopage, dice: [4, 4], expect: {total: 12}}
      - {run: game show a, expect: {luck: 2}}
  - name: "passe-athlete/physique-d-exception: 5 more HP"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-athlete: 5}}
    steps:
      - {run: game show a, expect: {hp_max: 16}}

  - name: "passe-connecte/etiquette-connecte: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-connecte: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-connecte, dice: [5], expect: {total: 10}}
  - name: "passe-connecte/enveloppe-de-chair: +2 and an interface, for 2 of FOR"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-connecte: 2}, abilities: enveloppe-for}
    steps:
      - {run: hack -a a --security ordinaire, dice: [15], expect: {total: 18}}
      - {run: game show a, expect: {mods.FOR: -1}}
  - name: "passe-connecte/enveloppe-de-chair: a mage's magic gains nothing"
    source: p. 272
    sheets:
      a: {paths: {passe-connecte: 2}, profile: mage}
    steps:
      - {run: hack -a a --security ordinaire, dice: [15], expect: {total: 17}}
      - {run: game show a, expect: {magic: 3}}
  - name: "passe-connecte/deconnecte: +2 under half"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-connecte: 3}, hp_max: 20}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: game set a hp=9}
      - {run: attack -a a -t t -w poignard, dice: [5], expect: {total: 8}}
      - {run: attack -a g -t a -w colt, dice: [2], expect: {def: 12}}
      - {run: roll-initiative -a a, dice: [2], expect: {total: 14}}
  - name: "passe-connecte/deconnecte: in the matrix too"
    source: p. 272
    sheets:
      a: {profile: hacker, paths: {passe-connecte: 3}, hp_max: 20}
    steps:
      - {run: game set a hp=9}
      - {run: hack -a a --security ordinaire, dice: [10], expect: {total: 17}}
  - name: "passe-connecte/deconnecte: an icon under half is 2 harder to hit"
    source: p. 272
    sheets:
      a: {profile: hacker, paths: {passe-connecte: 3}, hp_max: 20}
      b: {profile: hacker, paths: {matrice: 1}, base_attack: {magic: 0}}
    steps:
      - {run: matrix-attack -a b -t a -m 0 -d 10, dice: [10, 1], expect: {outcome: success}}
      - {run: game set a hp=9}
      - {run: matrix-attack -a b -t a -m 0 -d 10, dice: [11], expect: {outcome: failure}}
      - {run: matrix-attack -a b -t a -m 0 -d 10, dice: [12, 1], expect: {outcome: success}}
  - name: "passe-connecte/version-beta: the cash die counts twice"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-connecte: 4}}
    steps:
      - {run: hack -a a --security ordinaire --use version-beta, dice: [4, 4], expect: {total: 15}}
  - name: "passe-connecte/adaptation-irl: PER and initiative +2"
    source: p. 272
    sheets:
      a: {profile: fixer, paths: {passe-connecte: 5}}
    steps:
      - {run: game show a, expect: {mods.PER: 1, init: 12}}

  - name: "passe-corpo/etiquette-corpo: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-corpo: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-corpo, dice: [5], expect: {total: 10}}
  - name: "passe-corpo/formation-au-systeme: +1, and a search in minutes has no penalty"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-corpo: 2}}
    steps:
      - {run: game show a, expect: {magic: 2}}
      - {run: find-info -a a -s int --rarity specialise --pace minutes, dice: [10, 3, 4], expect: {outcome: success}}
      - {run: find-info -a a -s int --rarity secret --pace heures, dice: [10, 3, 4], expect: {total: 15, dc: 20}}
      - {run: find-info -a a -s int --rarity secret --pace jours, dice: [10, 3, 4], expect: {total: 10, dc: 15}}
  - name: "passe-corpo/faux-semblants: +5 to lie"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-corpo: 3}}
    steps:
      - {run: test -a a -s cha --use mensonge, dice: [5], expect: {total: 10}}
  - name: "passe-corpo/comme-a-la-maison: +2 on corporate ground"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-corpo: 4}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: test -a a -s dex --use locaux-corpo, dice: [5], expect: {total: 7}}
      - {run: roll-initiative -a a --use locaux-corpo, dice: [2], expect: {total: 14}}
      - {run: attack -a g -t a -w colt --vs-use locaux-corpo, dice: [2], expect: {def: 12}}
  - name: "passe-corpo/cash-cache: 1,000 NY an adventure, and 50,000 once"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-corpo: 5}}
    steps:
      - {run: power cash-cache -a a --use magot, dice: []}
      - {run: game show a, expect: {nyuans: 51500}}

  - name: "passe-enqueteur/etiquette-enqueteur: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-enqueteur: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-enqueteur, dice: [5], expect: {total: 10}}
  - name: "passe-enqueteur/esprit-d-analyse-de-l-enqueteur: the rank on a search"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-enqueteur: 2}}
    steps:
      - {run: search -a a -s per -d 10, dice: [8, 3, 5], expect: {total: 10}}
  - name: "passe-enqueteur/recherche-rapide-de-l-enqueteur: half the time, and +3 in initiative"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-enqueteur: 3}}
    steps:
      - {run: search -a a -s per -d 10, dice: [8, 3, 5], expect: {time: 4}}
      - {run: game show a, expect: {init: 13}}
  - name: "passe-enqueteur/renseignement-matriciel: +5 in the matrix and in general knowledge"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-enqueteur: 4}}
    steps:
      - {run: find-info -a a -s int --rarity courant, dice: [5, 3, 4], expect: {total: 10}}
      - {run: test -a a -s int --use culture, dice: [5], expect: {total: 10}}
  - name: "passe-enqueteur/cash-matriciel: the better of two cash dice"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-enqueteur: 4}, abilities: interface-neurale}
    steps:
      - {run: hack -a a --security securite-faible --use cash-matriciel, dice: [5, 5, 2], expect: {total: 11}}
  - name: "passe-enqueteur/flair-infaillible-de-l-enqueteur: two dice on a search"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-enqueteur: 5}}
    steps:
      - {run: search -a a -s per -d 10, dice: [2, 8, 3, 5], expect: {total: 13}}

  - name: "passe-mafieux/etiquette-mafieux: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-mafieux: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-mafieux, dice: [5], expect: {total: 10}}
      - {run: test -a a -s cha --use mafia-rivale, dice: [5], expect: {total: 8}}
  - name: "passe-mafieux/vivre-par-les-armes: +1 in both attacks"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-mafieux: 2}}
    steps:
      - {run: game show a, expect: {melee: 2, ranged: 2}}
  - name: "passe-mafieux/vivre-par-les-armes: +2 at rank 4"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-mafieux: 4}}
    steps:
      - {run: game show a, expect: {melee: 3, ranged: 3}}
  - name: "passe-mafieux/acces-aux-produits-illegaux: +5 to find or to hide"
    source: p. 273
    sheets:
      a: {profile: fixer, paths: {passe-mafieux: 3}}
    steps:
      - {run: test -a a -s cha --use produits-illegaux, dice: [5], expect: {total: 10}}
      - {run: conceal -a a -w pistolet-moyen, dice: [5], expect: {total: 10}}
  - name: "passe-mafieux/argent-sale: the better of two cash dice to hit"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-mafieux: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard --use argent-sale, dice: [3, 3, 2], expect: {total: 9}}
      - {run: game show a, expect: {luck: 2}}
  - name: "passe-mafieux/argent-sale-aux-dm: or on damage"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-mafieux: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard --use argent-sale-aux-dm, dice: [10, 2, 3, 5], expect: {damage: 7}}
  - name: "passe-mafieux/coup-de-main: it costs 5,000 NY"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-mafieux: 5}}
    steps:
      - {run: game set a nyuans=6000}
      - {run: power coup-de-main -a a, dice: []}
      - {run: game show a, expect: {nyuans: 1000}}

  - name: "passe-puissant/etiquette-puissant: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-puissant: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-corpo, dice: [5], expect: {total: 10}}
  - name: "passe-puissant/assurance-platine: rescue in 1d6 minutes"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-puissant: 2}}
    steps:
      - {run: power assurance-platine -a a, dice: [4]}
      - {run: game show a, expect: {conditions.secours-en-route.rounds: 24}}
  - name: "passe-puissant/assurance-platine: a cash point doubles a medkit, then adds its 5"
    source: p. 274
    sheets:
      a: {profile: fixer, hp_max: 40, paths: {passe-puissant: 2}}
      b: {profile: fixer, hp_max: 40, paths: {passe-puissant: 2}}
    steps:
      - {run: game set a hp=1}
      - {run: game set b hp=1}
      - {run: medkit -a a --grade superieur --cash, dice: [3, 4], expect: {hp: 20}}
      - {run: medkit -a b --grade superieur, dice: [3, 4], expect: {hp: 8}}
  - name: "passe-puissant/leader-ne: a free cash die for an ally"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-puissant: 3}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: test -a b -s dex --use leader-ne, dice: [4, 4], expect: {total: 8}}
      - {run: test -a b -s dex --use leader-ne, dice: [4, 4], error: no use}
  - name: "passe-puissant/leader-ne: at rank 5, the point of each round replaces it"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-puissant: 5}}
    steps:
      - {run: power leader-ne -a a, dice: [], error: leader-ne}
  - name: "passe-puissant/leader-ne-a-ses-frais: or one's own"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-puissant: 3}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: test -a b -s dex --use leader-ne-a-ses-frais, dice: [4, 4], expect: {total: 8}}
      - {run: game show a, expect: {luck: 2}}
  - name: "passe-puissant/leader-ne-a-chaque-tour: one each round"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-puissant: 5}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: test -a b -s dex --use leader-ne-a-chaque-tour, dice: [4, 4], expect: {total: 8}}
  - name: "passe-puissant/force-de-caractere: CHA +2, and +5 against influence and tasers"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-puissant: 4}}
      g: {def: 12, hp_max: 90, attacks: {colt: {mod: 5, damage: 1d8, kind: firearm}, sabre: {mod: 5, damage: 1d8}}}
    steps:
      - {run: test -a a -s cha --use influence-mentale, dice: [5], expect: {total: 11}}
      - {run: attack -a g -t a -w foudroyeur, dice: [12, 1, 10], expect: {resisted: true}}

  - name: "passe-scientifique/etiquette-scientifique: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-scientifique: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-scientifique, dice: [5], expect: {total: 10}}
  - name: "passe-scientifique/formation-scientifique-du-chercheur: the rank, and 5 in one field"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-scientifique: 2}}
    steps:
      - {run: test -a a -s int --use sciences, dice: [5], expect: {total: 7}}
      - {run: test -a a -s int --use science-choisie, dice: [5], expect: {total: 12}}
  - name: "passe-scientifique/vivacite-d-esprit: INT in initiative and to dodge"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-scientifique: 3}, stats: {INT: 16}}
    steps:
      - {run: game show a, expect: {init: 13}}
      - {run: test -a a -s dex --use esquive, dice: [5], expect: {total: 8}}
  - name: "passe-scientifique/tacticien-du-chercheur: INT free cash dice a day"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-scientifique: 4}, stats: {INT: 12}}
    steps:
      - {run: test -a a -s dex --use tacticien, dice: [4, 4], expect: {total: 8}}
      - {run: test -a a -s dex --use tacticien, dice: [4, 4], error: no use}
  - name: "passe-scientifique/tacticien-aux-dm: the same dice, on damage"
    source: p. 274
    sheets:
      a: {profile: fixer, paths: {passe-scientifique: 4}, stats: {INT: 12}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard --use tacticien-aux-dm, dice: [11, 2, 4], expect: {damage: 6}}
      - {run: test -a a -s dex --use tacticien, dice: [4, 4], error: no use}
  - name: "passe-scientifique/intelligence-heroique-du-chercheur: INT +2 and two dice"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-scientifique: 5}}
    steps:
      - {run: test -a a -s int, dice: [3, 14], expect: {total: 15}}

  - name: "passe-securite/etiquette-securite: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-securite: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-securite, dice: [5], expect: {total: 10}}
  - name: "passe-securite/formation-martiale: 3 HP, and +1 in one attack"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-securite: 2}, abilities: formation-au-tir}
    steps:
      - {run: game show a, expect: {hp_max: 11, ranged: 2, melee: 1}}
  - name: "passe-securite/medecine-de-guerre: 1d4 at 0 HP, +5 in CON, and 1d6 with a medkit"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-securite: 3}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: game set b hp=0}
      - {run: first-aid -a a -t b, dice: [3, "..."]}
      - {run: medkit -a b --grade basique --use medecine-de-guerre, dice: [2, 6], expect: {hp: 11}}
      - {run: game set a hp=1}
      - {run: medkit -a a --grade basique, dice: [1, 3], expect: {hp: 5}}
      - {run: test -a b -s con --use medecine-de-guerre, dice: [5], expect: {total: 10}}
  - name: "passe-securite/formation-tactique: +5 in initiative for the team"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-securite: 4}}
      b: {profile: fixer, hp_max: 30, weapons: pistolet-moyen}
    steps:
      - {run: power formation-tactique -a a -t b, dice: []}
      - {run: roll-initiative -a a, dice: [2], expect: {total: 17}}
      - {run: roll-initiative -a b, dice: [2], expect: {total: 17}}
  - name: "passe-securite/armurerie-personnelle: the better of two cash dice to hit"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-securite: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard --use armurerie-personnelle, dice: [3, 3, 2], expect: {total: 7}}
  - name: "passe-securite/armurerie-aux-dm: or on damage"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-securite: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard --use armurerie-aux-dm, dice: [11, 2, 3, 5], expect: {damage: 7}}

  - name: "passe-zonard/etiquette-zonard: +5 in that world"
    source: p. 270
    sheets:
      a: {profile: fixer, paths: {passe-zonard: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-zonard, dice: [5], expect: {total: 10}}
  - name: "passe-zonard/besoin-de-peu: 3 cash points despite a debt"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-zonard: 2}}
    steps:
      - {run: game set a nyuans=2000 dette=2500}
      - {run: buy-cash -a a --points 4, dice: [], error: at most}
      - {run: buy-cash -a a --points 3, dice: [], expect: {cost: 600}}
  - name: "passe-zonard/reactif: PER in initiative and to dodge"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-zonard: 3}, stats: {PER: 14}}
    steps:
      - {run: game show a, expect: {init: 12}}
      - {run: test -a a -s dex --use esquive, dice: [5], expect: {total: 7}}
  - name: "passe-zonard/adaptable: PER +2"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-zonard: 4}}
    steps:
      - {run: game show a, expect: {mods.PER: 1}}
  - name: "passe-zonard/garder-les-pieds-sur-terre: no level costs more than 20,000"
    source: p. 275
    sheets:
      a: {profile: fixer, paths: {passe-zonard: 5}, level: 8}
    steps:
      - {run: game set a nyuans=50000}
      - {run: level-cost -a a, dice: [], expect: {cost: 20000}}

  # Borrowed ranks
  - name: "passe-addict/origine-sociale: another background's etiquette"
    source: p. 271
    sheets:
      a: {profile: fixer, paths: {passe-addict: 2}, borrowed: {passe-corpo: 1}}
    steps:
      - {run: test -a a -s cha --use milieu-corpo, dice: [5], expect: {total: 10}}
      - {run: game show a, expect: {warnings: []}}
  - name: "passe-addict/dans-une-autre-vie: that background's second rank, at the addict's"
    source: pp. 271, 273
    sheets:
      a: {profile: fixer, level: 4, base_attack: {melee: 1}, paths: {passe-addict: 4}, borrowed: {passe-mafieux: [1, 2]}}
    steps:
      - {run: game show a, expect: {melee: 3}}
  - name: "passe-zonard/adaptable: a profile's third rank"
    source: p. 275
    sheets:
      a: {profile: fixer, level: 4, paths: {passe-zonard: 4}, borrowed: {chrome-commando: 3}}
    steps:
      - {run: test -a a -s for, dice: [3, 12], expect: {total: 12}}
      - {run: game show a, expect: {warnings: []}}
