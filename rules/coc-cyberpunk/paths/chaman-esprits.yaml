# The totem that the player chooses at ranks 2 and 4 is an entry of kind choix, in abilities.
abilities:
  gris-gris-et-talismans:
    name: {fr: Gris-gris et talismans, en: Charms and talismans}
    rank: 1
    effects:
      - {def: "@rank", init: "@rank"}
  totem:
    name: {fr: Totem, en: Totem}
    rank: 2
    effects:
      - {adds: {magic: "(@eveille > 0 or @pecule = 0)"}} # a cyberpunk profile's magic is its mental attack, but for spells
      - {on: magic+spell, bonus: "(@eveille = 0 and @pecule > 0)"}
  karma:
    name: {fr: Karma, en: Karma}
    rank: 3
    effects:
      - {when: used, bonus: "@rank", stack: karma}
      - {when: karma-dm, damage: "@rank"}
      - when: used
        says:
          en: readied by a limited action last round; not for technology
          fr: préparé en action limitée au tour précédent ; hors technologie
  karma-immediat:
    name: {fr: Karma immédiat, en: Instant karma}
    rank: 3
    costs: {mana: 1}
    effects:
      - {when: used, bonus: "@rank", stack: karma}
    power:
      aims: self
      says:
        en: "this pays for one --use karma-dm, named in advance"
        fr: "ceci paye un --use karma-dm, annoncé d'avance"
  karma-tardif:
    name: {fr: Karma tardif, en: Late karma}
    rank: 3
    costs: {mana: 2}
    effects:
      - {when: used, bonus: "@rank", stack: karma}
    power:
      aims: self
      says:
        en: "this pays for one --use karma-dm, after the dice"
        fr: "ceci paye un --use karma-dm, une fois les dés vus"
  totem-superieur:
    name: {fr: Totem supérieur, en: Greater totem}
    rank: 4
  incarnation-du-totem:
    name: {fr: Incarnation du totem, en: Totem incarnate}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: totem-incarne, for: 1d6 + @cha, unit: minutes}]}]
