abilities:
  constitution-divine:
    name: {fr: constitution divine, en: divine constitution}
    rank: 1
    effects:
      - {adds: {con: "@rank"}}
      - {from: 3, on: poison, negates: true}
      - {from: 3, immune: [envenime, mordu, ichor-noir, mort-lente]}
  souffle-de-vie:
    name: {fr: souffle de vie, en: breath of life}
    rank: 2
    effects:
      - {on: fire, flags: {no-smoke: true}}
  ordalie-des-elements:
    name: {fr: ordalie des éléments, en: ordeal of the elements}
    rank: 3
    page: 161
    effects:
      - {on: [feu+not-magique+not-magic+not-power, froid+not-magique+not-magic+not-power], negates: true}
      - {on: [feu+magique, feu+magic, feu+power, froid+magique, froid+magic, froid+power], halves: true}
  juste-retribution:
    name: {fr: juste rétribution, en: just retribution}
    rank: 4
    page: 161
    limited: true
    effects:
      - on: attack+melee
        when: used
        best: true
        dice: 1d6
        says:
          fr: contre un innocent, ajouter power injuste-retribution
          en: against an innocent, add power injuste-retribution
  injuste-retribution:
    name: {fr: injuste rétribution, en: unjust retribution}
    rank: 4
    page: 161
    power:
      aims: self
      does:
        - {only: [fautif], inflict: [{state: relaps, for: 24, unit: hours, rank: "@rank_in_relaps + 1"}]}
        - {only: [not-fautif], inflict: [{state: fautif, for: 24, unit: hours}]}
  ne-fais-pas-a-autrui:
    name: {fr: ne fais pas à autrui, en: do not do unto others}
    rank: 5
    page: 161
    uses: {count: 1, per: round}
    power:
      roll: {with: magic, against: magic}
      says:
        fr: donner le total adverse + 1 en --dc ; en cas de réussite, il subit aussi son attaque
        en: give the foe's total + 1 as --dc; on a success it suffers its own attack too
