abilities:
  chuchotements-insidieux:
    name: {fr: chuchotements insidieux, en: insidious whispers}
    rank: 1
    limited: true
    power:
      aims: self
      says:
        fr: télépathie à 100 m par rang, avec quelqu'un de déjà touché
        en: telepathy to 100 m a rank, with someone once touched
  voix-interieure:
    name: {fr: voix intérieure, en: inner voice}
    rank: 1
    limited: true
    power:
      roll: {with: int, against: int}
      says:
        fr: en cas de réussite, les chuchotements ont la voix de la cible
        en: on a success, the whispers take the target's own voice
    # The price is recorded at once, and the gift holds it off for a day.
  guerison-impie:
    name: {fr: guérison impie, en: unholy healing}
    rank: 2
    page: 165
    limited: true
    uses: {count: 1, per: day}
    power:
      does:
        - unless: [contrat]
          inflict: [{state: sante-degradee, for: 31, unit: days}, {state: sante-impie, for: 24, unit: hours}]
        - {when: [contrat], inflict: [sante-impie]}
  guerison-impie-sur-soi:
    name: {fr: guérison impie sur soi, en: unholy self-healing}
    rank: 2
    page: 165
    limited: true
    uses: {count: 1, per: day, shared: guerison-impie}
    power:
      aims: self
      does: [{inflict: [{state: sante-impie, for: 24, unit: hours}]}]
  mort-lente:
    name: {fr: mort lente, en: slow death}
    rank: 3
    page: 165
    limited: true
    power:
      does: [{type: magique, save: {stat: con, dc: 15}, inflict: [mort-lente]}]
      says:
        fr: chaque jour, CON 10 ou 1 PV maximum en moins ; CON 20 guérit
        en: each day, CON 10 or 1 full HP less; CON 20 cures
  fortune-impie:
    name: {fr: fortune impie, en: unholy fortune}
    rank: 4
    page: 165
    limited: true
    uses: {count: 1, per: day}
    power:
      does:
        - unless: [contrat]
          inflict: [{state: infortune, for: 8, unit: days}, {state: fortune-impie, for: 24, unit: hours}]
        - {when: [contrat], inflict: [fortune-impie]}
  fortune-impie-sur-soi:
    name: {fr: fortune impie sur soi, en: unholy fortune for oneself}
    rank: 4
    page: 165
    limited: true
    uses: {count: 1, per: day, shared: fortune-impie}
    power:
      aims: self
      does: [{inflict: [{state: fortune-impie, for: 1, unit: hours}]}]
  illusion-morbide:
    name: {fr: illusion morbide, en: morbid illusion}
    rank: 5
    page: 165
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does: [{inflict: [illusion-morbide, {state: illusion-tenue, held: true}]}]
      says:
        fr: à la fin de la concentration, power relacher-l-illusion
        en: when concentration ends, power relacher-l-illusion
  relacher-l-illusion:
    name: {fr: relâcher l'illusion, en: releasing the illusion}
    rank: 5
    page: 165
    power:
      does: [{only: [illusion-morbide], inflict: [{state: affaibli, for: 1d6}], lift: [illusion-morbide, illusion-tenue]}]
