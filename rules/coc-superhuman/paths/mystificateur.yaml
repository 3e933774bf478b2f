abilities:
  chimere:
    name: {fr: chimère, en: mirage}
    rank: 1
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: chimere-en-place, for: 1d6 + @per}]}
      says:
        en: 5 m a side and 10 m away for each rank; it moves from rank 3, and a touch ends it
        fr: 5 m de côté et 10 m de portée par rang ; animée dès le rang 3, un contact la dissipe
  leurre:
    name: {fr: leurre, en: decoy}
    rank: 2
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: leurre-en-place, for: 1d6 + @per}]}
      says:
        en: one double within 50 m, which a hit ends; a move action from rank 4
        fr: un seul double à 50 m, qu'un coup dissipe ; une action de mouvement dès le rang 4
  invisibilite:
    name: {fr: invisibilité, en: invisibility}
    rank: 3
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: disparu, for: 1d6 + @per, unit: minutes}]}
  imitation:
    name: {fr: imitation, en: impersonation}
    rank: 4
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: sous-imitation, for: 5 + @per, unit: minutes}]}
      says:
        en: a known creature, within 1 m of one's height; any touch ends it
        fr: une créature connue, à 1 m près de sa taille ; tout contact y met fin
  realite-virtuelle:
    name: {fr: réalité virtuelle, en: virtual reality}
    rank: 5
    limited: true
    power:
      aims: self
      does:
        - {unless: [preparee], inflict: [{state: en-realite-virtuelle, for: 5 + @per}]}
        - {when: [preparee], inflict: [{state: en-realite-virtuelle, for: "@level", unit: hours}]}
      says:
        en: a radius of 50 m; INT 10 sees through wrong sizes; after an hour's work, --use preparee
        fr: un rayon de 50 m ; INT 10 décèle les tailles fausses ; après une heure de travail, --use preparee
