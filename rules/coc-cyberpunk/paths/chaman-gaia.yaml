abilities:
  vitalite-de-la-nature:
    name: {fr: Vitalité de la nature, en: Nature's vitality}
    rank: 1
    effects:
      - {hp: "max(@cha, 0)", init: "max(@per, 0)"}
      - {on: test, when: survie, seen: [guide, survive, forage], bonus: 5}
  empathie-animale:
    name: {fr: Empathie animale, en: Animal empathy}
    rank: 2
    limited: true
    power:
      aims: self
      roll: {with: cha, dc: 15}
      says: {en: "the animal grasps what the shaman means", fr: "l'animal saisit ce que veut le chaman"}
  perception-astrale-de-gaia:
    name: {fr: Perception astrale, en: Astral perception}
    rank: 3
    if: "(@monde_astral = 0)"
    limited: true
    power:
      aims: self
      does: [{inflict: [en-perception-astrale]}]
      says:
        en: "it shows magic to 30 m, spirits and illusions"
        fr: "révèle la magie à 30 m, les esprits et les illusions"
  combattre-la-corruption:
    name: {fr: Combattre la corruption, en: Fight corruption}
    rank: 4
    effects:
      - on: attack
        when: arme-technologique
        seen: [firearm, explosive, foudroyeur, cyberfoudroyeur, power+not-spell+vs-interface] # the last is a missile drone
        def: "max(@per, 0)"
      - on: attack+not-magic
        when: [esprits, creature-corrompue]
        seen: vs-spirit
        bonus: "max(@cha, 0)"
        damage: "max(@cha, 0)"
  projection-astrale-de-gaia:
    name: {fr: Projection astrale, en: Astral projection}
    rank: 5
    if: "(@monde_astral = 0)"
    limited: true
    costs: {mana: 1}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: hors-du-corps, for: 1d6 + @cha}]}]
      says:
        en: "the spirit flies 10 m a round, through walls"
        fr: "l'esprit vole à 10 m par tour, à travers les murs"
  # With the path monde-astral, these stand in for ranks 3 and 5.
  adaptation-naturelle:
    name: {fr: Adaptation naturelle, en: Natural adaptation}
    rank: 3
    if: "@monde_astral"
    page: 284
    limited: true
    costs: {mana: 3}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: adapte-aux-elements, for: 5 + @cha}]}]
  invocation-d-un-esprit-de-la-nature:
    name: {fr: Invocation d'un esprit de la nature, en: Summon a nature spirit}
    rank: 5
    if: "@monde_astral"
    page: 284
    limited: true
    costs: {mana: 5}
    power:
      aims: self
      spell: true
      does:
        - summon:
            like: esprit-de-la-nature
            for: 1d6 + @cha
            figures: {init: 20 + @level, hp_max: 3 * @level, attack: "@level", damage: "@cha"}
