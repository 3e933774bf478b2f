abilities:
  lien-mental:
    name: {fr: Lien mental, en: Mind link}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      aims: ally
      spell: true
      does: [{inflict: [{state: lie-au-chaman, for: 1, unit: hours}]}]
      says:
        en: "--use par-le-lien heals from afar, for half"
        fr: "--use par-le-lien soigne de loin, pour moitié"
  extinction:
    name: {fr: Extinction, en: Extinction}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      does: # someone with no profile, whose magic is mere INT, has no magic attack
        - if: "(@target_pecule > 0 or @target_magic > @target_int)"
          damage: 2d6 + @cha
          type: magique
          save: {stat: magic, against: magic, half: true}
        - if: "(@target_pecule = 0 and @target_magic <= @target_int)"
          damage: 2d6 + @cha
          type: magique
          save: {stat: cha, against: magic, half: true}
  puissance-de-la-nature:
    name: {fr: Puissance de la nature, en: Nature's might}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      aims: ally
      spell: true
      does: [{inflict: [{state: fort-de-la-nature, for: 5 + @cha, unit: minutes}]}]
  distorsion-des-structures:
    name: {fr: Distorsion des structures, en: Warp structures}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      aims: area # so that an object with no sheet needs no target
      most: 1
      spell: true
      does:
        - {if: "(@targets = 0)", damage: 3d6, type: magique}
        - {if: "@targets", lose: {hp: 3d6}} # a loss passes any DR
      says:
        en: "no DR counts; a moving vehicle must first be hit, with attack --stat magic"
        fr: "aucune RD ne compte ; un véhicule en marche doit d'abord être touché, par attack --stat magic"
  forme-animale:
    name: {fr: Forme animale, en: Animal form}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: change-en-animal, for: 5 + @cha, unit: hours}]}]
