abilities:
  chuchotements-dans-la-nuit:
    name: {fr: chuchotements dans la nuit, en: whispers in the night}
    rank: 1
    limited: true
    power:
      aims: self
      says: {en: "animals come, within 200 metres for each rank", fr: "les animaux viennent, de 200 mètres par rang"}
  maitre-du-troupeau:
    name: {fr: maître du troupeau, en: master of the herd}
    rank: 2
    limited: true
    power:
      roll: {with: cha, against: for-score}
      does:
        - {inflict: [soumis-au-vampire]}
      says:
        en: "ordinary animals, whose FOR modifiers total at most the magic attack"
        fr: "des animaux ordinaires, dont les Mod. de FOR totalisent au plus l'attaque magique"
  bete-monstrueuse:
    name: {fr: bête monstrueuse, en: monstrous beast}
    rank: 2
    page: 194-195
    costs: {sang: 1}
    power:
      does:
        - {inflict: [bete-monstrueuse]}
      says:
        en: "the animal is now a ghoul, and needs its blood (p. 191)"
        fr: "l'animal est désormais une goule, à nourrir de sang (p. 191)"
  mille-yeux:
    name: {fr: mille yeux, en: a thousand eyes}
    rank: 3
    page: 195
    limited: true
    power:
      aims: self
      says:
        en: "through mastered animals, within 200 metres for each rank"
        fr: "par les animaux soumis, à 200 mètres par rang"
  forme-de-la-bete:
    name: {fr: forme de la bête, en: shape of the beast}
    rank: 4
    page: 195
    limited: true
    power:
      aims: self
      does:
        - {unless: [fin], inflict: [en-sombre-loup], lift: en-chauve-souris}
        - {when: [fin], lift: en-sombre-loup}
  je-suis-la-bete:
    name: {fr: je suis la bête, en: I am the beast}
    rank: 5
    page: 195
    effects:
      - {on: per, best: true}
      - {init: 2, def: 2}
