abilities:
  defis-du-nettoyeur: {name: {fr: Défis du nettoyeur, en: Cleaner's défis}, rank: 1,
    effects: [{on: defi, when: [poursuite-en-vehicule, intrusion, interrogatoire, torture], seen: [pursuit+driving, torture], risk: 1}]}
  sobre: {name: {fr: Sobre, en: Unassuming}, rank: 1, effects: [{on: test, when: [anonymat, intimidation], bonus: 5}]}
  increvable: {name: {fr: Increvable, en: Second wind}, rank: 2, limited: true,
    effects: [{on: attack, when: used, seen: souffle-repris, def: 2}],
    power: {aims: self, does: [{heal: "@rank + @con", inflict: [{state: souffle-repris, until: round-end}]}]}}
  travail-d-equipe: {name: {fr: Travail d'équipe, en: Teamwork}, rank: 3,
    costs: {luck: 1},
    effects: [{on: test+not-defi+not-chase, when: used, bonus: 10}, {on: test+not-defi+not-chase, allies: true, bonus: 10}],
    says: {fr: "seulement dans un test en coopération auquel il prend part", en: "only in a cooperative test that they take part in"}}
  faits-alternatifs: {name: {fr: Faits alternatifs, en: Alternative facts}, rank: 4, costs: {luck: 1}}
  calme-olympien: {name: {fr: Calme olympien, en: Olympian calm}, rank: 5,
    effects: [{immune: [etourdi, sonne, distrait, effraye]},
      {on: defi+interrogation, is: unruffled}]}
