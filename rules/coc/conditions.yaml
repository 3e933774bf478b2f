# p. 40; every risk is from p. 135
affaibli: {name: {en: weakened}, weakens: true}
aveugle: {name: {fr: aveuglé, en: blinded}, melee: -5, ranged: -10, def: -5, initiative: -5, risk: -1}
etourdi: {name: {fr: étourdi, en: stunned}, def: -5, risk: -1, no_attack: true, no_action: true}
immobilise: {name: {fr: immobilisé, en: immobilised}, weakens: true, no_move: true}
paralyse: {name: {fr: paralysé, en: paralysed, also: [inconscient, ligoté, unconscious, bound]}, no_attack: true, no_action: true, helpless: true}
ralenti: {name: {en: slowed}, risk: -1, one_action: true}
renverse: {name: {fr: renversé, en: prone}, melee: -5, ranged: -5, def: -5, passing: true}
surpris: {name: {en: surprised}, def: -5, no_attack: true, no_action: true, passing: true}
# p. 56
effraye: {name: {fr: effrayé, en: frightened}, tests: -5, melee: -5, ranged: -5, risk: -1, fear: true}
panique: {name: {fr: paniqué, en: panicked}, def: -2, weakens: true, no_attack: true, fear: true, replaces: effraye}
# p. 133
distrait: {name: {en: distracted}, def: -2, initiative: -2, risk: -1, half_rank: true}
# p. 32
assourdi: {name: {en: deafened}}
# What abilities leave, pp. 21-25 and 124-129
dernier-souffle: {name: {fr: au dernier souffle, en: on last legs}, stands: true, passing: true}
enerve: {name: {fr: énervé, en: taunted}, passing: true, effects: [{on: attack, says: {en: "-5 against whoever taunted", fr: "-5 contre l'auteur de la provocation"}}]}
demasque: {name: {fr: démasqué, en: found out}, passing: true, effects: [{on: cha, bonus: -5}]}
opere: {name: {fr: opéré, en: operated on}, effects: [{on: wounded, ignores: wound}, {after: wounded, does: [{lift: opere}]}]}
souffle-repris: {name: {fr: reprend son souffle, en: catching breath}, passing: true}
arme-de-fortune: {name: {fr: armé de fortune, en: makeshift weapon}, passing: true}
etrangle: {name: {fr: étranglé, en: garrotted}, passing: true,
  effects: [{after: turn, does: [{damage: 2d4}],
    says: {en: "it ends if the victim wins opposed FOR on a d12, or is let go", fr: "cela cesse si la victime gagne une opposition de FOR au d12, ou est lâchée"}}]}
# What creatures leave, pp. 298-311
enrage: {name: {fr: enragé, en: enraged}, passing: true}
dans-les-serres: {name: {fr: dans les serres, en: in talons}, passing: true}
saisi: {name: {en: seized}, passing: true}
sonne: {name: {fr: sonné, en: dazed}, def: -5, risk: -1, no_attack: true, no_action: true, passing: true, replaces: etourdi,
  effects: [{after: turn, does: [{save: {stat: con, dc: 15}, lift: sonne}]}]}
malediction: {name: {fr: sous malédiction, en: under a curse}, effects: [{worst: true}]}
mordu: {name: {fr: blessé par le venin, en: wounded by venom}, wounds: true}
envenime: {name: {fr: envenimé, en: envenomed}, effects: [{after: turn, does: [{damage: 1, type: poison}]}]}
agrippe: {name: {fr: agrippé, en: clutched}, passing: true,
  effects: [{after: turn, does: [{damage: 1d6 + 1}],
    says: {en: "it ends on FOR 12, for a move action", fr: "cela cesse sur FOR 12, pour un mouvement"}}]}
maintenu: {name: {en: held in jaws}, passing: true,
  effects: [{after: turn, does: [{damage: 1d4}],
    says: {en: "it ends if the victim wins opposed FOR; under water, 1d4 more", fr: "cela cesse si la victime gagne une opposition de FOR ; sous l'eau, 1d4 de plus"}}]}
etreint: {name: {fr: étreint, en: constricted}, passing: true,
  effects: [{after: turn, does: [{damage: 1d6}],
    says: {en: "it ends on FOR 18, for a move action", fr: "cela cesse sur FOR 18, pour un mouvement"}}]}
recouvert: {name: {en: engulfed}, weakens: true, passing: true,
  effects: [{after: turn, does: [{damage: 1d6}]}]}
avale: {name: {fr: avalé, en: swallowed}, melee: -5, ranged: -5, no_move: true, passing: true,
  effects: [{after: turn, does: [{damage: 2d6, type: acide}]},
    {on: attack, says: {en: "FOR 15 first; small weapons only, and half damage but for firearms", fr: "FOR 15 d'abord ; petites armes seules, et demi-DM sauf arme à feu"}}]}
invoque: {name: {fr: invoqué, en: summoned}}
