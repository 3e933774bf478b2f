abilities:
  malediction:
    name: {fr: malédiction, en: curse}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      roll: {with: magic, against: def}
      does: [{inflict: [maudit]}]
  aspect-de-la-succube:
    name: {fr: aspect de la succube, en: aspect of the succubus}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      aims: self
      does: [{inflict: [{state: aspect-de-succube, for: 5 + @int}], lift: aspect-de-demon}]
  toucher-de-la-succube:
    name: {fr: toucher de la succube, en: touch of the succubus}
    rank: 2
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - {damage: 1d4 + @cha, type: magique}
        - {self: true, heal: "@dealt"}
      says: {fr: seulement sous l'aspect de la succube, en: only in the aspect of the succubus}
  pacte-sanglant:
    name: {fr: pacte sanglant, en: blood pact}
    rank: 3
    power:
      aims: self
      does:
        - {unless: [majeur], lose: {hp: 1d4}, inflict: [{state: pacte-sanglant, rank: 3}]}
        - {when: [majeur], if: "(@rank >= 5)", lose: {hp: 2d4}, inflict: [{state: pacte-sanglant, rank: 5}]}
  pacte-protecteur:
    name: {fr: pacte protecteur, en: warding pact}
    rank: 3
    power:
      aims: self
      does:
        - {unless: [majeur], lose: {hp: 1d4}, inflict: [{state: pacte-protecteur, rank: 3}]}
        - {when: [majeur], if: "(@rank >= 5)", lose: {hp: 2d4}, inflict: [{state: pacte-protecteur, rank: 5}]}
  aspect-du-demon:
    name: {fr: aspect du démon, en: aspect of the demon}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      aims: self
      does: [{inflict: [{state: aspect-de-demon, for: 5 + @int}], lift: aspect-de-succube}]
  griffes-du-demon:
    name: {fr: griffes du démon, en: demon's claws}
    rank: 4
    limited: true
    effects:
      - {on: attack+unarmed+aspect-de-demon, when: used, extra: 1}
  invocation-d-un-demon:
    name: {fr: invocation d'un démon, en: summoning a demon}
    rank: 5
    limited: true
    costs: {mana: 5}
    uses: {count: 1, per: scene}
    power:
      aims: self
      does:
        - {lose: {hp: 1d6}}
        - {if: "(@level < 10)", summon: {like: demon-invoque, for: 5 + @int}}
        - {if: "(@level >= 10)", summon: {like: demon-invoque-majeur, for: 5 + @int}}
