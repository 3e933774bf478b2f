# pp. 233, 264
frenesie-du-chrome: {name: {fr: frénésie du chrome, en: chrome frenzy}, melee: 2, ranged: 2, def: -4}
frenesie-des-implants:
  name: {fr: frénésie des implants, en: implant frenzy}
  melee: 1
  ranged: 1
  def: -4
  effects: [{on: attack+not-magic, damage: "1 - min(@cyber_implants, 1)"}] # that path adds its own
# p. 252: the exoskeleton's penalty goes from -4 to -10, and its +2 in FOR is lost.
batterie-vide:
  name: {fr: à court de batterie, en: out of power}
  one_action: true
  risk: -1
  effects:
    - {on: [initiative, roll-initiative], bonus: "if(@rigger_techos >= 4, -3, -6)"}
    - {on: dex, bonus: -6}
    - {on: for, bonus: -2}
    - {on: melee, bonus: -2, damage: -2}
# p. 261
referme-sa-plaie: {name: {fr: referme sa plaie, en: closing a wound}}
# p. 250
ebloui-par-grenade: {name: {fr: ébloui par une grenade, en: flash-dazzled}, tests: -5, melee: -5, ranged: -10}

# Left by the paths of profiles and backgrounds.
drone-a-proximite:
  name: {fr: drone à proximité, en: drone close by}
  effects: [{on: roll-initiative, bonus: 1d6}, {on: surprise, bonus: 5}]
mercenaires-en-renfort: {name: {fr: mercenaires en renfort, en: mercenaries in support}}
avec-son-frere-de-sang: {name: {fr: avec son frère de sang, en: with a blood brother}}
avance-a-couvert:
  name: {fr: avance à couvert, en: advancing under cover}
  effects: [{on: attack+ranged, def: 3}]
avance-a-couvert-2:
  name: {fr: avance à couvert (2e mouvement), en: advancing under cover (second move)}
  effects: [{on: attack+ranged, def: 3}]
avance-a-couvert-3:
  name: {fr: avance à couvert (3e mouvement), en: advancing under cover (third move)}
  effects: [{on: attack+ranged, def: 3}]
alarme-en-veille: {name: {fr: alarme en veille, en: alarm asleep}}
alarme-bloquee: {name: {fr: alarme bloquée, en: alarm disabled}, episodic: true}
alarme-declenchee: {name: {fr: alarme déclenchée, en: alarm set off}, passing: true}
profil-bas: {name: {fr: profil bas, en: keeping low}, def: 5, passing: true}
systeme-pirate: {name: {fr: système piraté, en: hacked}, passing: true}
pris-par-une-diversion:
  {name: {fr: pris par une diversion, en: diverted}, no_attack: true, no_action: true, passing: true}
brouille-par-technomancie:
  {name: {fr: brouillé, en: jammed}, tests: -2, melee: -2, ranged: -2, def: -2, initiative: -2}
louvoie: {name: {en: weaving}, passing: true, effects: [{on: attack+not---weaving, def: 5}]}
option-armement-lourd: {name: {fr: armement lourd, en: heavy armament}, effects: [{on: attack, dice: 1d6}]}
option-blindage: {name: {fr: blindage, en: plating}, def: 2, effects: [{dr: 2}]}
moment-de-perfection:
  name: {fr: moment de perfection, en: perfect moment}
  passing: true
  effects:
    - {on: attack, is: sure}
    - {on: attack, evades: 1}
secours-en-route: {name: {fr: secours en route, en: rescue on its way}}
entrevue-a-venir: {name: {fr: entrevue à venir, en: awaiting an audience}}
intervention-preparee: {name: {fr: intervention préparée, en: briefed}, initiative: 5, passing: true}

# Left by spells and prestige paths.
magnetise:
  name: {fr: magnétisé, en: magnetised}
  def: 2
  effects:
    - {when: metal, seen: [firearm, slashing, piercing, marteau, poing-americain], halves: true}
    - on: attack+not-magic+not-firearm+not-slashing+not-piercing+not-unarmed+not-marteau+not-poing-americain
      against: true
      says: {en: "if the weapon is of metal, add --vs-use metal", fr: "si l'arme est en métal, ajouter --vs-use metal"}
rendu-invisible:
  name: {fr: rendu invisible, en: made invisible}
  effects:
    - on: [attack+not-area+not-vs-sees-unseen, power+not-area+not-vs-sees-unseen]
      against: true
      is: barred
      says:
        en: for an attacker who can see it, add --condition voit-l-invisible
        fr: si l'attaquant le voit, ajoutez --etat voit-l-invisible
    - {on: [attack, blast, limited], is: ends}
vol-de-mage: {name: {fr: vole par magie, en: flying by magic}}
aux-ordres-du-mage: {name: {fr: aux ordres du mage, en: at the mage's command}}
sommeil-de-mage: {name: {fr: endormi par un sort, en: spelled asleep}, no_attack: true, no_action: true, helpless: true,
  effects: [{after: hurt, does: [{lift: sommeil-de-mage}]}]}
mirage-en-cours: {name: {fr: mirage en cours, en: holding a mirage}}
traits-empruntes: {name: {fr: traits empruntés, en: borrowed looks}, effects: [{after: hurt, does: [{lift: traits-empruntes}]}]}
en-perception-astrale: {name: {fr: en perception astrale, en: perceiving the astral}, passing: true,
  effects: [{on: [attack, power], is: sees-unseen}]}
hors-du-corps: {name: {fr: hors du corps, en: out of body}, no_attack: true}
en-forme-astrale:
  name: {fr: en forme astrale, en: in astral form}
  effects:
    - {on: [attack, power], is: sees-unseen}
    - {on: [for, melee], bonus: "@cha - @for"}
    - {on: dex, bonus: "@per - @dex"}
    - {on: con, bonus: "@int - @con"}
    - {on: attack, when: astral, seen: vs-en-forme-astrale, def: 10 + @magic - @def} # the body keeps its own
    - on: attack+not-vs-en-forme-astrale
      against: true
      says: {en: "--vs-use astral aims at the spirit", fr: "--vs-use astral vise l'esprit"}
    - {on: [initiative, roll-initiative], bonus: 10 + @magic - @init}
choque-par-la-mana: {name: {fr: choqué par la mana, en: mana-shocked}, tests: -2, melee: -2, ranged: -2, initiative: -2}
barriere-dressee: {name: {fr: barrière dressée, en: holding a barrier}}
totem-incarne: {name: {fr: totem incarné, en: embodying the totem}, def: 5, melee: 5, initiative: 5,
  effects: [{on: [for, dex, con, per], bonus: 5}]}
adapte-aux-elements:
  name: {fr: adapté aux éléments, en: adapted to the elements}
  effects:
    - {on: [feu, froid, electricite, acide, vs-elemental], halves: true}
    - {on: poison, negates: true}
    - {immune: [envenime, mordu]}
garde-par-les-esprits: {name: {fr: gardé par les esprits, en: warded by spirits}, def: 2, passing: true,
  effects: [{when: creature-magique, seen: vs-magical, halves: true}]}
gueri-par-le-chaman: {name: {fr: guéri par le chaman, en: cured by the shaman}}
arme-enchantee:
  name: {fr: arme enchantée, en: enchanted weapon}
  effects:
    - on: attack+melee+not-unarmed
      flags: {type: magique}
      is: reroll-one
fige-par-un-sort: {name: {fr: immobilisé par un sort, en: held by a spell}, weakens: true, no_move: true}
silence-impose:
  name: {fr: silence imposé, en: silenced}
  effects: # a cyberpunk profile's magic is its mental attack, but for spells
    - {on: magic+spell, bonus: -2}
    - {on: magic+not-spell+not-matrix, bonus: "0 - 2 * (@eveille > 0 or @pecule = 0)"}
dans-le-cercle: {name: {fr: dans le cercle, en: in the circle}, passing: true, effects: [{on: spell, against: true,
  says: {en: "a spell may meet contresort-du-cercle", fr: "contresort-du-cercle peut annuler un sort"}}]}
lie-au-chaman: {name: {fr: lié au chaman, en: linked to the shaman}}
fort-de-la-nature: {name: {fr: fort de la nature, en: strong by nature}, effects: [{on: [for, dex, con], best: true}]}
change-en-animal:
  name: {fr: changé en animal, en: in animal form}
  no_weapon: true
  effects:
    - {on: [attack, test], says: {en: "use the animal's figures", fr: "prenez les valeurs de l'animal"}}
    - {on: attack, against: true, says: {en: "use the animal's DEF", fr: "prenez la DEF de l'animal"}}
lumiere-allumee: {name: {fr: lumière allumée, en: holding a light}}
sort-de-levitation: {name: {fr: sort de lévitation, en: levitation spell}}
epie-a-son-insu: {name: {fr: épié à son insu, en: watched unawares}, passing: true}
sort-de-telekinesie: {name: {fr: sort de télékinésie, en: telekinesis spell}}
fuit-le-sorcier: {name: {fr: fuit le sorcier, en: fleeing the caster}, no_attack: true, fear: true}
a-deja-fui: {name: {fr: a déjà fui, en: has fled once}, passing: true}
etouffe-par-un-sort:
  name: {fr: étouffé par un sort, en: choked by a spell}
  effects:
    - {after: turn, spell: true, does: [{damage: 1d6 + @rank, type: magique}]}
souffle-qui-manque: # its rank counts the rounds of choking
  name: {fr: souffle qui manque, en: short of breath}
  effects:
    - {on: [test, attack, power], bonus: 0 - @rank * @in_etouffe_par_un_sort}
    - after: turn
      does:
        - {only: [etouffe-par-un-sort], inflict: [{state: souffle-qui-manque, for: 1, rank: "@rank + 1"}]}
        - {only: [not-etouffe-par-un-sort], lift: souffle-qui-manque}
dans-le-nuage:
  name: {fr: dans le nuage, en: in the poison cloud}
  effects:
    - after: turn
      spell: true
      does: [{only: [not-non-living], damage: 2d6, type: poison, save: {stat: con, dc: "@rank", half: true}}]
      says: {en: "nothing for one who leaves the 10 m zone this turn", fr: "rien pour qui sort de la zone de 10 m ce tour-ci"}
freine-par-le-tueur: {name: {fr: freiné par le tueur, en: slowed by the slayer}, effects:
  [{on: [initiative, roll-initiative], bonus: 0 - @rank}]}
dans-la-matrice: # p. 249
  name: {fr: dans la matrice, en: in the matrix}
  passing: true
  effects: [{on: initiative, bonus: "10 + if(@eveille, @int, @magic) + @matrice - @init"}]
sous-medkit: # p. 252
  name: {fr: sous medkit, en: patched up}
  effects: [{after: hurt, does: [{lift: sous-medkit}]}]
sort-maintenu: {name: {fr: maintient un sort sur autrui, en: sustaining a spell on another}} # p. 284
sort-sans-duree: {name: {fr: maintient un sort sans durée fixe, en: sustaining an untimed spell}, passing: true}
# Under each of these, implants give one of their bonuses again, p. 278.
boost-rd: {name: {fr: "boost : RD", en: boosted DR}}
boost-init: {name: {fr: "boost : initiative", en: boosted initiative}}
boost-attaque: {name: {fr: "boost : attaque", en: boosted attack}}
boost-def: {name: {fr: "boost : DEF", en: boosted DEF}}
boost-dm: {name: {fr: "boost : DM", en: boosted damage}}
boost-test: {name: {fr: "boost : test", en: boosted test}}
boost-for: {name: {fr: "boost : FOR", en: boosted FOR}}
boost-dex: {name: {fr: "boost : DEX", en: boosted DEX}}
boost-con: {name: {fr: "boost : CON", en: boosted CON}}
boost-per: {name: {fr: "boost : PER", en: boosted PER}}
boost-threshold: {name: {fr: "boost : seuil de blessure", en: boosted wound threshold}}
boost-hp: {name: {fr: "boost : PV", en: boosted HP}}
boost-portee: {name: {fr: "boost : portée", en: boosted range}}
boost-chute: {name: {fr: "boost : chute", en: boosted drop}}
precipite: {name: {fr: précipité, en: too hasty}, one_action: true, effects: [{on: attack, weakens: true}]} # p. 230
