# A grade's value is what it adds to the one before, and its effects replace that one's.
# An effect under a boost- condition gives a bonus a second time, p. 278.
# Each grade 3 comes with the path implants-alpha, p. 278.
arme-de-contact:
  name: {fr: arme cybernétique de contact, en: melee cyberweapon}
  page: 267
  tech: [cyber]
  weapons: [cybergriffes, cyberdigilames]
  grades:
    1:
      value: 5000
      effects:
        - {on: [cybergriffes, cyberdigilames], bonus: 2, crit: "2 * (@chrome_commando >= 4)"}
        - {on: cybergriffes, deals: "1d(6 + 2 * (@chrome_commando >= 4))"}
        - {on: [cybergriffes+boost-attaque, cyberdigilames+boost-attaque], bonus: 2, stack: boost}
        - {on: cyberdigilames, deals: "1d(4 + 2 * (@chrome_commando >= 4))", damage: "@dex - @for"}

arme-a-distance:
  name: {fr: arme cybernétique à distance, en: ranged cyberweapon}
  page: 267
  tech: [cyber]
  weapons: [cyberpistolet-leger, cyberpistolet-moyen, cyberpistolet-lourd, cyberfoudroyeur]
  grades:
    1:
      value: 10000
      effects:
        - {on: [cyberpistolet-leger, cyberpistolet-moyen, cyberpistolet-lourd, cyberfoudroyeur], bonus: 2}
        - on: [cyberpistolet-leger+boost-attaque, cyberpistolet-moyen+boost-attaque, cyberpistolet-lourd+boost-attaque,
            cyberfoudroyeur+boost-attaque]
          bonus: 2
          stack: boost

armure-dermale:
  name: {fr: armure dermale, en: dermal armour}
  page: 267
  tech: [cyber, bio]
  grades:
    1:
      value: 10000
      effects:
        - {on: not-mental+not-poison+not-hack+not-intrusion+not-matrix-attack, against: true, dr: 3}
        - {on: boost-rd+not-mental+not-poison+not-hack+not-intrusion+not-matrix-attack, against: true, dr: 3}
        - {on: [armoured+firearm, armoured+foudroyeur, armoured+cyberfoudroyeur], against: true, sets: {overlap: 3}}
        - {adds: {threshold: 3}}
    2:
      value: 10000
      effects:
        - {on: not-mental+not-poison+not-hack+not-intrusion+not-matrix-attack, against: true, dr: 5}
        - {on: boost-rd+not-mental+not-poison+not-hack+not-intrusion+not-matrix-attack, against: true, dr: 5}
        - {on: [armoured+firearm, armoured+foudroyeur, armoured+cyberfoudroyeur], against: true, sets: {overlap: 5}}
        - {adds: {threshold: 5}}
    3:
      effects:
        - {on: not-mental+not-poison+not-hack+not-intrusion+not-matrix-attack, against: true, dr: 7}
        - {on: boost-rd+not-mental+not-poison+not-hack+not-intrusion+not-matrix-attack, against: true, dr: 7}
        - {on: [armoured+firearm, armoured+foudroyeur, armoured+cyberfoudroyeur], against: true, sets: {overlap: 7}}
        - {adds: {threshold: 7}}

bras-cybernetiques:
  name: {fr: bras cybernétiques, en: cyberarms}
  page: 267
  tech: [cyber]
  houses: [arme-de-contact, arme-a-distance]
  grades:
    1:
      value: 15000
      says: {fr: "une grenade aussi va deux fois plus loin", en: "a grenade too goes twice as far"}
      effects:
        - {adds: {melee: 2, threshold: 1}}
        - {on: attack+melee, damage: 2}
        - {on: attack+unarmed, is: lethal}
        - {on: [shuriken, couteaux], sets: {range: 5}}
        - {on: sagaie, sets: {range: 10}}
        - {on: for, when: bras, bonus: 5, stack: bras}
        - {on: test, when: escalade, bonus: 10, stack: bras}
        - {on: attack+melee+boost-attaque, bonus: 2, stack: boost}
        - {on: attack+melee+boost-dm, damage: 2}
        - {on: for+boost-test, when: bras, bonus: 5, stack: boost}
        - {on: test+boost-test, when: escalade, bonus: 10, stack: boost}

interface-neurale:
  name: {fr: interface neurale, en: neural interface}
  page: 267
  tech: [cyber]
  grades:
    1:
      value: 5000
      effects:
        - {is: interface}
        - on: firearm+not-cyberpistolet-leger+not-cyberpistolet-moyen+not-cyberpistolet-lourd
          when: arme-interfacee
          bonus: 1
        - on: firearm+boost-attaque+not-cyberpistolet-leger+not-cyberpistolet-moyen+not-cyberpistolet-lourd
          when: arme-interfacee
          bonus: 1
          stack: boost
        - {on: dex, when: vehicule-interface, bonus: "2 + max(0, @int - @dex)"}
        - {on: dex+boost-test, when: vehicule-interface, bonus: 2, stack: boost}

jambes-cybernetiques:
  name: {fr: jambes cybernétiques, en: cyberlegs}
  page: 267-268
  tech: [cyber]
  grades:
    1:
      value: 15000
      says: {fr: "un mouvement de plus par tour", en: "one more move each round"}
      effects:
        - {is: mouvement-en-plus, sets: {drop: 10}}
        - {on: boost-chute, sets: {drop: 20}}
        - {adds: {threshold: 2}}
        - {on: for, when: jambes, seen: jump, bonus: 5}
        - {on: for+boost-test, when: jambes, seen: jump, bonus: 5, stack: boost}
        - {on: jump, says: {en: "no test for up to 5 m high or 15 m long", fr: "pas de test jusqu'à 5 m de haut ou 15 m de long"}}

reflexes-cables:
  name: {fr: réflexes câblés, en: wired reflexes}
  page: 268
  tech: [cyber, bio]
  grades:
    1: {value: 10000, effects: [{init: 6}, {on: initiative+boost-init, bonus: 6, stack: boost}]}
    2: {value: 15000, effects: [{init: 12}, {on: initiative+boost-init, bonus: 12, stack: boost}]}
    3: {effects: [{init: 18}, {on: initiative+boost-init, bonus: 18, stack: boost}]}

reflexologiciels:
  name: {fr: réflexologiciels, en: reflex software}
  page: 268
  tech: [cyber]
  grades:
    1:
      value: 10000
      effects:
        - {init: 1, def: 1, adds: {melee: 1, ranged: 1}}
        - {on: [initiative+boost-init, attack+not-magic+boost-attaque], bonus: 1, stack: boost}
        - {on: attack+boost-def, def: 1}
        - {on: dex, when: [pilotage, accident], seen: [chase+driving, defi+driving], bonus: 1}
        - {on: dex+boost-test, when: [pilotage, accident], seen: [chase+driving, defi+driving], bonus: 1, stack: boost}
    2:
      value: 15000
      effects:
        - {init: 2, def: 2, adds: {melee: 2, ranged: 2}}
        - {on: [initiative+boost-init, attack+not-magic+boost-attaque], bonus: 2, stack: boost}
        - {on: attack+boost-def, def: 2}
        - {on: dex, when: [pilotage, accident], seen: [chase+driving, defi+driving], bonus: 2}
        - {on: dex+boost-test, when: [pilotage, accident], seen: [chase+driving, defi+driving], bonus: 2, stack: boost}
    3:
      effects:
        - {init: 3, def: 3, adds: {melee: 3, ranged: 3}}
        - {on: [initiative+boost-init, attack+not-magic+boost-attaque], bonus: 3, stack: boost}
        - {on: attack+boost-def, def: 3}
        - {on: dex, when: [pilotage, accident], seen: [chase+driving, defi+driving], bonus: 3}
        - {on: dex+boost-test, when: [pilotage, accident], seen: [chase+driving, defi+driving], bonus: 3, stack: boost}

renforcement-musculaire:
  name: {fr: renforcement musculaire, en: muscle enhancement}
  page: 268
  tech: [cyber, bio]
  among: [FOR, DEX]
  grades:
    1: {value: 10000, points: 3}
    2: {value: 15000, points: 6}
    3: {points: 6, effects: [{adds: {for: 2, dex: 2}}]}

renforcement-vital:
  name: {fr: renforcement vital, en: vital enhancement}
  page: 268
  tech: [cyber, bio]
  grades:
    1:
      value: 10000
      says: {fr: "aucune maladie infectieuse", en: "no infectious disease"}
      effects:
        - {hp: 5, adds: {threshold: 5}}
        - {on: con, best: true}
    2:
      value: 15000
      says: {fr: "aucune maladie infectieuse", en: "no infectious disease"}
      effects:
        - {hp: 5, adds: {threshold: 5, con: 2}}
        - {on: con, best: true}
        - {immune: affaibli}
        - {on: wounded, ignores: wound}
        - {is: hardy}

sens-cybernetises:
  name: {fr: sens cybernétisés, en: cybersenses}
  page: 268
  tech: [cyber]
  grades:
    1:
      value: 5000
      says: {fr: "voit dans le noir jusqu'à 30 m", en: "sight in the dark, to 30 m"}
      effects:
        - {adds: {per: 2}}
        - {on: surprise, bonus: 5}
        - {on: surprise+boost-test, bonus: 5, stack: boost}
        - {immune: [ebloui-par-grenade, assourdi]}
        - {on: attack+dim, ignores: dim}
        - {on: [attack+dim, attack+unlit], sets: {day-sight: 30}}
        - {on: attack+firearm, sets: {range: 10}}
        - {on: attack+firearm+boost-portee, sets: {range: 20}}

adaptation-sous-marine:
  name: {fr: "système d'adaptation sous-marine", en: underwater system}
  page: 268
  tech: [cyber, bio]
  grades:
    1:
      value: 5000
      says: {fr: "respire sous l'eau", en: "breathing under water"}
      effects:
        - {on: test, when: natation, bonus: 10}
        - {on: test+boost-test, when: natation, bonus: 10, stack: boost}

systeme-filtrant:
  name: {fr: système filtrant, en: filter system}
  page: 268-269
  tech: [cyber, bio]
  grades:
    1:
      value: 5000
      says: {fr: "aucune infection", en: "no infection"}
      effects:
        - {on: poison, negates: true}
        - {immune: [envenime, mordu]}
        - {on: poison, against: true, is: non-living}
        - {when: milieu-hostile, bonus: 10}
        - {on: boost-test, when: milieu-hostile, bonus: 10, stack: boost}

systeme-pherohormonal:
  name: {fr: système phérohormonal, en: pheromone system}
  page: 269
  tech: [bio]
  grades:
    1:
      value: 5000
      effects:
        - {on: per, when: emotions, bonus: 5}
        - {on: per+boost-test, when: emotions, bonus: 5, stack: boost}
        - {on: cha, when: [social, persuasion, seduction, mensonge, baratin, bluff], seen: defi+seduction, bonus: 5}
        - on: cha+boost-test
          when: [social, persuasion, seduction, mensonge, baratin, bluff]
          seen: defi+seduction
          bonus: 5
          stack: boost

tissus-regenerants:
  name: {fr: tissus régénérants, en: regenerating tissue}
  page: 269
  tech: [bio]
  grades:
    1:
      value: 10000
      says: {fr: "l'âge ne se voit presque pas", en: "age hardly shows"}
      power:
        aims: self
        does: [{only: [not-wounded], heal: 5}]
        says: {en: "once an hour, and not with a serious wound", fr: "une fois par heure, et pas avec une blessure grave"}
      effects:
        - {on: heal, says: {en: "a serious wound heals in half the time", fr: "une blessure grave guérit en moitié moins de temps"}}
