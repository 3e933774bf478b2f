abilities:
  poings-de-pierre:
    name: {fr: poings de pierre, en: stone fists}
    rank: 1
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: aux-poings-de-pierre, for: 5 + @con}]}
  corps-de-pierre:
    name: {fr: corps de pierre, en: stone body}
    rank: 2
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: au-corps-de-pierre, for: 5 + @con}]}
  effondrement:
    name: {fr: effondrement, en: collapse}
    rank: 3
    effects:
      - on: smash+unarmed+masonry
        sets: {dice-times: 2, bonus-times: 2}
        is: lethal
        says: {en: "a breach is 3 m across; choc too deals double", fr: "une brèche fait 3 m ; choc inflige aussi le double"}
  choc:
    name: {fr: choc, en: ground shock}
    rank: 4
    limited: true
    power:
      aims: area
      does:
        - {damage: 1d6, type: physique}
        - {save: {stat: dex, dc: 15}, inflict: [renverse]}
      says:
        en: all on the ground within 10 m, or along a strip of 20 m by 3
        fr: tout ce qui touche le sol à 10 m, ou sur une bande de 20 m sur 3
  voyage-dans-la-pierre:
    name: {fr: voyage dans la pierre, en: stone walk}
    rank: 5
    page: 211-212
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: dans-la-pierre, for: 5 + @con}]}
      says:
        en: 10 m a move; a built floor must be broken first
        fr: 10 m par mouvement ; un sol bâti doit d'abord être brisé
