abilities:
  prestidigitation:
    name: {fr: prestidigitation, en: cantrips}
    rank: 1
    power:
      aims: self
      says: {en: "a small trick, within 10 metres", fr: "un petit tour de magie, à 10 mètres au plus"}
  magicien:
    name: {fr: magicien, en: magician}
    rank: 2
    page: 173
    borrows: {rank: 2, kinds: [magie-fantastique]}
  fusion-vegetale:
    name: {fr: fusion végétale, en: tree stride}
    rank: 3
    page: 173
    power:
      aims: self
      says: {en: "from tree to tree, 40 metres for each move", fr: "d'arbre en arbre, 40 mètres par mouvement"}
  masque-de-chair:
    name: {fr: masque de chair, en: mask of flesh}
    rank: 4
    page: 173
    limited: true
  seve-vitale:
    name: {fr: sève vitale, en: vital sap}
    rank: 5
    page: 173
    limited: true
    uses: {count: 1, per: day}
    power:
      aims: self
      does:
        - {heal: "@hp_max - @hp"}
        - {when: [blessure], cures: true}
      says:
        en: "a round at the tree for each HP; 10 more minutes for a serious wound (--use blessure)"
        fr: "un tour contre l'arbre par PV ; 10 minutes de plus pour une blessure grave (--use blessure)"
