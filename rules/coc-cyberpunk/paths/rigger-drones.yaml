# A drone's figures count rank 5 of this path, and ranks 2 and 4 of rigger-techos.
abilities:
  drone-espion:
    name: {fr: drone espion, en: spy drone}
    rank: 1
    power:
      aims: self
      does:
        - summon:
            like: drone-espion
            for: 12
            unit: hours
            figures:
              def: 15 + @rank + (@rank >= 5) * max(0, @int) + 2 * (@rigger_techos >= 4)
              dr: 2 * (@rigger_techos >= 4)
              init: "@init"
        - {unless: [au-loin], inflict: [{state: drone-a-proximite, for: 12, unit: hours}]}
      says: {fr: "rayon d'action de 500 m par rang", en: "a range of 500 m for each rank"}
  observer-par-le-drone:
    name: {fr: observer par le drone, en: watch through the drone}
    rank: 1
    limited: true
    effects:
      - {on: per, when: used, bonus: "2 * @rank + max(0, @int - @per)"}
  reparer-un-drone:
    name: {fr: réparer un drone, en: mend a drone}
    rank: 1
    power:
      aims: ally
      does: [{only: [non-living], heal: 1d6 + @int + @rigger_techos}]
      says: {fr: "c'est une heure de travail", en: "this is an hour's work"}
  # A drone that its rigger steers, for a move, shoots with --use drone-pilote.
  drone-arme:
    name: {fr: drone armé, en: armed drone}
    rank: 2
    effects:
      - {on: attack, when: drone-pilote, allies: true, bonus: "(@rank < 5) * (if(@eveille, @int, @magic) - @rank)"}
    power:
      aims: self
      does:
        - summon:
            like: drone-arme
            for: 12
            unit: hours
            figures:
              hp_max: 10 + @level
              def: 14 + (@rank >= 5) * max(0, @int) + 2 * (@rigger_techos >= 4)
              dr: 2 * (@rigger_techos >= 4)
              attack: if(@rank >= 5, if(@eveille, @int, @magic), @rank)
              damage: "@rigger_techos * (@rigger_techos >= 2)"
              init: "@init"
  drone-missile:
    name: {fr: drone missile, en: missile drone}
    rank: 3
    limited: true
    uses: {count: 1, per: scene}
    power:
      roll: {with: magic, against: def, bonus: "5 + @eveille * (@int - @magic)"}
      does: [{damage: 4d6 + @rigger_techos * (@rigger_techos >= 2)}]
      says:
        fr: "à 500 m ; souffle-du-missile touche les autres, à 3 m"
        en: "within 500 m; souffle-du-missile strikes the others within 3 m"
  souffle-du-missile:
    name: {fr: souffle du missile, en: missile blast}
    rank: 3
    uses: {count: 1, per: scene}
    power:
      aims: area
      does: [{damage: 1d6}]
  drone-volant:
    name: {fr: drone volant, en: flying drone}
    rank: 4
    power:
      aims: self
      does:
        - summon:
            like: drone-volant
            for: 4
            unit: hours
            figures:
              hp_max: 10 + @level
              def: 16 + (@rank >= 5) * max(0, @int) + 2 * (@rigger_techos >= 4)
              dr: 2 * (@rigger_techos >= 4)
              attack: if(@rank >= 5, if(@eveille, @int, @magic), @rank)
              damage: "@rigger_techos * (@rigger_techos >= 2)"
              init: "@init"
  controle-avance:
    name: {fr: contrôle avancé, en: advanced control}
    rank: 5
    power:
      aims: self
      says:
        fr: "rien à ajouter : l'attaque et la DEF de chaque drone lancé en tiennent compte"
        en: "nothing to add: each drone is launched with it in its attack and its DEF"
