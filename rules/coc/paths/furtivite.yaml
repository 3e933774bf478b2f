abilities:
  discretion: {name: {fr: Discrétion, en: Sneaking}, rank: 1,
    effects: [{on: dex+not-ambush, when: discretion, bonus: "2 * @rank"}, {on: ambush, bonus: "2 * @rank"}]}
  sens-affutes: {name: {fr: Sens affûtés, en: Keen senses}, rank: 2,
    effects: [{on: surprise+per, bonus: "@rank"}, {on: per+not-surprise, when: [sens, vue, ouie, surprise], bonus: "@rank"}]}
  attaque-deloyale: {name: {fr: Attaque déloyale, en: Sneak attack}, rank: 3, page: 23,
    effects: [{on: attack, when: [dans-le-dos, cible-surprise], seen: vs-surpris, damage: 1d6, is: sneak},
      {on: attack, when: [dans-le-dos, cible-surprise], seen: vs-surpris, from: 5, damage: 1d6}]}
  embuscade: {name: {fr: Embuscade, en: Ambush}, rank: 4, page: 23,
    power: {aims: area, does: [{inflict: [{state: surpris, for: 1}]}]}}
  perception-heroique: {name: {fr: Perception héroïque, en: Heroic perception}, rank: 5, page: 23, effects: [{adds: {per: 2}}, {on: per, best: true}]}
