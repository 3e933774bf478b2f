abilities:
  chien-loup:
    name: {fr: chien-loup, en: wolfdog}
    rank: 1
    effects:
      # It gives back what the wolf's form takes.
      - {on: cha, when: loup, seen: loup, bonus: 3 + @cha}
  course:
    name: {fr: course, en: long run}
    rank: 2
    needs: [loup, hybride, transforme]
    power:
      aims: self
      says:
        en: "CON score hours, at DEX score + 5 km an hour, or + 10 as a wolf"
        fr: "autant d'heures que la CON, à DEX + 5 km par heure, ou DEX + 10 en loup"
  langage-universel:
    name: {fr: langage universel, en: universal language}
    rank: 3
    needs: [loup, hybride, transforme]
    says: {fr: "échange des idées simples par gestes avec toute créature", en: "trades simple ideas by gesture with any creature"}
    effects:
      - {on: cha, best: true}
  hurlement-choral:
    name: {fr: hurlement choral, en: howling chorus}
    rank: 4
    limited: true
    needs: [loup, hybride, transforme]
    uses: {count: 1, per: day}
    power:
      aims: allies
      does:
        - {gain: {rage: 1}}
      says:
        en: "for all who howl within 30 metres: name its leader too"
        fr: "pour tous ceux qui hurlent à 30 mètres : nommer aussi le meneur"
  pont-de-lune:
    name: {fr: pont de lune, en: moon bridge}
    rank: 5
    limited: true
    needs: [loup, hybride, transforme]
    power:
      aims: self
      says:
        en: "under the moon, with five others, to a place in sight within 2 kilometres"
        fr: "sous la lune, avec cinq compagnons, vers un lieu en vue à 2 kilomètres"
