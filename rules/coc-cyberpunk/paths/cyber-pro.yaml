abilities:
  consommables-au-top:
    name: {fr: Consommables au top, en: Top-grade supplies}
    rank: 1
    effects:
      - {adds: {luck-faces: 2}}
      - {from: 3, adds: {luck-faces: 2}}
      - {from: 5, adds: {luck-faces: 2}}
  reputation:
    name: {fr: Réputation, en: Reputation}
    rank: 2
    effects:
      - {on: mission-pay, flags: {reputation: 20}}
      - {from: 3, on: mission-pay, flags: {reputation: 30}}
      - {from: 4, on: mission-pay, flags: {reputation: 40}}
      - {from: 5, on: mission-pay, flags: {reputation: 50}}
  bonne-planque:
    name: {fr: Bonne planque, en: Safe house}
    rank: 3
    uses: {count: 1, per: adventure}
    power:
      aims: self
      says:
        en: "12 hours there buy cash at the usual price, and up to 5,000 NY of gear a rank"
        fr: "en 12 heures, le cash s'y achète au prix normal, et jusqu'à 5 000 NY de matériel par rang"
  arme-signature:
    name: {fr: Arme signature, en: Signature weapon}
    rank: 4
    effects:
      - {on: attack+not-magic, when: used, bonus: 2, dice: 1d6}
  ressources-insoupconnees:
    name: {fr: Ressources insoupçonnées, en: Hidden resources}
    rank: 5
    uses: {count: 1, per: scene}
    power:
      aims: self
      does: [{if: "(@luck = 0)", gain: {luck: 3}, beyond: true}]
  cash-pour-un-allie:
    name: {fr: Cash pour un allié, en: Cash for an ally}
    rank: 5
    costs: {luck: 1}
    effects:
      - {allies: true, bonus: 1d8e}
