# The paths of angels, demons and vigilantes, worked by hand from the book.
# An angel has CHA +3 and magic +6, as has a demon; `t` has DEF 12, CON +4, and 0 elsewhere.
pack: coc-superhuman
sheets:
  t: {family: action, npc: true, level: 2, def: 12, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
  weak: {family: action, npc: true, level: 1, def: 12, hp_max: 30, base_attack: {magic: 0}, stats: {CON: 18}}
  lord: {family: action, npc: true, level: 5, def: 12, hp_max: 40, base_attack: {magic: 0}}
  first: {def: 10, init: 50, hp_max: 10} # so that the next turn is the gun's
  gun: {def: 12, init: 40, hp_max: 60, attacks: {epee: {mod: 5, damage: 1d8}}}
  spawn: {like: vampirien}
  wolf: {like: garou-infecte-rang-1}
  mask: {family: action, level: 8, hp_max: 30, base_attack: {melee: 0}, stats: {CON: 18}, paths: {justicier: 5}}
  kit: {family: action, base_attack: {melee: 0}, paths: {justicier: 2},
    abilities: [hors-norme-dex, gadget-attaque, gadget-def, gadget-dm, gadget-competence]}
  wrath: {profile: ange, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 1},
    stats: {CON: 18, CHA: 14}, paths: {sainte: 5, colere-divine: 5}}
  judge: {profile: ange, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 1},
    stats: {CON: 18, CHA: 14}, paths: {sainte: 5, inquisition-mentale: 5}}
  light: {profile: ange, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 1},
    stats: {CON: 18, CHA: 14}, paths: {sainte: 5, lumiere-celeste: 5}}
  giver: {profile: ange, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 1},
    stats: {CON: 18, CHA: 14}, paths: {sainte: 5, charite: 5}}
  shield: {profile: ange, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 1},
    stats: {CON: 18, CHA: 14}, paths: {sainte: 5, bouclier-de-la-foi: 5}}
  meek: {profile: ange, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 1},
    stats: {CON: 18, CHA: 14}, paths: {sainte: 5, humilite: 5}}
  rot: {profile: demon, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 3},
    stats: {CON: 18, CHA: 16}, paths: {demon: 5, corruption: 5}}
  claw: {profile: demon, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 3},
    stats: {DEX: 10, CON: 18, CHA: 16}, paths: {demon: 5, griffes-de-la-nuit: 5}}
  fear: {profile: demon, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 3},
    stats: {CON: 18, CHA: 16}, paths: {demon: 5, peur-des-tenebres: 5}}
  sage: {profile: demon, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 3},
    stats: {CON: 18, CHA: 16}, paths: {demon: 5, savoir-impie: 5}}
  lure: {profile: demon, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 3},
    stats: {CON: 18, CHA: 16}, paths: {demon: 5, tentation: 5}}
cases:
  - name: "justicier/hors-norme: +5 to will"
    source: p. 155
    steps:
      - {run: test -a mask -s int --use volonte, dice: [5], expect: {total: 10}}
  - name: "justicier/hors-norme: +5 not to faint of a wound"
    source: p. 155
    sheets: {a: {family: action, hp_max: 40, stats: {CON: 10}, paths: {justicier: 1}}}
    steps: # against 8
      - {run: damage --damage 10 -t a, dice: [3], expect: {outcome: serious-wound}}
      - {run: game set a hp=40 wounded=no}
      - {run: damage --damage 10 -t a, dice: [2, "..."], expect: {outcome: unconscious}}
  - name: "a vigilante's chosen score and gadgets"
    source: p. 156
    steps:
      - {run: game show kit, expect: {def: 14}}
      - {run: "attack -a kit -w epee -t t --use gadget-attaque,gadget-dm", dice: [9, 2], expect: {total: 12, damage: 5}}
      - {run: test -a kit -s dex --use gadget-competence, dice: [5], expect: {total: 16}}
  - name: "justicier/comme-une-ombre: +5 to hide"
    source: p. 156
    steps:
      - {run: test -a mask -s dex --use discretion, dice: [5], expect: {total: 10}}
  - name: "justicier/comme-une-ombre: +5 to flee the police"
    source: p. 156
    steps:
      - run: chase -a t -t mask --vs-use forces-de-l-ordre --distance 50 --limit 100
        dice: [10, 10]
        expect: {events.0.value: -5}
  - name: "justicier/expert-en-son-domaine: +5, or +2 to attack"
    source: p. 156
    steps:
      - {run: test -a mask -s int --use domaine-choisi, dice: [5], expect: {total: 10}}
      - {run: attack -a mask -t t --use domaine-choisi, dice: [5], expect: {total: 7}}
  - name: "justicier/ressources-insoupconnees: a surge below half, and another at the level"
    source: p. 156
    steps:
      - {run: damage -t mask --damage 16}
      - {run: attack -a gun -t mask, dice: [2], expect: {def: 12}}
      - {run: attack -a mask -w epee -t t, dice: [7, 2, 3], expect: {total: 12, damage: 5}}
      - {run: attack -a mask -w epee -t t, dice: [7], expect: {total: 7}}
      - {run: damage -t mask --damage 6}
      - {run: attack -a gun -t mask, dice: [2], expect: {def: 14}}
      - {run: attack -a mask -w epee -t t, dice: [2], expect: {total: 7}}
      - {run: damage -t mask --damage 1}
      - {run: attack -a mask -w epee -t t, dice: [2], expect: {total: 2}}

  - name: "colere-divine/force-divine: FOR 15, and the better of two"
    source: p. 158
    steps:
      - {run: test -a wrath -s for, dice: [3, 10], expect: {total: 12}}
  - name: "colere-divine/armure-de-foi: +3 from rank 4"
    source: p. 159
    steps:
      - {run: game show wrath, expect: {def: 13}}
  - name: "colere-divine/glaive-de-la-foi: +1, and 1d6 against a demon"
    source: p. 159
    steps:
      - {run: attack -a wrath -w epee -t t --use glaive, dice: [9, 3], expect: {total: 12, damage: 5}}
      - {run: attack -a wrath -w epee -t rot --use glaive-de-la-foi, dice: [9, 3, 4], expect: {damage: 9}}
  - name: "colere-divine/fleau-des-tenebres: a holy 1d6, which passes a vampire spawn's DR"
    source: p. 159
    steps:
      - run: attack -a wrath -w epee -t spawn --use creature-des-tenebres
        dice: [14, 3, 4]
        expect: {total: 17, damage: 9}
  - name: "colere-divine/foudre-de-dieu: half on a miss"
    source: p. 159
    steps:
      - {run: power foudre-de-dieu -a wrath -t t, dice: [2, 1, 2, 3, 4, 4]}
      - {run: game show t, expect: {hp: 32}}
  - name: "colere-divine/jugement-dernier: 1d6 + CHA a round, and -2"
    source: p. 159
    steps:
      - {run: power jugement-dernier -a wrath -t gun --use creature-impie, dice: [6]}
      - {run: game next --dice 4}
      - {run: game show gun, expect: {hp: 53}}
      - {run: attack -a gun -t t, dice: [2], expect: {total: 5}}

  - name: "inquisition-mentale/communion-de-l-esprit: PER 12"
    source: p. 159
    steps:
      - {run: power communion-de-l-esprit -a judge, dice: [11], expect: {outcome: failure}}
      - {run: power communion-de-l-esprit -a judge, dice: [12], expect: {outcome: success}}
  - name: "inquisition-mentale/injonction-inquisition: one turn, or proof for a day"
    source: p. 159
    steps:
      - {run: power injonction-inquisition -a judge -t t, dice: [10, 10]}
      - {run: game show t, expect: {conditions.sous-injonction-divine.rounds: 1}}
      - {run: power injonction-inquisition -a judge -t weak, dice: [2, 15]}
      - {run: game show weak, expect: {conditions.0.name: sourd-a-l-injonction}}
  - name: "inquisition-mentale/exorcisme: 2d6 + CHA"
    source: p. 159
    steps:
      - {run: power exorcisme -a judge -t t, dice: [10, 10, 2, 3], expect: {damage: 8}}
  - name: "inquisition-mentale/pensees-impures: PER against CHA"
    source: p. 159
    steps:
      - {run: power pensees-impures -a judge -t t, dice: [11, 10], expect: {total: 11, outcome: success}}
  - name: "inquisition-mentale/tuez-les-tous: 2d6 + CHA and the d12, but for angels"
    source: p. 159
    steps:
      - {run: "power tuez-les-tous -a judge -t t,wrath", dice: [4, 5]}
      - {run: game show t, expect: {hp: 28, conditions.affaibli.rounds: 1}}
      - {run: game show wrath, expect: {hp: 30, conditions: []}}
  - name: "inquisition-mentale/tuez-les-tous: allies escape on CHA 20"
    source: p. 160
    steps:
      - {run: "power tuez-les-tous -a judge -t t,weak --use allies", dice: [4, 5, 20, 19]}
      - {run: game show t, expect: {hp: 40}}
      - {run: game show weak, expect: {hp: 18}}

  - name: "lumiere-celeste/ma-lumiere-est-savoir: +5 to the sciences"
    source: p. 160
    steps:
      - {run: test -a light -s int --use sciences, dice: [5], expect: {total: 10}}
  - name: "lumiere-celeste/dissiper-les-tenebres: ten rounds of light"
    source: p. 160
    steps:
      - {run: power dissiper-les-tenebres -a light}
      - {run: game show light, expect: {conditions.rayonnant.rounds: 10}}
  - name: "lumiere-celeste/clairvoyance-celeste: PER against 12 + CHA"
    source: p. 160
    steps:
      - {run: "power clairvoyance-celeste -a light -t t,weak", dice: [14, 15]}
      - {run: game show t, expect: {conditions.0.name: epie-du-ciel}}
      - {run: game show weak, expect: {conditions: []}}
  - name: "lumiere-celeste/trait-de-lumiere: 2d6 + DEX, and holy"
    source: p. 160
    steps:
      - {run: power trait-de-lumiere -a light -t spawn, dice: [11, 3, 4]}
      - {run: game show spawn, expect: {hp: 28}}
  - name: "lumiere-celeste/lumiere-interieure: PER +2, and the better of two"
    source: p. 160
    steps:
      - {run: test -a light -s per, dice: [3, 10], expect: {total: 11}}

  - name: "charite/prendre-sur-soi: once a round"
    source: p. 160
    steps:
      - {run: power prendre-sur-soi -a giver}
      - {run: game show giver, expect: {prendre-sur-soi: 0}}
  - name: "charite/pain-beni: 1d6 + CHA + level"
    source: p. 160
    steps:
      - {run: game set t hp=10}
      - {run: power pain-beni -a giver -t t, dice: [2]}
      - {run: game show t, expect: {hp: 23}}
  - name: "charite/sacrifice: each ally gains what the angel loses"
    source: p. 160
    steps:
      - {run: game set t hp=10}
      - {run: game set weak hp=10}
      - {run: "power sacrifice -a giver -t t,weak --use trois", dice: [1, 2, 6]}
      - {run: game show giver, expect: {hp: 21}}
      - {run: game show t, expect: {hp: 19}}
      - {run: game show weak, expect: {hp: 19}}
  - name: "charite/guerison-miraculeuse: all hit points"
    source: p. 160
    steps:
      - {run: game set giver hp=2}
      - {run: power guerison-miraculeuse -a giver}
      - {run: game show giver, expect: {hp: 30, guerison-miraculeuse: 0}}

  - name: "bouclier-de-la-foi/constitution-divine: CON 23, and no poison"
    source: p. 160
    steps:
      - {run: test -a shield -s con, dice: [10], expect: {total: 16}}
      - {run: damage -t shield --damage 9 --type poison, expect: {damage: 0}}
  - name: "bouclier-de-la-foi/souffle-de-vie: no test against smoke"
    source: p. 160
    steps:
      - {run: fire -a shield, dice: [3], expect: {damage: 0}}
  - name: "bouclier-de-la-foi/ordalie-des-elements: no natural fire, and half of a magical one before DR 5"
    source: p. 161
    steps:
      - {run: damage -t shield --damage 16 --type feu, expect: {damage: 0}}
      - {run: damage -t shield --damage 16 --type froid --type magique, expect: {damage: 3}}
  - name: "bouclier-de-la-foi/juste-retribution: the better of two, and +1d6"
    source: p. 161
    steps:
      - run: attack -a shield -w epee -t t --use juste-retribution
        dice: [3, 12, 2, 4]
        expect: {total: 12, damage: 6}
  - name: "bouclier-de-la-foi/injuste-retribution: -2 to attack and DEF, which adds up"
    source: p. 161
    steps:
      - {run: power injuste-retribution -a shield}
      - {run: attack -a shield -t t, dice: [10], expect: {total: 8}}
      - {run: power injuste-retribution -a shield}
      - {run: attack -a gun -t shield, dice: [1], expect: {def: 6}}
  - name: "bouclier-de-la-foi/ne-fais-pas-a-autrui: magic against the foe's total"
    source: p. 161
    steps:
      - {run: power ne-fais-pas-a-autrui -a shield -t t --dc 15, dice: [10], expect: {total: 16, outcome: success}}

  - name: "humilite/esprit-limpide: +1 DEF a rank against magic"
    source: p. 161
    steps:
      - {run: attack -a t -s magic --damage 1d6 -t meek, dice: [2], expect: {def: 15}}
      - {run: attack -a gun -t meek, dice: [2], expect: {def: 10}}
  - name: "humilite/penitence: a natural 1 earns a point"
    source: p. 161
    steps:
      - {run: test -a meek -s dex, dice: [1]}
      - {run: game show meek, expect: {penitence: 1}}
  - name: "humilite/repentance: a point of penance for one of luck"
    source: p. 161
    steps:
      - {run: game set meek penitence=1 luck=0}
      - {run: power repentance -a meek}
      - {run: game show meek, expect: {penitence: 0, luck: 1}}
  - name: "humilite/oubli: against the PER score, up to half the angel's level"
    source: p. 161
    steps:
      - {run: "power oubli -a meek -t t,lord", dice: [4]}
      - {run: game show t, expect: {conditions.oublieux.rounds: 1}}
      - {run: game show lord, expect: {conditions: []}}
  - name: "humilite/en-pleine-lumiere: an attack ends it"
    source: p. 161
    steps:
      - {run: power en-pleine-lumiere -a meek}
      - {run: game show meek, expect: {conditions.0.name: en-pleine-lumiere}}
      - {run: attack -a meek -t t, dice: [2]}
      - {run: game show meek, expect: {conditions: []}}

  - name: "corruption/voix-interieure: opposed INT"
    source: p. 164
    steps:
      - {run: power voix-interieure -a rot -t t, dice: [11, 10], expect: {total: 11, outcome: success}}
  - name: "corruption/guerison-impie: a day with no penalty, then -2"
    source: p. 165
    steps:
      - {run: game set t conditions+=affaibli}
      - {run: power guerison-impie -a rot -t t}
      - {run: test -a t -s dex, dice: [15], expect: {total: 15}}
      - {run: game set t conditions-=affaibli}
      - {run: game end day}
      - {run: test -a t -s dex, dice: [15], expect: {total: 13}}
  - name: "corruption/mort-lente: CON 15"
    source: p. 165
    steps:
      - {run: power mort-lente -a rot -t t, dice: [10]}
      - {run: game show t, expect: {conditions.0.name: mort-lente}}
      - {run: power mort-lente -a rot -t weak, dice: [11]}
      - {run: game show weak, expect: {conditions: []}}
  - name: "corruption/fortune-impie: the better die for a day, then the worse"
    source: p. 165
    steps:
      - {run: power fortune-impie -a rot -t t}
      - {run: test -a t -s dex, dice: [4, 15], expect: {total: 15}}
      - {run: game end day}
      - {run: test -a t -s dex, dice: [4, 15], expect: {total: 4}}
  - name: "corruption/guerison-impie-sur-soi: the same use, with no price"
    source: p. 165
    steps:
      - {run: power guerison-impie-sur-soi -a rot}
      - {run: game show rot, expect: {conditions: [{name: sante-impie}], guerison-impie: 0}}
  - name: "corruption/fortune-impie-sur-soi: an hour, with no price"
    source: p. 165
    steps:
      - {run: power fortune-impie-sur-soi -a rot}
      - {run: game show rot, expect: {conditions.0.name: fortune-impie, conditions.0.rounds: 360}}
  - name: "corruption/illusion-morbide: the d12"
    source: p. 165
    steps:
      - {run: power illusion-morbide -a rot -t t, dice: [10, 10]}
      - {run: test -a t -s dex, dice: [13], error: cannot show 13}
  - name: "corruption/relacher-l-illusion: 1d6 rounds more"
    source: p. 165
    steps:
      - {run: power illusion-morbide -a rot -t t, dice: [10, 10]}
      - {run: power relacher-l-illusion -a rot -t t, dice: [4]}
      - {run: game show t, expect: {conditions.affaibli.rounds: 4}}

  - name: "griffes-de-la-nuit/vitesse-infernale: DEX 15, and the better of two"
    source: p. 165
    steps:
      - {run: test -a claw -s dex, dice: [3, 10], expect: {total: 12}}
  - name: "griffes-de-la-nuit/griffes-demoniaques: 1d6, and +5 to climb"
    source: p. 165
    steps:
      - {run: attack -a claw -t t, dice: [10, 5], expect: {damage: 5}}
      - {run: test -a claw -s for --use escalade, dice: [5], expect: {total: 10}}
  - name: "griffes-de-la-nuit/bete-de-combat: +1 melee, +2 DEF and +4 initiative"
    source: p. 165
    steps:
      - {run: game show claw, expect: {melee: 1, def: 14, init: 19}}
  - name: "griffes-de-la-nuit/tranchant-comme-la-nuit: two attacks"
    source: p. 165
    steps:
      - {run: attack -a claw -t t --use tranchant-comme-la-nuit, dice: [10, 2, 10, 3]}
      - {run: game show t, expect: {hp: 35}}
  - name: "griffes-de-la-nuit/griffes-agiles: DEX for FOR, with claws alone"
    source: p. 165
    steps:
      - {run: attack -a claw -t t, dice: [2], expect: {total: 5}}
      - {run: attack -a claw -w epee -t t, dice: [2], expect: {total: 3}}
  - name: "griffes-de-la-nuit/attaque-puissante: the d12 for +2d6"
    source: p. 165
    steps:
      - {run: attack -a claw -w epee -t t --use attaque-puissante, dice: [13], error: cannot show 13}
      - {run: attack -a claw -w epee -t t --use attaque-puissante, dice: [11, 1, 2, 3], expect: {damage: 6}}

  - name: "peur-des-tenebres/un-coup-dans-le-noir: +1d6 a rank"
    source: p. 165
    steps:
      - {run: attack -a fear -w epee -t t --use dans-le-dos, dice: [12, 1, 1, 2, 2, 3, 3], expect: {damage: 12}}
  - name: "peur-des-tenebres/tenebres-insondables: +2 DEF, or +1 in gloom"
    source: p. 166
    steps:
      - {run: power tenebres-insondables -a fear}
      - {run: attack -a gun -t fear, dice: [2], expect: {def: 12}}
      - {run: power tenebres-insondables -a fear --use penombre}
      - {run: attack -a gun -t fear, dice: [2], expect: {def: 11}}
  - name: "peur-des-tenebres/tenebres-insondables: +5 to hide"
    source: p. 166
    steps:
      - {run: power tenebres-insondables -a fear}
      - {run: test -a fear -s dex --use discretion, dice: [5], expect: {total: 10}}
  - name: "peur-des-tenebres/crise-de-folie: hours, or minutes from level 2"
    source: p. 166
    steps:
      - {run: power crise-de-folie -a fear -t t, dice: [10, 10, 2]}
      - {run: game show t, expect: {conditions.crise-de-folie.rounds: 12}}
      - {run: power crise-de-folie -a fear -t weak, dice: [10, 10, 2]}
      - {run: game show weak, expect: {conditions.crise-de-folie.rounds: 720}}
  - name: "peur-des-tenebres/pas-de-l-ombre: no blow lands until the demon leaves"
    source: p. 166
    steps:
      - {run: power pas-de-l-ombre -a fear}
      - {run: damage -t fear --damage 9, expect: {damage: 0}}
      - {run: power pas-de-l-ombre -a fear --use sortir}
      - {run: damage -t fear --damage 9, expect: {damage: 9}}
  - name: "peur-des-tenebres/pas-de-l-ombre: earlier harm goes on"
    source: p. 166
    sheets:
      wrath: {profile: ange, level: 8, init: 40, stats: {CHA: 14}, paths: {sainte: 5, colere-divine: 5}}
      fear: {profile: demon, level: 8, hp_max: 30, paths: {demon: 4, peur-des-tenebres: 4}}
    steps:
      - {run: power jugement-dernier -a wrath -t fear, dice: [12]}
      - {run: power pas-de-l-ombre -a fear}
      - {run: game next, dice: [2]}
      - {run: game show fear, expect: {hp: 25}}
  - name: "peur-des-tenebres/forme-monstrueuse: 5 HP a level, and half the level + 5 to attack"
    source: p. 166
    steps:
      - {run: power forme-monstrueuse -a fear}
      - {run: game show forme-monstrueuse, expect: {hp: 40, def: 18}}
      - {run: attack -a forme-monstrueuse -t t, dice: [3, 1, 2], expect: {total: 12, damage: 8}}

  - name: "savoir-impie/immunite-diplomatique: no d12 on holy ground, by night"
    source: p. 166
    steps:
      - {run: game set sage conditions+=lieu-saint}
      - {run: test -a sage -s dex, dice: [15], expect: {total: 15}}
      - {run: game set sage conditions+=de-jour}
      - {run: test -a sage -s dex, dice: [15], error: cannot show 15}
  - name: "savoir-impie/deguisement-morbide: PER against 12 + CHA"
    source: p. 166
    steps:
      - {run: power deguisement-morbide -a sage -t weak, dice: [15]}
      - {run: game show weak, expect: {conditions: []}}
      - {run: power deguisement-morbide -a sage -t t, dice: [14]}
      - {run: game show t, expect: {conditions.0.name: dupe}}
  - name: "savoir-impie/griffes-empoisonnees: CON 12 or the d12, and one test in a fight"
    source: p. 166
    steps:
      - {run: attack -a sage -t t, dice: [12, 2, 7]}
      - {run: test -a t -s dex, dice: [13], error: cannot show 13}
      - {run: attack -a sage -t weak, dice: [12, 2, 8]}
      - {run: attack -a sage -t weak, dice: [12, 2]}
      - {run: game show weak, expect: {conditions.0.name: fait-a-l-ichor}}
  - name: "savoir-impie/griffes-empoisonnees: no hold on a demon of rank 3"
    source: p. 166
    steps:
      - {run: attack -a sage -t rot, dice: [12, 2]}
      - {run: game show rot, expect: {conditions: [{name: fait-a-l-ichor}]}}
  - name: "savoir-impie/celerite-odieuse: one more move is +10 in a chase"
    source: p. 168
    steps:
      - {run: chase -a sage -t t --distance 50 --limit 100, dice: [10, 10], expect: {events.0.value: 10}}
  - name: "savoir-impie/imitation-parfaite: PER against 12 + CHA"
    source: p. 168
    steps:
      - {run: "power imitation-parfaite -a sage -t t,weak", dice: [14, 15]}
      - {run: game show t, expect: {conditions.0.name: dupe}}
      - {run: game show weak, expect: {conditions: []}}

  - name: "tentation/beau-comme-un-dieu: CHA 21, the better of two, and +5 to seduce"
    source: p. 168
    steps:
      - {run: test -a lure -s cha --use seduction, dice: [3, 10], expect: {total: 20}}
  - name: "tentation/exacerber-les-vices: against level + CHA score, with +10 for a known weakness"
    source: p. 168
    steps:
      - {run: power exacerber-les-vices -a lure -t t, dice: [3], expect: {total: 11, outcome: failure}}
      - {run: power exacerber-les-vices -a lure -t t, dice: [4], expect: {outcome: success}}
      - run: "power exacerber-les-vices -a lure -t t --use faiblesse-sentie,vice-deplace"
        dice: [3]
        expect: {total: 16}
  - name: "tentation/plus-c-est-gros: opposed magic"
    source: p. 168
    steps:
      - {run: power plus-c-est-gros -a lure -t t, dice: [10, 17], expect: {total: 18, outcome: success}}
      - {run: game show t, expect: {conditions.0.name: dupe}}
  - name: "tentation/tout-a-un-prix: once a day"
    source: p. 168
    steps:
      - {run: power tout-a-un-prix -a lure}
      - {run: game show lure, expect: {tout-a-un-prix: 0}}
  - name: "humilite/penitence: a natural 2 on an attack earns one too, and a 3 none"
    source: p. 161
    steps:
      - {run: attack -a meek -t t, dice: [2]}
      - {run: attack -a meek -t t, dice: [3]}
      - {run: attack -a meek -t t, dice: [1]}
      - {run: game show meek, expect: {penitence: 2}}
  - name: "humilite/repentance: the point is gained though luck is full"
    source: p. 161
    steps:
      - {run: game set meek penitence=1}
      - {run: game show meek, expect: {luck: 5}}
      - {run: power repentance -a meek}
      - {run: game show meek, expect: {penitence: 0, luck: 6}}
  - name: "bouclier-de-la-foi/constitution-divine: venom leaves no d12"
    source: p. 160
    steps:
      - {run: test -a shield -s dex --condition mordu, dice: [15], expect: {total: 15}}
  - name: "corruption/guerison-impie: venom and a morbid illusion leave no d12"
    source: p. 165
    steps:
      - {run: "game set t conditions=mordu,illusion-morbide"}
      - {run: power guerison-impie -a rot -t t}
      - {run: test -a t -s dex, dice: [15], expect: {total: 15}}
  - name: "peur-des-tenebres/crise-de-folie: minutes for a creature of NC 4"
    source: p. 166
    steps:
      - {run: power crise-de-folie -a fear -t spawn, dice: [15, 2, 3]}
      - {run: game show spawn, expect: {conditions.crise-de-folie.rounds: 18}}
  - name: "tentation/exacerber-les-vices: a creature's NC is its level"
    source: p. 168
    steps:
      - {run: power exacerber-les-vices -a lure -t spawn, dice: [5], expect: {total: 13, outcome: failure}}
      - {run: power exacerber-les-vices -a lure -t spawn, dice: [6], expect: {total: 14, outcome: success}}
