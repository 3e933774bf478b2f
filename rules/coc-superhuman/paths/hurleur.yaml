abilities:
  cri:
    name: {fr: cri, en: scream}
    rank: 1
    power:
      aims: area
      does:
        - {damage: 1d4, type: son}
        - {type: son, save: {stat: con, dc: 10}, inflict: [{state: etourdi, for: 1}]}
      says:
        en: everyone else within 10 m
        fr: tous les autres à 10 m
  ecoute:
    name: {fr: écoute, en: keen ear}
    rank: 2
    says: {fr: "suit une conversation derrière un mur, ou à 50 m par rang", en: "follows talk behind a wall, or at 50 m for each rank"}
    effects:
      - {on: per, when: ouie, bonus: 10}
  onde-sonore:
    name: {fr: onde sonore, en: sound wave}
    rank: 3
    limited: true
    power:
      roll: {with: ranged, against: def}
      does:
        - {damage: 1d6 + @per, type: son}
        - {type: son, save: {stat: con, dc: 10}, inflict: [{state: etourdi, for: 1}]}
      says:
        en: once for each creature in a cone of 20 m by 3
        fr: une fois par créature dans un cône de 20 m sur 3
  silence:
    name: {fr: silence, en: silence}
    rank: 4
    says:
      fr: "éteint les sons à 10 m, les atténue à 20 m ; murmure à quiconque est en vue"
      en: "mutes sounds within 10 m, halves them within 20 m; whispers to anyone in sight"
    effects:
      - {on: son, allies: true, halves: true}
  explosion-sonore:
    name: {fr: explosion sonore, en: sonic boom}
    rank: 5
    limited: true
    power:
      aims: area
      does:
        - {damage: 2d6 + @per, type: son}
        - {type: son, save: {stat: con, dc: 15}, inflict: [renverse]}
      says:
        en: everyone else within 10 m
        fr: tous les autres à 10 m
