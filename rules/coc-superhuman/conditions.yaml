lieu-saint: {name: {fr: en lieu saint, en: on holy ground}, weakens: true, effects: [{on: limited, is: barred}]} # p. 164
plein-jour: {name: {fr: en plein jour, en: in daytime}, weakens: true} # p. 190
sans-cercueil: {name: {fr: sans cercueil, en: without coffin}, weakens: true} # p. 190
# A werewolf's forms, and the hours that change what they cost, pp. 179-181
loup: {name: {fr: en loup, en: in wolf form}, no_weapon: true}
hybride: {name: {fr: en hybride, en: in hybrid form}, initiative: 4}
transforme:
  name: {fr: transformé, en: shifted}
  effects:
    - on: attack
      says: {en: "wolf or hybrid? shapeshift --form records which, and --use counts it once", fr: "loup ou hybride ? shapeshift --form l'enregistre, et --use le compte une fois"}
en-rage-ferale:
  name: {fr: en rage férale, en: in a feral rage}
  passing: true
  effects: [{on: attack+ranged, is: barred, says: {en: "this rage allows only melee", fr: "cette rage ne permet que le contact"}}]
de-jour: {name: {fr: de jour, en: by day}}
pleine-lune: {name: {fr: sous la pleine lune, en: under a full moon}}
lycanthropie: {name: {fr: atteint de lycanthropie, en: infected with lycanthropy}} # p. 182
tir-applique: {name: {fr: tir appliqué, en: careful shot}, passing: true} # p. 171
finale-subie: {name: {fr: déjà visé par une attaque finale, en: past a final attack}, passing: true} # pp. 199, 206, 214
# A superhero who has fallen, p. 222
debout-a-0-pv: {name: {fr: debout à 0 PV, en: standing at 0 HP}}
sans-connaissance: {name: {fr: sans connaissance, en: out cold}}
# What powers leave, pp. 164, 171-172, 194
acharne:
  name: {fr: acharné, en: feeding on pain}
  stands: true
  passing: true
  effects:
    - {after: turn, does: [{save: {stat: con, dc: 15}, heal: 1, lift: acharne}]}
    - {after: hurt, does: [{if: "(@total >= @threshold)", faints: true, lift: acharne}]}
tordu-de-douleur: {name: {fr: tordu de douleur, en: racked with pain}, no_attack: true, no_action: true, passing: true}
memoire-confuse: {name: {fr: à la mémoire confuse, en: hazy in memory}}
voile-franchi:
  name: {fr: invisible sous le voile, en: hidden by the veil}
  effects:
    - on: [attack+not-area+not-vs-sees-unseen, power+not-area+not-vs-sees-unseen]
      against: true
      is: barred
      says:
        en: for an attacker who can see it, add --condition voit-l-invisible
        fr: si l'attaquant le voit, ajoutez --etat voit-l-invisible
    - {on: [attack, blast, limited], is: ends}
en-brume: {name: {fr: en brume, en: as mist}, passing: true, effects: [{on: not-feu+not-magic+not-magique+not-mental+not-sacre, negates: true}]}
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
soif-apaisee: # p. 190
  name: {fr: soif apaisée, en: thirst held off}
  effects: [{immune: [soif-1, soif-2, soif-3, soif-4, soif-5, soif-6, soif-7, soif-8, soif-9, soif-10]}]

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
    - after: turn
      does:
        - {if: "(@vampire = 0)", damage: 1d6 + @rank, type: sacre}
        - {if: "@vampire", damage: 1d6 + @rank, type: feu} # the flames scar it, p. 190
sous-injonction-divine: {name: {fr: sous injonction divine, en: under a divine command}, passing: true}
sourd-a-l-injonction:
  name: {fr: sourd à l'injonction, en: deaf to commands}
  effects: [{immune: [sous-injonction-divine]}]
rayonnant: {name: {fr: rayonnant, en: radiant}}
epie-du-ciel: {name: {fr: épié du ciel, en: watched from on high}, passing: true}
fautif: {name: {fr: fautif, en: at fault}, def: -2, effects: [{on: [melee, ranged, magic], bonus: -2}]}
relaps: # its rank counts the faults after the first
  name: {fr: relaps, en: at fault again}
  effects: [{def: "-2 * max(@rank, 1)"}, {on: [melee, ranged, magic], bonus: "-2 * max(@rank, 1)"}]
oublieux: {name: {fr: oublieux de l'ange, en: heedless of the angel}, passing: true}
en-pleine-lumiere:
  name: {fr: invisible dans la lumière, en: hidden in light}
  effects:
    - on: [attack+not-area+not-vs-sees-unseen, power+not-area+not-vs-sees-unseen]
      against: true
      is: barred
      says:
        en: for an attacker who can see it, add --condition voit-l-invisible
        fr: si l'attaquant le voit, ajoutez --etat voit-l-invisible
    - {on: [attack, blast], is: ends}
sante-impie:
  name: {fr: en santé impie, en: in unholy health}
  effects:
    - {on: wounded, ignores: wound}
    - {immune: [sante-degradee, affaibli, aveugle, assourdi, ralenti, tordu-de-douleur, ichor-noir]}
    - {immune: [mordu, illusion-morbide]}
    - on: [test, attack]
      says: {fr: ignorer aussi tout autre malus du corps, en: ignore any other bodily penalty too}
sante-degradee:
  name: {fr: à la santé dégradée, en: in failing health}
  effects: [{on: [test, attack, power], bonus: -2}]
mort-lente: {name: {fr: atteint de mort lente, en: wasting away}}
fortune-impie: {name: {fr: en fortune impie, en: in unholy fortune}, effects: [{best: true}, {immune: [infortune]}]}
infortune: {name: {fr: en infortune, en: ill-starred}, effects: [{worst: true}]}
illusion-morbide:
  name: {fr: sous illusion morbide, en: under a morbid illusion}
  weakens: true
  passing: true
  effects: [{on: not-illusion-tenue, after: turn, does: [{inflict: [{state: affaibli, for: 1d6}], lift: illusion-morbide}]}]
illusion-tenue: {name: {fr: dont l'illusion est entretenue, en: held in the illusion}, passing: true}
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
  effects:
    - {on: [attack, blast, power, fire], negates: true}
    - {on: power+not-area, against: true, is: barred} # or its conditions would still take hold
    # A state's damage in each turn also bears the tag damage, and must go on.
    - on: "damage+not-juge+not-envenime+not-proie-des-mouches+not-nuee-de-nuisibles\
        +not-plaie-beante+not-plaie-sanglante+not-embrase-par-projectile"
      negates: true
    - on: damage
      against: true
      says: {fr: un mal antérieur à l'ombre agit toujours, en: harm that began before the shadow still counts}
dupe: {name: {fr: dupé, en: fooled}}
ichor-noir: {name: {fr: empoisonné par l'ichor, en: poisoned by ichor}, weakens: true, passing: true}
fait-a-l-ichor: {name: {fr: fait à l'ichor, en: inured to ichor}, passing: true}
en-proie-au-vice: {name: {fr: en proie au vice, en: given over to vice}, passing: true}

# Left by the paths of the fey, werewolves and vampires.
suggestion-du-dragon: {name: {fr: sous la suggestion du dragon, en: under a dragon's suggestion}}
en-forme-mineure:
  name: {fr: en forme mineure, en: in lesser form}
  effects: [{on: [attack, for], weakens: true}, {on: test, when: discretion, seen: ambush, bonus: 5}]
en-poupee:
  name: {fr: en poupée, en: as a rag doll}
  effects:
    - {on: test, when: discretion, seen: ambush, bonus: 10}
    - {on: attack+not-power, deals: 1, sets: {most-damage: 1}}
    - {on: [for, melee], die: 6}
    - on: power
      says: {en: "it affects only very small creatures", fr: "n'affecte que les très petites créatures"}
en-forme-massive:
  name: {fr: en forme massive, en: in massive form}
  effects:
    - {on: attack+melee, dice: 1d6}
    - {on: for, bonus: 5}
    - {on: test, when: discretion, seen: ambush, bonus: -10}
    - {on: attack+firearm, is: barred}
    - on: driving
      says: {en: "too large to work a machine", fr: "trop grand pour manier une machine"}
donnees-brouillees: {name: {fr: face à un appareil brouillé, en: barred from a scrambled device}}
arme-argentee:
  name: {fr: à l'arme argentée, en: with a silvered weapon}
  effects:
    - {on: attack+not-unarmed+not-power, flags: {type: argent}}
    - on: attack+not-unarmed+not-power
      when: surhumain
      seen: [vs-loup, vs-hybride, vs-transforme, vs-immortal, vs-superhero, vs-burning-blood, vs-impure-blood,
        vs-dark+not-vs-unholy, vs-magical, vs-mutant]
      dice: 1d6
metal-tordu: {name: {fr: au matériel tordu, en: with bent gear}}
trouble-memoriel: {name: {fr: privé d'un souvenir, en: missing a memory}}
voile-leve: {name: {fr: voit le monde féerique, en: seeing the fey world}}
hypnotise:
  name: {fr: hypnotisé, en: hypnotised}
  no_attack: true
  no_action: true
  effects: [{after: hurt, does: [{lift: hypnotise}]}]
memoire-effacee: {name: {fr: à la mémoire effacée, en: with a day forgotten}}
arme-piegee:
  name: {fr: à l'arme piégée, en: with a rigged gun}
  effects:
    - on: attack+firearm
      says:
        en: "the rigged gun bursts instead, and deals its own dice to the shooter"
        fr: "l'arme piégée explose au lieu de tirer, et inflige ses dés au tireur"
en-fievre:
  name: {fr: en fièvre du combat, en: in battle fever}
  passing: true
  def: 2
  effects: [{on: attack, bonus: 2}, {after: turn, does: [{lose: {hp: 1}}]}]
reduit-au-silence:
  name: {fr: réduit au silence, en: silenced}
  effects: [{on: [attack+magic, power+magic+not-opposing], weakens: true}]
recuperation-recue: {name: {fr: déjà revigoré, en: already restored}}
refuge-ouvert: {name: {fr: tient un refuge, en: holding a refuge}}
brouillard-dense: {name: {fr: tient un brouillard, en: holding a fog}}
deshydrate: {name: {fr: déshydraté, en: drying out}, passing: true}
offrande-de-sang:
  name: {fr: fort du sang versé, en: fed by spilt blood}
  effects:
    - {on: attack, bonus: 5, dice: 1d6}
    - {on: attack, after: hit, does: [{self: true, lift: offrande-de-sang}]}
    - {on: attack, after: miss, does: [{self: true, lift: offrande-de-sang}]}
proie-des-mouches:
  name: {fr: en proie aux mouches, en: choked by flies}
  effects:
    - after: turn
      does: [{damage: 1d6}]
      says: {en: "only 1, for a turn spent on passing DEX 15", fr: "1 seul DM, pour un tour passé à réussir DEX 15"}
mur-d-epines: {name: {fr: tient un mur d'épines, en: holding a wall of thorns}}
arrete-par-les-epines: {name: {fr: arrêté par les épines, en: stopped by thorns}}
dans-un-trou: {name: {fr: dans un trou, en: down a hole}, no_move: true, passing: true}
nuee-de-nuisibles:
  name: {fr: assailli de nuisibles, en: beset by pests}
  weakens: true
  effects: [{after: turn, does: [{damage: 1d6}]}]
perdu-entre-les-mondes: {name: {fr: perdu entre les mondes, en: lost between the worlds}}
cameleon-tenebreux:
  name: {fr: fondu dans l'ombre, en: blended into shadow}
  effects: [{on: attack+ranged, def: 5}]
protege-des-esprits:
  name: {fr: protégé des esprits, en: warded against spirits}
  passing: true
  effects:
    - {on: attack, when: esprits, seen: [vs-non-living, vs-unholy, vs-invoque], def: 3}
    - on: [test, magic+opposing]
      when: esprits
      seen: [save+vs-non-living, save+vs-unholy, save+vs-invoque, opposing+vs-non-living, opposing+vs-unholy, opposing+vs-invoque]
      bonus: 3
tourmente-par-les-esprits:
  name: {fr: tourmenté par les esprits, en: harried by spirits}
  effects: [{on: attack, weakens: true}]
esprits-en-colere: {name: {fr: porté par les esprits, en: backed by angry spirits}, effects: [{on: attack, bonus: 2}]}
marque-des-tenebres: {name: {fr: marqué par les ténèbres, en: marked by darkness}}
fuit-le-hurlement: {name: {fr: fuit le hurlement, en: fleeing the howl}, no_attack: true}
hurlement-entendu: {name: {fr: glacé par le hurlement, en: chilled by the howl}, initiative: -5, passing: true}
hante-en-reve: {name: {fr: épuisé de cauchemars, en: worn out by nightmares}, weakens: true}
griffes-d-argent:
  name: {fr: aux griffes d'argent, en: with silver claws}
  effects:
    - {on: attack+unarmed, flags: {type: argent}}
    - {on: attack+unarmed, flags: {type: magique}}
plaie-beante:
  name: {fr: à la plaie béante, en: with a gaping wound}
  effects: [{after: turn, does: [{damage: 1d6}]}]
ignore-les-blessures: {name: {fr: ignore les blessures, en: shrugging off wounds}, effects: [{absorbs: true}]}
plaie-sanglante: {name: {fr: à la plaie sanglante, en: bleeding}, effects: [{after: turn, does: [{damage: 1}]}]}
meute-appelee: {name: {fr: suivi de sa meute, en: leading a pack}}
totem-faucon:
  name: {fr: en totem faucon, en: in falcon stance}
  effects:
    - {on: [initiative+loup, initiative+hybride, initiative+transforme], bonus: 5}
    - {on: [per+loup, per+hybride, per+transforme], bonus: 5}
totem-rat:
  name: {fr: en totem rat, en: in rat stance}
  effects:
    - {on: [attack+loup, attack+hybride, attack+transforme], def: 2}
    - {on: [con+loup, con+hybride, con+transforme], bonus: 5}
totem-chat:
  name: {fr: en totem chat, en: in cat stance}
  effects:
    - {on: [attack+loup, attack+hybride, attack+transforme], bonus: 2}
    - {on: [dex+loup, dex+hybride, dex+transforme], bonus: 5}
totem-ours:
  name: {fr: en totem ours, en: in bear stance}
  effects:
    - {on: [attack+loup, attack+hybride, attack+transforme], dice: 1d6}
    - {on: [for+loup, for+hybride, for+transforme], bonus: 5}
en-furie-ecarlate:
  name: {fr: en furie écarlate, en: in a scarlet fury}
  effects:
    - {immune: [effraye, panique, enerve, fuit-le-hurlement, vieil-ami]}
    - {on: courage, negates: true}
    - {on: [test, magic+opposing, magic+not-power+not-attack], when: mental, seen: mental, bonus: 5}
    - {on: [attack, power], when: mental, seen: mental, def: 5}
    - {on: attack+melee, dice: 1d6}
    - on: [attack+ranged, attack+magic, power+hostile+not-attack]
      is: barred
      says: {en: "this fury allows only melee", fr: "cette furie ne permet que le contact"}
ne-voit-rien: {name: {fr: ne voit pas le vampire, en: unaware of the vampire}, passing: true}
trompe-par-un-visage: {name: {fr: trompé par un visage, en: fooled by a face}, passing: true}
aux-sens-accrus:
  name: {fr: au sens accru, en: with a heightened sense}
  effects: [{on: per, when: sens, best: true}]
pensees-lues: {name: {fr: aux pensées lues, en: with thoughts laid bare}, passing: true}
ferme-au-regard: {name: {fr: fermé au regard de l'âme, en: proof against the soul gaze}}
enfoui:
  name: {fr: enfoui, en: buried}
  no_attack: true
  no_move: true
  effects:
    - {on: sunlight, is: barred}
    - {on: mental, negates: true}
    - {immune: [sous-injonction, sous-injonction-divine, sous-suggestion, suggestion-du-dragon, sous-domination, esprit-sonde]}
    - {immune: [oublieux, dupe, en-proie-au-vice, crise-de-folie, illusion-morbide, illusion-tenue,
        trouble-memoriel, memoire-effacee, hante-en-reve]}
soumis-au-vampire: {name: {fr: soumis au vampire, en: mastered by a vampire}}
bete-monstrueuse:
  name: {fr: bête monstrueuse, en: monstrous beast}
  def: 2
  effects: [{on: attack, bonus: 2, damage: 2}, {on: con, bonus: 1, best: true}]
en-sombre-loup:
  name: {fr: en sombre loup, en: as a dire wolf}
  no_weapon: true
  effects: # each figure trades the sheet's for the wolf's
    - {on: attack, def: 8 - @dex}
    - {on: attack+unarmed, deals: 2d6, damage: 5 - @for, is: lethal}
    - {on: attack+crocs, deals: 2d6, damage: 5}
    - {on: chase+not-driving, is: rapide}
sous-un-ordre: {name: {fr: sous un ordre, en: under an order}}
vieil-ami: {name: {fr: croit à un vieil ami, en: sure of an old friendship}}
attire-ou-repousse: {name: {fr: attiré ou repoussé, en: drawn or repelled}, no_attack: true}
en-chauve-souris:
  name: {fr: en chauve-souris, en: as a bat}
  no_attack: true
  effects:
    - {on: attack, def: 10 - @dex}
    - {on: attack, when: au-sol, def: -8}
    - {on: [limited, power+hostile], is: barred}
    - {on: chase+not-driving, is: volant}

# Left by mutants' paths.
refoule: {name: {fr: refoulé, en: driven back}, passing: true}
en-densite-partielle:
  name: {fr: en densité partielle, en: partly dense}
  melee: 2
  effects:
    - {after: halved, does: [{lift: en-densite-partielle}]}
    - {on: attack, evades: "mod(@natural, 2)"}
en-expansion:
  name: {fr: en expansion, en: grown}
  effects:
    - {on: for, bonus: 2 * @rank}
    - {on: attack+melee, dice: 1d(2 + 2 * @rank)}
en-titan:
  name: {fr: en titan, en: titanic}
  passing: true
  # Its rank counts the rounds for which it has been held.
  effects:
    - {on: for, bonus: 20}
    - {on: attack+melee, dice: 2d12}
    - after: turn
      does:
        - save: {stat: con, dc: 5 * @rank}
          inflict: [{state: affaibli, for: "@rank"}, {state: titan-epuise, for: 1, unit: hours}]
        - {only: [titan-epuise], lift: en-titan}
        - {only: [not-titan-epuise], inflict: [{state: en-titan, rank: "@rank + 1"}]}
titan-epuise: {name: {fr: titan épuisé, en: spent titan}}
structure-agrandie:
  name: {fr: agrandi, en: enlarged}
  effects:
    - {on: for, bonus: "@rank"}
    - {on: attack+melee, damage: "@rank"}
    - {after: falls, does: [{lift: structure-agrandie}]}
structure-reduite:
  name: {fr: rapetissé, en: shrunk}
  effects:
    - {def: "@rank"}
    - {on: attack+melee, damage: 0 - @rank}
    - {after: falls, does: [{lift: structure-reduite}]}
en-forme-monstrueuse:
  name: {fr: en forme monstrueuse, en: monstrous}
  def: 5
  effects:
    - {on: attack+unarmed, deals: 2d6, is: lethal}
    - {after: falls, does: [{lift: en-forme-monstrueuse}]}
taille-de-souris:
  name: {fr: à taille de souris, en: mouse-sized}
  no_attack: true
  effects:
    - {on: attack+melee+not-area, def: 5}
    - {on: attack+not-melee+not-area, def: 10}
    - {on: for, bonus: -5 - @for}
    - {on: power+hostile, is: barred}
taille-de-mouche:
  name: {fr: à taille de mouche, en: fly-sized}
  no_attack: true
  effects:
    - {on: attack+melee+not-area, def: 10}
    - {on: attack+not-melee+not-area, def: 20}
    - {on: for, bonus: -5 - @for}
    - {on: power+hostile, is: barred}
microscopique:
  name: {fr: microscopique, en: microscopic}
  effects:
    - {on: area, dr: 20}
    - {on: power+attack+not-area, against: true, is: barred} # or its conditions would still take hold
    - on: attack+not-area
      negates: true
      says:
        en: too small to be a target
        fr: trop petit pour être pris pour cible
intermittent:
  name: {fr: intermittent, en: flickering}
  def: 5
  initiative: 5
  effects:
    - {on: [melee, ranged, magic], bonus: 5}
arme-bloquee:
  name: {fr: à l'arme bloquée, en: weapon jammed}
  effects:
    - on: attack+not-unarmed+not-natural+not-power
      says:
        en: the weapon that was held is useless
        fr: l'arme qui était tenue est inutilisable
en-cocon:
  name: {fr: dans un cocon, en: cocooned}
  no_attack: true
  no_action: true
  helpless: true
  effects:
    - {dr: 20, absorbs: true}
sous-tension:
  name: {fr: sous tension, en: charged}
  effects:
    - {on: attack+melee, after: struck, does: [{damage: ((@rank + 1) / 2)d6, type: electricite}]}
en-forme-electrique: {name: {fr: en forme électrique, en: as lightning}, effects: [{on: electricite, negates: true}]}
pris-dans-la-glace: {name: {fr: pris dans la glace, en: frozen in ice}, no_move: true, no_attack: true, no_action: true}
en-armure-de-glace:
  name: {fr: en armure de glace, en: armoured in ice}
  def: 5
  effects:
    - {on: feu, dr: 10}
    - {on: froid, negates: true}
    - {on: attack+unarmed, deals: 1d8}
    - on: attack+unarmed
      after: hit
      does: [{type: froid, save: {stat: con, dc: 15}, inflict: [{state: ralenti, for: 1}]}]
embrase-par-projectile:
  name: {fr: embrasé, en: ablaze}
  passing: true
  effects:
    - after: turn
      does: [{damage: 1d6, type: feu}, {if: "(@total <= 3)", lift: embrase-par-projectile}]
en-pyromorphose:
  name: {fr: en pyromorphose, en: made of fire}
  effects:
    - {on: feu, negates: true}
    - {on: froid, dr: 10}
    - {on: chase+not-driving, is: [volant, rapide]}
    - {on: attack+unarmed, after: struck, does: [{damage: 1d6, type: feu}]}
    - {on: attack+unarmed, after: missed, does: [{damage: 1d6, type: feu}]}
objet-arrache: {name: {fr: dessaisi, en: stripped of an object}, passing: true}
sous-champ-magnetique:
  name: {fr: sous champ magnétique, en: in a magnetic field}
  effects:
    - {on: firearm+not-area, negates: true}
    - on: attack+not-firearm
      against: true
      says:
        en: no metal missile gets in; melee with metal first faces power repulsion-magnetique
        fr: aucun projectile de métal n'entre ; au contact avec du métal, d'abord power repulsion-magnetique
aux-poings-de-pierre:
  name: {fr: aux poings de pierre, en: stone-fisted}
  effects:
    - {on: attack+unarmed, damage: "@rank"}
au-corps-de-pierre: {name: {fr: au corps de pierre, en: stone-bodied}, effects: [{dr: "@rank"}]}
dans-la-pierre: {name: {fr: dans la pierre, en: within the stone}}
maitre-de-l-orage: {name: {fr: maître de l'orage, en: master of the storm}}
derriere-le-mur-de-vent:
  name: {fr: derrière le mur de vent, en: behind the wind wall}
  effects:
    - on: attack+ranged
      def: 10
      dr: 10
      says:
        en: only against shots from outside
        fr: seulement contre les tirs venus du dehors
sous-bouclier-psy:
  name: {fr: sous bouclier psy, en: under a psychic shield}
  passing: true
  effects: [{on: power+mental, evades: 1}]
disparu:
  name: {fr: invisible, en: vanished}
  effects:
    - on: [attack+not-area+not-vs-sees-unseen, power+not-area+not-vs-sees-unseen]
      against: true
      is: barred
      says:
        en: for an attacker who can see it, add --condition voit-l-invisible
        fr: si l'attaquant le voit, ajoutez --etat voit-l-invisible
    - {on: [attack, blast, limited], is: ends}
en-invisibilite-majeure:
  name: {fr: en invisibilité majeure, en: wholly invisible}
  effects:
    - on: [attack+not-area+not-vs-sees-unseen, power+hostile+not-area+not-vs-sees-unseen]
      against: true
      bonus: -5
      dr: 5
      says:
        en: only in the round after the mutant strikes, and after PER against 10 + the mutant's INT
        fr: seulement au tour qui suit une attaque du mutant, et après PER contre 10 + son INT
pouvoir-copie: {name: {fr: doté d'un pouvoir copié, en: holding a copied power}}
pouvoir-vole: {name: {fr: privé d'un pouvoir, en: robbed of a power}, passing: true}
pouvoir-en-reserve: {name: {fr: doté d'un pouvoir en réserve, en: holding a stored power}}
sous-injonction: {name: {fr: sous injonction, en: under an injunction}}
sous-suggestion: {name: {fr: sous suggestion, en: under a suggestion}}
sous-domination:
  name: {fr: sous domination, en: dominated}
  # Its rank is the difficulty of breaking free.
  effects:
    - {after: wounded, does: [{type: mental, save: {stat: int, dc: "@rank"}, lift: sous-domination}]}
rebelle-a-l-injonction: {name: {fr: rebelle à l'injonction, en: proof against injunctions}, effects: [{immune: [sous-injonction]}]}
rebelle-a-la-suggestion: {name: {fr: rebelle à la suggestion, en: proof against suggestions}, effects: [{immune: [sous-suggestion]}]}
rebelle-a-la-domination: {name: {fr: rebelle à la domination, en: proof against domination}, effects: [{immune: [sous-domination]}]}
esprit-force: {name: {fr: à l'esprit forcé, en: mind breached}}
chimere-en-place: {name: {fr: auteur d'une chimère, en: keeping a mirage}}
leurre-en-place: {name: {fr: doublé d'un leurre, en: keeping a decoy}}
sous-imitation:
  name: {fr: sous une autre apparence, en: impersonating}
  effects:
    - {on: attack, after: struck, does: [{self: true, lift: sous-imitation}]}
en-realite-virtuelle:
  name: {fr: maître de l'illusion, en: master of the illusion}
  def: 2
  initiative: 2
  effects:
    - {on: [test, melee, ranged, magic], bonus: 2}
hors-du-temps:
  name: {fr: hors du temps, en: out of time}
  no_attack: true
  effects:
    - {on: power, against: true, is: barred} # or its conditions would still take hold
    - negates: true
      says:
        en: the mutant is not there
        fr: le mutant n'est pas là
accelere-par-phase:
  name: {fr: accéléré, en: accelerated}
  effects:
    - {init: 2 * (@rank >= 5)}
    - {on: [melee, ranged, magic], bonus: 2 * (@rank >= 5)}
temps-arrete:
  name: {fr: seul dans le temps arrêté, en: alone in stopped time}
  effects:
    - {on: attack, after: hit, does: [{self: true, lift: temps-arrete}]}
    - {on: attack, after: miss, does: [{self: true, lift: temps-arrete}]}
esprit-sonde: {name: {fr: à l'esprit sondé, en: mind read}, passing: true}
esprit-en-garde: {name: {fr: en garde contre la sonde, en: wary of probes}} # its rank counts the probes
sonde-a-son-insu: {name: {fr: sondé à son insu, en: unaware of the probe}, passing: true}
en-nulle-zone:
  name: {fr: en nulle zone, en: in a null zone}
  effects:
    - on: power
      says:
        en: no power works, up to the suppressor's rank
        fr: aucun pouvoir ne marche, jusqu'au rang du suppresseur
couvert-par-la-chance: {name: {fr: couvert par la chance, en: covered by luck}, effects: [{def: "@rank"}]}
en-regeneration:
  name: {fr: en régénération, en: regenerating}
  effects:
    - {after: turn, does: [{heal: "@rank"}, {if: "(@target_hp >= @hp_max)", lift: en-regeneration}]}
repare: {name: {fr: réparé, en: mended}, effects: [{on: con, bonus: 5}]}
membre-en-repousse: {name: {fr: au membre qui repousse, en: regrowing a limb}}
en-panne: {name: {fr: au prototype en panne, en: malfunctioning}, weakens: true} # p. 221
panne-grave: {name: {fr: au prototype en panne grave, en: badly malfunctioning}, effects: [{on: limited, is: barred}]}
