abilities:
  l-homme-providentiel:
    {rank: 1, name: {fr: l'homme providentiel, en: saviour}, effects: [{on: cha, when: [rallier, win-over], bonus: 5}]}
  chance-du-leader:
    rank: 1
    name: {en: leader's luck}
    costs: {luck: 1}
    power: {aims: ally, says: {en: amend the ally's test with --bonus 10, fr: corrigez le test de l'allié avec --bonus 10}}
  chef-de-guerre:
    rank: 2
    name: {fr: chef de guerre, en: warlord}
    says: {fr: "le +1 des alliés demande un mouvement et porte à 5 m", en: "the allies' +1 takes a move action and reaches 5 m"}
    effects:
      - {on: attack, when: [allie-au-contact, beside-ally], def: 2}
      - {on: attack, allies: true, bonus: 1}
      - {on: attack, allies: true, def: 1}
  quadriller-le-secteur:
    rank: 3
    name: {fr: quadriller le secteur, en: comb the area}
    effects:
      - {on: scavenge, bonus: 5}
      - {on: scavenge, allies: true, bonus: 5, says: {en: "after a find, the leader rolls windfall", fr: "après une trouvaille, le leader lance windfall"}}
  a-mon-commandement: {rank: 4, name: {fr: à mon commandement, en: on my command}, uses: {count: 1, per: round}}
  gestionnaire-avise: {rank: 5, name: {fr: gestionnaire avisé, en: wise steward}, effects: [{adds: {cha: 2}}],
    says: {fr: "lancer windfall quand un allié à 20 m dépense une ressource : gardée sur 1-2",
      en: "roll windfall when an ally within 20 m spends a resource: kept on 1-2"}}
