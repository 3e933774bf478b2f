# Checks through sheets, each worked out from the book.
pack: coc
cases:
  - name: Chasseur adds to shots alone
    source: COC p. 9
    sheets: {x: {family: action, trait: chasseur, stats: {DEX: 14}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w arc, dice: [8, 2], expect: {total: 11}}
      - {run: attack -a x -t d -w couteau, dice: [8], expect: {total: 8}}
  - name: Anguille and a DEX speciality add up in DEF
    source: COC pp. 9, 22
    sheets: {x: {family: action, trait: anguille, paths: {exploits-physiques: 2}, abilities: specialite-dex}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t x -w couteau, dice: [5], expect: {def: 12}}
      - {run: test -a x -s dex -u contorsion, dice: [5], expect: {total: 10}}
  - name: Résistant and a CON speciality give 3 hit points each
    source: COC pp. 10, 22
    sheets: {x: {family: action, trait: resistant, stats: {CON: 14}, paths: {exploits-physiques: 2}, abilities: specialite-con}}
    steps:
      - {run: game show x, expect: {hp_max: 18}}
  - name: Vif keeps its initiative under blindness
    source: COC pp. 10, 40
    sheets: {x: {family: action, trait: vif, stats: {DEX: 12}}}
    steps:
      - {run: game set x conditions+=aveugle}
      - {run: game show x, expect: {init: 15, init_now: 10}}
  - name: Ésotériste adds to magic attacks
    source: COC p. 10
    sheets: {x: {family: action, trait: esoteriste, stats: {INT: 14}}}
    steps:
      - {run: game show x, expect: {magic: 3}}
      - {run: test -a x -s int -u occultisme, dice: [5], expect: {total: 12}}
  - name: Oreille sensible and Sens du danger both guard against surprise
    source: COC pp. 11, 27
    sheets: {x: {family: action, trait: oreille-sensible, paths: {voyages: 3}}}
    steps:
      - {run: surprise -a x --vs 5, dice: [6], expect: {total: 16}}
  - name: Volonté de fer and Même pas peur both count for courage
    source: COC pp. 11, 21
    sheets: {x: {family: action, trait: volonte-de-fer, paths: {danger: 2}}}
    steps:
      - {run: courage -a x -d 15, dice: [8], expect: {total: 15}}
  - name: Vitalité adds a die to a night's rest
    source: COC p. 10
    sheets: {x: {family: action, trait: vitalite, hp_max: 40}}
    steps:
      - {run: game set x hp=5}
      - {run: rest -a x, dice: [4, 3]}
      - {run: game show x, expect: {hp: 13}}
  - name: Ajuster stops at the base range
    source: COC p. 19
    sheets: {x: {family: action, paths: {armes-a-feu: 1}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w pistolet-moyen --distance 20, dice: [8, 3], expect: {total: 10}}
      - {run: attack -a x -t d -w pistolet-moyen --distance 30, dice: [8], expect: {total: 3}}
      - {run: attack -a x -t d -w arc, dice: [7], expect: {total: 7}}
  - name: Tir de précision doubles a rifle's dice and not a pistol's
    source: COC p. 19
    sheets: {x: {family: action, stats: {FOR: 16}, paths: {armes-a-feu: 3}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w carabine-a-repetition -d 15 --aim attack, dice: [13, 3], expect: {damage: 6}}
      - {run: attack -a x -t d -w pistolet-moyen -d 15 --aim attack, dice: [13, 3], expect: {damage: 3}}
      - {run: attack -a x -t d -w carabine-a-repetition -d 15 --aim attack, dice: [20, 3], expect: {damage: 9}}
  - name: Tir rapide fires a second shot on the d12
    source: COC p. 19
    sheets: {x: {family: action, paths: {armes-a-feu: 4}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w pistolet-moyen -u tir-rapide, dice: [9, 3, 9, 4], expect: {damage: 7, hits: 2, dice.2.sides: 12}}
  - name: Inspiration rerolls no attack before rank 3
    source: COC p. 19
    sheets: {x: {family: action, paths: {arts: 2}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: test -a x -s dex -u inspiration, dice: [3, 12], expect: {total: 12}}
      - {run: attack -a x -t d -w couteau -u inspiration, error: true}
  - name: martial arts deal 1d6 at rank 3, lethal, with DEX to hit
    source: COC pp. 20-21
    sheets: {x: {family: action, stats: {FOR: 12, DEX: 16}, paths: {corps-a-corps: 3}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d --temporary=false, dice: [8, 5], expect: {total: 11, damage: 6}}
      - {run: game show d, expect: {hp: 84}}
  - name: martial arts give no DEF to the surprised
    source: COC p. 21
    sheets: {x: {family: action, paths: {corps-a-corps: 3}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set x conditions+=surpris}
      - {run: attack -a d -t x -w couteau, dice: [2], expect: {def: 5}}
  - name: Maître d'arme trades the d20 for 2d6
    source: COC p. 21
    sheets: {x: {family: action, stats: {FOR: 14}, paths: {corps-a-corps: 5}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w hachette -u maitre-d-arme, dice: [9, 2, 3, 4], expect: {dice.0.sides: 12, total: 11, damage: 11}}
  - name: Ignorer la douleur puts a blow off until the fight ends
    source: COC p. 21
    sheets: {x: {family: action, hp_max: 30, stats: {CON: 18}, paths: {danger: 3}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t x -w hachette --vs-use ignorer-la-douleur, dice: [12, 5]}
      - {run: game show x, expect: {hp: 30}}
      - {run: game end scene}
      - {run: game show x, expect: {hp: 25}}
  - name: Seul contre tous gives attack and DEF
    source: COC p. 21
    sheets: {x: {family: action, paths: {danger: 4}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w couteau -u plusieurs-adversaires, dice: [5], expect: {total: 7}}
      - {run: attack -a d -t x -w couteau --vs-use plusieurs-adversaires, dice: [5], expect: {def: 12}}
  - name: Charisme héroïque and Beau parleur on a lie
    source: COC pp. 21-22
    sheets: {x: {family: action, stats: {CHA: 14}, paths: {discours: 5}}}
    steps:
      - {run: test -a x -s cha -u mensonge, dice: [4, 9], expect: {total: 17}}
  - name: the perfect blow is a critical, once a day
    source: COC p. 22
    sheets: {x: {family: action, paths: {exploits-physiques: 4}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w hachette -u le-coup-parfait, dice: [4, 3], expect: {damage: 6}}
      - {run: attack -a x -t d -w hachette -u le-coup-parfait, error: true}
  - name: elite training raises FOR and doubles its die
    source: COC p. 22
    sheets: {x: {family: action, stats: {FOR: 14}, paths: {exploits-physiques: 5}, abilities: [specialite-for, entrainement-for]}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: test -a x -s for, dice: [3, 10], expect: {total: 13}}
      - {run: attack -a x -t d -w hachette, dice: [8, 2], expect: {total: 11, damage: 6}}
  - name: Frappe chirurgicale spares the non-living
    source: COC p. 25
    sheets: {x: {family: action, paths: {medecine: 4}}, n: {family: action, hp_max: 90, non_living: true}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w hachette, dice: [18, 2, 3], expect: {damage: 7}}
      - {run: attack -a x -t n -w hachette, dice: [18, 2], expect: {damage: 2}}
  - name: Secouriste gives 1d4 hit points
    source: COC p. 24
    sheets: {x: {family: action, paths: {medecine: 1}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set d hp=0}
      - {run: first-aid -a x -t d, dice: [3, "..."]}
      - {run: game show d, expect: {hp: 3}}
  - name: Survivant keeps the d20 for a wounded man's tests, not his attacks
    source: COC p. 27
    sheets: {x: {family: action, paths: {survie: 5}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set x wounded=true}
      - {run: test -a x -s int, dice: [15], expect: {total: 15}}
      - {run: attack -a x -t d -w couteau, dice: [3], expect: {dice.0.sides: 12}}
  - name: a traveller halves poison's damage
    source: COC p. 27
    sheets: {x: {family: action, hp_max: 30, stats: {CON: 18}, paths: {voyages: 4}}}
    steps:
      - {run: damage -t x --damage 8 --type poison, expect: {damage: 4}}
      - {run: test -a x -s con -u maladie, dice: [5], expect: {total: 14}}
  - name: Bluff and Baratineur add up
    source: COC pp. 10, 123
    sheets: {x: {family: action, trait: baratineur, paths: {infiltrateur: 2}}}
    steps:
      - {run: test -a x -s cha -u mensonge, dice: [4], expect: {total: 14}}
  - name: distraction halves a path's bonus and spares a trait's
    source: COC p. 133
    sheets: {x: {family: action, trait: baratineur, paths: {infiltrateur: 2}}}
    steps:
      - {run: game set x conditions+=distrait}
      - {run: test -a x -s cha -u mensonge, dice: [4], expect: {total: 12}}
  - name: Calme olympien ignores fright and distraction
    source: COC p. 124
    sheets: {x: {family: action, paths: {nettoyeur: 5}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: "game set x conditions+=effraye,distrait"}
      - {run: test -a x -s dex, dice: [10], expect: {total: 10}}
      - {run: attack -a d -t x -w couteau, dice: [2], expect: {def: 10}}
  - name: an improvised weapon costs luck and deals 1d6 + FOR
    source: COC p. 124
    sheets: {x: {family: action, stats: {FOR: 14}, paths: {super-soldat: 2}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power arme-improvisee -a x}
      - {run: attack -a x -t d, dice: [9, 5], expect: {damage: 7}}
      - {run: game show x, expect: {luck: 1}}
      - {run: game show d, expect: {hp: 83}}
  - name: Cohésion de groupe serves an ally, unless its bearer is surprised
    source: COC p. 125
    sheets: {x: {family: action, paths: {super-soldat: 4}}, y: {family: action}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a y -t d -w hachette -u cohesion-de-groupe, dice: [9, 3], expect: {total: 10, damage: 4}}
      - {run: game end scene}
      - {run: game set x conditions+=surpris}
      - {run: attack -a y -t d -w hachette -u cohesion-de-groupe, error: x cannot do that}
  - name: a strategist's point rerolls an ally's die
    source: COC p. 125
    sheets: {x: {family: action, stats: {CHA: 12}, paths: {stratege: 2}}, y: {family: action}}
    steps:
      - {run: test -a y -s dex -u leader-naturel, dice: [3, 14], expect: {total: 14}}
      - {run: test -a y -s dex -u leader-naturel, error: true}
  - name: Coordination surhumaine reaches PER, initiative and both attacks
    source: COC p. 126
    sheets: {x: {family: action, paths: {transporteur: 5}}}
    steps:
      - {run: game show x, expect: {mods.PER: 1, init: 12, melee: 2, ranged: 2, magic: 0}}
  - name: the EMP phone hurts and stuns whoever holds it
    source: COC p. 129
    sheets: {x: {family: action, abilities: telephone-emp}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power telephone-emp -a x -t d, dice: [4, 3]}
      - {run: game show d, expect: {hp: 86, conditions.etourdi.rounds: 3}}
  - name: explosive gum deals 6d6
    source: COC p. 127
    sheets: {x: {family: action, abilities: chewing-gum-explosif}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power chewing-gum-explosif -a x -t d, dice: [1, 2, 3, 1, 2, 3]}
      - {run: game show d, expect: {hp: 78}}
  - name: a threat to a loved one distracts for 1d6 rounds, and revenge gives +1
    source: COC p. 133
    sheets: {x: {family: action, abilities: attachement-emotionnel}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power attachement-emotionnel -a x, dice: [4]}
      - {run: game show x, expect: {conditions.distrait.rounds: 4, def_now: 8, init_now: 8}}
      - {run: attack -a x -t d -w hachette -u vengeance, dice: [9, 3], expect: {total: 10, damage: 4}}
  - name: a champion's 15 hits any DEF and adds 1d6
    source: COC p. 298
    sheets: {x: {family: action, paths: {champion: 1}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w hachette -d 25, dice: [15, 2, 3], expect: {outcome: hit, damage: 5}}
  - name: a commander's soldiers have +3, and his escort halves his damage
    source: COC p. 299
    sheets: {x: {family: action, hp_max: 40, paths: {chef-d-armee: 3}}, y: {family: action}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a y -t d -w hachette -u commandant, dice: [8, 2], expect: {total: 11, damage: 5}}
      - {run: attack -a d -t y -w hachette --vs-use commandant, dice: [2], expect: {def: 13}}
      - {run: attack -a d -t x -w hachette --vs-use escorte, dice: [12, 4], expect: {damage: 2}}
  - name: a recurring NPC gains DEF below half and among underlings
    source: COC p. 299
    sheets: {x: {family: action, hp_max: 20, paths: {pnj-recurrent: 2}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: game set x hp=9}
      - {run: attack -a d -t x -w couteau --vs-use sous-fifres, dice: [2], expect: {def: 16}}
      - {run: game show x, expect: {def_now: 13}}
  - name: a flyer's dive adds 5 and 1d6
    source: COC p. 300
    sheets: {x: {family: action, paths: {creatures-volantes: 1}}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a x -t d -w hachette -u pique, dice: [6, 2, 3], expect: {total: 11, damage: 5}}
  - name: a bison's charge keeps the better die and fells the loser
    source: COC p. 306
    sheets: {b: {like: bison}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a b -t d -u charge, dice: [3, 9, 2, 10, 10], expect: {total: 13, damage: 6}}
      - {run: game show d, expect: {conditions.renverse.name: renverse}}
  - name: a crocodile's jaws deal 1d4 at each turn
    source: COC p. 306
    sheets: {c: {like: crocodile}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a c -t d, dice: [8, 2], expect: {total: 13, damage: 5}}
      - {run: game next, dice: [3]}
      - {run: game show d, expect: {hp: 82}}
  - name: a gorilla that takes a critical has +5 and 1d6
    source: COC p. 307
    sheets: {g: {like: gorille}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t g -w couteau, dice: [20, 2]}
      - {run: attack -a g -t d, dice: [3, 2, 3], expect: {total: 15, damage: 10}}
  - name: a swarm takes 1 from a weapon and all from an area
    source: COC p. 308
    sheets: {n: {like: nuee-de-rats}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t n -w hachette, dice: [17, 5], expect: {damage: 1}}
      - {run: damage -t n --damage 4 --area}
      - {run: game show n, expect: {hp: 1}}
  - name: hornets ignore weapons
    source: COC p. 308
    sheets: {n: {like: nuee-de-frelons}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a d -t n -w hachette, dice: [17, 5], expect: {damage: 0}}
  - name: a snake's spit blinds for 1d6 rounds
    source: COC p. 309
    sheets: {s: {like: serpent-venimeux}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: power crachat -a s -t d, dice: [11, 3]}
      - {run: game show d, expect: {conditions.aveugle.rounds: 3}}
  - name: ghouls in a pack have +2, and a 15 fells the weak
    source: COC p. 311
    sheets: {g: {like: goule}, d: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a g -t d -u meute -d 15, dice: [15, 2, 11], expect: {total: 20, damage: 3}}
      - {run: game show d, expect: {conditions.renverse.name: renverse}}
  - name: a super-soldier's makeshift weapon is a favoured one
    source: COC pp. 21, 124
    sheets:
      s: {family: action, hp_max: 30, base_attack: {melee: 1}, stats: {FOR: 14, DEX: 10}, paths: {super-soldat: 2, corps-a-corps: 2}}
    steps:
      - {run: power arme-improvisee -a s}
      - {run: attack -a s -d 30, dice: [8], expect: {total: 12}}
  - name: a mechanic who can customise still fires the weapon that was tuned
    source: COC p. 126
    sheets:
      t: {family: action, hp_max: 30, base_attack: {melee: 3}, stats: {FOR: 10}, paths: {transporteur: 4, mecanique: 5}}
    steps:
      - {run: power customisation-du-transporteur -a t -t t}
      - {run: attack -a t -w couteau -d 30 -u customisation, dice: [6], expect: {total: 13}}
      - {run: game show t, expect: {customisation: 1}}
  - name: Increvable guards for the round of its use, and not in the next
    source: p. 124
    sheets:
      p: {family: action, level: 8, init: 10, def: 10, hp_max: 30, paths: {nettoyeur: 2}}
      early: {init: 30, hp_max: 30, weapons: [epee]}
      late: {init: 5, hp_max: 30, weapons: [epee]}
    steps:
      - {run: game start}
      - {run: game next}
      - {run: power increvable -a p}
      - {run: game next}
      - {run: attack -a late -t p, dice: [2], expect: {def: 12}}
      - {run: game next}
      - {run: attack -a early -t p, dice: [2], expect: {def: 10}}
  - name: "infiltrateur/profil-bas: nobody attacks the spy until the spy attacks"
    source: p. 123
    sheets:
      spy: {family: aventure, level: 8, hp_max: 30, paths: {infiltrateur: 4}, weapons: [poignard]}
      foe: {def: 12, hp_max: 30, weapons: [epee]}
    steps:
      - {run: power profil-bas -a spy}
      - {run: attack -a foe -t spy, error: cannot be a target}
      - {run: attack -a spy -t foe, dice: [2]}
      - {run: attack -a foe -t spy, dice: [2], expect: {outcome: miss}}
  - name: "pnj-recurrent/bouclier-humain: a minion takes one blow a round"
    source: p. 299
    sheets:
      boss: {def: 10, hp_max: 30, paths: {pnj-recurrent: 2}}
      hero: {hp_max: 10, weapons: [epee]}
    steps:
      - {run: attack -a hero -t boss --vs-use bouclier-humain, dice: [15, 5], expect: {damage: 0, hp: 30}}
      - {run: attack -a hero -t boss --vs-use bouclier-humain, error: no use}
  - name: "abilities/chair-a-canon: a minion takes one blow a round"
    source: p. 305
    sheets:
      boss: {def: 10, hp_max: 30, abilities: [chair-a-canon]}
      hero: {hp_max: 10, weapons: [epee]}
    steps:
      - {run: attack -a hero -t boss --vs-use chair-a-canon, dice: [15, 5], expect: {damage: 0, hp: 30}}
      - {run: attack -a hero -t boss, dice: [15, 5], expect: {damage: 5}}
