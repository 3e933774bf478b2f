abilities:
  serrer-les-dents: # naming a contest makes one point last through it
    name: {en: grit}
    page: 85
    rank: 1
    costs: {pr: 1}
    power: {aims: self, does: [{inflict: [serre-les-dents]}]}
    effects:
      - {on: [wounded, wounded+chase, wounded+defi], when: used, ignores: wound}
      - {on: [wounded, wounded+chase, wounded+defi], when: used, after: hit, does: [{self: true, inflict: [serre-les-dents]}]}
      - {on: [wounded, wounded+chase, wounded+defi], when: used, after: miss, does: [{self: true, inflict: [serre-les-dents]}]}
  dents-serrees:
    {name: {fr: dents serrées, en: still gritting}, page: 85, rank: 1, effects: [{on: wounded, when: used, ignores: wound}]}
  poussee-d-adrenaline-pulp:
    name: {fr: poussée d'adrénaline pulp, en: pulp adrenaline rush, also: [adrénaline, adrenaline]}
    page: 87
    rank: 1
    costs: {luck: 1}
    effects:
      - on: not-inutile-de-resister
        when: used
        says: {en: "one more attack or move, at initiative + 10", fr: "une attaque ou un mouvement de plus, à l'initiative + 10"}
  juste-une-egratignure:
    {name: {fr: juste une égratignure, en: just a scratch}, page: 87, rank: 1, uses: {count: 1, per: scene}, costs: {luck: 1}}
  plus-de-munitions:
    name: {en: more ammunition}
    page: 87
    rank: 1
    uses: {count: 1, per: scene}
    costs: {luck: 1}
    effects:
      - {on: attack+firearm+not-inutile-de-resister, when: used, is: never-dry, says: {en: a natural 1 is still a fumble, fr: un 1 naturel reste un échec critique}}
  # The captors' +3 DEF is taken off the hero's attack, which leaves the same margin.
  inutile-de-resister:
    name: {fr: inutile de résister, en: resistance is futile, also: capture}
    page: 88-89
    rank: 1
    effects:
      - {on: attack, when: used, seen: inutile-de-resister, bonus: -3, is: luckless}
      - {on: attack, when: used, seen: inutile-de-resister, against: true, bonus: 3, is: subdues}
      - on: attack
        when: used
        seen: inutile-de-resister
        after: critical
        does: [{save: {stat: con, dc: 15}, inflict: [{state: paralyse, for: 1d6, unit: minutes}]}]
