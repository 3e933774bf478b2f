abilities:
  chance-insolente: {name: {en: outrageous luck}, rank: 1, effects: [{luck: "@rank"}]}
  esquive-heroique:
    name: {fr: esquive héroïque, en: heroic dodge}
    rank: 2
    effects: [{on: attack+melee, when: [moins-arme, out-armed], seen: better-armed, def: 2, stack: esquive}]
  esquive-desarmee:
    name: {fr: esquive désarmée, en: unarmed dodge}
    rank: 2
    effects:
      - {on: attack+not-unarmed+not-magic, when: [desarme, weaponless], seen: vs-weaponless+not-natural, def: 5, stack: esquive}
  sens-du-sacrifice:
    name: {en: self-sacrifice}
    rank: 3
    uses: {count: 1, per: round}
    gm: true
    effects:
      - on: attack
        when: used
        against: true
        says: {en: "after a move of up to 10 m, power plongeon", fr: "après un déplacement de 10 m au plus, pouvoir plongeon"}
  plongeon: # how a self-sacrifice ends, if it began with a move
    name: {en: dive}
    rank: 3
    power: {aims: ally, does: [{inflict: [renverse]}, {self: true, inflict: [renverse]}]}
  d-un-cheveu:
    name: {fr: d'un cheveu, en: close shave}
    rank: 4
    uses: {count: 1, per: scene}
    effects: [{on: [attack, damage, blast, power, fantasy-spell], when: used, negates: true}]
  demi-mal:
    name: {en: glancing blow}
    rank: 4
    costs: {luck: 1}
    effects: [{on: not-inutile-de-resister, when: used, halves: true}]
  baroud-d-honneur: {name: {fr: baroud d'honneur, en: last stand}, rank: 5, uses: {count: 1, per: adventure}, costs: {luck: 1}}
