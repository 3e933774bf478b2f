abilities:
  lumiere-pratique:
    name: {fr: Lumière, en: Light}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: lumiere-allumee, for: 10, unit: minutes}]}]
      says:
        en: "it lights 20 m, and ends the darkness of a caster of lower level"
        fr: "éclaire à 20 m, et dissipe les ténèbres d'un lanceur de niveau moindre"
  levitation-pratique:
    name: {fr: Lévitation, en: Levitation}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: sort-de-levitation, for: "5 + if(@chamanisme, @cha, @int)"}]}]
      says: {en: "10 m up or down for a move action", fr: "10 m de montée ou de descente par action de mouvement"}
  clairvoyance-pratique:
    name: {fr: Clairvoyance, en: Clairvoyance}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      aims: area
      spell: true
      does: [{save: {stat: per, dc: 12 + @cha}, inflict: [epie-a-son-insu]}]
      says:
        en: "whoever passes feels watched; it takes a limited action each round"
        fr: "qui réussit se sent observé ; prend une action limitée par tour"
  telekinesie:
    name: {fr: Télékinésie, en: Telekinesis}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: sort-de-telekinesie, for: 5 + @cha}]}]
      says:
        en: "10 kg a point of CHA, within 20 m; dropped on the surprised, 1d6 for each 50 kg"
        fr: "10 kg par point de CHA, à 20 m ; lâché sur une cible surprise, 1d6 par 50 kg"
  teleportation:
    name: {fr: Téléportation, en: Teleportation}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      aims: self
      spell: true
      says:
        en: "10 m a point of INT (of CHA for a shaman), to a place in sight or well known"
        fr: "10 m par point d'INT (de CHA pour un chaman), vers un lieu en vue ou bien connu"
