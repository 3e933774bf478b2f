abilities:
  peur:
    name: {fr: Peur, en: Fear}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - only: [not-a-deja-fui]
          type: courage
          save: {stat: [cha, magic], dc: 10 + @int}
          inflict: [{state: fuit-le-sorcier, for: 1d4 + @rank}, a-deja-fui]
  tenebres-toxiques:
    name: {fr: Ténèbres, en: Darkness}
    rank: 2
    page: 289
    limited: true
    costs: {mana: 2}
    power:
      aims: area
      spell: true
      does: [{inflict: [{state: aveugle, for: 5 + @int}]}]
      says: {en: "sight returns outside the 10 m zone", fr: "la vue revient hors de la zone de 10 m"}
  strangulation-toxique:
    name: {fr: Strangulation, en: Strangling}
    rank: 3
    page: 289
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - only: [not-non-living]
          inflict:
            - {state: etouffe-par-un-sort, for: "@rank", rank: "@int", held: true}
            - {state: souffle-qui-manque, for: "@rank", rank: 0, held: true}
      says:
        en: "it holds only while the caster sees the victim and does nothing else"
        fr: "ne tient que si le lanceur voit sa victime et ne fait rien d'autre"
  nuage-empoisonne:
    name: {fr: Nuage empoisonné, en: Poison cloud}
    rank: 4
    page: 289
    limited: true
    costs: {mana: 4}
    power:
      aims: area
      spell: true
      does: [{inflict: [{state: dans-le-nuage, for: 5 + @int, rank: 10 + @int}]}]
  mot-de-mort:
    name: {fr: Mot de mort, en: Word of death}
    rank: 5
    page: 289
    limited: true
    costs: {mana: 5}
    power:
      spell: true
      roll: {with: magic, dc: "@target_hp"}
      does: [{save: {stat: con, dc: 10 + @int}, lose: {hp: "@target_hp"}}]
