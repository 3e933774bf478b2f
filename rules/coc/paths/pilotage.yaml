abilities:
  pilote-emerite: {name: {fr: Pilote émérite, en: Skilled driver}, rank: 1,
    gm: true,
    effects: [{on: [dex, initiative], when: [pilotage, accident], seen: [chase+driving, defi+driving], bonus: "2 * @rank"},
      {on: attack+driving, ignores: steering},
      {on: [chase+driving, defi+driving], says: {en: "only in a chosen kind of vehicle",
        fr: "seulement dans un type de véhicule choisi"}}]}
  manoeuvre-d-evitement: {name: {fr: Manœuvre d'évitement, en: Evasive manoeuvre}, rank: 2,
    effects: [{on: dex+not-chase+not-defi, when: accident, bonus: 5}, {on: chase+evading, bonus: 5},
      {on: attack, when: pilotage, def: 2}, {on: attack, allies: true, def: 2}, {on: chase+driving, def: 2},
      {on: defi+driving, sets: {pilot: "@rank"}}]} # p. 143, which also covers rank 4
  polyvalent: {name: {fr: Polyvalent, en: Versatile}, rank: 3}
  en-un-seul-morceau: {name: {fr: En un seul morceau, en: In one piece}, rank: 4,
    effects: [{on: chase+driving, is: cushions, sets: {wrecked-on: 1}}],
    says: {fr: "après un crash aérien, lancer atterrissage-force", en: "after an air crash, roll crash-landing"}}
  as-des-as: {name: {fr: As des as, en: Ace of aces}, rank: 5,
    effects: [{adds: {dex: 2}}, {on: driving, best: true}, {on: [test+not-driving, attack+not-driving], when: [pilotage, accident], best: true}]}
