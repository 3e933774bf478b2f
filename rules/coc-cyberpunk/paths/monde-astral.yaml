abilities:
  empathie-astrale:
    name: {fr: Empathie astrale, en: Astral empathy}
    rank: 1
    says: {fr: "une action limitée repère la magie à 30 m", en: "a limited action senses magic within 30 m"}
    effects:
      - {on: per, when: [invisible, illusion, astral], bonus: 5}
  perception-astrale-du-monde-astral:
    name: {fr: Perception astrale, en: Astral perception}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      aims: self
      spell: true
      does: [{inflict: [{state: en-perception-astrale, for: 5 + @cha}]}]
  double-vue: # what that spell gives, at no further cost
    name: {fr: Double vue, en: Second sight}
    rank: 2
    effects:
      - {on: per+en-perception-astrale, when: creature-cachee, seen: surprise, bonus: 5}
  analyse-astrale:
    name: {fr: Analyse astrale, en: Aura reading}
    rank: 3
    limited: true
    needs: [en-perception-astrale, en-forme-astrale]
    power:
      aims: self
      roll: {with: per, dc: 10}
      says:
        en: >-
          10: health, chrome; 15: alpha chrome, biotech, illness; 20: mood, true form; 25: level and scores.
          One try a day on each creature
        fr: >-
          10 : santé, chrome ; 15 : alpha, biotech, maladie ; 20 : humeur, vraie forme ; 25 : niveau et valeurs.
          Un essai par jour et par créature
  voile-d-aura: # any rank in the path may oppose an aura reading
    name: {fr: Voile d'aura, en: Aura veil}
    rank: 1
    page: 283
    power:
      spell: true
      roll: {with: magic, against: magic, is: aura}
      says: {en: "a success stops the target's aura reading", fr: "un succès empêche l'analyse astrale de la cible"}
  projection-astrale-du-monde-astral:
    name: {fr: Projection astrale, en: Astral projection}
    rank: 4
    page: 283
    limited: true
    costs: {mana: 4}
    power:
      aims: self
      spell: true
      does:
        - {if: (@rank < 5), inflict: [{state: en-forme-astrale, for: 1d6 + @cha}, {state: hors-du-corps, same: true}]}
        - {if: (@rank >= 5), inflict: [{state: en-forme-astrale, for: 1d6 + @cha}]}
      says: {en: "10 m a round, and no spell before rank 5", fr: "10 m par tour, et aucun sort avant le rang 5"}
  maitrise-astrale:
    name: {fr: Maîtrise astrale, en: Astral mastery}
    rank: 5
    page: 283
    says:
      fr: "dans l'astral, CHA x 10 m par tour, et sorts ou coups sur les seuls êtres astraux"
      en: "in the astral, CHA x 10 m a round, and spells or blows on astral beings only"
    effects:
      - {on: attack+unarmed, when: astral, seen: en-forme-astrale, damage: "@cha - @for", is: lethal}
