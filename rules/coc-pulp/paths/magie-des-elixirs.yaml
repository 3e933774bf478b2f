abilities:
    # The action elixirs takes the mana, and each dose that it brews is one use of any of these.
  fortifiant:
    name: {fr: fortifiant, en: tonic}
    rank: 1
    uses: {count: "@elixirs", per: day}
    power:
      aims: ally
      does: [{heal: 1d4 + @rank, inflict: [{state: fortifie, for: 12, unit: hours, rank: "@rank + 1"}]}]
  feu-gregeois:
    name: {fr: feu grégeois, en: Greek fire}
    rank: 2
    uses: {count: "@elixirs", per: day, shared: fortifiant}
    power:
      aims: area
      spell: true
      does: [{damage: (@rank)d6, type: feu, save: {stat: dex, dc: 10 + @int, half: true}}]
  elixir-de-guerison:
    name: {fr: élixir de guérison, en: healing elixir}
    rank: 3
    uses: {count: "@elixirs", per: day, shared: fortifiant}
    power:
      aims: ally
      does:
        - {unless: [poison], heal: 3d6 + @int}
        - {when: [poison], lift: [affaibli, envenime, mordu]}
  potion-de-forme-gazeuse:
    name: {fr: potion de forme gazeuse, en: potion of gaseous form}
    rank: 4
    uses: {count: "@elixirs", per: day, shared: fortifiant}
    power:
      aims: ally
      does: [{inflict: [{state: gazeux, for: 1d4 + @int}]}]
      says:
        fr: "10 m par tour, par toute fente"
        en: "10 m a round, through any gap"
  elixir-de-hate:
    name: {fr: élixir de hâte, en: elixir of haste}
    rank: 5
    uses: {count: "@elixirs", per: day, shared: fortifiant}
    power:
      aims: ally
      does: [{inflict: [{state: en-hate, for: 1d6 + @int}]}]
      says:
        fr: dès le tour suivant, un mouvement de plus, ou une attaque par --use hate
        en: from the next round, one more move, or an attack with --use hate
