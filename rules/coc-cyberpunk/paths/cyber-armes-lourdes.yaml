abilities:
  tir-en-rafale:
    name: {fr: Tir en rafale, en: Burst fire}
    rank: 1
    effects:
      - {on: attack+--spray, bonus: (@rank + 1) / 2, damage: (@rank < 5) * (@rank + 1) / 2}
      - {from: 5, on: [pistolet-mitrailleur+--spray, mitrailleuse-legere+--spray], dice: 1d6}
      - from: 5
        on: [pistolet-mitrailleur-lourd+--spray, fusil-d-assaut+--spray, mitrailleuse-moyenne+--spray]
        dice: 1d8
      - {from: 5, on: mitrailleuse-lourde+--spray, dice: 1d10}
  costaud:
    name: {fr: Costaud, en: Burly}
    rank: 2
    effects:
      - {on: firearm, sets: {grip: "@for_score + 2"}}
  boum:
    name: {fr: Boum !, en: Boom!}
    rank: 3
    says: {fr: "grenades et roquettes à moitié prix", en: "grenades and rockets at half price"}
    effects:
      - {on: [grenade-defensive, grenade-offensive, grenade-offensive-letale, lance-grenade, lance-roquette], dice: 1d6}
  pluie-de-feu:
    name: {fr: Pluie de feu, en: Hail of fire}
    rank: 4
    effects:
      - {on: attack+--spray, sets: {jams: -1}}
      - on: attack+--spray
        when: arc-large
        sets: {jams: 0}
        says: {en: "the arc is twice as wide", fr: "l'arc est deux fois plus large"}
  hacher:
    name: {fr: Hacher, en: Shred}
    rank: 5
    limited: true
    effects:
      - {on: attack+automatic+not---spray, when: used, best: true, sets: {jams: 1}}
      - {on: [pistolet-mitrailleur+not---spray, mitrailleuse-legere+not---spray], when: used, dice: 1d6}
      - on: [pistolet-mitrailleur-lourd+not---spray, fusil-d-assaut+not---spray, mitrailleuse-moyenne+not---spray]
        when: used
        dice: 1d8
      - {on: mitrailleuse-lourde+not---spray, when: used, dice: 1d10}
