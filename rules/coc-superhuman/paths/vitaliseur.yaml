abilities:
  regeneration:
    name: {fr: régénération, en: regeneration}
    rank: 1
    limited: true
    power:
      aims: ally
      does:
        - {if: "(@target_pr > 0)", lose: {pr: 1}, inflict: [en-regeneration]}
  reparation:
    name: {fr: réparation, en: mending}
    rank: 2
    limited: true
    power:
      aims: ally
      does:
        - {cures: true, inflict: [{state: repare, for: 10}]}
  epuration:
    name: {fr: épuration, en: cleansing}
    rank: 3
    power:
      aims: ally
      does:
        - {lift: [envenime, mordu, ichor-noir, mort-lente]}
      says:
        en: any other poison or disease ends too
        fr: tout autre poison ou maladie cesse aussi
  eveil:
    name: {fr: éveil, en: awakening}
    rank: 4
    power:
      aims: ally
      does:
        - {only: [not-wounded], cures: true}
        - lift: [sonne, sous-injonction, sous-suggestion, sous-domination, hypnotise, soumis-au-vampire, sous-un-ordre,
            vieil-ami, suggestion-du-dragon, sous-injonction-divine, attire-ou-repousse]
      says:
        en: a move action (knockout) or a limited one (sleep, charm, possession); wake the wounded with game set
        fr: un mouvement (K.-O.) ou une action limitée (sommeil, charme, possession) ; réveillez un blessé par game set
  resurrection:
    name: {fr: résurrection, en: resurrection}
    rank: 5
    limited: true
    power:
      aims: ally
      does:
        - {revives: true}
      says:
        en: take 1 CON off the sheet; for oneself, it takes 1 luck point and 1d6 days
        fr: retirez 1 CON de la fiche ; pour soi, il faut 1 point de chance et 1d6 jours
  repousse-d-un-membre:
    name: {fr: repousse d'un membre, en: regrown limb}
    rank: 5
    limited: true
    costs: {luck: 1}
    power:
      aims: ally
      does:
        - {inflict: [{state: membre-en-repousse, for: 1d6, unit: hours}]}
