abilities:
  tenebres:
    name: {fr: ténèbres, en: darkness}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      aims: area
      does: [{inflict: [{state: aveugle, for: 5 + @int}]}]
      says: {fr: "seulement dans une zone fixe, large de 10 m", en: "only within a fixed zone, 10 m across"}
  pattes-d-araignee:
    name: {fr: pattes d'araignée, en: spider legs}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: pattes-d-araignee, for: 5 + @int}]}]
      says: {fr: "10 m par mouvement, sur murs et plafonds", en: "10 m a move, on walls and ceilings"}
  strangulation:
    name: {fr: strangulation, en: strangulation}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - only: [not-non-living]
          inflict:
            - {state: strangule, for: "@rank", rank: "@int", held: true}
            - {state: suffoque, for: "@rank", rank: 0, held: true}
      says:
        fr: exige la vue du lanceur, et une action limitée par tour
        en: it takes the caster's sight, and a limited action each round
  ombre-mortelle:
    name: {fr: ombre mortelle, en: deadly shadow}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      does: [{inflict: [{state: ombre-mortelle, for: 3 + @int}]}]
  intelligence-heroique-sombre:
    name: {fr: intelligence héroïque, en: heroic intelligence}
    rank: 5
    effects:
      - {adds: {int: 2}}
      - {on: int, best: true}
