baroud: # p. 87
  name: {fr: en baroud d'honneur, en: in a last stand}
  stands: true
  one_action: true
  passing: true
  effects:
    - {ignores: [wound, recoil]}
    - {immune: [affaibli, aveugle, etourdi, immobilise, paralyse, ralenti, renverse, surpris, effraye, panique, distrait, sonne]}
    - {immune: [enerve, malediction, mordu, maudit, endormi, confus, hebete, armure-tordue, dans-le-silence, danse, suffoque]}
    - {against: true, is: holds-on}
serre-les-dents: # p. 85
  name: {fr: serre les dents, en: gritting teeth}
  passing: true
  effects: [{on: wounded, ignores: wound}]
# The ability of the same name holds its figures, pp. 88-89.
inutile-de-resister: {name: {fr: inutile de résister, en: being captured, also: capture}, passing: true, effects: [{is: luckless}]}

# Left by the paths of magic.
detecte-l-invisible: {name: {fr: détecte l'invisible, en: detecting the invisible}, effects: [{on: [attack, power], is: sees-unseen}]}
epie: {name: {fr: épié à son insu, en: watched unawares}, passing: true}
prescient: {name: {fr: prescient, en: forewarned}, initiative: 10, def: 10, passing: true}
vision-vraie: {name: {fr: en vision vraie, en: seeing true}, effects: [{on: [attack, power], is: sees-unseen}]}
maudit:
  name: {fr: maudit, en: cursed}
  effects:
    - {worst: true}
    - {on: [test+not-attack, power+not-attack], after: failed, does: [{wears: [maudit]}]}
    - {on: attack, after: miss, does: [{self: true, wears: [maudit]}]}
aspect-de-succube: {name: {fr: en succube, en: as a succubus}, effects: [{on: cha, bonus: 5}]}
aspect-de-demon:
  name: {fr: en démon, en: as a demon}
  melee: 2
  def: 2
  effects:
    - {on: [for, dex, con], bonus: 2}
    - {on: attack+unarmed, deals: 1d6, damage: 4 - @for, is: lethal, spell: true}
fortifie:
  name: {fr: fortifié, en: fortified}
  effects:
    - {on: [test, attack, power], bonus: 2}
    - {on: attack, after: hit, does: [{self: true, wears: [fortifie]}]}
    - {on: attack, after: miss, does: [{self: true, wears: [fortifie]}]}
    - {on: [test+not-attack, power+not-attack], after: passed, does: [{wears: [fortifie]}]}
    - {on: [test+not-attack, power+not-attack], after: failed, does: [{wears: [fortifie]}]}
gazeux:
  name: {fr: gazeux, en: gaseous}
  no_attack: true
  effects: [{on: not-area, negates: true}, {on: [power, limited], is: barred}]
en-hate:
  name: {fr: en hâte, en: hasted}
  effects: [{on: chase+not-driving, is: mouvement-en-plus}, {on: attack+not-power, when: hate, extra: 1}]
rebelle-a-l-injonction:
  name: {fr: rebelle à l'injonction, en: proof against command}
  effects: [{immune: [sous-injonction]}]
rebelle-au-sommeil:
  name: {fr: rebelle au sommeil, en: proof against sleep}
  effects: [{immune: [endormi]}]
rebelle-a-la-confusion:
  name: {fr: rebelle à la confusion, en: proof against confusion}
  effects: [{immune: [confus]}]
rebelle-a-l-amitie:
  name: {fr: rebelle à l'amitié, en: proof against friendship}
  effects: [{immune: [amical]}]
rebelle-a-la-domination:
  name: {fr: rebelle à la domination, en: proof against domination}
  effects: [{immune: [domine]}]
sous-injonction: {name: {fr: sous injonction, en: under a command}, passing: true}
endormi: {name: {fr: endormi, en: asleep}, no_attack: true, no_action: true, helpless: true,
  effects: [{after: hurt, does: [{lift: endormi}]}]}
confus:
  name: {fr: confus, en: confused}
  effects:
    - after: turn
      does:
        - {only: [not-pris-de-court], save: {stat: int, dc: "@rank"}, lift: confus}
        - {only: [confus], if: "(1d6 <= 3)", inflict: [{state: hebete, for: 1}]}
      says: {fr: "sauf hébétude, attaque le plus proche", en: "unless in a stupor, it attacks the nearest"}
pris-de-court: {name: {fr: pris de court, en: caught off guard}, passing: true}
hebete:
  name: {fr: hébété, en: in a stupor}
  no_attack: true
  no_action: true
  passing: true
  effects: [{after: turn, does: [{only: [not-confus], lift: hebete}]}]
amical:
  name: {fr: amical, en: befriended}
  break_free: {with: int, dc: "@rank_in_amical"}
  effects:
    - {on: [blast, power], after: hurt, does: [{lift: amical}]}
    - {on: attack, after: struck, does: [{self: true, lift: amical}]}
    - {on: attack, after: missed, does: [{self: true, lift: amical}]}
domine:
  name: {fr: dominé, en: dominated}
  effects:
    - after: hurt
      does:
        - {save: {stat: cha, dc: "@rank"}, lift: domine}
        - {only: [not-domine], inflict: [{state: rebelle-a-la-domination, for: 24, unit: hours}]}
protege-du-mal:
  name: {fr: protégé du mal, en: warded from evil}
  passing: true
  effects:
    - {on: attack, when: creature-des-tenebres, seen: vs-unholy, def: 2}
    - {on: [test, opposing], when: creature-des-tenebres, seen: vs-unholy, bonus: 2}
interdiction: {name: {fr: tient une interdiction, en: holding a forbiddance}}
refoule: {name: {fr: refoulé par l'interdiction, en: turned back by the forbiddance}}
libre-d-agir:
  name: {fr: libre d'agir, en: free to act}
  effects: [{immune: [effraye, panique, sous-injonction, endormi, confus, pris-de-court, amical, domine, danse, fascine]}]
image-decalee: {name: {fr: à l'image décalée, en: displaced}, effects: [{on: attack+not-vs-vision-vraie, evades: "(1d6 >= 5)"}]}
mirage: {name: {fr: tient un mirage, en: holding a mirage}}
sous-imitation:
  name: {fr: sous imitation, en: in another's likeness}
  effects: [{on: attack, after: struck, does: [{self: true, lift: sous-imitation}]}]
dedouble: {name: {fr: dédoublé, en: duplicated}}
double-translucide: {name: {en: translucent double}, effects: [{on: attack, is: feeble}]}
deja-dedouble: {name: {fr: déjà dédoublé, en: already duplicated}, passing: true}
hante: {name: {fr: déjà hanté, en: already haunted}}
asphyxie:
  name: {fr: asphyxié, en: asphyxiated}
  effects: [{after: turn, spell: true, does: [{damage: 1d6, type: magique}]}]
protege-des-elements:
  name: {fr: protégé des éléments, en: warded from the elements}
  effects: [{on: [feu, froid, electricite, acide], dr: 2 * @rank}]
arme-enflammee:
  name: {fr: à l'arme enflammée, en: with a flaming weapon}
  effects:
    - on: attack+not-firearm+not-explosive+not-unarmed+not-magic+not-power
      dice: 1d6
      spell: true
      type: feu
respire-sous-l-eau: {name: {fr: respire sous l'eau, en: breathing water}}
peau-de-pierre: {name: {fr: à la peau de pierre, en: stone-skinned}, effects: [{dr: 5 + @int, absorbs: true}]}
lumiere: {name: {fr: porte une lumière, en: bearing a light}}
sous-invisibilite:
  name: {fr: sous invisibilité, en: under invisibility}
  effects:
    - on: [attack+not-area+not-vs-sees-unseen, power+not-area+not-vs-sees-unseen]
      against: true
      is: barred
      says:
        en: for an attacker who can see it, add --condition voit-l-invisible
        fr: si l'attaquant le voit, ajoutez --etat voit-l-invisible
    - {on: [attack, blast, limited, power+area], is: ends}
vol-magique: {name: {fr: en vol magique, en: flying by magic}}
flamme-du-forgeron:
  name: {fr: à la flamme du forgeron, en: with the smith's flame}
  effects:
    - on: attack+melee+not-unarmed+not-power
      damage: "@rank"
      type: feu
arme-brulante:
  name: {fr: à l'arme brûlante, en: holding a burning weapon}
  effects:
    - {on: attack+not-unarmed+not-magic+not-baroud, bonus: -2}
    - {after: turn, spell: true, does: [{damage: 1, type: feu}]}
armure-brulante:
  name: {fr: à l'armure brûlante, en: in burning armour}
  effects: [{after: turn, spell: true, does: [{damage: 1d4, type: feu}]}]
magnetisme:
  name: {fr: magnétisé, en: magnetised}
  def: 3
  effects:
    - {when: metal, seen: [firearm, slashing, piercing, marteau], halves: true}
    - on: attack+not-firearm+not-slashing+not-piercing+not-marteau+not-unarmed+not-magic
      against: true
      says: {fr: "si l'arme est en métal, ajouter --vs-use metal", en: "if the weapon is of metal, add --vs-use metal"}
arme-tordue:
  name: {fr: à l'arme tordue, en: with a twisted weapon}
  effects:
    - on: attack+not-unarmed+not-magic
      says: {fr: l'arme tordue ne peut servir, en: the twisted weapon cannot serve}
armure-tordue: {name: {fr: à l'armure tordue, en: in twisted armour}, effects: [{on: [test, attack, power], bonus: -5}]}
arme-deja-tordue: {name: {fr: à l'arme déjà tordue, en: weapon already twisted}}
armure-deja-tordue: {name: {fr: à l'armure déjà tordue, en: armour already twisted}}
chant-des-heros: {name: {fr: inspiré, en: inspired}, effects: [{on: [test, attack, power], bonus: 2}]}
dans-le-silence: {name: {fr: dans le silence, en: in the silence}, effects: [{on: magic, bonus: -2}]}
danse: {name: {fr: danse malgré lui, en: forced to dance}, def: -4, effects: [{on: [melee, ranged, magic], bonus: -4}]}
fascine: {name: {fr: fasciné, en: enthralled}, passing: true}
pattes-d-araignee: {name: {fr: aux pattes d'araignée, en: spider-legged}}
strangule:
  name: {fr: strangulé, en: strangled}
  effects: [{after: turn, spell: true, does: [{damage: 1d6 + @rank, type: magique}]}]
suffoque:
  name: {fr: suffoque, en: choking}
  effects:
    - {on: [test, attack, power], bonus: 0 - @rank * @in_strangule}
    - after: turn
      does:
        - {only: [strangule], inflict: [{state: suffoque, for: 1, rank: "@rank + 1"}]}
        - {only: [not-strangule], lift: suffoque}
ombre-mortelle:
  name: {fr: traqué par son ombre, en: hunted by own shadow}
  effects:
    - {on: attack, when: ombre, is: feeble}
    - after: turn
      says:
        fr: lancer sa propre attaque contre lui, avec --use ombre
        en: roll its own attack against it, with --use ombre

# The options of a golem that has no sheet, p. 96. The rank counts how often each was chosen.
golem-armure: {name: {fr: en armure, en: armoured}, effects: [{on: attack, def: 5 * @rank}]}
golem-felin: {name: {fr: félin, en: feline}, effects: [{on: dex, bonus: 3 * @rank}]}
golem-baliste: {name: {fr: armé d'une baliste, en: fitted with a ballista}}
golem-vol: {name: {fr: capable de bonds de 40 m, en: able to leap 40 m}}
golem-cerveau: {name: {fr: au cerveau amélioré, en: brainy}, effects: [{on: [int, per, cha], bonus: 2 * @rank}]}
golem-puissant:
  name: {fr: puissant, en: mighty}
  effects: [{on: [for, attack+melee], bonus: 2 * @rank}, {on: attack+not-power, damage: 2 * @rank}]
golem-arme-a-deux-mains:
  name: {fr: à l'arme à deux mains, en: with a two-handed weapon}
  effects: [{on: attack+melee+not-power, dice: (@rank)d8}]
