abilities:
  sciences-occultes: {name: {fr: Sciences occultes, en: Occult lore}, rank: 1, gm: true,
    effects: [{on: test, when: [occultisme, sujet-occulte], bonus: "@rank"}, {on: test, when: sujet-occulte, bonus: "@rank"},
      {on: shock, sets: {madness: "1 + @rank / 3"}}]}
  resistance-occulte: {name: {fr: Résistance occulte, en: Occult resistance}, rank: 2, costs: {luck: 1},
    effects: [{on: shock, bonus: 5}, {luck: 1}],
    power: {aims: self, does: [{inflict: [{state: insensible, for: 1, unit: hours}]}]}}
  etoiles-propices: {name: {fr: Étoiles propices, en: The stars are right}, rank: 3, uses: {count: 1, per: day},
    power: {aims: self,
      says: {en: "roll 1d20: today it may replace one d20, own or hostile (game amend)",
        fr: "lancer 1d20 : il peut remplacer aujourd'hui un d20, sien ou adverse (game amend)"}}}
  force-d-ame: {name: {fr: Force d'âme, en: Fortitude}, rank: 4, uses: {count: 1, per: day},
    power: {aims: self, does: [{gain: {luck: "1 - min(1, @luck)"}}],
      says: {en: "an hour's prayer, which serves only at 0 shock points", fr: "une heure de prière, qui ne sert qu'à 0 point de choc"}}}
  pouvoir-d-outre-monde: {name: {fr: Pouvoir d'outre-monde, en: Otherworldly power}, rank: 5}
