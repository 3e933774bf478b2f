abilities:
  defis-du-limier: {name: {fr: Défis du limier, en: Sleuth's défis}, rank: 1,
    effects: [{on: defi, when: [poursuite-a-pied, filature, interrogatoire, debriefing],
      seen: [pursuit+not-driving, interrogation+not-torture], risk: 1}]}
  # This path's rank, or furtivité's a second time for someone who has the ability from there.
  sens-affutes-du-limier: {name: {fr: Sens affûtés du limier, en: Sleuth's keen senses}, rank: 1,
    effects: [{on: surprise+per, bonus: "@rank + min(1, @furtivite / 2) * (@furtivite - @rank)"},
      {on: per+not-surprise, when: [sens, vue, ouie, surprise, sens-affutes], bonus: "@rank + min(1, @furtivite / 2) * (@furtivite - @rank)"}]}
  flairer-une-piste: {name: {fr: Flairer une piste, en: Pick up the scent}, rank: 2, uses: {count: 1, per: adventure},
    effects: [{on: defi+interrogation, when: used, bonus: 5}],
    says: {fr: "hors défi, livrer un indice caché, un aveu ou la bonne piste",
      en: "outside a défi, hand over a hidden clue, a confession or the right lead"}}
  examen-du-limier: {name: {fr: Examen psychologique du limier, en: Sleuth's assessment}, rank: 3,
    effects: [{on: per, when: examen-psychologique, bonus: "5 * (@psychologie / 4)"}],
    power: {roll: {with: per, is: [emotions, examen-psychologique], against: cha},
      says: {en: "tell the target's mood, after 1d6 minutes of talk", fr: "révéler l'humeur de la cible, après 1d6 minutes d'échange"}}}
  lever-un-lievre: {name: {fr: Lever un lièvre, en: Flush out}, rank: 4, page: 124, costs: {luck: 1}}
  perspicacite-surhumaine: {name: {fr: Perspicacité surhumaine, en: Superhuman insight}, rank: 5, page: 124,
    effects: [{adds: {per: 2}}, {on: per, when: examen-psychologique,
      best: true},
      {on: defi+infiltration, is: unruffled}]}
