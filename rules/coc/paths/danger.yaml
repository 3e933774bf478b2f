abilities:
  meme-pas-peur: {name: {fr: Même pas peur, en: Fearless}, rank: 1,
    effects: [{on: courage, bonus: "@rank"}, {on: test+not-courage, when: [danger-mortel, peur], bonus: "@rank"}]}
  acrobate: {name: {fr: Acrobate, en: Acrobat}, rank: 2,
    effects: [{on: jump+dex, bonus: 5}, {on: dex+not-jump, when: [escalade, saut, equilibre], bonus: 5}, {on: fall, dr: "@rank"}],
    says: {fr: "aucun malus d'attaque en équilibre instable", en: "no attack penalty on unsteady footing"}}
  ignorer-la-douleur: {name: {fr: Ignorer la douleur, en: Ignore the pain}, rank: 3,
    uses: {count: 1, per: scene},
    effects: [{on: [attack, damage, blast, power], when: used, defers: true}]}
  seul-contre-tous: {name: {fr: Seul contre tous, en: One against all}, rank: 4,
    effects: [{on: [melee, ranged, magic], when: plusieurs-adversaires, bonus: 2}, {on: attack, when: plusieurs-adversaires, def: 2}]}
  au-pied-du-mur: {name: {fr: Au pied du mur, en: Back to the wall}, rank: 5,
    effects: [{on: [wounded+melee, wounded+ranged, wounded+magic, wounded+for], ignores: wound},
      {after: falls, does: [{inflict: [{state: dernier-souffle, for: 1}]}]}]}
