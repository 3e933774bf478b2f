abilities:
  un-coup-dans-le-noir:
    name: {fr: un coup dans le noir, en: a blow in the dark}
    rank: 1
    effects:
      - on: attack
        when: [dans-le-dos, cible-surprise]
        seen: [vs-surpris, vs-aveugle]
        dice: (@rank)d6
  tenebres-insondables:
    name: {fr: ténèbres insondables, en: fathomless darkness}
    rank: 2
    page: 166
    limited: true
    power:
      aims: allies
      does:
        - {unless: [penombre], only: [unholy], inflict: [tenebres-insondables], lift: penombre-insondable}
        - {when: [penombre], only: [unholy], inflict: [penombre-insondable], lift: tenebres-insondables}
      says:
        fr: tout s'éteint à 10 m par rang ; n'aide que démons et vampires
        en: lights fail to 10 m a rank; it helps only demons and vampires
  crise-de-folie:
    name: {fr: crise de folie, en: fit of madness}
    rank: 3
    page: 166
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {if: "(@target_nc < 2)", inflict: [{state: crise-de-folie, for: 1d6, unit: hours}]}
        - {if: "(@target_nc >= 2)", inflict: [{state: crise-de-folie, for: 1d6, unit: minutes}]}
      fails: [{inflict: [{state: ferme-a-la-folie, for: 24, unit: hours}]}]
      says:
        fr: "1d12 sur la table p. 75 ; au rang 5, l'un de deux au choix"
        en: "1d12 on the table of p. 75; at rank 5, either of two"
  pas-de-l-ombre:
    name: {fr: pas de l'ombre, en: shadow step}
    rank: 4
    page: 166
    power:
      aims: self
      does:
        - {unless: [sortir], inflict: [dans-l-ombre]}
        - {when: [sortir], lift: dans-l-ombre}
      says:
        fr: un mouvement pour entrer, ou sortir par --use sortir ; le soleil y met fin
        en: a move to enter, or to leave with --use sortir; sunlight ends it
  forme-monstrueuse:
    name: {fr: forme monstrueuse, en: monstrous form}
    rank: 5
    page: 166
    limited: true
    uses: {count: 1, per: day}
    power:
      aims: self
      does:
        - summon:
            like: forme-monstrueuse
            figures: {hp_max: 5 * @level, attack: "@level / 2 + 5", int: "@int"}
      says:
        fr: la jouer à la place du démon jusqu'à l'aube ; à 0 PV, il s'évanouit 1d6 minutes
        en: play it in the demon's place until dawn; at 0 HP, the demon is out for 1d6 minutes
