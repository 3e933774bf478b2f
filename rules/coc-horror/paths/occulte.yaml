abilities:
  sciences-occultes: {name: {fr: Sciences occultes, en: Occult lore}, rank: 1,
    effects: [{on: test, when: [occultisme, sujet-occulte], bonus: "@rank"}, {on: test, when: sujet-occulte, bonus: "@rank"},
      {on: shock, sets: {madness: "1 + @rank / 3"}}]}
  resistance-occulte: {name: {fr: Résistance occulte, en: Occult resistance}, rank: 2, costs: {luck: 1},
    effects: [{on: shock, bonus: 5}, {luck: 1}],
    power: {aims: self, does: [{inflict: [{state: insensible, for: 1, unit: hours}]}]}}
  etoiles-propices:
    name: {fr: Étoiles propices, en: The stars are right}
    rank: 3
    uses: {count: 1, per: day}
    effects: [{adds: {etoiles: 20}}]
    power: {aims: self, does: [{gain: {etoiles: 1d20}}]}
  bonne-etoile:
    name: {fr: Bonne étoile, en: Lucky star}
    rank: 3
    uses: {count: "min(@etoiles, 1)", per: day}
    effects: [{on: [test, attack, power], when: used, becomes: "@etoiles"}]
  mauvaise-etoile:
    name: {fr: Mauvaise étoile, en: Unlucky star}
    rank: 3
    uses: {count: "min(@etoiles, 1)", per: day, shared: bonne-etoile}
    effects:
      - on: [attack, opposed, disarm, power+melee, power+ranged, power+magic, power+for, power+per, power+cha]
        against: true
        when: used
        becomes: "@etoiles"
  force-d-ame: {name: {fr: Force d'âme, en: Fortitude}, rank: 4, uses: {count: 1, per: day},
    power: {aims: self, does: [{if: "(@luck = 0)", gain: {luck: 1}}],
      says: {en: "it takes an hour's prayer", fr: "demande une heure de prière"}}}
  pouvoir-d-outre-monde: {name: {fr: Pouvoir d'outre-monde, en: Otherworldly power}, rank: 5}
  faveur-d-outre-monde: # what sang-d-outre-monde buys
    name: {fr: Faveur d'outre-monde, en: Otherworldly favour}
    rank: 5
    costs: {offrande: "max(@offrande, 1)"}
    effects: [{on: [test, attack, power], when: used, bonus: "@offrande"}]
