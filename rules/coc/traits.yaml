# Action, in the order of the d20
ambidextre: {name: {fr: Ambidextre, en: Ambidextrous}, kind: action, page: 9,
  effects: [{on: attack+two-weapons, bonus: 1, ignores: off-hand}]}
acrobate: {name: {fr: Acrobate, en: Acrobat}, kind: action, page: 9, effects: [{on: test, when: [acrobatie, escalade, equilibre], bonus: 5}]}
anguille: {name: {fr: Anguille, en: Slippery}, kind: action, page: 9, effects: [{def: 1}, {on: test, when: contorsion, bonus: 5}]}
bagarreur: {name: {fr: Bagarreur, en: Brawler}, kind: action, page: 9,
  effects: [{adds: {melee: 1}}, {on: unarmed+not-arme-de-fortune, damage: 1}]}
chasseur: {name: {fr: Chasseur, en: Hunter}, kind: action, page: 9, effects: [{adds: {ranged: 1}}]}
endurant: {name: {fr: Endurant, en: Tireless}, kind: action, page: 9,
  effects: [{on: test, when: [fatigue, privation], seen: chase+con, bonus: 5}]}
enorme: {name: {fr: Énorme, en: Huge}, kind: action, page: 9, gm: true, effects: [{on: for, bonus: 2}, {on: attack+melee, damage: 2},
    {on: chase+not-driving, says: {en: "one move a round, which may count as being busy",
      fr: "un seul mouvement par tour, ce qui peut valoir une action perdue"}}]}
jeune: {name: {fr: Jeune, en: Young}, kind: action, page: 9, effects: [{adds: {con: 2, int: -2}}]}
marin: {name: {fr: Marin, en: Sailor}, kind: action, page: 9, effects: [{on: test, when: [orientation, navigation], bonus: 5}]}
nyctalope: {name: {fr: Nyctalope, en: Night sight}, kind: action, page: 9,
  effects: [{on: attack+ranged+dim, when: penombre, seen: dim, ignores: dim}]}
rambo: {name: {fr: Rambo, en: Rambo}, kind: action, page: 9, effects: [{on: firearm, sets: {grip: "@for_score + 2"}}]}
rapide: {name: {fr: Rapide, en: Fast}, kind: action, page: 10, effects: [{on: chase+not-driving, is: rapide}],
  says: {fr: "un mouvement de 30 m, une fois par tour", en: "a move of 30 m, once a round"}}
resistant: {name: {fr: Résistant, en: Tough}, kind: action, page: 10, effects: [{hp: 3}]}
robuste: {name: {fr: Robuste, en: Sturdy}, kind: action, page: 10, gm: true,
  effects: [{on: lift, bonus: 5}, {on: test+not-lift, when: soulever, bonus: 5},
    {on: lift, says: {en: "carries twice the usual load",
      fr: "porte le double de la charge normale"}}]}
teigneux: {name: {fr: Teigneux, en: Scrappy}, kind: action, page: 10,
  effects: [{on: [melee, ranged, magic], when: sous-mi-pv, seen: below-half, bonus: 1, damage: 1}]}
tueur-ne: {name: {fr: Tueur né, en: Born killer}, kind: action, page: 10, effects: [{on: attack, crit: 1}]}
vicieux: {name: {fr: Vicieux, en: Vicious}, kind: action, page: 10,
  effects: [{on: attack, when: [cible-surprise, cible-renversee], seen: [vs-surpris, vs-renverse], dice: 1d4}]}
vif: {name: {fr: Vif, en: Quick}, kind: action, page: 10, effects: [{init: 3}]}
oeil-de-lynx: {name: {fr: Œil de lynx, en: Eagle eye}, kind: action, page: 10,
  effects: [{on: test, when: vue, bonus: 5}, {on: attack+firearm, sets: {range: 10}}]}
vitalite: {name: {fr: Vitalité, en: Vitality}, kind: action, page: 10, effects: [{on: recovery, bonus: 1d6}]}

# Réflexion, in the order of the d20
autorite-naturelle: {name: {fr: Autorité naturelle, en: Natural authority}, kind: reflexion, page: 10,
  effects: [{on: test, when: [intimidation, commandement], bonus: 5}]}
baratineur: {name: {fr: Baratineur, en: Fast talker}, kind: reflexion, page: 10, effects: [{on: test, when: [baratin, mensonge], bonus: 5}]}
belle-gueule: {name: {fr: Belle gueule, en: Good looks}, kind: reflexion, page: 10, effects: [{on: test, when: seduction, bonus: 5}]}
bonne-memoire: {name: {fr: Bonne mémoire, en: Good memory}, kind: reflexion, page: 10, effects: [{on: test, when: memoire, bonus: 5}]}
cameleon: {name: {fr: Caméléon, en: Chameleon}, kind: reflexion, page: 10,
  effects: [{on: test+not-ambush, when: [imposture, discretion], bonus: 5}, {on: ambush, bonus: 5}]}
cultive: {name: {fr: Cultivé, en: Well read}, kind: reflexion, page: 10, effects: [{on: test, when: culture, bonus: 5}]}
double-nationalite: {name: {fr: Double nationalité, en: Dual nationality}, kind: reflexion, page: 10}
expert: {name: {fr: Expert, en: Expert}, kind: reflexion, page: 10, effects: [{on: test, when: used, bonus: 5}]}
fin-psychologue: {name: {fr: Fin psychologue, en: Judge of character}, kind: reflexion, page: 10, effects: [{on: test, when: intentions, bonus: 5}]}
fute: {name: {fr: Futé, en: Sharp}, kind: reflexion, page: 10,
  effects: [{on: search+int, bonus: 5}, {on: int+not-search, when: detail, bonus: 5}]}
logique-inebranlable: {name: {fr: Logique inébranlable, en: Unshakeable logic}, kind: reflexion, page: 10,
  effects: [{on: cha, when: used, bonus: "@int - @cha"}]}
nerd: {name: {fr: Nerd, en: Nerd}, kind: reflexion, page: 10, effects: [{on: test, when: [technologie, sciences, science-choisie], bonus: 5}]}
noble: {name: {fr: Noble, en: Noble}, kind: reflexion, page: 10, effects: [{on: cha, when: haute-societe, bonus: 5}]}
observateur: {name: {fr: Observateur, en: Observant}, kind: reflexion, page: 10,
  effects: [{on: search+per, bonus: 5}, {on: per+not-search, when: preuve, bonus: 5}]}
esoteriste: {name: {fr: Ésotériste, en: Esotericist}, kind: reflexion, page: 10,
  effects: [{adds: {magic: 1}}, {on: test, when: [occultisme, sujet-occulte], bonus: 5}]}
oreille-sensible: {name: {fr: Oreille sensible, en: Keen ears}, kind: reflexion, page: 10,
  effects: [{on: surprise, bonus: 5}, {on: test+not-surprise, when: [ouie, surprise], bonus: 5}]}
riche: {name: {fr: Riche, en: Rich}, kind: reflexion, page: 11}
veinard: {name: {fr: Veinard, en: Lucky}, kind: reflexion, page: 11, effects: [{luck: 1}]}
volonte-de-fer: {name: {fr: Volonté de fer, en: Iron will}, kind: reflexion, page: 11,
  effects: [{on: courage, bonus: 5}, {on: [test+not-courage, magic+opposing], when: [peur, influence-mentale], seen: mental+opposing, bonus: 5}]}
vieux: {name: {fr: Vieux, en: Old}, kind: reflexion, page: 11, effects: [{adds: {int: 2, dex: -2}}]}
