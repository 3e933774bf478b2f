# Checks through sheets, each worked out from the book.
pack: coc
cases:
  - name: Bagarreur adds to a fist's attack and damage, and only to a blade's attack
    source: COC p. 9
    sheets: {x: {family: action, trait: bagarreur, stats: {FOR: 14}, paths: {corps-a-corps: 3}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a x -w mains-nues -d 10, dice: [10, 5], expect: {total: 13, damage: 8}}
      - {run: attack -a x -w couteau -d 10, dice: [10, 2], expect: {total: 13, damage: 4}}
  - name: Énorme adds to FOR tests and melee damage, not to the attack
    source: COC p. 9
    sheets: {x: {family: action, trait: enorme, stats: {FOR: 12}}}
    steps:
      - {run: test -a x -s for -d 10, dice: [7], expect: {total: 10}}
      - {run: attack -a x -w couteau -d 10, dice: [10, 2], expect: {total: 11, damage: 5}}
      - {run: attack -a x -w pistolet-moyen -d 10, dice: [10, 2], expect: {damage: 2}}
  - name: Jeune moves hit points and INT
    source: COC p. 9
    sheets: {x: {family: aventure, trait: jeune, stats: {CON: 13, INT: 11}}}
    steps:
      - {run: game show x, expect: {hp: 10}}
      - {run: test -a x -s int, dice: [10], expect: {total: 9}}
  - name: Teigneux starts strictly below half
    source: COC p. 10
    sheets: {x: {family: action, trait: teigneux}}
    steps:
      - {run: game set x hp=5}
      - {run: attack -a x -w pistolet-moyen -d 10, dice: [10, 3], expect: {total: 10, damage: 3}}
      - {run: game set x hp=4}
      - {run: attack -a x -w pistolet-moyen -d 10, dice: [10, 3], expect: {total: 11, damage: 4}}
  - name: Vicieux meets a prone target by itself
    source: COC p. 10
    sheets: {x: {family: action, trait: vicieux}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set d conditions+=renverse}
      - {run: attack -a x -t d -w couteau, dice: [12, 2, 3], expect: {damage: 5}}
  - name: Œil de lynx lengthens a pistol's range
    source: COC p. 10
    sheets: {x: {family: action, trait: oeil-de-lynx, paths: {armes-a-feu: 1}}}
    steps:
      - {run: attack -a x -w pistolet-moyen -d 10 --distance 28, dice: [10, 3], expect: {total: 12}}
  - name: Tueur né widens Frappe chirurgicale
    source: COC p. 10, 25
    sheets: {x: {family: action, trait: tueur-ne, paths: {medecine: 4}}}
    steps:
      - {run: attack -a x -w pistolet-moyen -d 15, dice: [17, 3, 2], expect: {damage: 8}}
  - name: Vieux and Tacticien both reach initiative
    source: COC p. 11, 26
    sheets: {x: {family: reflexion, trait: vieux, stats: {INT: 14, DEX: 13}, paths: {sciences: 3}}}
    steps:
      - {run: game show x, expect: {init: 14, def: 10}}
  - name: Logique inébranlable puts INT in the place of CHA
    source: COC p. 10
    sheets: {x: {family: reflexion, trait: logique-inebranlable, stats: {INT: 17, CHA: 8}}}
    steps:
      - {run: test -a x -s cha -u logique-inebranlable, dice: [10], expect: {total: 13}}
  - name: Veinard and Mandarin both add luck
    source: COC p. 11, 13, 20
    sheets: {x: {family: aventure, trait: veinard, stats: {CHA: 12}, paths: {corporations: 5}}}
    steps:
      - {run: game show x, expect: {luck: 7}}
  - name: a caver halves the penalty of blindness
    source: COC p. 18
    sheets: {x: {family: action, paths: {archeologie: 3}}}
    steps:
      - {run: game set x conditions+=aveugle}
      - {run: attack -a x -w couteau -d 30, dice: [10], expect: {total: 8}}
  - name: Vigilance halves a trap's damage, on another sheet
    source: COC p. 18
    sheets: {x: {family: action, hp_max: 40, stats: {CON: 18}, paths: {archeologie: 4}}}
    steps:
      - {run: trap -a x --trap mine-antipersonnelle --sprung, dice: [3, 3, 3, "..."], expect: {damage: 4}}
  - name: Influence has a point for each rank
    source: COC p. 18
    sheets: {x: {family: action, paths: {argent: 2}}}
    steps:
      - {run: test -a x -s cha -u influence, dice: [5], expect: {total: 10}}
      - {run: test -a x -s cha -u influence, dice: [5], expect: {total: 10}}
      - {run: test -a x -s cha -u influence, error: true}
  - name: Joli coup ignores cover
    source: COC p. 19
    sheets: {x: {family: action, paths: {armes-a-feu: 2}}}
    steps:
      - {run: attack -a x -w pistolet-moyen -d 20 --cover 5 --distance 15, dice: [10], expect: {total: 12}}
  - name: Tireur d'élite trades the d20 for 2d6
    source: COC p. 19
    sheets: {x: {family: action, stats: {DEX: 14}, paths: {armes-a-feu: 5}}}
    steps:
      - {run: attack -a x -w pistolet-moyen -d 12 --distance 15 -u tireur-d-elite, dice: [9, 3, 2, 4], expect: {total: 13, damage: 9, dice.0.sides: 12}}
  - name: Imprévisible and Célèbre
    source: COC p. 19-20
    sheets: {x: {family: reflexion, stats: {CHA: 16, DEX: 11}, paths: {arts: 5}}}
    steps:
      - {run: game show x, expect: {init: 14}}
      - {run: test -a x -s cha, dice: [4], expect: {total: 12}}
  - name: martial arts guard against melee only, and not when surprised
    source: COC p. 20-21
    sheets: {x: {family: action, paths: {corps-a-corps: 3}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w couteau, dice: [2], expect: {def: 13}}
      - {run: attack -a d -t x -w pistolet-moyen, dice: [5], expect: {def: 10}}
      - {run: game set x conditions+=surpris}
      - {run: attack -a d -t x -w couteau, dice: [2], expect: {def: 5}}
  - name: Acrobate takes its rank off a fall
    source: COC p. 21
    sheets: {x: {family: action, hp_max: 30, paths: {danger: 4}}}
    steps:
      - {run: fall -a x --height 6 --no-test, dice: [4, 5], expect: {damage: 5}}
  - name: Au pied du mur keeps the d20 for FOR and attacks only
    source: COC p. 21
    sheets: {x: {family: action, paths: {danger: 5}}}
    steps:
      - {run: game set x wounded=yes}
      - {run: test -a x -s for, dice: [5], expect: {dice.0.sides: 20}}
      - {run: attack -a x -w couteau -d 30, dice: [5], expect: {dice.0.sides: 20}}
      - {run: test -a x -s dex, dice: [5], expect: {dice.0.sides: 12}}
  - name: Se dépasser costs a hit point, on another sheet
    source: COC p. 22
    sheets: {x: {family: action, paths: {exploits-physiques: 3}}}
    steps:
      - {run: test -a x -s con -u se-depasser, dice: [5], expect: {total: 10}}
      - {run: game show x, expect: {hp: 9}}
  - name: a critical does not double Attaque déloyale
    source: COC p. 23
    sheets: {x: {family: action, paths: {furtivite: 5}}}
    steps:
      - {run: attack -a x -w couteau -d 10 -u dans-le-dos, dice: [20, 3, 2, 4], expect: {damage: 12}}
  - name: Flair infaillible rolls twice for clues
    source: COC p. 23
    sheets: {x: {family: reflexion, trait: observateur, paths: {investigation: 5}}}
    steps:
      - {run: test -a x -s per -u preuve, dice: [3, 9], expect: {total: 19}}
  - name: Perception supérieure adds PER to initiative
    source: COC p. 24
    sheets: {x: {family: action, stats: {PER: 14, DEX: 12}, paths: {langues: 5}}}
    steps:
      - {run: game show x, expect: {init: 15}}
  - name: Mental d'acier gives luck back on a 1
    source: COC p. 25
    sheets: {x: {family: action, paths: {psychologie: 2}}}
    steps:
      - {run: game set x luck=1}
      - {run: test -a x -s int -d 10, dice: [1]}
      - {run: game show x, expect: {luck: 2}}
      - {run: test -a x -s int -d 10, dice: [1]}
      - {run: game show x, expect: {luck: 2}}
  - name: Intuition héroïque raises CHA and doubles the die of PER
    source: COC p. 26
    sheets: {x: {family: action, paths: {psychologie: 5}}}
    steps:
      - {run: test -a x -s cha, dice: [5], expect: {total: 6}}
      - {run: test -a x -s per, dice: [5, 14], expect: {total: 14}}
  - name: Culot's CHA is a modifier, which distraction does not halve
    source: COC p. 121, 132
    sheets: {x: {family: action, stats: {CHA: 16}, paths: {cameleon: 1}}}
    steps:
      - {run: test -a x -s int -d 8 -u bagout, dice: [5], expect: {total: 8, outcome: success}}
      - {run: game set x conditions+=distrait}
      - {run: test -a x -s int -d 15 -u bagout, dice: [5], expect: {total: 8}}
  - name: an infiltrator is never surprised, on another sheet
    source: COC p. 123
    sheets: {x: {family: action, paths: {infiltrateur: 3}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w couteau --vs-condition surpris, dice: [2], expect: {def: 10}}
  - name: a limier doubles the senses that stealth gave
    source: COC p. 123
    sheets: {x: {family: action, paths: {limier: 1, furtivite: 3}}}
    steps:
      - {run: test -a x -s per -u vue, dice: [5], expect: {total: 11}}
  - name: Increvable heals rank and CON, and guards
    source: COC p. 124
    sheets: {x: {family: action, hp_max: 30, stats: {CON: 14}, paths: {nettoyeur: 3}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set x hp=10}
      - {run: power increvable -a x}
      - {run: game show x, expect: {hp: 15}}
      - {run: attack -a d -t x -w couteau, dice: [2], expect: {def: 12}}
  - name: Solide comme le roc stops weapons and not falls
    source: COC p. 124
    sheets: {x: {family: action, hp_max: 30, paths: {super-soldat: 3}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w pistolet-moyen, dice: [15, 5], expect: {damage: 3}}
      - {run: fall -a x --height 3 --no-test, dice: [4], expect: {damage: 4}}
  - name: the umbrella gives DEF and stops bullets, but not a critical
    source: COC p. 129
    sheets: {x: {family: action, hp_max: 50, stats: {CON: 18}, abilities: [parapluie-pare-balles]}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w pistolet-moyen --vs-use parapluie-pare-balles, dice: [15, 7], expect: {def: 14, damage: 2}}
      - {run: attack -a d -t x -w pistolet-moyen --vs-use parapluie-pare-balles, dice: [20, 7], expect: {damage: 14}}
  - name: the garrotte is at -5, and deals 2d4 alone
    source: COC p. 129
    sheets: {x: {family: action, stats: {FOR: 14}, abilities: [montre-garrot]}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a x -t d -u montre-garrot, dice: [15, 2, 3], expect: {total: 12, damage: 5}}
      - {run: game show d, expect: {hp: 85, conditions.0.name: etrangle}}
  - name: the distracted halve a path's bonus, rounding up, and keep a trait's
    source: COC p. 132
    sheets: {x: {family: action, trait: baratineur, paths: {discours: 3}}}
    steps:
      - {run: game set x conditions+=distrait}
      - {run: test -a x -s cha -u baratin, dice: [5], expect: {total: 12}}
      - {run: attack -m 0 -t x -w couteau, dice: [2], expect: {def: 8}}
  - name: a gambler who fails CHA 20 is distracted
    source: COC p. 133
    sheets: {x: {family: action, stats: {CHA: 14}, abilities: [demon-du-jeu]}}
    steps:
      - {run: power demon-du-jeu -a x, dice: [17]}
      - {run: game show x, expect: {conditions.0.name: distrait}}
  - name: Hausser le ton below half
    source: COC p. 299
    sheets: {x: {like: gros-bras, hp_max: 30, paths: {champion: 3}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set x hp=14}
      - {run: attack -a x -t d -w couteau, dice: [6, 2, 3], expect: {total: 14, damage: 8}}
      - {run: attack -a d -t x -w pistolet-moyen, dice: [12, 7], expect: {damage: 2}}
  - name: a sergeant ignores one felling blow in a fight
    source: COC p. 299
    sheets: {x: {like: soldat, paths: {chef-d-armee: 1}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set x hp=3}
      - {run: attack -a d -t x -w pistolet-moyen, dice: [15, 5]}
      - {run: game show x, expect: {hp: 3}}
      - {run: attack -a d -t x -w pistolet-moyen, dice: [15, 5, "..."]}
      - {run: game show x, expect: {hp: 0}}
  - name: a colossus of rank 2 has DR 6, not 9
    source: COC p. 300-301
    sheets: {x: {like: ours-noir, paths: {colosse: 2}}}
    steps:
      - {run: damage -t x --damage 10, expect: {damage: 4}}
      - {run: test -a x -s for, dice: [3, 12], expect: {total: 16}}
  - name: a pack's treacherous attack
    source: COC p. 302
    sheets: {x: {like: loup, paths: {meute: 2}}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a x -t d -u attaque-en-traitre, dice: [6, 2, 3, 4], expect: {total: 11, damage: 10}}
  - name: a predator has +5 to initiative and stealth
    source: COC p. 302
    sheets: {x: {like: ours-noir, paths: {predateur: 1}}}
    steps:
      - {run: game show x, expect: {init: 20}}
      - {run: test -a x -s dex -u discretion, dice: [3, 10], expect: {total: 17}}
  - name: an elephant ignores 5 damage and takes all of 6
    source: COC p. 306-307
    sheets: {x: {like: elephant}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w pistolet-moyen, dice: [15, 5], expect: {damage: 0}}
      - {run: attack -a d -t x -w pistolet-moyen, dice: [15, 6], expect: {damage: 6}}
  - name: a boar that falls below half is enraged
    source: COC p. 309
    sheets: {x: {like: sanglier}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: damage -t x --damage 5}
      - {run: attack -a x -t d, dice: [5, 2, 3], expect: {total: 13, damage: 7}}
  - name: wolves in numbers dodge blades and not bullets
    source: COC p. 307
    sheets: {x: {like: loup}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: attack -a d -t x -w couteau --vs-use surnombre, dice: [6], expect: {def: 16}}
      - {run: attack -a d -t x -w pistolet-moyen --vs-use surnombre, error: does nothing}
  - name: a panther fells the weaker prey that it surprises
    source: COC p. 309
    sheets: {x: {like: panthere}, d: {family: action, hp_max: 90, stats: {CON: 18}}}
    steps:
      - {run: game set d conditions+=surpris}
      - {run: attack -a x -t d, dice: [5, 2, 3], expect: {total: 10, damage: 7}}
      - {run: game show d, expect: {conditions.renverse.name: renverse}}
  - name: "argent/vehicule-de-luxe: the +2 counts in a car chase by itself"
    source: COC p. 18
    sheets:
      x: {family: action, paths: {argent: 3}, vehicle: berline}
      d: {family: action, hp_max: 90, def: 12, stats: {CON: 30}}
    steps:
      - {run: chase -a x -t d --mode simple --distance 100 --limit 400, dice: [8, 12], expect: {distance: 100}}
  - name: "exploits-physiques/sportif-accompli: a chase on foot is running"
    source: COC p. 22, 44
    sheets:
      x: {family: action, paths: {exploits-physiques: 2}}
      d: {family: action, hp_max: 90, def: 12, stats: {CON: 30}}
    steps:
      - {run: chase -a x -t d --distance 30 --limit 100, dice: [10, 11], expect: {distance: 20}}
  - name: "archeologie/savoirs-interdits: +5 against a priest's curse"
    source: COC p. 18, 305
    sheets:
      x: {family: action, paths: {archeologie: 5}}
      p: {like: pretre-de-l-indicible}
    steps:
      - {run: power malediction -a p -t x --vs-use surnaturel, dice: [10, 11]}
      - {run: game show x, expect: {conditions: []}}
  - name: an iron will counts in opposed magic
    source: COC p. 11, 37
    sheets:
      x: {family: action, trait: volonte-de-fer}
      p: {like: pretre-de-l-indicible}
    steps:
      - {run: power malediction -a p -t x --vs-use influence-mentale, dice: [10, 11]}
      - {run: game show x, expect: {conditions: []}}
  - name: an improvised weapon is no bare fist
    source: COC p. 9, 20-21, 124
    sheets:
      x: {family: action, trait: bagarreur, stats: {DEX: 16}, paths: {super-soldat: 2, corps-a-corps: 5}}
      s: {family: action, hp_max: 40, paths: {super-soldat: 3}}
    steps:
      - {run: power arme-improvisee -a x}
      - {run: attack -a x -t s -w mains-nues, dice: [10, 5], expect: {total: 12, dice.1.sides: 6, damage: 3}}
  - name: "pnj-recurrent/porteur-de-poisse: disarming and spotting take the worse die"
    source: COC p. 299
    sheets:
      x: {family: action, weapons: couteau}
      v: {like: soldat, paths: {pnj-recurrent: 3}}
    steps:
      - {run: surprise -a x -t v, dice: [15, 3], expect: {total: 3}}
      - {run: game set x conditions-=surpris}
      - {run: disarm -a x -t v, dice: [15, 3, 2], expect: {total: 3}}
  - name: "pnj-recurrent/instinct-de-survie: a test of 10 slips out of a crocodile's jaws"
    source: COC p. 299, 306
    sheets:
      v: {like: soldat, hp_max: 40, paths: {pnj-recurrent: 1}}
    steps:
      - {run: game set v conditions+=maintenu}
      - {run: game next, dice: [12, "..."]}
      - {run: game show v, expect: {conditions: []}}
  - name: a priest who hides behind a cultist is not felled by a spell
    source: COC p. 305
    sheets:
      g: {like: grand-pretre-de-l-indicible}
      p: {like: pretre-de-l-indicible}
      v: {like: soldat, paths: {pnj-recurrent: 2}}
    steps:
      - {run: power choc -a g -t p --vs-use chair-a-canon, dice: [10]}
      - {run: game show p, expect: {hp: 19, conditions: []}}
      - {run: power choc -a g -t v --vs-use bouclier-humain, dice: [10]}
      - {run: game show v, expect: {hp: 14, conditions: []}}
  - name: a slam is a charge, with its two dice and its trampling
    source: COC p. 300
    sheets:
      x: {like: ours-brun, paths: {cogneur: 3}}
      d: {family: action, hp_max: 90, def: 12, stats: {CON: 30}}
    steps:
      - {run: attack -a x -t d -u percuter, dice: [2, 8, 2, 2, "..."], expect: {total: 16}}
  - name: a beast that was brought below half stays enraged when healed
    source: COC p. 300, 307-308
    sheets:
      x: {like: ours-brun}
      g: {like: gorille}
      c: {like: ours-noir, paths: {cogneur: 2}}
      d: {family: action, hp_max: 90, def: 12, stats: {CON: 30}}
    steps:
      - {run: "damage -t x,g,c --damage 11"}
      - {run: game set x hp=15}
      - {run: game set g hp=15}
      - {run: game set c hp=15}
      - {run: attack -a x -t d, dice: [5, 2, 2, 2], expect: {total: 16, damage: 12}}
      - {run: attack -a g -t d, dice: [5, 2, 2], expect: {total: 17, damage: 9}}
      - {run: attack -a c -t d, dice: [5, 2, 2], expect: {total: 12, damage: 8}}
  - name: spiders poison whom they cover, at every turn
    source: COC p. 308
    sheets:
      x: {like: nuee-d-araignees-venimeuses}
      v: {family: action, hp_max: 40}
    steps:
      - {run: attack -a x -t v -u recouvrir, dice: [10, 2, 10]}
      - {run: game next, dice: [3, 2]}
      - {run: game show v, expect: {unconscious: true}}
  - name: explosive gum may be split in two or three
    source: COC p. 127
    sheets:
      x: {family: action, abilities: [chewing-gum-explosif]}
      d: {family: action, hp_max: 90, def: 12, stats: {CON: 30}}
    steps:
      - {run: power chewing-gum-explosif -a x -t d -u moitie, dice: [1, 2, 3], expect: {damage: 6}}
      - {run: power chewing-gum-explosif -a x -t d -u tiers, dice: [2, 3], expect: {damage: 5}}
  - name: the tireless gain 5 once a chase turns to CON
    source: COC p. 9, 44
    sheets:
      x: {family: action, trait: endurant}
      y: {family: action}
    steps:
      - {run: chase -a x -t y --distance 30 --limit 100 --play --rounds 6,
        dice: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 12], expect: {distance: 20}}
  - name: a power that is an opposed test loses to a natural 20, and does not win a tie
    source: COC p. 35
    sheets:
      x: {family: action, stats: {CHA: 18}, paths: {discours: 4}}
      d: {family: action}
    steps:
      - {run: power manipulateur -a x -t d, dice: [19, 20], expect: {outcome: critical-failure}}
      - {run: power manipulateur -a x -t d, dice: [20, 20], expect: {outcome: success}}
      - {run: game set d conditions+=saisi}
      - {run: power break-free -a d -t x, dice: [13, 13], expect: {outcome: failure}}
      - {run: power break-free -a d -t x, dice: [14, 13], expect: {outcome: success}}
  - name: a paralysed villain tests INT to break loose, since it cannot test DEX
    source: COC pp. 40, 299
    sheets: {v: {hp_max: 20, stats: {DEX: 16}, paths: {pnj-recurrent: 1}}}
    steps:
      - {run: game set v conditions+=paralyse}
      - {run: game next, dice: [10, 2]}
      - {run: game show v, expect: {conditions: []}}
  - name: a blow that a minion takes does not knock its master down
    source: COC p. 305
    sheets:
      g: {like: ghast}
      p: {def: 10, hp_max: 30, abilities: [chair-a-canon]}
    steps:
      - {run: attack -a g -t p --vs-use chair-a-canon, dice: [15, 2], expect: {damage: 0}}
      - {run: game show p, expect: {conditions: []}}
  - name: an acrobat takes less from a fall, whatever causes it
    source: COC p. 21
    sheets: {x: {family: action, hp_max: 30, paths: {danger: 4}}}
    steps:
      - {run: damage -t x --damage 10 --type fall, expect: {damage: 6}}
