abilities:
  debrouillardise: {name: {fr: Débrouillardise, en: Resourcefulness}, rank: 1,
    effects: [{on: test, when: [renseignement, negociation, hebergement, nourriture, langue-parlee], bonus: "@rank"}, {on: test, when: coutumes, bonus: 5}]}
  par-monts-et-par-vaux: {name: {fr: Par monts et par vaux, en: Over hill and dale}, rank: 2,
    effects: [{on: test, when: [terre-ou-mer, monture], bonus: 5}],
    says: {fr: "ni mal des transports, ni fatigue du trajet ou du décalage horaire", en: "no travel sickness, travel fatigue or jet lag"}}
  sens-du-danger: {name: {fr: Sens du danger, en: Danger sense}, rank: 3, gm: true,
    effects: [{on: surprise, bonus: 5}, {on: test+not-surprise, when: [reperer-un-danger, surprise], bonus: 5}],
    power: {aims: self, roll: {with: per, dc: 12}, says: {en: "on a success, say whether the place is safe", fr: "sur une réussite, dire si le lieu est sûr"}}}
  resistance: {name: {fr: Résistance, en: Resistance}, rank: 4,
    gm: true,
    effects: [{on: poison+test, bonus: 5}, {on: test+not-poison, when: [maladie, poison], bonus: 5}, {on: poison, halves: true},
      {on: poison, says: {en: "any penalty that you give the poison is halved too",
        fr: "tout malus que vous prêtez au poison est aussi réduit de moitié"}}]}
  adaptation-heroique: {name: {fr: Adaptation héroïque, en: Heroic adaptation}, rank: 5, effects: [{adds: {per: 2, con: 2}}]}
