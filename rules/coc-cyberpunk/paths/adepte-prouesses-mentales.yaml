abilities:
  attaque-magique:
    name: {fr: attaque magique, en: magic strike}
    rank: 1
    effects:
      - {adds: {magic: "(@eveille > 0 or @pecule = 0)"}} # a cyberpunk profile's magic is its mental attack, but for spells
      - {on: magic+spell, bonus: "(@eveille = 0 and @pecule > 0)"}
      - {on: attack+melee, flags: {type: magique}}
      - {on: attack, when: creature-magique, seen: vs-magical, damage: "max(0, @cha)"}
  transe-de-guerison:
    name: {fr: transe de guérison, en: healing trance}
    rank: 2
    uses: {count: 1, per: scene}
    power:
      aims: self
      does: [{heal: "@level + @cha"}]
      says: {fr: "10 minutes, après un combat", en: "10 minutes, after a fight"}
  levitation:
    name: {fr: lévitation, en: levitation}
    rank: 3
    limited: true
    effects:
      - {on: fall, negates: true}
    power:
      aims: self
      says: {fr: "10 m par tour, à la verticale", en: "10 m a round, straight up or down"}
  force-d-ame-de-l-adepte:
    name: {fr: force d'âme, en: strength of soul}
    rank: 4
    uses: {count: 1, per: round}
    effects:
      - {on: [attack+magic+not-vs-interface, spell], parry: {with: magic}} # an interface's attack is a mental one
      - {immune: [effraye, panique, fuit-le-sorcier]}
    power:
      roll: {with: magic, against: magic}
      says:
        fr: "un succès annule le sort de la cible sur l'adepte"
        en: "a success frees the adept of the target's spell"
  perfection-mentale:
    name: {fr: perfection mentale, en: mental perfection}
    rank: 5
    effects:
      - {adds: {per: 2, int: 2}}
      - {on: [per, int], best: true}
