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
    - {on: attack, sets: {hits-from: 1}}
    - {on: attack, when: sans-de, seen: attack, becomes: 2} # so that a 1 hits too
    - {on: attack, says: {fr: "sans dé, il n'y a pas de critique", en: "with no die, there is no critical"}}
    - {on: attack, evades: 1}
secours-en-route: {name: {fr: secours en route, en: rescue on its way}}
intervention-preparee: {name: {fr: intervention préparée, en: briefed}, initiative: 5, passing: true}

# Left by spells and prestige paths.
