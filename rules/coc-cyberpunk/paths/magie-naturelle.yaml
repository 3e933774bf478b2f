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
        en: "healing spells carry over the link, at half"
        fr: "les sorts de soins passent par le lien, pour moitié"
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
      aims: self
      spell: true
      says:
        en: "roll 3d6 for the object, with no DR; a moving vehicle takes an attack against its DEF"
        fr: "lancez 3d6 pour l'objet, sans RD ; un véhicule en marche demande une attaque contre sa DEF"
  forme-animale:
    name: {fr: Forme animale, en: Animal form}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: change-en-animal, for: 5 + @cha, unit: hours}]}]
