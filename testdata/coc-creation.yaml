pack: coc
sheets:
  claire: {profile: inspecteur, level: 3}
cases:
  # With a profile, the dice of the scores come first.
  - {name: a pair of scores comes from one roll, source: COC p. 8, run: character --profile dandy --favour for --favour dex --favour con --favour int --favour per --seed 1,
     dice: [4, 5, 6, 6, 1, 1, ...], expect: {for: 18, dex: 17, con: 15, int: 10, per: 8, cha: 7, mod_total: 6}}
  - {name: a random score keeps three dice and is at least 8, source: COC p. 55, run: character --profile dandy --method aleatoire --favour for --favour dex --favour con --favour int --favour per --seed 1,
     dice: [6,6,6,1, 1,1,1,1, 5,5,4,2, 4,4,4,4, 3,3,4,1, 2,5,3,3, ...], expect: {for: 18, dex: 14, con: 12, int: 11, per: 10, cha: 8}}
  - name: random scores are rolled again below +2
    source: COC p. 55
    run: character --profile dandy --method aleatoire --seed 1
    dice: [4,4,4,1, 4,3,3,1, 4,3,3,1, 4,3,3,1, 4,3,3,1, 4,3,3,1,  4,4,4,1, 4,4,4,1, 4,3,3,1, 4,3,3,1, 4,3,3,1, 4,3,3,1, ...]
    expect: {mod_total: 2}
  - {name: Tom has the best total, source: COC p. 55, run: "character --scores 17,14,14,13,12,8 --method ponderee --best-total 8 --seed 1", expect: {mod_total: 8, extra_luck: 0}}
  - {name: Jean's lower scores earn luck, source: COC p. 55, run: "character --scores 15,13,12,11,10,9 --method ponderee --best-total 8 --seed 1", expect: {mod_total: 3, extra_luck: 5}}
  - {name: six points are spread and three scores made odd, source: COC p. 56, run: character --profile dandy --method repartition --favour cha --favour for --favour dex --favour int --favour con --seed 1,
     dice: [1, 1, 2, 6, 6, 6, 1, 3, 4, ...], expect: {for: 15, dex: 12, con: 10, int: 11, per: 10, cha: 17}}
  # 10 points for the 18, then 3 for a 14 and 1 for a 10.
  - {name: scores are bought with 14 points, source: COC p. 56, run: character --profile dandy --method achat --favour for --favour dex --favour con --favour int --favour per --seed 1,
     dice: [1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, ...], expect: {for: 18, dex: 15, con: 11, int: 9, per: 8, cha: 8}}

  - {name: a family and then a profile are rolled, source: COC p. 11, run: character --seed 1, dice: [1, 9, ...], expect: {family: action, profile: pilote, base_melee: 1, base_ranged: 1}}
  - {name: two ability points at level 1, source: COC p. 12, run: character --family action --seed 1, expect: {points: 2, points_left: 0}}
  - {name: thought has four points and may reach rank 2, source: COC p. 12, run: "character --profile medecin --path medecine:2 --path psychologie:2 --seed 1", expect: {points: 4, points_left: 0}}
  - {name: no rank above the level, source: COC p. 12, run: "character --profile commando --path survie:2", error: level 1 allows rank 1}
  - {name: higher ranks cost two points, source: COC p. 17, run: "character --profile commando --level 3 --path survie:3 --path armes-a-feu:3", error: "cost 8 ability points, and level 3 gives 6"}
  - {name: no prestige path before level 3, source: COC p. 17, run: character --profile commando --level 2 --path danger, error: level 2 allows 0}
  - {name: another family's path costs two a rank, source: COC p. 17, run: "character --profile commando --level 3 --path arts:3 --path survie:1", error: cost 7 ability points}
  - {name: professionals have more points and no bound on rank, source: COC p. 57, run: "character --profile commando --path survie:4 --set creation.professional=4 --seed 1", expect: {points: 6, points_left: 0}}
  - {name: a veteran has six more points, source: COC p. 57, run: character --profile commando --age 55 --set creation.by_age=true --seed 1, expect: {points: 8}}
  - {name: the very young gain DEX, source: COC p. 57, run: character --profile dandy --age 18 --favour dex --set creation.by_age=true --seed 1, dice: [6, 6, 3, 3, 3, 3, ...], expect: {dex: 20, points: 4}}
  - {name: two paths of adventure make an adventurer, source: COC p. 57, run: character --path danger --path voyages --path archeologie --seed 1, expect: {family: aventure, profile: ""}}
  - {name: two paths of action make a profile of action, source: COC p. 57, run: character --path danger --path pilotage --path arts --seed 1, expect: {family: action}}
  - {name: a path from each family makes an adventurer, source: COC p. 57, run: character --path danger --path argent --path arts --seed 1, expect: {family: aventure}}
  - {name: three paths find their stock profile, run: character --path survie --path voyages --path pilotage --seed 1, expect: {profile: baroudeur}}

  # With the scores, the age and both ranks given, only the standard of living is left to roll.
  - {name: Cheyen is comfortably off, source: COC p. 15, run: "character --profile artiste-de-cirque --scores 10,10,10,10,10,10 --age 20 --trait vif --path arts --path danger --weapon poignard",
     dice: [3, 6], expect: {living: aise, cash: 3000}}
  - {name: age is the family's dice, source: COC p. 16, run: "character --profile dandy --scores 10,10,10,10,10,10 --seed 1", dice: [2, 5, ...], expect: {age: 28}}
  - {name: the rich are very wealthy, source: COC p. 11, run: character --trait riche --seed 1, expect: {living: tres-fortune}}
  - {name: the path of money makes one wealthy, source: COC p. 18, run: "character --profile dandy --path argent:1 --trait vif --living pauvre --seed 1", expect: {living: fortune}}
  - {name: no base attack passes +6, source: COC p. 17, run: character --profile militaire --level 21 --seed 1, expect: {base_melee: 6, base_ranged: 6, base_magic: 0}}

  - {name: a super-spy starts at level 5, source: COC p. 120, run: character --spy --family action --path limier --seed 1, expect: {level: 5, paths.limier.rank: 1, paths.investigation.rank: 3, points_left: 0}}
  - {name: a second speciality stays below the first, source: COC p. 120, run: "character --spy --level 6 --path limier:1 --path transporteur:1 --seed 1", error: needs rank 3 in pilotage}
  - {name: espionage opens at level 5, source: COC p. 120, run: character --profile espion --level 4 --path limier, error: opens at level 5}
  - {name: a speciality brings its prerequisites, source: COC p. 123, run: character --profile espion --level 5 --path limier --seed 1,
     expect: {paths.investigation.rank: 3, paths.voyages.rank: 3, paths.limier.rank: 1, paths.furtivite.rank: 0}}

  - {name: an NPC is a standard human by default, source: COC p. 297, run: npc, expect: {nc: "0.5", hp_max: 9, def: 11, init: 12, attacks.attaque.mod: 2, attacks.attaque.damage: 1d6+1}}
  - {name: a tiger is large and fast, source: COC p. 297, run: npc --size grande --archetype rapide, expect: {nc: "3", hp_max: 20, def: 15, init: 18, superior: [DEX], attacks.attaque.damage: 2d6+5}}
  - {name: a hardened NPC, source: COC p. 296, run: npc --boss endurci, expect: {nc: "1", hp_max: 14, init: 13, attacks.attaque.mod: 3, attacks.attaque.damage: 1d6+2}}
  - {name: an aggressive elite, source: COC p. 297, run: "npc --archetype inferieur --boss elite --trade hp=-10,attack=1,damage=1", expect: {nc: "2", hp_max: 14, init: 13, attacks.attaque.mod: 4, attacks.attaque.damage: 1d4+4}}
  - {name: a hardy elite, source: COC p. 297, run: "npc --archetype inferieur --boss elite --trade hp=10,attack=-1,damage=-1", expect: {hp_max: 34, attacks.attaque.mod: 2, attacks.attaque.damage: 1d4+2}}
  - {name: ranks go on past legendary, source: COC p. 297, run: npc --archetype inferieur --boss legendaire --beyond 2, expect: {nc: "5", hp_max: 54, init: 16, attacks.attaque.mod: 6}}
  - {name: a trade must balance, source: COC p. 297, run: npc --boss elite --trade attack=1, error: as much as it gives}
  - {name: a trade takes only what the rank gave, run: "npc --boss endurci --trade hp=-10,def=2", error: takes more than the rank gives}
  - {name: a rank improves each attack of a creature, run: npc --like flic --boss expert, expect: {nc: "2", hp_max: 24, attacks.matraque.mod: 3, attacks.pistolet-moyen.damage: 1d8+3}}
  - {name: each rank of an NPC's path is one NC, source: COC p. 298, run: "npc --archetype puissant --path chef-d-armee:2", expect: {nc: "3", superior: [FOR, CHA]}}
  - {name: a player's path is one NC at rank 5, source: COC p. 298, run: "npc --archetype puissant --path arts:5 --path langues:4", expect: {nc: "2"}}
  - {name: the smallest have one archetype, source: COC p. 296, run: npc --size minuscule --archetype puissant, error: has no archetype}

  - {name: the strongest counts in full and the others half, source: COC p. 292, run: encounter 2 4 2, expect: {nc: "6"}}
  - {name: a character of level 8 is NC 4, source: COC p. 292, run: encounter --npc-level 8, expect: {nc: "4"}}
  - {name: an encounter at the party's level is serious, source: COC p. 292, run: "encounter garde:3 --party 1,2,2,3", expect: {nc: "2", party: "2", outcome: serious}}
  - {name: an encounter above the party's level, run: "encounter 2 1/2 --party 2", expect: {nc: "2.25", outcome: overwhelming}}
  - {name: a sheet gives an encounter its level, run: encounter 2 --as claire, expect: {party: "3", outcome: manageable}}
  - {name: a foreign language for each point of INT, source: COC p. 16, run: "character --scores 10,10,10,15,10,10 --seed 1", expect: {languages: 2}}
  - {name: a low INT leaves the mother tongue, source: COC p. 16, run: "character --scores 10,10,10,7,10,10 --seed 1", expect: {languages: 0}}
  - {name: someone wealthy who takes argent has 20000, source: COC p. 18,
     run: "character --living fortune --trait rapide --path argent:1 --path danger --path voyages --seed 1", expect: {living: deux-fois-fortune, cash: 20000}}
  - {name: argent alone gives 10000, source: COC p. 18,
     run: "character --living aise --trait rapide --path argent:1 --path danger --path voyages --seed 1", expect: {living: fortune, cash: 10000}}
