abilities:
  resistant-au-drain:
    name: {fr: Résistant au drain, en: Drain resistant}
    rank: 1
    effects:
      - {is: rerolls-drain}
  magie-puissante:
    name: {fr: Magie puissante, en: Potent magic}
    rank: 2
    costs: {mana: 1}
    effects:
      - {on: spell, when: used, dice: 1d6}
    power:
      aims: self
      says: {en: "the next spell has twice its range", fr: "le prochain sort porte deux fois plus loin"}
  maitrise-du-drain:
    name: {fr: Maîtrise du drain, en: Drain mastery}
    rank: 3
    effects:
      - {on: power, when: used, sets: {drain-yield: 2}}
  tempete-de-mana:
    name: {fr: Tempête de mana, en: Mana storm}
    rank: 4
    page: 286
    costs: {mana: 2}
    effects:
      - {on: spell, when: used, dice: 2d6}
    power:
      aims: self
      says: {en: "the next spell has twice its area or its time", fr: "le prochain sort double sa zone ou sa durée"}
  expertise-du-drain:
    name: {fr: Expertise du drain, en: Drain expertise}
    rank: 5
    page: 286
    effects:
      - {on: power, when: used, sets: {drain-yield: 3}}
  drain-total:
    name: {fr: Drain total, en: Total drain}
    rank: 5
    page: 286
    power:
      aims: self
      does: [{only: [not-wounded], wounds: true, gain: {mana: 1000}}]
