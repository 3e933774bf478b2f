abilities:
  l-homme-providentiel:
    {rank: 1, name: {fr: l'homme providentiel, en: saviour}, gm: true, effects: [{on: cha, when: [rallier, win-over], bonus: 5}]}
  chance-du-leader:
    rank: 1
    name: {en: leader's luck}
    costs: {luck: 1}
    power: {aims: ally, says: {en: amend the ally's test with --bonus 10, fr: corrigez le test de l'allié avec --bonus 10}}
  chef-de-guerre:
    rank: 2
    name: {fr: chef de guerre, en: warlord}
    gm: true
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
  gestionnaire-avise: {rank: 5, name: {fr: gestionnaire avisé, en: wise steward}, gm: true, effects: [{adds: {cha: 2}}]}
