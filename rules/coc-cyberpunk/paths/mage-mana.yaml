abilities:
  sixieme-sens-du-mage:
    name: {fr: Sixième sens, en: Sixth sense, also: [6ème sens]}
    rank: 1
    effects:
      - {init: "@rank", def: "@rank"}
      - {on: surprise, bonus: 2 * @rank}
      - {on: test+not-surprise, when: surprise, bonus: 2 * @rank}
  perception-astrale:
    name: {fr: Perception astrale, en: Astral perception}
    rank: 2
    if: "(@monde_astral = 0)"
    limited: true
    power:
      aims: self
      does: [{inflict: [en-perception-astrale]}]
      says:
        en: "it shows magic to 30 m, spirits and illusions"
        fr: "révèle la magie à 30 m, les esprits et les illusions"
  recuperation:
    name: {fr: Récupération, en: Mana recovery}
    rank: 3
    limited: true
    uses: {count: 1 - @sustaining, per: scene} # p. 284
    power:
      aims: self
      does: [{gain: {mana: "@rank"}}]
  projection-astrale:
    name: {fr: Projection astrale, en: Astral projection}
    rank: 4
    if: "(@monde_astral = 0)"
    limited: true
    costs: {mana: 4}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: hors-du-corps, for: 1d6 + @cha}]}]
      says:
        en: "the spirit flies 10 m a round, through walls"
        fr: "l'esprit vole à 10 m par tour, à travers les murs"
  flot-de-magie:
    name: {fr: Flot de magie, en: Flood of magic}
    rank: 5
    uses: {count: 1, per: scene}
    power:
      aims: self
      does: [{gain: {mana: 1d6}, beyond: true}]
  sort-rapide:
    name: {fr: Sort rapide, en: Quick spell}
    rank: 5
    costs: {mana: 1}
    effects:
      - on: spell
        when: used
        is: quick
        says: {en: "the spell takes an attack action", fr: "le sort prend une action d'attaque"}
  sort-eclair:
    name: {fr: Sort éclair, en: Snap spell}
    rank: 5
    costs: {mana: 2}
    effects:
      - on: spell
        when: used
        is: quick
        says: {en: "the spell takes a move action", fr: "le sort prend une action de mouvement"}
  # With the path monde-astral, these stand in for ranks 2 and 4.
  mana-choc:
    name: {fr: Mana choc, en: Mana shock}
    rank: 2
    if: "@monde_astral"
    page: 283
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      roll: {with: magic, dc: "@target_threshold"}
      does:
        - {damage: 1d6 + @int, type: magique, temporary: true}
        - {save: {stat: con, dc: 10 + @int}, inflict: [{state: choque-par-la-mana, for: 1}]}
  mana-choc-de-zone:
    name: {fr: Mana choc de zone, en: Area mana shock}
    rank: 4
    if: "@monde_astral"
    page: 283
    limited: true
    costs: {mana: 3}
    power:
      aims: area
      spell: true
      roll: {with: magic, dc: 0} # each target has its own threshold
      does:
        - {if: "(@total >= @target_threshold or @natural = 20)", damage: 1d6 + @int, type: magique, temporary: true}
        - if: "(@total >= @target_threshold or @natural = 20)"
          save: {stat: con, dc: 10 + @int}
          inflict: [{state: choque-par-la-mana, for: 1}]
  barriere-de-mana:
    name: {fr: Barrière de mana, en: Mana barrier}
    rank: 4
    if: "@monde_astral"
    page: 284
    limited: true
    costs: {mana: 4}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: barriere-dressee, for: 5 + @int}]}]
      says:
        en: "a wall of INT by 4 m, or a dome half as wide; over 30 magical damage in a round breaks it"
        fr: "mur d'INT sur 4 m, ou dôme moitié moins large ; plus de 30 DM magiques en un tour la brisent"
