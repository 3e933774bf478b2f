abilities:
  malediction:
    name: {fr: malédiction, en: curse}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      roll: {with: magic, against: def}
      does: [{inflict: [{state: maudit, rank: 3}]}]
  aspect-de-la-succube:
    name: {fr: aspect de la succube, en: aspect of the succubus}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: aspect-de-succube, for: 5 + @int}], lift: aspect-de-demon}]
  toucher-de-la-succube:
    name: {fr: toucher de la succube, en: touch of the succubus}
    rank: 2
    needs: [aspect-de-succube]
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - {damage: 1d4 + @cha, type: magique}
        - {self: true, heal: "@dealt"}
  pacte-sanglant:
    name: {fr: pacte sanglant, en: blood pact}
    rank: 3
    effects:
      - {adds: {pacte: 5}}
    power:
      aims: self
      does: [{lose: {hp: 1d4}, gain: {pacte: "max(3 - @pacte, 0)"}}]
      says:
        fr: nommer faveur-du-pacte au jet qui suit, ou contre une attaque
        en: name faveur-du-pacte in the next roll, or against an attack
  faveur-du-pacte:
    name: {fr: faveur du pacte, en: favour of the pact}
    rank: 3
    costs: {pacte: "max(@pacte, 1)"}
    effects:
      - {on: [test, attack, power], when: used, bonus: "@pacte"}
      - {on: attack, when: used, def: "@pacte"}
  aspect-du-demon:
    name: {fr: aspect du démon, en: aspect of the demon}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: aspect-de-demon, for: 5 + @int}], lift: aspect-de-succube}]
  griffes-du-demon:
    name: {fr: griffes du démon, en: demon's claws}
    rank: 4
    limited: true
    effects:
      - {on: attack+unarmed+aspect-de-demon, when: used, extra: 1}
  pacte-majeur:
    name: {fr: pacte majeur, en: greater pact}
    rank: 5
    power:
      aims: self
      does: [{lose: {hp: 2d4}, gain: {pacte: 5}}]
      says:
        fr: nommer faveur-du-pacte au jet qui suit, ou contre une attaque
        en: name faveur-du-pacte in the next roll, or against an attack
  invocation-d-un-demon:
    name: {fr: invocation d'un démon, en: summoning a demon}
    rank: 5
    limited: true
    costs: {mana: 5}
    uses: {count: 1, per: scene}
    power:
      spell: true
      aims: self
      does:
        - {lose: {hp: 1d6}}
        - {if: "(@level < 10)", summon: {like: demon-invoque, for: 5 + @int}}
        - {if: "(@level >= 10)", summon: {like: demon-invoque-majeur, for: 5 + @int}}
