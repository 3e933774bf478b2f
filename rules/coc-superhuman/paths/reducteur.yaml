abilities:
  tout-petit:
    name: {fr: tout petit, en: tiny}
    rank: 1
    limited: true
    effects:
      - {on: dex+taille-de-souris, when: discretion, seen: ambush, bonus: 10}
    power:
      aims: self
      does:
        - {lift: taille-de-mouche, inflict: [{state: taille-de-souris, for: 1d6 + @con, unit: minutes}]}
  defier-la-gravite:
    name: {fr: défier la gravité, en: defying gravity}
    rank: 2
    page: 204-205
    effects:
      - {on: fall+taille-de-souris, halves: true}
      - {on: fall+taille-de-mouche, negates: true}
  minuscule:
    name: {fr: minuscule, en: minute}
    rank: 3
    page: 205
    limited: true
    effects:
      - {on: dex+taille-de-mouche, when: discretion, seen: ambush, bonus: 20}
    power:
      aims: self
      does:
        - {lift: taille-de-souris, inflict: [{state: taille-de-mouche, for: 1d6 + @con, unit: minutes}]}
  clignotement:
    name: {fr: clignotement, en: flicker}
    rank: 4
    page: 205
    effects:
      - {on: attack+not-surpris+not-taille-de-souris+not-taille-de-mouche+not-microscopique, def: 5}
  microscopique:
    name: {fr: microscopique, en: microscopic}
    rank: 5
    page: 205
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: microscopique, until: next-turn}]}
      says:
        en: 10 m through matter; ending inside it costs 1d6 damage a metre
        fr: 10 m à travers la matière ; y finir coûte 1d6 DM par mètre
