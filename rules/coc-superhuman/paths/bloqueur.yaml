abilities:
  entraver:
    name: {fr: entraver, en: entangle}
    rank: 1
    limited: true
    power:
      roll: {with: ranged, against: def}
      does:
        - {inflict: [{state: ralenti, ends: {stat: for, dc: 10 + @rank}}]}
      says:
        en: range 20 m
        fr: portée 20 m
  desarmer:
    name: {fr: désarmer, en: disarm}
    rank: 2
    page: 206-207
    limited: true
    power:
      aims: foes
      roll: {with: ranged, against: def, weakens: "(@targets > 1)"}
      does:
        - {save: {stat: dex, dc: 15}, inflict: [{state: arme-bloquee, for: 10}]}
      says:
        en: a zone 5 m across, within 20 m
        fr: une zone de 5 m de diamètre, à 20 m au plus
  immobiliser:
    name: {fr: immobiliser, en: pin down}
    rank: 3
    page: 207
    limited: true
    power:
      roll: {with: ranged, against: def}
      does:
        - {unless: [champ-de-force], inflict: [{state: immobilise, for: 1d6 + @dex, ends: {stat: for, dc: 15}}]}
        - {when: [champ-de-force], inflict: [{state: immobilise, for: 1d6 + @per, ends: {stat: for, dc: 15}}]}
      says:
        en: range 30 m
        fr: portée 30 m
  bouclier:
    name: {fr: bouclier, en: shield}
    rank: 4
    page: 207
    says:
      fr: "peut couvrir plutôt un allié à 10 m, ou tout le monde à 2 m"
      en: "may instead cover one ally within 10 m, or everyone within 2 m"
    uses: {count: 1, per: round}
    effects:
      - {on: attack, parry: {with: dex}, dr: 15}
  emprisonner:
    name: {fr: emprisonner, en: imprison}
    rank: 5
    page: 207
    limited: true
    uses: {count: 1, per: scene}
    power:
      roll: {with: ranged, against: def}
      does:
        - if: "(@critical = 0)"
          unless: [champ-de-force]
          inflict: [{state: en-cocon, for: 2d6 + @dex, rank: 60}]
        - if: "@critical"
          unless: [champ-de-force]
          inflict: [{state: en-cocon, for: 2d6 + @dex, unit: minutes, rank: 60}]
        - if: "(@critical = 0)"
          when: [champ-de-force]
          inflict: [{state: en-cocon, for: 2d6 + @per, rank: 60}]
        - if: "@critical"
          when: [champ-de-force]
          inflict: [{state: en-cocon, for: 2d6 + @per, unit: minutes, rank: 60}]
      says:
        en: range 30 m; after 1d6 rounds, the captive has one test of FOR 20
        fr: portée 30 m ; après 1d6 tours, le captif a droit à un seul test de FOR 20
