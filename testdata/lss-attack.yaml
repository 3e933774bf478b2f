pack: lss
cases:
  # The book's examples
  - {name: Riggel stabs Alphus through his plate, source: "LSS, L'intention et le système", run: attack -m 3 --die d8 -w dague --physique 2 --finesse 2 --armour 4 --vs 4 --vs-die d4 --vs-rows 3/3/3/2/2/2, dice: [2, 6], expect: {vs_total: 6, dc: 6, total: 9, outcome: success, damage: 2, vs_penalty: 0}}
  - {name: Riggel goes for the neck, source: "LSS, L'intention et le système", run: attack -m 3 --die d12 -w dague --physique 2 --finesse 2 --armour 4 --vs 4 --vs-die d4 --past-armour --kill --vs-rows 3/3/3/2/2/2, dice: [3, 10], expect: {vs_total: 9, total: 13, outcome: success, damage: 4, killed: false, vs_penalty: -1}}
  - {name: Riggel cannot reach the 18 that would kill, source: "LSS, L'intention et le système", run: attack -m 3 --die d12 -w dague --finesse 2 --armour 4 --vs 7 --past-armour --kill, of: killed, odds: {"false": 1}}
  - {name: a dragon bites at -6, source: "LSS, Facteur de taille", run: attack -m 8 -w morsure --size 8 --vs 4, dice: [2], expect: {total: 4, damage: 8}}
  - {name: a human strikes a dragon at +6 for 3 less, source: "LSS, Facteur de taille", run: attack -w epee --physique 2 --vs-size 8 --vs 7, dice: [1], expect: {total: 7, damage: 2}}
  - {name: an ogre swings at -2, source: "LSS, Facteur de taille", run: attack -m 4 -w epee --size 6 --vs 4, dice: [2], expect: {total: 4, damage: 6}}
  - {name: a human strikes an ogre at +2 for 1 less, source: "LSS, Facteur de taille", run: attack -w epee --vs-size 6 --vs 4, dice: [2], expect: {total: 4, damage: 2}}
  - {name: the mace fills Drakus's first row, source: "LSS, Actions, dégâts et protection", run: damage -w masse --physique 2 --armour-enchantment 2 --vs-rows 3/2/2/2/2/2, expect: {damage: 3, vs_lost: 3, vs_penalty: -1}}
  - {name: the baker is a difficulty of 2, source: "LSS, PNJ et système", run: attack -m 1 -w poing --vs 2, dice: [2], expect: {dc: 2, outcome: success, damage: 1}}
  - {name: an average human's speed, source: "LSS, Déplacements", run: speed, expect: {speed: 5}}
  - {name: 6 outruns 5, source: "LSS, Déplacements", run: speed --physique 1 --vs 5, expect: {speed: 6, outcome: win}}
  - {name: a gap of 4 takes no roll, source: "LSS, Déplacements", run: jump --gap 4, expect: {outcome: success, speed: 5, dice: []}}
  - {name: a gap of 6 is hard, source: "LSS, Déplacements", run: jump --gap 6 -m 1, dice: [4], expect: {dc: 5, total: 5, outcome: success}}

  # "Les chiffres clés du combat de mêlée": damage
  - {name: all that adds to damage, run: damage --category 3 --physique 2 --brutality 1 --enchantment 4, expect: {damage: 10}}
  - {name: a negative PHY takes away, run: damage --category 3 --physique -1, expect: {damage: 2}}
  - {name: damage is not below 0, run: damage --category 1 --physique -3, expect: {damage: 0}}
  - {name: the floor of 0 comes before size, run: damage --category 2 --physique -4 --size 6, expect: {damage: 2}}
  - {name: a mechanical weapon drops only Brutalité, run: damage --category 3 --mechanical --physique 2 --brutality 3 --enchantment 1, expect: {damage: 6}}
  - {name: a bow keeps Brutalité, run: damage -w arc --brutality 2, expect: {damage: 5}}
  - {name: the penalty comes off the damage, run: damage --category 3 --physique 2 --penalty -2, expect: {damage: 3}}
  - {name: the penalty needs no sign, run: damage --category 3 --physique 2 --penalty 2, expect: {damage: 3}}
  - {name: the penalty hits both roll and damage, run: attack -m 4 --category 3 --penalty 1 --vs 5, dice: [2], expect: {total: 5, damage: 2}}
  - {name: no penalty is worse than 5, run: damage --category 3 --penalty -6, error: --penalty}
  - {name: PHY is not added to the roll again, run: attack -m 3 --category 2 --physique 2 --vs 4, dice: [1], expect: {total: 4, damage: 4}}

  # "Facteur de taille"
  - {name: size repeats the category alone, run: damage --category 2 --physique 3 --size 7, expect: {damage: 9}}
  - {name: a smaller attacker deals 1 before the multiplier, run: damage --category 2 --vs-size 9 --multiplier 3, expect: {damage: 3}}
  - {name: even one who had no damage to lose, run: damage --category 1 --physique -2 --vs-size 6, expect: {damage: 1}}
  - {name: armour can stop that 1, run: damage --category 2 --vs-size 9 --armour 1, expect: {damage: 0}}
  - {name: size then multiplier then armour, run: damage --category 3 --size 6 --multiplier 2 --armour 4, expect: {damage: 8}}
  - {name: a race gives the size, run: damage --category 3 --race tifin, expect: {damage: 2}}
  - {name: and the target's, run: damage --category 3 --vs-race nelin, expect: {damage: 6}}
  - {name: Taille négociée eases the larger one's aim, run: attack -m 6 --category 1 --size 7 --negotiated 3 --vs 4, dice: [1], expect: {total: 6, damage: 3}}
  - {name: but never into a bonus to hit, run: attack -m 3 --category 1 --size 6 --negotiated 5 --vs 4, dice: [1], expect: {total: 4, damage: 2}}
  - {name: it eases the smaller one's damage and leaves the bonus, run: attack --category 4 --vs-size 8 --negotiated 2 --vs 7, dice: [1], expect: {total: 7, damage: 3}}
  - {name: but never into extra damage, run: damage --category 4 --vs-size 6 --negotiated 5, expect: {damage: 4}}
  - {name: sizes end at 9, run: damage --category 1 --size 10, error: --size}
  - {name: and start at 1, run: damage --category 1 --vs-size 0, error: --vs-size}

  # "Actions, dégâts et protection"
  - {name: armour leaves no less than 0, run: damage --category 2 --armour 4, expect: {damage: 0}}
  - {name: finesse past the armour adds nothing, run: damage --category 3 --armour 1 --finesse 4, expect: {damage: 3}}
  - {name: finesse leaves an enchantment alone, run: damage --category 5 --armour 1 --armour-enchantment 2 --finesse 4, expect: {damage: 3}}
  - {name: ROB resists a blunt weapon, run: damage --category 5 --blunt --armour 1 --robustness 2, expect: {damage: 2}}
  - {name: finesse leaves ROB alone, run: damage --category 5 --blunt --armour 1 --robustness 2 --finesse 3, expect: {damage: 3}}
  - {name: a negative ROB weakens armour, run: damage --category 3 --blunt --armour 2 --robustness -1, expect: {damage: 2}}
  - {name: but adds no damage, run: damage --category 3 --blunt --armour 1 --robustness -3, expect: {damage: 3}}
  - {name: ROB is accepted and idle against a blade, run: damage --category 3 --robustness 2, expect: {damage: 3}}
  - {name: a sword's pommel is blunt, run: damage -w epee --blunt --robustness 2, expect: {damage: 1}}

  # "Opposition", "Marge de réussite"
  - {name: the defender rolls first and a tie hits, run: attack -m 2 --die d6 --category 3 --vs 3 --vs-die d4, dice: [4, 5], expect: {vs_total: 7, total: 7, damage: 3, dice.0.for: defence}}
  - {name: a miss deals nothing, run: attack -m 2 --category 3 --vs 7 --vs-rows 2/2/2/2/2/2, dice: [4], expect: {outcome: failure, damage: 0, vs_lost: 0}}
  - {name: nor does a smaller attacker's miss, run: attack --category 3 --vs-size 6 --vs 7, dice: [4], expect: {outcome: failure, damage: 0}}
  - {name: nor a mishap whose total was enough, run: attack -m 9 --die d8 --category 3 --vs 2, dice: [1], expect: {outcome: blunder, damage: 0}}
  - {name: twice the defence doubles, run: attack -m 4 --category 3 --armour 2 --vs 4, dice: [4], expect: {outcome: significant, damage: 4}}
  - {name: three times triples, run: attack -m 5 --category 3 --vs 3, dice: [4], expect: {multiplier: 3, damage: 9}}
  - {name: without a die nothing multiplies, run: attack -m 9 --die none --category 3 --vs 2, expect: {multiplier: 1, damage: 3}}
  - {name: a defender's mishap leaves the defence as it is, run: attack -m 2 --category 3 --vs 5 --vs-die d8, dice: [1, 3], expect: {dc: 6, outcome: failure, vs_mishap: blunder}}
  - {name: the die is picked once the defence is known, run: attack -m 3 --category 2 --vs 4 --vs-die d4 --choices d8, dice: [2, 6], expect: {total: 9, dice.1.sides: 8}}

  # "Les chiffres clés du combat de mêlée", "Bouclier": defence
  - {name: a shield adds to a rolled parry, run: attack --category 3 --vs 2 --vs-die d4 --shield 2, dice: [1, 1], expect: {vs_total: 5}}
  - {name: not to a passive defence, run: attack --category 3 --vs 2 --shield 2, dice: [1], expect: {vs_total: 2}}
  - {name: nor to a dodge, run: attack --category 3 --vs 2 --vs-die d4 --dodge --shield 2, dice: [1, 1], expect: {vs_total: 3}}
  - {name: and it absorbs nothing, run: attack -m 4 --category 3 --vs 2 --vs-die d4 --shield 2, dice: [1, 1], expect: {damage: 3}}
  - {name: a passive defence takes Protecteur only, run: attack --category 3 --vs 2 --protector 1 --evasion 3, dice: [1], expect: {vs_total: 3}}
  - {name: so does a passive dodge, run: attack --category 3 --vs 2 --dodge --protector 1 --evasion 3, dice: [1], expect: {vs_total: 3}}
  - {name: a rolled parry takes Raté only, run: attack --category 3 --vs 2 --vs-die d4 --protector 1 --evasion 3, dice: [1, 1], expect: {vs_total: 6}}
  - {name: so does a rolled dodge, run: attack --category 3 --vs 2 --vs-die d4 --dodge --protector 1 --evasion 3, dice: [1, 1], expect: {vs_total: 6}}
  - {name: wounds lower the defence, run: attack --category 3 --vs 6 --vs-rows 3/3/3/2/2/2 --vs-lost 7, dice: [4], expect: {vs_total: 4, damage: 3, vs_lost: 10, vs_penalty: -3}}
  - {name: J'ai pas mal eases them, run: attack --category 3 --vs 6 --vs-rows 3/3/3/2/2/2 --vs-lost 7 --vs-relief 1, dice: [4], expect: {vs_total: 5, damage: 0, vs_penalty: -1}}
  - {name: the last box ends the fight, run: damage --category 5 --vs-rows 2/2/2/2/2/2 --vs-lost 9, expect: {damage: 5, vs_lost: 12, vs_out: true}}
  - {name: losses need rows, run: damage --category 3 --vs-lost 2, error: --vs-rows}

  # "L'intention et le système"
  - {name: aiming past armour adds its enchantment too, run: attack -m 5 --category 3 --vs 2 --armour 3 --finesse 1 --armour-enchantment 2 --past-armour, dice: [1], expect: {vs_total: 6, damage: 3}}
  - {name: finesse past the armour lowers no defence, run: attack --category 3 --vs 4 --armour 1 --finesse 3 --past-armour, dice: [4], expect: {vs_total: 4}}
  - {name: ROB still counts past the armour, run: damage -w masse --armour 4 --robustness 1 --past-armour, expect: {damage: 2}}

  # "Réussite significative", "To kill or not to kill"
  - {name: any success kills a minion, run: attack --category 1 --vs 3 --kill --foe minion, dice: [3], expect: {outcome: success, killed: true}}
  - {name: a miss does not, run: attack --category 1 --vs 3 --kill --foe sbire, dice: [2], expect: {killed: false}}
  - {name: a success only wounds an ordinary foe, run: attack -m 2 --category 3 --vs 3 --kill, dice: [3], expect: {killed: false, damage: 3}}
  - {name: a significant one kills, run: attack -m 2 --category 3 --vs 3 --kill --vs-rows 3/3/3/2/2/2, dice: [4], expect: {killed: true, vs_lost: 15, vs_out: true}}
  - {name: whatever the armour, run: damage --category 1 --multiplier 2 --armour 4 --kill, expect: {killed: true, damage: 0}}
  - {name: a major foe takes double and lives, run: attack -m 2 --category 3 --vs 3 --kill --foe major --vs-rows 3/3/3/2/2/2, dice: [4], expect: {killed: false, damage: 6, vs_lost: 6, vs_out: false}}
  - {name: no intent no killing, run: damage --category 3 --multiplier 2 --foe minion --vs-rows 3/3/3/2/2/2, expect: {vs_lost: 6, vs_out: false}}

  # "Armures", "Bouclier": encumbrance
  - {name: armour and shield encumber together, run: encumbrance --armour 3 --shield 2, expect: {penalty: -5}}
  - {name: Tortue-ninja eases both, run: encumbrance --armour 3 --shield 2 --turtle 4, expect: {penalty: -1}}
  - {name: but gives no bonus, run: encumbrance --armour 1 --turtle 4, expect: {penalty: 0}}
  - {name: a dodge in plate is not encumbered unasked, run: attack --category 3 --vs 4 --vs-die d4 --dodge --armour 4, dice: [2, 1], expect: {vs_total: 6}}

  # "Déplacements, vitesse, temps, narration"
  - {name: speed is size and PHY, run: speed --race tifin --physique -1, expect: {speed: 3}}
  - {name: equal speeds tie, run: speed --vs 5, expect: {outcome: tie}}
  - {name: the slower loses, run: speed --size 4 --vs 5, expect: {outcome: loss}}
  - {name: a gap equal to the speed takes no roll, run: jump --gap 7 --physique 2, expect: {outcome: success, dice: []}}
  - {name: a streak bought with no roll still costs 4, source: 'LSS, "Avantages"', run: jump --gap 4 --advantage 5 --buy-streak --spend 1, expect: {advantage: 1}}
  - {name: a jump with no roll earns no advantage, run: jump --gap 4 --stakes --advantage 2, expect: {advantage: 2}}
  - {name: 2 too far is very hard, run: jump --gap 7, dice: [4], expect: {dc: 7, outcome: failure}}
  - {name: 3 too far, run: jump --gap 8, dice: [4], expect: {dc: 10}}
  - {name: 4 too far, run: jump --gap 9, dice: [4], expect: {dc: 14}}
  - {name: 5 too far, run: jump --gap 10, dice: [4], expect: {dc: 19}}
  - {name: 6 too far is off the scale, run: jump --gap 11, error: --dc}
  - {name: the GM may set the difficulty, run: jump --gap 11 --dc 4, dice: [4], expect: {dc: 4, outcome: success}}
  - {name: even for a short gap, run: jump --gap 2 --dc 3, dice: [2], expect: {outcome: failure}}
  - {name: a jump needs a gap, run: jump, error: --gap}

  # Odds, by hand. 3 + d4 against 3: faces 1 and 2 hit, 3 and 4 double.
  - {name: a d4 hits or doubles, run: attack -m 3 -w epee --armour 1 --vs 3, of: damage, odds: {2: 1/2, 5: 1/2}, mean: 3.5}
  # d4 against d4: 6 of the 16 pairs miss; 2:1, 4:2, 3:1 and 4:1 multiply.
  - {name: two bare d4, run: attack --category 1 --vs 0 --vs-die d4, of: damage, odds: {0: 6/16, 1: 6/16, 2: 2/16, 3: 1/16, 4: 1/16}}
  # 2 + d8 against 4: faces 6 to 8 double, and 3 to 8 hit.
  - {name: the chance to kill, run: attack -m 2 --die d8 -w dague --vs 4 --kill, of: killed, odds: {"true": 3/8}}
  - {name: the chance to kill a minion, run: attack -m 2 --die d8 -w dague --vs 4 --kill --foe minion, of: killed, odds: {"true": 3/4}}
  # 1 + d6 against 5: face 1 blunders, and 4 to 6 succeed.
  - {name: the chances of a hard jump, run: jump --gap 6 -m 1 --die d6, odds: {blunder: 1/6, failure: 1/3, success: 1/2}}

  # "Armes": with these flags a blunt weapon loses 1, and any but a mechanical one gains 10.
  - {name: mains-nues, run: damage -w mains-nues --brutality 10 --robustness 1, expect: {damage: 10}}
  - {name: pierre, run: damage -w pierre --brutality 10 --robustness 1, expect: {damage: 10}}
  - {name: griffes, run: damage -w griffes --brutality 10 --robustness 1, expect: {damage: 12}}
  - {name: morsure, run: damage -w morsure --brutality 10 --robustness 1, expect: {damage: 12}}
  - {name: dague, run: damage -w dague --brutality 10 --robustness 1, expect: {damage: 12}}
  - {name: couteau, run: damage -w couteau --brutality 10 --robustness 1, expect: {damage: 12}}
  - {name: flechette, run: damage -w flechette --brutality 10 --robustness 1, expect: {damage: 12}}
  - {name: fronde, run: damage -w fronde --brutality 10 --robustness 1, expect: {damage: 12}}
  - {name: arme-a-une-main, run: damage -w arme-a-une-main --brutality 10 --robustness 1, expect: {damage: 13}}
  - {name: epee, run: damage -w epee --brutality 10 --robustness 1, expect: {damage: 13}}
  - {name: masse, run: damage -w masse --brutality 10 --robustness 1, expect: {damage: 12}}
  - {name: petite-arme-mecanique, run: damage -w petite-arme-mecanique --brutality 10 --robustness 1, expect: {damage: 3}}
  - {name: arc, run: damage -w arc --brutality 10 --robustness 1, expect: {damage: 13}}
  - {name: arme-de-lancer, run: damage -w arme-de-lancer --brutality 10 --robustness 1, expect: {damage: 13}}
  - {name: arme-a-deux-mains, run: damage -w arme-a-deux-mains --brutality 10 --robustness 1, expect: {damage: 14}}
  - {name: grosse-arme-mecanique, run: damage -w grosse-arme-mecanique --brutality 10 --robustness 1, expect: {damage: 4}}
  - {name: arme-de-lancer-lourde, run: damage -w arme-de-lancer-lourde --brutality 10 --robustness 1, expect: {damage: 14}}
  - {name: arme-d-hast, run: damage -w arme-d-hast --brutality 10 --robustness 1, expect: {damage: 15}}
  - {name: a weapon by its English name, run: damage -w Polearm, expect: {damage: 5}}
  - {name: categories end at 5, run: damage --category 6, error: --category}

  # "Armures", "Bouclier"
  - {name: vetements, run: damage --category 5 --armour vetements, expect: {damage: 5}}
  - {name: vetement-epais, run: damage --category 5 --armour vetement-epais, expect: {damage: 4}}
  - {name: armure-legere, run: damage --category 5 --armour armure-legere, expect: {damage: 4}}
  - {name: chemise-de-maille, run: damage --category 5 --armour chemise-de-maille, expect: {damage: 3}}
  - {name: cuir-cloute, run: damage --category 5 --armour cuir-cloute, expect: {damage: 3}}
  - {name: cotte-de-maille, run: damage --category 5 --armour cotte-de-maille, expect: {damage: 2}}
  - {name: clibanion, run: damage --category 5 --armour clibanion, expect: {damage: 2}}
  - {name: armure-d-ecaille, run: damage --category 5 --armour armure-d-ecaille, expect: {damage: 2}}
  - {name: plaque-complete, run: damage --category 5 --armour plaque-complete, expect: {damage: 1}}
  - {name: petit-bouclier, run: encumbrance --shield petit-bouclier, expect: {penalty: -1}}
  - {name: ecu, run: encumbrance --shield ecu, expect: {penalty: -2}}
  - {name: rondache, run: encumbrance --shield rondache, expect: {penalty: -2}}
  - {name: targe, run: encumbrance --shield targe, expect: {penalty: -3}}
