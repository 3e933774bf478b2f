abilities:
  # Its free implant is a choice, in abilities: interface-neurale.
  etiquette-puissant:
    name: {fr: étiquette (puissant), en: etiquette (powerful)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-corpo, stack: etiquette, bonus: 5}
  assurance-platine:
    name: {fr: assurance platine, en: platinum cover}
    rank: 2
    effects:
      - {on: medkit+--cash, sets: {dice-times: 2}}
    power:
      aims: self
      does:
        - {unless: [campagne], inflict: [{state: secours-en-route, for: 1d6, unit: minutes}]}
        - {when: [campagne], inflict: [{state: secours-en-route, for: 1d6, unit: hours}]}
  leader-ne:
    name: {fr: leader né, en: born leader}
    rank: 3
    if: (@passe_puissant < 5)
    says: {fr: "seulement pour un autre PJ en vue", en: "only for another PC in sight"}
    uses: {count: 1, per: scene}
    effects:
      - {on: [test, melee, ranged, magic], allies: true, bonus: "1d(6 + @luck_faces)e"}
  leader-ne-a-ses-frais:
    name: {fr: leader né à ses frais, en: born leader at own cost}
    rank: 3
    says: {fr: "seulement pour un autre PJ en vue", en: "only for another PC in sight"}
    costs: {luck: 1}
    effects:
      - {on: [test, melee, ranged, magic], allies: true, bonus: "1d(6 + @luck_faces)e"}
  leader-ne-a-chaque-tour:
    name: {fr: leader né à chaque tour, en: born leader each round}
    rank: 5
    says: {fr: "seulement pour un autre PJ en vue", en: "only for another PC in sight"}
    uses: {count: 1, per: round}
    effects:
      - {on: [test, melee, ranged, magic], allies: true, bonus: "1d(6 + @luck_faces)e"}
  force-de-caractere:
    name: {fr: force de caractère, en: force of character}
    rank: 4
    effects:
      - {adds: {cha: 2}}
      - {on: [test, magic+opposing], when: influence-mentale, seen: [cyberlose, con+electricite, opposing+mental], bonus: 5}
  entrevue:
    name: {fr: entrevue, en: audience}
    rank: 5
    uses: {count: 1, per: adventure}
    power:
      aims: self
      does: [{inflict: [{state: entrevue-a-venir, for: 2d6, unit: hours}]}]
      says: {fr: "seul et sans arme", en: "alone and unarmed"}
