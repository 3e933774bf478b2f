abilities:
  charme-tenebreux:
    name: {fr: charme ténébreux, en: dark charm}
    rank: 1
    effects:
      - {on: cha, bonus: "3 + 3 * (@rank >= 4)"}
      - {adds: {magic: "1 + (@rank >= 4)"}}
  brouillard-dense:
    name: {fr: brouillard dense, en: thick fog}
    rank: 2
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: brouillard-dense, for: 1d6 + @cha, unit: minutes}]}
      says:
        en: "a radius of 20 metres for each rank, where sight and shots reach 5 metres"
        fr: "20 mètres de rayon par rang, où vue et tirs portent à 5 mètres"
  deshydratation:
    name: {fr: déshydratation, en: dehydration}
    rank: 3
    limited: true
    power:
      roll: {with: magic, against: magic}
      does:
        - {damage: 1d6 + @int, type: magique, inflict: [{state: deshydrate, held: true}]}
      says:
        en: "each later round, within 20 metres: power dessecher"
        fr: "à chaque tour suivant, à 20 mètres : power dessecher"
  dessecher:
    name: {fr: dessécher, en: drying further}
    rank: 3
    power:
      does:
        - {only: [deshydrate], damage: 1d6 + @int, type: magique}
  offrande-de-sang:
    name: {fr: offrande de sang, en: blood offering}
    rank: 4
    limited: true
    effects:
      - on: attack+melee
        when: used
        after: hit
        does: [{self: true, if: "(@dealt > 0)", inflict: [{state: offrande-de-sang, for: 1}]}]
  la-proie-des-mouches:
    name: {fr: la proie des mouches, en: prey to flies}
    rank: 5
    page: 177-178
    limited: true
    power:
      roll: {with: magic, against: magic}
      does:
        - {only: [not-non-living], damage: 1, inflict: [{state: proie-des-mouches, for: 5 + @cha}]}
