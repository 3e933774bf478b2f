abilities:
  lumiere:
    name: {fr: lumière, en: light}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: lumiere, for: 10, unit: minutes}]}]
      says:
        fr: éclaire à 20 m, et dissipe les ténèbres d'un lanceur de moindre niveau
        en: lights 20 m, and ends the darkness of a lower-level caster
  savoir-magique:
    name: {fr: savoir magique, en: magical lore}
    rank: 1
    effects:
      - {on: int, when: magie, bonus: 2 * @rank}
  detection-de-la-magie:
    name: {fr: détection de la magie, en: detect magic}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: self
      says:
        fr: la pièce, ou 15 m ; étudier un objet demande 2 heures et 100 $
        en: the room, or 15 m; studying an item takes 2 hours and $100
  invisibilite:
    name: {fr: invisibilité, en: invisibility}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: sous-invisibilite, for: 1d6 + @int, unit: minutes}]}]
  vol:
    name: {fr: vol, en: flight}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: vol-magique, for: 1d6 + @int, unit: minutes}]}]
      says: {fr: à la vitesse de la marche, en: at walking speed}
  intelligence-heroique-universelle:
    name: {fr: intelligence héroïque, en: heroic intelligence}
    rank: 5
    effects:
      - {adds: {int: 2}}
      - {on: int, best: true}
