# Each drain is a power, used just before the spell. Its dice explode, and healers have none (p. 284).
abilities:
  resistant-au-drain:
    name: {fr: Résistant au drain, en: Drain resistant}
    rank: 1
    power:
      aims: self
      does: [{if: "(@chaman_guerisseur = 0)", lose: {hp: "min(1d4e, 1d4e)"}, gain: {mana: 1}}]
      says: {en: "one reroll a spell; spend the mana this turn", fr: "une relance par sort ; PM à dépenser dans le tour"}
  magie-puissante:
    name: {fr: Magie puissante, en: Potent magic}
    rank: 2
    costs: {mana: 1}
    effects:
      - {on: power, when: used, dice: 1d6}
    power:
      aims: self
      says: {en: "the next spell has twice its range", fr: "le prochain sort porte deux fois plus loin"}
  maitrise-du-drain:
    name: {fr: Maîtrise du drain, en: Drain mastery}
    rank: 3
    power:
      aims: self
      does:
        - {if: "(@chaman_guerisseur = 0)", unless: sans-relance, lose: {hp: "min(1d8e, 1d8e)"}, gain: {mana: 2}}
        - {if: "(@chaman_guerisseur = 0)", when: sans-relance, lose: {hp: 1d8e}, gain: {mana: 2}}
      says:
        en: "spend the mana this turn; a second die for one spell takes --use sans-relance"
        fr: "PM à dépenser dans le tour ; un second dé pour le même sort prend --use sans-relance"
  tempete-de-mana:
    name: {fr: Tempête de mana, en: Mana storm}
    rank: 4
    page: 286
    costs: {mana: 2}
    effects:
      - {on: power, when: used, dice: 2d6}
    power:
      aims: self
      says: {en: "the next spell has twice its area or its time", fr: "le prochain sort double sa zone ou sa durée"}
  expertise-du-drain:
    name: {fr: Expertise du drain, en: Drain expertise}
    rank: 5
    page: 286
    power:
      aims: self
      does:
        - {if: "(@chaman_guerisseur = 0)", unless: sans-relance, lose: {hp: "min(1d12e, 1d12e)"}, gain: {mana: 3}}
        - {if: "(@chaman_guerisseur = 0)", when: sans-relance, lose: {hp: 1d12e}, gain: {mana: 3}}
      says:
        en: "spend the mana this turn; a second die for one spell takes --use sans-relance"
        fr: "PM à dépenser dans le tour ; un second dé pour le même sort prend --use sans-relance"
  drain-total:
    name: {fr: Drain total, en: Total drain}
    rank: 5
    page: 286
    power:
      aims: self
      does: [{gain: {mana: 1000}}]
      says:
        en: "the price is a serious wound, for someone who has none: game set NAME wounded=true"
        fr: "le prix est une blessure grave, pour qui n'en a pas : game set NOM wounded=true"
