abilities:
  nulle-zone:
    name: {fr: nulle zone, en: null zone}
    rank: 1
    limited: true
    power:
      aims: area
      does:
        - {inflict: [{state: en-nulle-zone, for: 1}]}
      says:
        en: within 2 m a rank, no power works up to that rank
        fr: à 2 m par rang, aucun pouvoir ne marche jusqu'à ce rang
  resistance-du-suppresseur:
    name: {fr: résistance, en: resistance}
    rank: 2
    says: {en: "only against a power of this path's rank or less", fr: "seulement contre un pouvoir du rang de la voie ou moins"}
    effects:
      - {on: power+hostile, when: used, parry: {with: magic}}
  ouverture:
    name: {fr: ouverture, en: opening}
    rank: 3
    power:
      aims: allies
      does:
        - {lift: en-nulle-zone}
      says:
        en: at any point in the round; the zone now takes only an attack action
        fr: à tout moment du tour ; la zone ne prend plus qu'une action d'attaque
  zone-discriminante:
    name: {fr: zone discriminante, en: selective zone}
    rank: 4
    limited: true
    power:
      aims: area
      does:
        - {inflict: [{state: en-nulle-zone, for: 1}]}
      says:
        en: "leave out one kind: magic, or endogenous, exogenous or psychogenic powers"
        fr: "omettez une catégorie : magie, ou pouvoirs endogènes, exogènes ou psychogènes"
  immunite:
    name: {fr: immunité, en: immunity}
    rank: 5
    effects:
      - when: pouvoir
        seen: [power+magic+not-physique, power+feu, power+froid, power+electricite, power+son, mental, magique]
        negates: true
      # A taunt, a reading or a struggle is no such power, whoever makes it.
      - on: power+hostile+not-cha+not-per+not-for
        when: pouvoir
        seen: [spell, vs-mutant+not-physique, vs-magical+not-physique, vs-dark+not-physique, vs-burning-blood]
        evades: 1
      - immune: [sous-injonction, sous-suggestion, sous-domination, esprit-sonde, pouvoir-vole, pris-dans-la-glace,
          embrase-par-projectile, hypnotise, soumis-au-vampire, sous-un-ordre, suggestion-du-dragon, sous-injonction-divine,
          oublieux, juge, en-proie-au-vice, crise-de-folie, illusion-morbide, trouble-memoriel, memoire-effacee, hante-en-reve,
          reduit-au-silence, deshydrate, tourmente-par-les-esprits, marque-des-tenebres]
      - on: power+not-hostile
        against: true
        says:
          en: no magic or mutant power acts on this target directly, even to help
          fr: aucun pouvoir magique ou mutant n'agit directement sur elle, même pour l'aider
