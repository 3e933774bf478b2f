abilities:
  communion-de-l-esprit:
    name: {fr: communion de l'esprit, en: communion of minds}
    rank: 1
    power:
      aims: self
      roll: {with: per, dc: 12}
      says:
        fr: télépathie à 10 m par rang ; le test vaut hors de vue
        en: telepathy to 10 m a rank; the test is for someone out of sight
  injonction-inquisition:
    name: {fr: injonction, en: command}
    rank: 2
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does: [{inflict: [{state: sous-injonction-divine, for: 1}]}]
      fails: [{inflict: [{state: sourd-a-l-injonction, for: 24, unit: hours}]}]
  exorcisme:
    name: {fr: exorcisme, en: exorcism}
    rank: 3
    limited: true
    power:
      roll: {with: magic, against: magic}
      does: [{damage: 2d6 + @cha, type: sacre}]
      says:
        fr: la cible est l'esprit, qu'une réussite expulse
        en: the target is the spirit, which a success drives out
  pensees-impures:
    name: {fr: pensées impures, en: impure thoughts}
    rank: 4
    limited: true
    power:
      roll: {with: per, against: cha}
      says:
        fr: une réussite dit si de mauvais penchants mènent la cible
        en: a success tells whether evil urges drive the target
  tuez-les-tous:
    name: {fr: tuez-les tous, en: kill them all}
    rank: 5
    limited: true
    power:
      aims: area
      does:
        - unless: [allies]
          only: [not-burning-blood]
          damage: 2d6 + @cha
          type: sacre
          inflict: [{state: affaibli, for: 1}]
        - when: [allies]
          only: [not-burning-blood]
          save: {stat: cha, dc: 20}
          damage: 2d6 + @cha
          type: sacre
          inflict: [{state: affaibli, for: 1}]
      says:
        fr: tous à 10 m ; traiter les alliés à part, avec --use allies
        en: all within 10 m; take allies apart, with --use allies
