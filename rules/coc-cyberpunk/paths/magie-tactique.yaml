# A shaman casts these with CHA, and anyone else with INT.
abilities:
  arme-magique:
    name: {fr: Arme magique, en: Magic weapon}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      aims: ally
      spell: true
      does: [{inflict: [{state: arme-enchantee, for: "5 + if(@chamanisme, @cha, @int)", unit: minutes}]}]
  immobilisation:
    name: {fr: Immobilisation, en: Hold}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      roll: {with: magic, against: def}
      does:
        - if: "(2 * @target_nc < @level)"
          inflict: [{state: fige-par-un-sort, for: "1d6 + if(@chamanisme, @cha, @int)"}]
        - if: "(2 * @target_nc >= @level) * (@target_nc <= @level)"
          inflict: [{state: fige-par-un-sort, for: "1d6 + if(@chamanisme, @cha, @int)", ends: {stat: for, dc: 12}}]
  zone-de-silence-tactique:
    name: {fr: Zone de silence, en: Zone of silence}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      aims: area
      spell: true
      does: [{inflict: [{state: silence-impose, for: "1d6 + if(@chamanisme, @cha, @int)"}]}]
      says: {en: "the zone is 5 m across, and does not move", fr: "la zone fait 5 m de large, et ne bouge pas"}
  cercle-de-protection:
    name: {fr: Cercle de protection, en: Circle of protection}
    rank: 4
    page: 287
    limited: true
    costs: {mana: 4}
    power:
      aims: allies
      most: 3
      spell: true
      does: [{inflict: [dans-le-cercle]}]
  contresort-du-cercle:
    name: {fr: Contresort du cercle, en: Circle's counterspell}
    rank: 4
    page: 287
    uses: {count: 1, per: round}
    power:
      spell: true
      roll: {with: magic, against: magic}
      says: {en: "the spell cast into the circle comes to nothing", fr: "le sort lancé dans le cercle reste sans effet"}
  invisibilite-de-groupe:
    name: {fr: Invisibilité de groupe, en: Group invisibility}
    rank: 5
    page: 287
    limited: true
    costs: {mana: 5}
    power:
      aims: allies
      most: "@level"
      spell: true
      does: [{inflict: [{state: rendu-invisible, for: "1d6 + if(@chamanisme, @cha, @int)", unit: minutes}]}]
