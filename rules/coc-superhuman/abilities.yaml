# p. 221. The hit points take the usual growth off, and put the full die and CON in its place.
superheros:
  name: {fr: superhéros, en: superhero}
  page: 221-223
  effects:
    - luck: "@level - @family_luck - @luckless"
      hp: >-
        10 + (@level - 1) * (@hit_die + @con) - min(@level, 10) / 2 * max(@hit_die / 2 + 1 + min(@con, 0), 0)
        - (min(@level, 10) - 1) / 2 * max(@con, 0) - max(@level - 10, 0) * max(@hit_die / 5, 1)
    - {is: superhero}
sauveur-du-monde: {name: {fr: sauveur du monde, en: saviour of the world}, page: 222, effects: [{luck: 1}]}

# Power classes, p. 225
puissance-mineure: {name: {fr: puissance mineure, en: minor power}, page: 225, effects: [{dr: 5}, {on: [attack, power], penetration: 5}]}
puissance-majeure: {name: {fr: puissance majeure, en: major power}, page: 225, effects: [{dr: 10}, {on: [attack, power], penetration: 10}]}
puissance-divine: {name: {fr: puissance divine, en: divine power}, page: 225, effects: [{dr: 20}, {on: [attack, power], penetration: 20}]}
puissance-cosmique-30: {name: {fr: puissance cosmique 30, en: cosmic 30 power}, page: 225, effects: [{dr: 30}, {on: [attack, power], penetration: 30}]}
puissance-cosmique-40: {name: {fr: puissance cosmique 40, en: cosmic 40 power}, page: 225, effects: [{dr: 40}, {on: [attack, power], penetration: 40}]}
puissance-cosmique-50: {name: {fr: puissance cosmique 50, en: cosmic 50 power}, page: 225, effects: [{dr: 50}, {on: [attack, power], penetration: 50}]}

# An option for mutants, p. 199
fatigue-mutante:
  name: {fr: fatigue mutante, en: mutant fatigue}
  page: 199
  effects:
    - adds: {points-de-mutant: "@level + @int + (@cha - @int) * min(@endogene, 1) + (@per - @int) * min(@exogene, 1)"}

# What Don surhumain leaves to the player's choice.
don-for-con: {name: {fr: don de FOR et CON, en: gift of FOR and CON}, kind: choix, page: 199, effects: [{on: [for, con], best: true}]}
don-dex-con: {name: {fr: don de DEX et CON, en: gift of DEX and CON}, kind: choix, page: 199-206, effects: [{on: [dex, con], best: true}]}
don-per-dex: {name: {fr: don de PER et DEX, en: gift of PER and DEX}, kind: choix, page: 206, effects: [{on: [per, dex], best: true}]}
don-per-cha: {name: {fr: don de PER et CHA, en: gift of PER and CHA}, kind: choix, page: 206-214, effects: [{on: [per, cha], best: true}]}
don-per-con: {name: {fr: don de PER et CON, en: gift of PER and CON}, kind: choix, page: 206, effects: [{on: [per, con], best: true}]}
don-per-int: {name: {fr: don de PER et INT, en: gift of PER and INT}, kind: choix, page: 214, effects: [{on: [per, int], best: true}]}
don-cha-int: {name: {fr: don de CHA et INT, en: gift of CHA and INT}, kind: choix, page: 214, effects: [{on: [cha, int], best: true}]}

# A vampire of less than a year, ten years or a century, p. 190
vampire-nouveau-ne: {name: {fr: vampire nouveau-né, en: newborn vampire}, kind: choix, page: 190, effects: [{sets: {top-rank: 2}}]}
vampire-jeune: {name: {fr: jeune vampire, en: young vampire}, kind: choix, page: 190, effects: [{sets: {top-rank: 3}}]}
vampire-confirme: {name: {fr: vampire confirmé, en: grown vampire}, kind: choix, page: 190, effects: [{sets: {top-rank: 4}}]}

# p. 191
goule-de-vampire:
  name: {fr: goule de vampire, en: vampire's ghoul}
  page: 191
  says:
    fr: "1 point de sang par jour pour ses pouvoirs, 1 par mois pour ne pas dépérir ni vieillir"
    en: "1 blood point a day for its powers, 1 a month not to waste away or age"
  costs: {sang: 1}
  effects: [{adds: {con: 2, sang: 5}}, {on: con, best: true}, {on: [for, dex, con, melee], when: used, bonus: 10}]

# Creatures, pp. 182, 191
resistance-du-vampirien:
  name: {fr: résistance du vampirien, en: spawn's resistance}
  page: 191
  effects:
    - {is: [unholy, dark]}
    - {when: [argent, feu, sacre], seen: [argent, feu, sacre], dr: -5}
    - {on: attack+melee+not-smash+not-power, flags: {type: impie}}
absorption-du-vampirien:
  name: {fr: absorption d'énergie, en: energy drain}
  page: 191
  effects: [{on: attack+melee, after: hit, does: [{self: true, if: "(@dealt > 0)", heal: 5}]}]
vulnerabilite-au-soleil:
  name: {fr: vulnérabilité au soleil, en: vulnerable to sunlight}
  page: 191
  effects: [{adds: {brulures: 1000}}] # for sunlight
# For the sheet of any other demon or undead.
creature-impie:
  name: {fr: créature impie, en: unholy creature}
  page: 158
  effects:
    - {is: [unholy, dark]}
    - {when: sacre, seen: sacre, against: true, is: exposed}
    - {on: attack+melee+not-smash+not-power, flags: {type: impie}}

cuir-d-infecte:
  name: {fr: cuir d'infecté, en: infected hide}
  page: 182
  effects: [{is: dark}, {when: argent, seen: argent, dr: -5}, {on: attack+melee+not-smash+not-power, flags: {type: impie}}]
morsure-lycanthrope:
  name: {fr: morsure lycanthrope, en: infectious bite}
  page: 182
  power: {does: [{save: {stat: con, dc: 15}, inflict: [lycanthropie]}]}

# What the vigilante's ranks 1 and 2 leave to the player's choice.
hors-norme-for: {name: {fr: FOR hors norme, en: outstanding FOR}, kind: choix, page: 156, effects: [{adds: {for: 2}}]}
hors-norme-dex: {name: {fr: DEX hors norme, en: outstanding DEX}, kind: choix, page: 156, effects: [{adds: {dex: 2}}]}
hors-norme-con: {name: {fr: CON hors norme, en: outstanding CON}, kind: choix, page: 156, effects: [{adds: {con: 2}}]}
hors-norme-int: {name: {fr: INT hors norme, en: outstanding INT}, kind: choix, page: 156, effects: [{adds: {int: 2}}]}
hors-norme-per: {name: {fr: PER hors norme, en: outstanding PER}, kind: choix, page: 156, effects: [{adds: {per: 2}}]}
hors-norme-cha: {name: {fr: CHA hors norme, en: outstanding CHA}, kind: choix, page: 156, effects: [{adds: {cha: 2}}]}
gadget-attaque:
  name: {fr: gadget d'attaque, en: attack gadget}
  kind: choix
  page: 156
  effects: [{on: attack, when: used, bonus: 3}]
gadget-def: {name: {fr: gadget de défense, en: defence gadget}, kind: choix, page: 156, effects: [{def: 3}]}
gadget-dm:
  name: {fr: gadget de DM, en: damage gadget}
  kind: choix
  page: 156
  effects: [{on: attack, when: used, damage: 3}]
gadget-competence:
  name: {fr: gadget de compétence, en: skill gadget}
  kind: choix
  page: 156
  effects: [{on: test, when: used, bonus: 10}]
gadget-mouvement:
  name: {fr: gadget de mouvement, en: movement gadget}
  kind: choix
  page: 156
  effects: [{on: chase+not-driving, is: mouvement-en-plus}]

# What a mutant's player chooses for good, pp. 203, 206, 212
enrageur:
  name: {fr: enrageur, en: rager}
  kind: choix
  page: 203
  gm: true
  power:
    aims: self
    says:
      en: >-
        only blows bring growth: a rank for 5 blunt damage or 10 of another kind, until 5 rounds after the last;
        déchaînement waits for a critical, or for half of the hit points
      fr: >-
        seuls les coups font grandir : un rang pour 5 DM contondants ou 10 autres, jusqu'à 5 tours après le dernier ;
        déchaînement attend un critique, ou la moitié des PV
medium-champ-de-force:
  name: {fr: "médium : champ de force", en: force field medium}
  kind: choix
  page: 206
  gm: true
  effects:
    - {adds: {dex: 0 - @bloqueur, per: "@bloqueur"}}
    - on: power+ranged
      says:
        en: a blocker's times go by PER with --use champ-de-force; so does the shield's test, by hand
        fr: les durées du bloqueur suivent la PER avec --use champ-de-force ; le test du bouclier, à la main
pierre-permanente:
  name: {fr: pierre permanente, en: lasting stone}
  kind: choix
  page: 212
  effects:
    - {adds: {cha: 0 - @sculpteur}}
    - {on: attack+unarmed+not-aux-poings-de-pierre, damage: "@sculpteur"}
    - {on: not-au-corps-de-pierre, dr: "@sculpteur * (@sculpteur >= 2)"}

# The characteristic of the path that a superpower builds on, p. 223
super-for: {name: {fr: super FOR, en: super FOR}, kind: choix, page: 223, effects: [{adds: {for: "@superpouvoir"}}]}
super-dex: {name: {fr: super DEX, en: super DEX}, kind: choix, page: 223, effects: [{adds: {dex: "@superpouvoir"}}]}
super-con: {name: {fr: super CON, en: super CON}, kind: choix, page: 223, effects: [{adds: {con: "@superpouvoir"}}]}
super-int: {name: {fr: super INT, en: super INT}, kind: choix, page: 223, effects: [{adds: {int: "@superpouvoir"}}]}
super-per: {name: {fr: super PER, en: super PER}, kind: choix, page: 223, effects: [{adds: {per: "@superpouvoir"}}]}
super-cha: {name: {fr: super CHA, en: super CHA}, kind: choix, page: 223, effects: [{adds: {cha: "@superpouvoir"}}]}

# The device that a genius builds at rank 1, p. 220
invention-contact: {name: {fr: invention de contact, en: melee invention}, kind: choix, page: 220,
  effects: [{adds: {melee: 2 + @genie / 3}}]}
invention-dm-contact: {name: {fr: invention de contact (DM), en: melee invention (damage)}, kind: choix, page: 220,
  effects: [{on: [attack+melee, power+melee], damage: 2 + @genie / 3}]}
invention-distance: {name: {fr: invention de tir, en: ranged invention}, kind: choix, page: 220,
  effects: [{adds: {ranged: 2 + @genie / 3}}]}
invention-dm-distance: {name: {fr: invention de tir (DM), en: ranged invention (damage)}, kind: choix, page: 220,
  effects: [{on: [attack+ranged, power+ranged], damage: 2 + @genie / 3}]}
invention-magie: {name: {fr: invention magique, en: magic invention}, kind: choix, page: 220,
  effects: [{adds: {magic: 2 + @genie / 3}}]}
invention-dm-magie: {name: {fr: invention magique (DM), en: magic invention (damage)}, kind: choix, page: 220,
  effects: [{on: [attack+magic, power+magic], damage: 2 + @genie / 3}]}
invention-armure: {name: {fr: armure du génie, en: armour invention}, kind: choix, page: 220,
  effects: [{def: "if(@genie < 3, 5, 7)", init: "if(@genie < 3, -3, 0)"}, {on: dex, bonus: "if(@genie < 3, -3, 0)"}]}
