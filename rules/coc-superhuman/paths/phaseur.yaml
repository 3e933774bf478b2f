abilities:
  discontinuite:
    name: {fr: discontinuité, en: discontinuity}
    rank: 1
    effects:
      - {def: "@rank"}
  bond-quantique:
    name: {fr: bond quantique, en: quantum leap}
    rank: 2
    page: 217
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: hors-du-temps, for: 1d6 + @rank}]}
      says:
        en: the mutant may return sooner; 1d6 damage if the spot is taken; a move action from rank 4
        fr: le mutant peut revenir plus tôt ; 1d6 DM si la place est prise ; un mouvement dès le rang 4
  acceleration:
    name: {fr: accélération, en: acceleration}
    rank: 3
    page: 217
    limited: true
    effects:
      - {on: attack+accelere-par-phase, when: used, extra: 1}
    power:
      aims: self
      does:
        - {inflict: [{state: accelere-par-phase, for: 1d6 + @int}]}
      says:
        en: each round, one more move, or one more attack with --use acceleration
        fr: à chaque tour, un mouvement de plus, ou une attaque de plus avec --use acceleration
  arret-du-temps:
    name: {fr: arrêt du temps, en: time stop}
    rank: 4
    page: 217
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: temps-arrete, for: 1d6 + @int}]}
      says:
        en: nobody else acts; any dealing with the living ends it
        fr: nul autre n'agit ; tout contact avec un vivant y met fin
  faille-quantique:
    name: {fr: faille quantique, en: quantum rift}
    rank: 5
    page: 217
    limited: true
    uses: {count: 1, per: day}
    power:
      aims: self
      roll: {with: int, dc: 15}
      does:
        - {heal: "@hp_max - @hp", cures: true, inflict: [{state: hors-du-temps, for: 1d6}]}
      fails:
        - {heal: "@hp_max - @hp", cures: true, inflict: [{state: hors-du-temps, for: 1d6, unit: hours}]}
