abilities:
  asphyxie:
    name: {fr: asphyxie, en: asphyxia}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      roll: {with: magic, against: def}
      does: [{only: [not-non-living], inflict: [{state: asphyxie, for: 1 + @int, held: true}]}]
  protection-contre-les-elements:
    name: {fr: protection contre les éléments, en: protection from the elements}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: protege-des-elements, for: 5 + @int}]}]
  arme-enflammee:
    name: {fr: arme enflammée, en: flaming weapon}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      aims: ally
      does: [{inflict: [{state: arme-enflammee, for: 5 + @int}]}]
  respiration-aquatique:
    name: {fr: respiration aquatique, en: water breathing}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      aims: allies
      most: 1 + max(@int, 0)
      does: [{inflict: [{state: respire-sous-l-eau, for: 10, unit: minutes}]}]
  peau-de-pierre:
    name: {fr: peau de pierre, en: stoneskin}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: peau-de-pierre, for: 5 + @int, rank: 40}]}]
