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
enerve: {name: {fr: énervé, en: taunted}, passing: true, effects: [{on: attack+vs-holder, bonus: -5}]}
deja-provoque: {name: {fr: déjà provoqué, en: already taunted}, passing: true}
apaise: {name: {fr: apaisé, en: talked down}, no_attack: true, passing: true,
  effects: [{on: attack, after: struck, does: [{self: true, lift: apaise}]}, {on: attack, after: missed, does: [{self: true, lift: apaise}]}]}
en-manque: {name: {en: in withdrawal}}
arme-ajustee: {name: {fr: arme ajustée, en: tuned weapon}, effects: [{on: attack, when: customisation, bonus: "@rank"}]}
arme-renforcee: {name: {fr: arme renforcée, en: reinforced weapon}, effects: [{on: attack, when: customisation, damage: "@rank"}]}
objet-customise: {name: {fr: objet customisé, en: customised gear}, effects: [{on: test, when: customisation, bonus: "@rank"}]}
demasque: {name: {fr: démasqué, en: found out}, passing: true, effects: [{on: cha, bonus: -5}]}
opere: {name: {fr: opéré, en: operated on}, effects: [{on: wounded+not-enduring, ignores: wound}, {after: wounded, does: [{lift: opere}]}]}
souffle-repris: {name: {fr: reprend son souffle, en: catching breath}, passing: true}
arme-de-fortune: {name: {fr: armé de fortune, en: makeshift weapon}, passing: true}
# The cable bites when a try to break free fails, or else after a turn with no try.
etrangle:
  name: {fr: étranglé, en: garrotted}
  passing: true
  break_free: {with: for, against: for, weakens: true}
  break_fails: [{damage: 2d4, inflict: [{state: gorge-serree, for: 1}]}]
  effects: [{on: not-gorge-serree, after: turn, does: [{damage: 2d4}]}]
gorge-serree: {name: {fr: gorge serrée, en: just choked}}
ignore-des-ennemis:
  name: {fr: ignoré des ennemis, en: overlooked by foes}
  passing: true
  effects:
    - {on: [attack+not-area, power+not-area], against: true, is: barred}
    - {on: [attack, blast], is: ends}
voit-l-invisible: {name: {fr: qui voit l'invisible, en: seeing the invisible}, effects: [{on: [attack, power], is: sees-unseen}]}
vitres-en-bascule: {name: {en: windows changing}, passing: true}
# What a seduction leaves, pp. 150-151. The other side holds each of them.
contretemps: {name: {fr: interrogatoire reporté, en: interrogation put off}, outlasts: true,
  effects: [{on: interrogation+vs-holder, is: barred}]}
en-faveur: {name: {en: in favour}, outlasts: true,
  effects: [{on: test+cha, when: relation, seen: vs-holder, bonus: 5}]}
econduit: {name: {fr: éconduit, en: spurned}, outlasts: true,
  effects: [{on: test+cha, when: rejet, seen: vs-holder, bonus: -5}]}
gaffeur: {name: {en: known for a gaffe}, episodic: true, outlasts: true,
  effects: [{on: test+cha, when: impair, seen: vs-holder, bonus: -2}]}
offenseur: {name: {en: has given offence}, outlasts: true,
  effects: [{on: test+cha, when: insulte, seen: vs-holder, bonus: -5}]}
# What creatures leave, pp. 298-311
enrage: {name: {fr: enragé, en: enraged}, passing: true}
dans-les-serres: {name: {fr: dans les serres, en: in talons}, passing: true, break_free: {with: for, against: for}}
emporte: {name: {fr: emporté dans les airs, en: carried aloft}, passing: true,
  effects: [{on: power, says: {en: "once free, it falls: power emporter-dans-les-airs --use chute",
    fr: "une fois libre, c'est la chute : pouvoir emporter-dans-les-airs --use chute"}}]}
saisi: {name: {en: seized}, passing: true, break_free: {with: for, against: for}}
sonne: {name: {fr: sonné, en: dazed}, def: -5, risk: -1, no_attack: true, no_action: true, passing: true, replaces: etourdi,
  effects: [{after: turn, does: [{save: {stat: con, dc: 15}, lift: sonne}]}]}
malediction: {name: {fr: sous malédiction, en: under a curse}, effects: [{worst: true}]}
mordu: {name: {fr: blessé par le venin, en: wounded by venom}, wounds: true}
envenime: {name: {fr: envenimé, en: envenomed}, effects: [{after: turn, does: [{damage: 1, type: poison}]}]}
agrippe: {name: {fr: agrippé, en: clutched}, passing: true, break_free: {with: for, dc: 12},
  effects: [{after: turn, does: [{damage: 1d6 + 1}]}]}
maintenu: {name: {en: held in jaws}, passing: true, break_free: {with: for, against: for},
  effects: [{after: turn, does: [{damage: 1d4}]}, {on: sous-l-eau, after: turn, does: [{damage: 1d4}]}]}
sous-l-eau: {name: {fr: sous l'eau, en: under water}, passing: true}
etreint: {name: {fr: étreint, en: constricted}, passing: true, break_free: {with: for, dc: 18},
  effects: [{after: turn, does: [{damage: 1d6}]}]}
recouvert: {name: {en: engulfed}, weakens: true, passing: true,
  effects: [{after: turn, does: [{damage: 1d6}]}]}
couvert-d-araignees: {name: {fr: couvert d'araignées, en: crawling with spiders}, passing: true,
  effects: [{after: turn, does: [{save: {stat: con, dc: 10}, type: poison, faints: true}]}]}
avale: {name: {fr: avalé, en: swallowed}, melee: -5, ranged: -5, no_move: true, passing: true,
  effects: [{after: turn, does: [{damage: 2d6, type: acide}]},
    {on: attack+not-firearm, is: feeble},
    {on: attack, says: {en: "first pass test --stat for --dc 15; small weapons only", fr: "réussir d'abord test --stat for --dc 15 ; petites armes seules"}}]}
invoque: {name: {fr: invoqué, en: summoned}}
en-quete-de-materiel: {name: {fr: en quête de matériel, en: looking for equipment}} # p. 24
