abilities:
  ma-lumiere-est-savoir:
    name: {fr: ma lumière est savoir, en: my light is knowledge}
    rank: 1
    effects:
      - {on: int, when: [sciences, science-choisie, biologie], bonus: 5}
  dissiper-les-tenebres:
    name: {fr: dissiper les ténèbres, en: dispel the darkness}
    rank: 2
    effects:
      - {on: attack+unlit, ignores: dark}
    power:
      aims: self
      does: [{inflict: [{state: rayonnant, for: 10}]}]
      says: {fr: les lampes s'allument dans un cercle large de 10 m, en: lamps light up in a circle 10 m across}
  clairvoyance-celeste:
    name: {fr: clairvoyance, en: clairvoyance}
    rank: 3
    limited: true
    power:
      aims: area
      does: [{save: {stat: per, dc: 12 + @cha}, inflict: [{state: epie-du-ciel, for: 1}]}]
      says: {fr: un lieu connu ; qui réussit se sent épié, en: a known place; whoever passes feels watched}
  trait-de-lumiere:
    name: {fr: trait de lumière, en: shaft of light}
    rank: 4
    limited: true
    power:
      aims: area
      roll: {with: magic, against: def}
      does:
        - {unless: [creature-des-tenebres], only: [dark], damage: 2d6 + @dex, type: sacre}
        - {when: [creature-des-tenebres], damage: 2d6 + @dex, type: sacre}
  lumiere-interieure:
    name: {fr: lumière intérieure, en: inner light}
    rank: 5
    effects:
      - {adds: {per: 2}}
      - {on: per, best: true}
