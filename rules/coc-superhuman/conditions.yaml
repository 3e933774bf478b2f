lieu-saint: {name: {fr: en lieu saint, en: on holy ground}, weakens: true, effects: [{on: limited, is: barred}]} # p. 164
plein-jour: {name: {fr: en plein jour, en: in daytime}, weakens: true} # p. 190
sans-cercueil: {name: {fr: sans cercueil, en: without coffin}, weakens: true} # p. 190
# A werewolf's forms, and the hours that change what they cost, pp. 179-181
loup: {name: {fr: en loup, en: in wolf form}}
hybride: {name: {fr: en hybride, en: in hybrid form}, initiative: 4}
transforme:
  name: {fr: transformé, en: shifted}
  effects:
    - on: attack
      says: {en: "wolf or hybrid? shapeshift --form records which, and --use counts it once", fr: "loup ou hybride ? shapeshift --form l'enregistre, et --use le compte une fois"}
en-rage-ferale:
  name: {fr: en rage férale, en: in a feral rage}
  passing: true
  effects: [{on: attack+ranged, says: {en: "this rage allows only melee", fr: "cette rage ne permet que le contact"}}]
de-jour: {name: {fr: de jour, en: by day}}
pleine-lune: {name: {fr: sous la pleine lune, en: under a full moon}}
lycanthropie: {name: {fr: atteint de lycanthropie, en: infected with lycanthropy}} # p. 182
# What powers leave, pp. 164, 171-172, 194
acharne:
  name: {fr: acharné, en: feeding on pain}
  stands: true
  passing: true
  effects:
    - {after: turn, does: [{save: {stat: con, dc: 15}, heal: 1, lift: acharne}]}
    - {on: [attack, damage], against: true, says: {en: "a serious wound now knocks the demon out", fr: "une blessure grave assomme désormais le démon"}}
tordu-de-douleur: {name: {en: racked with pain}, no_attack: true, no_action: true, passing: true}
memoire-confuse: {name: {fr: à la mémoire confuse, en: hazy in memory}}
voile-franchi:
  name: {fr: invisible sous le voile, en: hidden by the veil}
  effects:
    - {on: attack, against: true, says: {en: "the unseen cannot be attacked", fr: "on ne peut attaquer l'invisible"}}
    - {on: attack, after: hit, does: [{self: true, lift: voile-franchi}]}
    - {on: attack, after: miss, does: [{self: true, lift: voile-franchi}]}
en-brume: {name: {en: as mist}, passing: true, effects: [{on: not-feu+not-magic+not-magique+not-mental+not-sacre, negates: true}]}
# A vampire's thirst, p. 190
soif-1: {name: {fr: soif 1, en: thirst 1}, tests: -1, melee: -1, ranged: -1}
soif-2: {name: {fr: soif 2, en: thirst 2}, tests: -2, melee: -2, ranged: -2}
soif-3: {name: {fr: soif 3, en: thirst 3}, tests: -3, melee: -3, ranged: -3}
soif-4: {name: {fr: soif 4, en: thirst 4}, tests: -4, melee: -4, ranged: -4}
soif-5: {name: {fr: soif 5, en: thirst 5}, tests: -5, melee: -5, ranged: -5}
soif-6: {name: {fr: soif 6, en: thirst 6}, tests: -6, melee: -6, ranged: -6}
soif-7: {name: {fr: soif 7, en: thirst 7}, tests: -7, melee: -7, ranged: -7}
soif-8: {name: {fr: soif 8, en: thirst 8}, tests: -8, melee: -8, ranged: -8}
soif-9: {name: {fr: soif 9, en: thirst 9}, tests: -9, melee: -9, ranged: -9}
soif-10: {name: {fr: soif 10, en: thirst 10}, tests: -10, melee: -10, ranged: -10}

# Left by angels' and demons' paths.
en-sursaut:
  name: {fr: en sursaut, en: surging}
  passing: true
  effects:
    - {on: attack, bonus: 5, dice: 1d6}
    - {on: attack, after: hit, does: [{self: true, lift: en-sursaut}]}
    - {on: attack, after: miss, does: [{self: true, lift: en-sursaut}]}
au-pied-du-mur: {name: {fr: au pied du mur, en: cornered}, passing: true}
juge:
  name: {fr: sous le jugement dernier, en: under the last judgement}
  passing: true
  effects:
    - {on: [test, attack, power], bonus: -2}
    - {after: turn, does: [{damage: 1d6 + @rank, type: sacre}]}
sous-injonction-divine: {name: {fr: sous injonction divine, en: under a divine command}, passing: true}
sourd-a-l-injonction:
  name: {fr: sourd à l'injonction, en: deaf to commands}
  effects: [{immune: [sous-injonction-divine]}]
rayonnant: {name: {fr: rayonnant, en: radiant}}
epie-du-ciel: {name: {fr: épié du ciel, en: watched from on high}, passing: true}
fautif: {name: {fr: fautif, en: at fault}, def: -2, effects: [{on: [melee, ranged, magic], bonus: -2}]}
relaps: {name: {fr: relaps, en: at fault again}, def: -2, effects: [{on: [melee, ranged, magic], bonus: -2}]}
oublieux: {name: {fr: oublieux de l'ange, en: heedless of the angel}, passing: true}
en-pleine-lumiere:
  name: {fr: invisible dans la lumière, en: hidden in light}
  effects:
    - on: attack
      against: true
      says: {fr: la cible est invisible, en: the target is invisible}
    - {on: attack, after: hit, does: [{self: true, lift: en-pleine-lumiere}]}
    - {on: attack, after: miss, does: [{self: true, lift: en-pleine-lumiere}]}
sante-impie:
  name: {fr: en santé impie, en: in unholy health}
  effects:
    - {on: wounded, ignores: wound}
    - {immune: [sante-degradee, affaibli, aveugle, assourdi, ralenti, tordu-de-douleur, ichor-noir]}
sante-degradee:
  name: {fr: à la santé dégradée, en: in failing health}
  effects: [{on: [test, attack, power], bonus: -2}]
mort-lente: {name: {fr: atteint de mort lente, en: wasting away}}
fortune-impie: {name: {fr: en fortune impie, en: in unholy fortune}, effects: [{best: true}, {immune: [infortune]}]}
infortune: {name: {fr: en infortune, en: ill-starred}, effects: [{worst: true}]}
illusion-morbide: {name: {fr: sous illusion morbide, en: under a morbid illusion}, weakens: true, passing: true}
tenebres-insondables:
  name: {fr: dans les ténèbres insondables, en: in fathomless darkness}
  def: 2
  initiative: 2
  passing: true
  effects: [{on: ambush, bonus: 5}, {on: test+not-ambush, when: discretion, bonus: 5}]
penombre-insondable:
  name: {fr: dans la pénombre insondable, en: in fathomless gloom}
  def: 1
  initiative: 1
  passing: true
  effects: [{on: ambush, bonus: 2}, {on: test+not-ambush, when: discretion, bonus: 2}]
crise-de-folie: {name: {fr: en crise de folie, en: in a fit of madness}}
ferme-a-la-folie: {name: {fr: fermé à la folie, en: proof against madness}, effects: [{immune: [crise-de-folie]}]}
dans-l-ombre:
  name: {fr: dans l'ombre, en: inside a shadow}
  no_attack: true
  effects: [{on: [attack, blast, damage, power, fire], negates: true}]
dupe: {name: {fr: dupé, en: fooled}}
ichor-noir: {name: {fr: empoisonné par l'ichor, en: poisoned by ichor}, weakens: true, passing: true}
fait-a-l-ichor: {name: {fr: fait à l'ichor, en: inured to ichor}, passing: true}
en-proie-au-vice: {name: {fr: en proie au vice, en: given over to vice}, passing: true}

# Left by the paths of the fey, werewolves and vampires.

# Left by mutants' paths.
