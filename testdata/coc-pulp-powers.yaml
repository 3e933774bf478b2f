# The paths of magic, worked by hand from the book.
# A caster has INT +2, CHA +3, CON +4, magic +6, DEF 10 and 11 mana; `t` has DEF 12, CON +4, and 0 elsewhere.
pack: coc-pulp
sheets:
  t: {family: action, npc: true, level: 2, def: 12, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
  weak: {family: action, npc: true, level: 1, def: 12, hp_max: 6, base_attack: {magic: 0}}
  fair: {family: action, npc: true, level: 1, def: 12, hp_max: 12, base_attack: {magic: 0}}
  lord: {family: action, npc: true, level: 9, def: 12, hp_max: 40, base_attack: {magic: 0}}
  first: {def: 10, init: 50, hp_max: 10} # so that the next turn is the gun's
  gun: {def: 12, init: 40, hp_max: 60, attacks: {pistolet-lourd: {mod: 5, damage: 1d10}, epee: {mod: 5, damage: 1d8}}}
  clay: {like: golem-de-savant}
  tank: {like: golem-de-savant, abilities: [golem-armure, golem-felin, golem-cerveau, golem-baliste]}
  giant: {like: golem-de-savant, abilities: [golem-taille, golem-puissant, golem-arme-a-deux-mains]}
  seer: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-la-divination: 5}}
  lock: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
  herb: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-elixirs: 5}}
  ench: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
  exo: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-exorcisme: 5}}
  sav: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-golem: 5}}
  illu: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-illusions: 5}}
  elem: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
  mage: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-universelle: 5}}
  smith: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-metal: 5}}
  bard: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
  dark: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {sombre-magie: 5}}
  doc: {family: magie, npc: true, level: 8, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-soins: 5}}
  arch: {family: magie, npc: true, level: 10, hp_max: 30, base_attack: {melee: 0, magic: 4},
    stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
cases:
  - name: "magie-de-la-divination/sixieme-sens: +2 to DEF, initiative and against surprise"
    source: p. 92
    steps:
      - {run: game show seer, expect: {def: 12, init: 12}}
      - {run: test -a seer -s per --use surprise, dice: [10], expect: {total: 12}}
  - name: "magie-de-la-divination/detection-de-l-invisible: 5 + INT rounds for 2 mana"
    source: p. 92
    steps:
      - {run: power detection-de-l-invisible -a seer}
      - {run: game show seer, expect: {mana: 9, conditions.detecte-l-invisible.rounds: 7}}
  - name: "magie-de-la-divination/clairvoyance: PER against 12 + INT"
    source: p. 92
    steps:
      - {run: "power clairvoyance -a seer -t t,weak", dice: [13, 14]}
      - {run: game show t, expect: {conditions.0.name: epie}}
      - {run: game show weak, expect: {conditions: []}}
  - name: "magie-de-la-divination/prescience: +10 DEF, once a fight"
    source: p. 92
    steps:
      - {run: power prescience -a seer}
      - {run: attack -a gun -w epee -t seer, dice: [2], expect: {def: 22}}
      - {run: power prescience -a seer, error: no use}
  - name: "magie-de-la-divination/vision-vraie: 5 + INT rounds for 5 mana"
    source: p. 92
    steps:
      - {run: power vision-vraie -a seer}
      - {run: game show seer, expect: {mana: 6, conditions.vision-vraie.rounds: 7}}

  - name: "magie-du-demon/malediction: the worse of two dice"
    source: p. 92
    steps:
      - {run: power malediction -a lock -t t, dice: [6]}
      - {run: test -a t -s dex, dice: [15, 4], expect: {total: 4}}
  - name: "magie-du-demon/aspect-de-la-succube: +5 to CHA"
    source: p. 92
    steps:
      - {run: power aspect-de-la-succube -a lock}
      - {run: test -a lock -s cha, dice: [5], expect: {total: 13}}
  - name: "magie-du-demon/toucher-de-la-succube: the damage heals the caster"
    source: p. 92
    steps:
      - {run: game set lock hp=10}
      - {run: power toucher-de-la-succube -a lock -t t, error: true}
      - {run: power aspect-de-la-succube -a lock}
      - {run: power toucher-de-la-succube -a lock -t t, dice: [6, 4], expect: {damage: 7}}
      - {run: game show lock, expect: {hp: 17, mana: 9}}
  - name: "magie-du-demon/pacte-sanglant: 1d4 HP for +3 to one roll"
    source: p. 92
    steps:
      - {run: power pacte-sanglant -a lock, dice: [4]}
      - {run: attack -a lock -t t --use faveur-du-pacte, dice: [2], expect: {total: 5}}
      - {run: attack -a lock -t t --use faveur-du-pacte, dice: [2], error: costs}
      - {run: game show lock, expect: {hp: 26, mana: 11}}
  - name: "magie-du-demon/pacte-majeur: 2d4 HP for +5 at rank 5"
    source: p. 92
    steps:
      - {run: power pacte-majeur -a lock, dice: [2, 3]}
      - {run: test -a lock -s dex --use faveur-du-pacte, dice: [5], expect: {total: 10}}
      - {run: game show lock, expect: {hp: 25, pacte: 0}}
  - name: "magie-du-demon/faveur-du-pacte: +3 DEF against one attack"
    source: p. 92
    steps:
      - {run: power pacte-sanglant -a lock, dice: [2]}
      - {run: attack -a gun -w epee -t lock --vs-use faveur-du-pacte, dice: [2], expect: {def: 13}}
  - name: "magie-du-demon/aspect-du-demon: +2, and claws of 1d6 + 4 that do not explode"
    source: p. 92
    steps:
      - {run: power aspect-du-demon -a lock}
      - {run: attack -a lock -t t, dice: [10, 6], expect: {total: 12, damage: 10}}
      - {run: test -a lock -s dex, dice: [5], expect: {total: 7}}
      - {run: attack -a gun -w epee -t lock, dice: [2], expect: {def: 12}}
  - name: "magie-du-demon/griffes-du-demon: two attacks"
    source: p. 92
    steps:
      - {run: power aspect-du-demon -a lock}
      - {run: attack -a lock -t t --use griffes-du-demon, dice: [10, 1, 10, 2]}
      - {run: game show t, expect: {hp: 29}}
  - name: "magie-du-demon/invocation-d-un-demon: 1d6 HP for a demon"
    source: p. 92
    steps:
      - {run: power invocation-d-un-demon -a lock, dice: [6]}
      - {run: game show lock, expect: {hp: 24, mana: 6}}
      - {run: game show demon-invoque, expect: {hp: 30, def: 17}}
  - name: "magie-du-demon/invocation-d-un-demon: two attacks from level 10"
    source: p. 93
    steps:
      - {run: power invocation-d-un-demon -a arch, dice: [1]}
      - {run: attack -a demon-invoque-majeur -t t --use attaques-du-demon-invoque, dice: [5, 1, 5, 2]}
      - {run: game show t, expect: {hp: 27}}

  - name: "magie-des-elixirs/fortifiant: 1d4 + rank HP and +2, for a dose that was brewed"
    source: p. 93
    steps:
      - {run: power fortifiant -a herb -t t, error: no use}
      - {run: elixirs -a herb --doses 1}
      - {run: game set t hp=10}
      - {run: power fortifiant -a herb -t t, dice: [4]}
      - {run: game show t, expect: {hp: 19}}
      - {run: test -a t -s dex, dice: [5], expect: {total: 7}}
      - {run: test -a t -s dex, dice: [15], expect: {total: 17}}
      - {run: test -a t -s dex, dice: [5], expect: {total: 7}}
      - {run: test -a t -s dex, dice: [15], expect: {total: 17}}
      - {run: test -a t -s dex, dice: [5], expect: {total: 7}}
      - {run: test -a t -s dex, dice: [5], expect: {total: 7}} # the sixth, at rank 5
      - {run: test -a t -s dex, dice: [5], expect: {total: 5}}
      - {run: power feu-gregeois -a herb -t t, error: no use}
  - name: "magie-des-elixirs/feu-gregeois: 1d6 a rank, and half on DEX 10 + INT"
    source: p. 93
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: power feu-gregeois -a herb -t t, dice: [6, 1, 1, 1, 2, 12]}
      - {run: game show t, expect: {hp: 35}}
      - {run: game show herb, expect: {mana: 10}}
  - name: "magie-des-elixirs/elixir-de-guerison: 3d6 + INT, or a poison cured"
    source: p. 93
    steps:
      - {run: elixirs -a herb --doses 2}
      - {run: game set t hp=10 conditions+=envenime}
      - {run: power elixir-de-guerison -a herb -t t, dice: [6, 2, 3]}
      - {run: power elixir-de-guerison -a herb -t t --use poison}
      - {run: game show t, expect: {hp: 23, conditions: []}}
  - name: "magie-des-elixirs/potion-de-forme-gazeuse: only an area hurts"
    source: p. 93
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: power potion-de-forme-gazeuse -a herb -t t, dice: [3]}
      - {run: game show t, expect: {conditions.gazeux.rounds: 5}}
      - {run: damage -t t --damage 9, expect: {damage: 0}}
      - {run: damage -t t --damage 9 --area, expect: {damage: 9}}
  - name: "magie-des-elixirs/elixir-de-hate: 1d6 + INT rounds"
    source: p. 93
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: power elixir-de-hate -a herb -t t, dice: [4]}
      - {run: game show t, expect: {conditions.en-hate.rounds: 6}}
      - {run: chase -a t -t weak --distance 50 --limit 100, dice: [10, 10], expect: {events.0.value: 10}}

  - name: "magie-de-l-envouteur/injonction: whoever resists is proof for a day"
    source: p. 94
    steps:
      - {run: power injonction -a ench -t weak, dice: [10, 10]}
      - {run: game show weak, expect: {conditions.sous-injonction.rounds: 1}}
      - {run: power injonction -a ench -t t, dice: [2, 15]}
      - {run: power injonction -a ench -t t, dice: [10, 10]}
      - {run: game show t, expect: {conditions.0.name: rebelle-a-l-injonction, conditions.0.rounds: 8640}}
  - name: "magie-de-l-envouteur/sommeil: no test up to the magic score, CHA up to twice it, and nothing above"
    source: p. 94
    steps:
      - {run: "power sommeil -a ench -t weak,fair,t", dice: [1, 12]}
      - {run: game show weak, expect: {conditions.0.name: endormi}}
      - {run: game show fair, expect: {conditions.0.name: rebelle-au-sommeil}}
      - {run: game show t, expect: {conditions: []}}
  - name: "magie-de-l-envouteur/confusion: 3 + CHA rounds, and a d6 before any test"
    source: p. 95
    steps:
      - {run: power confusion -a ench -t gun, dice: [19, 2]}
      - {run: game show gun, expect: {conditions.confus.rounds: 6}}
      - {run: game next --dice 3} # the stupor costs that turn, and ends with it
      - {run: game show gun, expect: {conditions.confus.rounds: 5}}
  - name: "magie-de-l-envouteur/amitie: against full hit points, then INT 12 + INT"
    source: p. 95
    steps:
      - {run: power amitie -a ench -t fair, dice: [6, 13]}
      - {run: game show fair, expect: {conditions.0.name: amical}}
      - {run: power amitie -a ench -t t, dice: [19], expect: {dc: 40, outcome: critical-failure}}
  - name: "magie-de-l-envouteur/domination: a wound allows CHA 10 + INT"
    source: p. 95
    steps:
      - {run: power domination -a ench -t t, dice: [10, 10, 2]}
      - {run: damage -t t --damage 3, dice: [11]}
      - {run: game show t, expect: {conditions.0.name: domine}}
      - {run: damage -t t --damage 3, dice: [12]}
      - {run: game show t, expect: {conditions: [{name: rebelle-a-la-domination}]}}

  - name: "magie-de-l-exorcisme/symbole-sacre: +2 DEF with no armour"
    source: p. 95
    steps:
      - {run: attack -a gun -w epee -t exo, dice: [2], expect: {def: 12}}
  - name: "magie-de-l-exorcisme/protection-contre-le-mal: +2 DEF for an ally"
    source: p. 95
    steps:
      - {run: power protection-contre-le-mal -a exo -t t}
      - {run: attack -a gun -w epee -t t --vs-use creature-des-tenebres, dice: [2], expect: {def: 14}}
      - {run: attack -a gun -w epee -t t, dice: [2], expect: {def: 12}}
  - name: "magie-de-l-exorcisme/protection-contre-le-mal: +2 to resist"
    source: p. 95
    steps:
      - {run: power protection-contre-le-mal -a exo}
      - {run: test -a exo -s dex --use creature-des-tenebres, dice: [5], expect: {total: 7}}
      - {run: game show exo, expect: {mana: 9}}
  - name: "magie-de-l-exorcisme/delivrance: a curse is lifted"
    source: p. 95
    steps:
      - {run: game set t conditions+=maudit}
      - {run: power delivrance -a exo -t t}
      - {run: game show t, expect: {conditions: []}}
  - name: "magie-de-l-exorcisme/chasser-un-esprit: opposed magic"
    source: p. 95
    steps:
      - {run: power chasser-un-esprit -a exo -t t, dice: [10, 15], expect: {total: 16, outcome: success}}
  - name: "magie-de-l-exorcisme/interdiction: 4 mana for a day"
    source: p. 95
    steps:
      - {run: power interdiction -a exo}
      - {run: game show exo, expect: {mana: 7, conditions.0.name: interdiction}}
  - name: "magie-de-l-exorcisme/choc-de-l-interdiction: 2d6 + INT to whoever loses"
    source: p. 95
    steps:
      - {run: power interdiction -a exo}
      - {run: power choc-de-l-interdiction -a exo -t t, dice: [6, 2, 10, 10], expect: {damage: 10}}
  - name: "magie-de-l-exorcisme/liberte-d-action: no fear"
    source: p. 95
    steps:
      - {run: power liberte-d-action -a exo}
      - {run: test -a exo -s dex --condition effraye, dice: [10], expect: {total: 10}}

  - name: "magie-du-golem/grosse-tete-golem: INT, now 16, for FOR"
    source: p. 95
    steps:
      - {run: test -a sav -s for --use grosse-tete-golem, dice: [10, 4], expect: {total: 13}}
  - name: "magie-du-golem/bricoleur-savant: +1 a rank"
    source: p. 95
    steps:
      - {run: test -a sav -s dex --use bricolage, dice: [10], expect: {total: 15}}
  - name: "magie-du-golem/golem: 5 HP a rank, and an attack of rank + 1"
    source: p. 96
    steps:
      - {run: power golem -a sav}
      - {run: game show golem-de-savant, expect: {hp: 25, def: 14}}
      - {run: attack -a golem-de-savant -t t, dice: [6, 3], expect: {total: 12, damage: 4}}
  - name: "magie-du-golem/reparer-le-golem: 1d6 a rank + INT"
    source: p. 96
    steps:
      - {run: game set clay hp=1}
      - {run: power reparer-le-golem -a sav -t clay, dice: [1, 1, 1, 1, 1]}
      - {run: game show clay, expect: {hp: 9}}
  - name: "magie-du-golem/protecteur: once a round"
    source: p. 96
    steps:
      - {run: power protecteur -a sav}
      - {run: game show sav, expect: {protecteur: 0}}
  - name: "a superior golem's armour, grace, brain and ballista"
    source: p. 96
    steps:
      - {run: attack -a gun -w epee -t tank, dice: [2], expect: {def: 19}}
      - {run: test -a tank -s dex, dice: [10], expect: {total: 12}}
      - {run: test -a tank -s int, dice: [10], expect: {total: 8}}
      - {run: power golem-baliste -a tank -t t, dice: [12, 2, 3], expect: {damage: 5}}
  - name: "a superior golem's size, might and great weapon"
    source: p. 96
    steps:
      - {run: game show giant, expect: {hp: 20}}
      - {run: attack -a giant -t t, dice: [6, 2, 3], expect: {total: 12, damage: 9}}
  - name: "magie-du-golem/intelligence-heroique-golem: INT +2, and the better of two"
    source: p. 96
    steps:
      - {run: test -a sav -s int, dice: [4, 12], expect: {total: 15}}

  - name: "magie-des-illusions/image-decalee: a hit is lost on 5 or 6"
    source: p. 96
    steps:
      - {run: power image-decalee -a illu}
      - {run: attack -a gun -w epee -t illu, dice: [8, 5], expect: {outcome: miss}}
      - {run: attack -a gun -w epee -t illu, dice: [8, 4, 3], expect: {damage: 3}}
  - name: "magie-des-illusions/mirage: rounds if it moves"
    source: p. 96
    steps:
      - {run: power mirage -a illu --use anime}
      - {run: game show illu, expect: {conditions.mirage.rounds: 7}}
  - name: "magie-des-illusions/imitation: a hit ends it"
    source: p. 96
    steps:
      - {run: power imitation -a illu}
      - {run: game show illu, expect: {conditions.0.name: sous-imitation}}
      - {run: attack -a gun -w epee -t illu, dice: [8, 2]}
      - {run: game show illu, expect: {conditions: []}}
  - name: "magie-des-illusions/dedoublement: 5 + INT rounds"
    source: p. 96
    steps:
      - {run: power dedoublement -a illu -t t, dice: [6]}
      - {run: game show t, expect: {conditions.dedouble.rounds: 7}}
  - name: "magie-des-illusions/tueur-fantasmagorique: 0 HP, or prone on INT 10 + INT"
    source: p. 96
    steps:
      - {run: power tueur-fantasmagorique -a illu -t t, dice: [10, 10, 11]}
      - {run: game show t, expect: {hp: 0}}
      - {run: power tueur-fantasmagorique -a illu -t fair, dice: [10, 10, 12]}
      - {run: game show fair, expect: {hp: 12, conditions.renverse.name: renverse}}
  - name: "magie-des-illusions/tueur-fantasmagorique: nothing on a higher level"
    source: p. 96
    steps:
      - {run: power tueur-fantasmagorique -a illu -t lord, dice: [10, 10]}
      - {run: game show lord, expect: {hp: 40}}

  - name: "magie-elementaire/asphyxie: 1d6 a round, which does not explode"
    source: p. 96
    steps:
      - {run: power asphyxie -a elem -t gun, dice: [6]}
      - {run: game show gun, expect: {conditions.asphyxie.rounds: 3}}
      - {run: game next --dice 6}
      - {run: game show gun, expect: {hp: 54}}
  - name: "magie-elementaire/protection-contre-les-elements: twice the rank off"
    source: p. 97
    steps:
      - {run: power protection-contre-les-elements -a elem}
      - {run: damage -t elem --damage 13 --type acide, expect: {damage: 3}}
      - {run: damage -t elem --damage 13, expect: {damage: 13}}
  - name: "magie-elementaire/arme-enflammee: +1d6, but for a firearm"
    source: p. 97
    steps:
      - {run: power arme-enflammee -a elem -t gun}
      - {run: attack -a gun -w epee -t t, dice: [8, 2, 6], expect: {damage: 8}}
      - {run: attack -a gun -w pistolet-lourd -t t, dice: [8, 2], expect: {damage: 2}}
  - name: "magie-elementaire/respiration-aquatique: a companion for each point of INT"
    source: p. 97
    steps:
      - {run: "power respiration-aquatique -a elem -t elem,t,weak,fair", error: true}
      - {run: "power respiration-aquatique -a elem -t elem,t,weak"}
      - {run: game show t, expect: {conditions.0.name: respire-sous-l-eau}}
  - name: "magie-elementaire/peau-de-pierre: DR 5 + INT, until 40 points are stopped"
    source: p. 97
    steps:
      - {run: power peau-de-pierre -a elem}
      - {run: damage -t elem --damage 9, expect: {damage: 2}}
      - {run: damage -t elem --damage 7, expect: {damage: 0}}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7, expect: {damage: 2}}

  - name: "magie-universelle/lumiere: 1 mana"
    source: p. 97
    steps:
      - {run: power lumiere -a mage}
      - {run: game show mage, expect: {mana: 10, conditions.0.name: lumiere}}
  - name: "magie-universelle/savoir-magique: +2 a rank"
    source: p. 97
    steps:
      - {run: test -a mage -s int --use magie, dice: [2, 3], expect: {total: 16}}
  - name: "magie-universelle/invisibilite: an attack ends it"
    source: p. 97
    steps:
      - {run: power invisibilite -a mage, dice: [2]}
      - {run: game show mage, expect: {conditions.0.name: sous-invisibilite, conditions.0.rounds: 30}}
      - {run: attack -a mage -t t, dice: [2]}
      - {run: game show mage, expect: {conditions: []}}
  - name: "magie-universelle/vol: 1d6 + INT minutes"
    source: p. 97
    steps:
      - {run: power vol -a mage, dice: [1]}
      - {run: game show mage, expect: {conditions.vol-magique.rounds: 24}}
  - name: "magie-universelle/intelligence-heroique-universelle: INT +2, and the better of two"
    source: p. 98
    steps:
      - {run: test -a mage -s int, dice: [4, 12], expect: {total: 15}}

  - name: "magie-du-metal/forgeron: +2 a rank"
    source: p. 98
    steps:
      - {run: test -a smith -s dex --use forge, dice: [5], expect: {total: 15}}
  - name: "magie-du-metal/flamme-du-forgeron: +1 damage a rank"
    source: p. 98
    steps:
      - {run: power flamme-du-forgeron -a smith}
      - {run: attack -a smith -w epee -t t, dice: [12, 2], expect: {damage: 7}}
      - {run: game show smith, expect: {mana: 10}}
  - name: "magie-du-metal/metal-brulant: a weapon burns for 1, and gives -2"
    source: p. 98
    steps:
      - {run: power metal-brulant -a smith -t gun, dice: [6]}
      - {run: game next}
      - {run: attack -a gun -w epee -t t, dice: [2], expect: {total: 5}}
      - {run: game show gun, expect: {hp: 59}}
  - name: "magie-du-metal/metal-brulant: armour burns for 1d4"
    source: p. 98
    steps:
      - {run: power metal-brulant -a smith -t gun --use armure, dice: [6]}
      - {run: game next --dice 4}
      - {run: game show gun, expect: {hp: 56}}
  - name: "magie-du-metal/magnetisme: +3 DEF, and half from metal"
    source: p. 98
    steps:
      - {run: power magnetisme -a smith}
      - {run: attack -a gun -w pistolet-lourd -t smith, dice: [10, 8], expect: {def: 13, damage: 4}}
      - {run: attack -a gun -w epee -t smith, dice: [10, 6], expect: {damage: 3}}
  - name: "magie-du-metal/metal-hurlant: twisted armour gives -5"
    source: p. 98
    steps:
      - {run: power metal-hurlant -a smith -t t --use armure, dice: [6]}
      - {run: test -a t -s dex, dice: [10], expect: {total: 5}}
  - name: "magie-du-metal/metal-hurlant: 1d4 rounds for a magic item"
    source: p. 98
    steps:
      - {run: power metal-hurlant -a smith -t t --use armure-magique, dice: [6, 3]}
      - {run: game show t, expect: {conditions.armure-tordue.rounds: 3}}
  - name: "magie-du-metal/endurer: 5 off fire, CON +2 and the better of two"
    source: p. 98
    steps:
      - {run: damage -t smith --damage 9 --type feu, expect: {damage: 4}}
      - {run: test -a smith -s con, dice: [4, 12], expect: {total: 17}}

  - name: "magie-du-musicien/chant-des-heros: +2 for 5 + CHA rounds"
    source: p. 98
    steps:
      - {run: "power chant-des-heros -a bard -t t,weak"}
      - {run: test -a t -s dex, dice: [5], expect: {total: 7}}
      - {run: attack -a t -t gun, dice: [2], expect: {total: 4}}
      - {run: game show weak, expect: {conditions.chant-des-heros.rounds: 8}}
  - name: "magie-du-musicien/attaque-sonore: 1d6 + CHA to all in front"
    source: p. 98
    steps:
      - {run: "power attaque-sonore -a bard -t t,fair", dice: [6, 2]}
      - {run: game show t, expect: {hp: 35}}
      - {run: game show fair, expect: {hp: 7}}
  - name: "magie-du-musicien/zone-de-silence: -2 to magic attacks"
    source: p. 98
    steps:
      - {run: power zone-de-silence -a bard -t ench, dice: [2]}
      - {run: game show ench, expect: {conditions.dans-le-silence.rounds: 5}}
      - {run: power injonction -a ench -t t, dice: [10, 10], expect: {total: 14}}
  - name: "magie-du-musicien/danse-irresistible: -4 to attack and DEF"
    source: p. 98
    steps:
      - {run: power danse-irresistible -a bard -t t, dice: [10, 10, 2]}
      - {run: attack -a t -t gun, dice: [10], expect: {total: 6}}
      - {run: attack -a gun -w epee -t t, dice: [2], expect: {def: 8}}
  - name: "magie-du-musicien/musique-fascinante: up to level + CHA hit points"
    source: p. 99
    steps:
      - {run: "power musique-fascinante -a bard -t weak,fair"}
      - {run: game show weak, expect: {conditions.0.name: fascine}}
      - {run: game show fair, expect: {conditions: []}}

  - name: "sombre-magie/tenebres: blind for 5 + INT rounds"
    source: p. 99
    steps:
      - {run: power tenebres -a dark -t t}
      - {run: game show t, expect: {conditions.aveugle.rounds: 8}}
  - name: "sombre-magie/pattes-d-araignee: 5 + INT rounds"
    source: p. 99
    steps:
      - {run: power pattes-d-araignee -a dark}
      - {run: game show dark, expect: {conditions.pattes-d-araignee.rounds: 8}}
  - name: "sombre-magie/strangulation: 1d6 + INT a round, and -1 more each time"
    source: p. 99
    steps:
      - {run: power strangulation -a dark -t gun, dice: [6]}
      - {run: game next --dice 6}
      - {run: attack -a gun -w epee -t t, dice: [2], expect: {total: 6}}
      - {run: game show gun, expect: {hp: 51}}
  - name: "sombre-magie/ombre-mortelle: 3 + INT rounds"
    source: p. 99
    steps:
      - {run: power ombre-mortelle -a dark -t t}
      - {run: game show t, expect: {conditions.ombre-mortelle.rounds: 6}}
  - name: "sombre-magie/intelligence-heroique-sombre: INT +2, and the better of two"
    source: p. 99
    steps:
      - {run: test -a dark -s int, dice: [4, 12], expect: {total: 15}}

  - name: "magie-des-soins/soins-legers: 1d8 + level"
    source: p. 99
    steps:
      - {run: game set t hp=10}
      - {run: power soins-legers -a doc -t t, dice: [8]}
      - {run: game show t, expect: {hp: 26}}
      - {run: game show doc, expect: {mana: 10, soins-legers: 4}}
  - name: "magie-des-soins/soins-moderes: 2d8 + level"
    source: p. 99
    steps:
      - {run: game set t hp=10}
      - {run: power soins-moderes -a doc -t t, dice: [3, 4]}
      - {run: game show t, expect: {hp: 25}}
  - name: "magie-des-soins/soins-de-groupe: one roll for all, once a fight"
    source: p. 99
    steps:
      - {run: game set t hp=10}
      - {run: game set doc hp=10}
      - {run: "power soins-de-groupe -a doc -t doc,t", dice: [3]}
      - {run: game show t, expect: {hp: 21}}
      - {run: game show doc, expect: {hp: 21, soins-de-groupe: 0}}
  - name: "magie-des-soins/guerison: all hit points, and no more poison"
    source: p. 99
    steps:
      - {run: game set t hp=1 conditions+=envenime}
      - {run: power guerison -a doc -t t}
      - {run: game show t, expect: {hp: 40, conditions: []}}
  - name: "magie-des-soins/rappel-a-la-vie: back with 1d6 HP"
    source: p. 99
    steps:
      - {run: game set t hp=0 dead=true}
      - {run: power rappel-a-la-vie -a doc -t t, dice: [4]}
      - {run: game show t, expect: {hp: 4, dead: false}}

  # Over several turns, with nobody else in the game
  - name: "sombre-magie/strangulation: the penalty grows, and ends with the spell"
    source: p. 99
    sheets:
      dark: {family: magie, level: 5, init: 20, base_attack: {magic: 4}, paths: {sombre-magie: 3}}
      t: {def: 12, init: 10, hp_max: 40}
    steps:
      - {run: power strangulation -a dark -t t, dice: [8]}
      - {run: game next, dice: [1]}
      - {run: game next}
      - {run: game next, dice: [2]}
      - {run: game next}
      - {run: game next, dice: [3]}
      - {run: test -a t -s dex, dice: [10], expect: {total: 7}}
      - {run: game next}
      - {run: test -a t -s dex, dice: [10], expect: {total: 10}}
      - {run: game next}
      - {run: game show t, expect: {hp: 34, conditions: []}}
  - name: "magie-de-l-envouteur/confusion: a stupor takes one turn, and INT 10 + INT ends the spell"
    source: p. 95
    sheets:
      ench: {family: magie, level: 5, init: 20, stats: {INT: 14}, paths: {magie-de-l-envouteur: 3}}
      t: {def: 12, init: 10, hp_max: 40}
    steps:
      - {run: power confusion -a ench -t t, dice: [15, 2]}
      - {run: game next, dice: [3]} # the turn is lost, and goes back to the caster
      - {run: game next, dice: [11, 4]}
      - {run: game show t, expect: {conditions: [{name: confus}]}}
      - {run: game next}
      - {run: game next, dice: [12]}
      - {run: game show t, expect: {conditions: []}}
  - name: "magie-de-l-envouteur/confusion: resisting another spell of the path is no proof against it"
    source: pp. 94-95
    steps:
      - {run: power injonction -a ench -t t, dice: [2, 15]}
      - {run: power confusion -a ench -t t, dice: [15, 2]}
      - {run: game show t, expect: {conditions.confus.rounds: 6}}
  - name: "magie-du-demon/malediction: the third miss ends it"
    source: p. 92
    steps:
      - {run: power malediction -a lock -t gun, dice: [10]}
      - {run: attack -a gun -w epee -t t, dice: [15, 2], expect: {total: 7}}
      - {run: attack -a gun -w epee -t t, dice: [15, 2], expect: {total: 7}}
      - {run: attack -a gun -w epee -t t, dice: [15, 2], expect: {total: 7}}
      - {run: attack -a gun -w epee -t t, dice: [3], expect: {total: 8}}
  - name: "magie-du-demon/malediction: failed tests count too, and passed ones do not"
    source: p. 92
    steps:
      - {run: power malediction -a lock -t t, dice: [10]}
      - {run: test -a t -s dex -d 10, dice: [15, 2]}
      - {run: test -a t -s dex -d 10, dice: [15, 12]}
      - {run: test -a t -s dex -d 10, dice: [15, 2]}
      - {run: test -a t -s dex -d 10, dice: [15, 2]}
      - {run: game show t, expect: {conditions: []}}
  - name: "magie-elementaire/asphyxie: it ends when the caster falls"
    source: p. 96
    steps:
      - {run: power asphyxie -a elem -t gun, dice: [6]}
      - {run: damage -t elem --damage 99}
      - {run: game show gun, expect: {conditions: []}}
  - name: "magie-du-demon/invocation-d-un-demon: it halves a power that is no spell, and takes a spell whole"
    source: p. 93
    steps:
      - {run: power invocation-d-un-demon -a lock, dice: [1]}
      - {run: power golem-baliste -a tank -t demon-invoque, dice: [15, 2, 2], expect: {damage: 2}}
      - {run: power attaque-sonore -a bard -t demon-invoque, dice: [15, 5], expect: {damage: 8}}
  - name: "magie-des-elixirs/potion-de-forme-gazeuse: a gas uses no ability"
    source: p. 93
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: power potion-de-forme-gazeuse -a herb -t bard, dice: [2]}
      - {run: power chant-des-heros -a bard, error: true}
  - name: "magie-des-elixirs/elixir-de-hate: one more attack"
    source: p. 93
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: power elixir-de-hate -a herb -t gun, dice: [2]}
      - {run: attack -a gun -w epee -t t --use hate, dice: [10, 2, 10, 3], expect: {hits: 2, damage: 5}}
  - name: "magie-de-l-exorcisme/choc-de-l-interdiction: none without the barrier"
    source: p. 95
    steps:
      - {run: power choc-de-l-interdiction -a exo -t t, error: true}
      - {run: power interdiction -a exo}
      - {run: power choc-de-l-interdiction -a exo -t t, dice: [1, 2, 10, 10], expect: {damage: 5}}
  - name: "magie-du-golem/grosse-tete-golem: at rank 5 it keeps the better die, as any test of INT"
    source: pp. 95-96
    steps:
      - {run: test -a sav -s for --use grosse-tete-golem, dice: [5, 9], expect: {total: 12}}
