abilities: # its DR comes to 3, 6, then 10
  fauchage: {name: {fr: Fauchage, en: Mow down}, rank: 1,
    effects: [{on: for, best: true}, {dr: 3}, {is: large},
      {on: attack+vs-smaller, natural: 15, after: hit, does: [{save: {stat: [for, dex], dc: "10 + @for"}, inflict: [renverse]}]}]}
  balayage:
    name: {fr: Balayage, en: Sweep}
    rank: 2
    effects:
      - {dr: 3}
      - {on: attack+melee+vs-smaller+--then, extra: 1, is: same-roll}
      - on: attack+melee+vs-smaller+not---then+not-extra
        says: {en: "if a second foe stands in front, name it with --then", fr: "si un second ennemi est de face, nommez-le avec --puis"}
  projection: {name: {fr: Projection, en: Hurl}, rank: 3,
    effects: [{dr: 4}, {on: attack+vs-smaller, natural: 15, dice: 3d6, after: hit, does: [{save: {stat: con, dc: 15}, inflict: [sonne]}],
      says: {en: "the victim is thrown 1d6 + 1 metres", fr: "la victime est projetée à 1d6 + 1 mètres"}}]}
