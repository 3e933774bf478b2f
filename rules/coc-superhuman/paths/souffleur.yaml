abilities:
  tornade:
    name: {fr: tornade, en: whirlwind}
    rank: 1
    limited: true
    power:
      aims: area
      does:
        - {save: {stat: for, dc: 10 + @rank}, inflict: [renverse, {state: immobilise, for: 1}]}
      says:
        en: up to 2 m across for each rank
        fr: jusqu'à 2 m de diamètre par rang
  vol-du-souffleur:
    name: {fr: vol, en: wind flight}
    rank: 2
    limited: true
    effects:
      - {on: chase+not-driving, when: [plein-air, used], from: 4, is: volant}
      - {on: chase+not-driving, when: [plein-air, used], from: 5, is: rapide}
    power:
      aims: self
      says:
        en: outdoors, 20 m; a move action from rank 4, and 30 m at rank 5
        fr: en plein air, 20 m ; une action de mouvement dès le rang 4, et 30 m au rang 5
  orage:
    name: {fr: orage, en: thunderstorm}
    rank: 3
    limited: true
    effects:
      - {on: electricite, dr: 5}
    power:
      aims: self
      does:
        - {inflict: [{state: maitre-de-l-orage, for: 10}]}
      says:
        en: after 3 rounds of limited actions; then power eclair-d-orage, within 50 m
        fr: après 3 tours d'actions limitées ; ensuite power eclair-d-orage, à 50 m au plus
  eclair-d-orage:
    name: {fr: éclair d'orage, en: storm bolt}
    rank: 3
    needs: [maitre-de-l-orage]
    uses: {count: 1 + 2 * (@rank >= 5), per: round}
    power:
      roll: {with: ranged, against: def}
      does:
        - {damage: 2d6 + @int, type: electricite}
  mur-de-vent:
    name: {fr: mur de vent, en: wind wall}
    rank: 4
    limited: true
    power:
      aims: allies
      does:
        - {inflict: [{state: derriere-le-mur-de-vent, for: 5 + @int}]}
      says:
        en: "name all who are inside: a radius from 3 m to the INT score, and 6 m high"
        fr: "nommez tous ceux qu'il entoure : un rayon de 3 m à la valeur d'INT, et 6 m de haut"
  traversee-du-mur-de-vent:
    name: {fr: traversée du mur de vent, en: crossing the wind wall}
    rank: 4
    power:
      does:
        - {damage: 2d6, type: physique}
        - {save: {stat: for, dc: 20}, inflict: [{state: refoule, for: 1}]}
      says:
        en: for whoever tries to cross; it takes no action of the mutant's
        fr: pour qui tente de traverser ; le mutant n'y dépense aucune action
  tempete:
    name: {fr: tempête, en: tempest}
    rank: 5
    effects:
      - {on: electricite, dr: 5}
      - on: power+electricite+maitre-de-l-orage
        says:
          en: one bolt for each target; a radius of 100 m, and 100 more for each added round, up to 1 km
          fr: un éclair par cible ; un rayon de 100 m, et 100 de plus par tour ajouté, jusqu'à 1 km
