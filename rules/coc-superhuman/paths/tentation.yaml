abilities:
  beau-comme-un-dieu:
    name: {fr: beau comme un dieu, en: godlike beauty}
    rank: 1
    effects:
      - {adds: {cha: "@rank"}}
      - {on: seduction, bonus: 5}
      - {on: test+not-seduction, when: seduction, bonus: 5}
      - {on: cha, from: 3, best: true}
  exacerber-les-vices:
    name: {fr: exacerber les vices, en: stirring up vice}
    rank: 2
    limited: true
    effects:
      - {on: power+magic, when: faiblesse-sentie, bonus: 10}
      - {on: power+magic, when: vice-deplace, bonus: -5}
    power:
      roll: {with: magic, dc: "@target_nc + @target_cha_score", is: mental}
      does: [{inflict: [en-proie-au-vice]}]
      says: {fr: "hors combat, à 20 m", en: "out of combat, to 20 m"}
  plus-c-est-gros:
    name: {fr: plus c'est gros, en: the bigger the lie}
    rank: 3
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does: [{inflict: [dupe]}]
      says:
        fr: une énormité permet INT 10 ou 15 toutes les cinq minutes
        en: a tall tale allows INT 10 or 15 every five minutes
  changement-de-sexe:
    name: {fr: changement de sexe, en: change of sex}
    rank: 4
    limited: true
    power:
      aims: self
      says: {fr: "un second corps véritable, et non un déguisement", en: "a second true body, which is no disguise"}
  tout-a-un-prix:
    name: {fr: tout a un prix, en: everything has a price}
    rank: 5
    uses: {count: 1, per: day}
    power:
      aims: self
      says:
        fr: "1 kg devient de l'or à jamais ; le faux or d'une heure est sans limite"
        en: "1 kg turns to gold for good; an hour's false gold takes no use"
