abilities:
  prendre-sur-soi:
    name: {fr: prendre sur soi, en: bearing the burden}
    rank: 1
    uses: {count: 1, per: round}
    power:
      aims: self
      says:
        fr: l'ange perd les PV à la place d'un allié à 30 m
        en: the angel loses the HP in place of an ally within 30 m
  pain-beni:
    name: {fr: pain béni, en: blessed bread}
    rank: 2
    limited: true
    power:
      aims: allies
      does: [{heal: 1d6 + @cha + @level}]
      says:
        fr: cinq fois plus de vivres ; ils soignent une fois par repas
        en: five times the food; it heals once a meal
  sacrifice:
    name: {fr: sacrifice, en: sacrifice}
    rank: 3
    limited: true
    power:
      aims: allies
      does:
        - {unless: [deux, trois, quatre, cinq], self: true, lose: {hp: 1d6}}
        - {when: [deux], self: true, lose: {hp: 2d6}}
        - {when: [trois], self: true, lose: {hp: 3d6}}
        - {when: [quatre], self: true, lose: {hp: 4d6}}
        - {when: [cinq], self: true, lose: {hp: 5d6}}
        - {heal: "@dealt"}
      says: {fr: "pour les alliés à 10 m, jamais pour l'ange", en: "for allies within 10 m, and never the angel"}
  guerison-miraculeuse:
    name: {fr: guérison miraculeuse, en: miraculous healing}
    rank: 4
    limited: true
    uses: {count: 1, per: day}
    power:
      aims: self
      does: [{heal: "@hp_max", cures: true, lift: [envenime, mordu, ichor-noir, mort-lente]}]
      says:
        fr: demande une minute par PV, et purge tout poison ou maladie
        en: it takes a minute for each HP, and ends any poison or disease
  resurrection:
    name: {fr: résurrection, en: resurrection}
    rank: 5
    effects:
      - after: falls
        says:
          fr: mort, revient en trois jours avec 1 de CON en moins, ou 2 sans corps
          en: if dead, back in three days with 1 CON less, or 2 with no body
