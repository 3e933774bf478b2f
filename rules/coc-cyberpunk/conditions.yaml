# pp. 233, 264
frenesie-du-chrome: {name: {fr: frénésie du chrome, en: chrome frenzy}, melee: 2, ranged: 2, def: -4}
frenesie-des-implants:
  name: {fr: frénésie des implants, en: implant frenzy}
  melee: 1
  ranged: 1
  def: -4
  effects: [{on: attack+not-magic, damage: "1 - min(@cyber_implants, 1)"}] # that path adds its own
# p. 250
ebloui-par-grenade: {name: {fr: ébloui par une grenade, en: flash-dazzled}, tests: -5, melee: -5, ranged: -10}

# Left by the paths of profiles and backgrounds.

# Left by spells and prestige paths.
magnetise:
  name: {fr: magnétisé, en: magnetised}
  def: 2
  effects:
    - {on: [firearm, slashing, piercing, marteau, poing-americain], halves: true}
    - on: attack+not-magic+not-firearm+not-slashing+not-piercing+not-unarmed+not-marteau+not-poing-americain
      against: true
      says: {en: "half damage if the weapon is of metal", fr: "demi-DM si l'arme est en métal"}
sous-invisibilite:
  name: {fr: sous invisibilité, en: under invisibility}
  effects:
    - {on: attack+not-area+not-vs-en-perception-astrale+not-vs-en-forme-astrale, negates: true}
    - {on: attack, after: hit, does: [{self: true, lift: sous-invisibilite}]}
    - {on: attack, after: miss, does: [{self: true, lift: sous-invisibilite}]}
    - {on: [power, blast], says: {en: "a limited action ends the spell", fr: "une action limitée rompt le sort"}}
vol-de-mage: {name: {fr: vole par magie, en: flying by magic}}
sous-injonction: {name: {fr: sous injonction, en: commanded}}
sommeil-de-mage: {name: {fr: endormi par un sort, en: spelled asleep}, no_attack: true, no_action: true, helpless: true,
  effects: [{after: hurt, does: [{lift: sommeil-de-mage}]}]}
mirage-en-cours: {name: {fr: mirage en cours, en: holding a mirage}}
sous-imitation: {name: {en: imitating}, effects: [{after: hurt, does: [{lift: sous-imitation}]}]}
en-perception-astrale: {name: {en: perceiving the astral}, passing: true}
hors-du-corps: {name: {en: out of body}, no_attack: true}
en-forme-astrale:
  name: {en: in astral form}
  effects:
    - {on: [for, melee], bonus: "@cha - @for"}
    - {on: dex, bonus: "@per - @dex"}
    - {on: con, bonus: "@int - @con"}
    - {on: attack, against: true, says: {en: "astral DEF is 10 + magic attack", fr: "DEF astrale : 10 + attaque magique"}}
    - {on: roll-initiative, says: {en: "astral initiative is 10 + magic attack", fr: "Init. astrale : 10 + attaque magique"}}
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
      says: {en: "a 1 on the weapon's die is rolled again, once", fr: "un 1 au dé de l'arme se relance, une fois"}
fige-par-un-sort: {name: {fr: immobilisé par un sort, en: held by a spell}, weakens: true, no_move: true}
dans-le-silence: {name: {en: in the silence}, effects: [{on: magic, bonus: -2}]}
dans-le-cercle: {name: {en: in the circle}, passing: true, effects: [{on: spell, against: true,
  says: {en: "a spell may meet contresort-du-cercle", fr: "contresort-du-cercle peut annuler un sort"}}]}
lie-au-chaman: {name: {fr: lié au chaman, en: linked to the shaman}}
fort-de-la-nature: {name: {en: strong by nature}, effects: [{on: [for, dex, con], best: true}]}
change-en-animal:
  name: {fr: changé en animal, en: in animal form}
  effects:
    - {on: [attack, test], says: {en: "use the animal's figures", fr: "prenez les valeurs de l'animal"}}
    - {on: attack, against: true, says: {en: "use the animal's DEF", fr: "prenez la DEF de l'animal"}}
lumiere-allumee: {name: {fr: lumière allumée, en: holding a light}}
sort-de-levitation: {name: {fr: sort de lévitation, en: levitation spell}}
epie-a-son-insu: {name: {fr: épié à son insu, en: watched unawares}, passing: true}
sort-de-telekinesie: {name: {fr: sort de télékinésie, en: telekinesis spell}}
fuit-le-sorcier: {name: {en: fleeing the caster}, no_attack: true, fear: true}
a-deja-fui: {name: {fr: a déjà fui, en: has fled once}, passing: true}
etouffe-par-un-sort:
  name: {fr: étouffé par un sort, en: choked by a spell}
  effects:
    - {after: turn, spell: true, does: [{damage: 1d6 + @rank, type: magique}]}
    - {on: [attack, test], says: {en: "-1 for each round of choking so far", fr: "-1 par tour de strangulation écoulé"}}
dans-le-nuage:
  name: {en: in the poison cloud}
  effects:
    - after: turn
      spell: true
      does: [{damage: 2d6, type: poison, save: {stat: con, dc: "@rank", half: true}}]
      says: {en: "nothing for one who leaves the 10 m zone this turn", fr: "rien pour qui sort de la zone de 10 m ce tour-ci"}
freine-par-le-tueur: {name: {fr: freiné par le tueur, en: slowed by the slayer}, effects: [{init: 0 - @rank}]}
