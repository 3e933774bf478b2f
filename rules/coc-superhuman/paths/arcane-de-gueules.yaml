abilities:
  temperament-de-feu:
    name: {fr: tempérament de feu, en: fiery temper}
    rank: 1
    effects:
      - {init: "3 + 3 * (@rank >= 4)", adds: {melee: "1 + (@rank >= 4)"}}
  combustion-optimisee:
    name: {fr: combustion optimisée, en: better burning}
    rank: 2
    effects:
      - {on: attack+firearm, damage: 2}
      - {on: attack+melee, when: torche, damage: 2}
      - {on: test, when: pilotage, seen: [chase+driving, defi+driving], bonus: 2}
  detonation:
    name: {fr: détonation, en: backfire}
    rank: 3
    limited: true
    power:
      roll: {with: magic, against: magic}
      does:
        - {inflict: [arme-piegee]}
      says:
        en: "within 30 metres; a gun that nobody carries needs no roll"
        fr: "à 30 mètres ; une arme que nul ne porte ne demande aucun jet"
  fievre-du-combat:
    name: {fr: fièvre du combat, en: battle fever}
    rank: 4
    limited: true
    power:
      aims: self
      does:
        - {unless: [fin], inflict: [en-fievre]}
        - {when: [fin], lift: en-fievre}
  attaque-fievreuse:
    name: {fr: attaque fiévreuse, en: fevered attack}
    rank: 4
    uses: {count: 1, per: round}
    effects:
      - {on: attack+en-fievre, when: used, extra: 1}
      - {on: attack+en-fievre+extra+not-earned, when: used, weakens: true}
  explosion-accidentelle:
    name: {fr: explosion accidentelle, en: accidental blast}
    rank: 5
    page: 176-177
    limited: true
    power:
      aims: area
      does:
        - {unless: [four, voiture], damage: 1d6, type: feu}
        - {when: [four], unless: [voiture], damage: 2d6, type: feu}
        - {when: [voiture], damage: 3d6, type: feu}
      says:
        en: "3 metres across for each die; for a thing carried or driven, first win opposed magic"
        fr: "3 mètres de diamètre par dé ; objet porté ou conduit : gagner d'abord l'opposition de magie"
