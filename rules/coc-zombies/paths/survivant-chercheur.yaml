abilities:
  specialiste-des-zombies:
    rank: 1
    name: {fr: spécialiste des zombies, en: zombie specialist}
    effects:
      - {on: test, when: [savoir-zombie, zombie-lore], bonus: 2 * @rank}
      - {on: test, when: [hopital, hospital], seen: medical, bonus: 5}
  les-gestes-qui-sauvent:
    rank: 2
    name: {fr: les gestes qui sauvent, en: life-saving care}
    effects: [{on: contagion, when: used, is: treated}, {on: contagion, allies: true, is: treated}]
  comprends-tes-ennemis:
    rank: 3
    name: {fr: comprends tes ennemis, en: know your enemies}
    effects: [{on: attack+vs-zombie, bonus: 2}, {on: test+not-attack, when: zombies, seen: vs-zombie, bonus: 2}]
  traitement-experimental:
    rank: 4
    name: {fr: traitement expérimental, en: experimental treatment}
    uses: {count: 1, per: adventure}
    power: {aims: self, does: [{gain: {doses: "max(1d6 + @int - @doses, 0)"}}]}
  doses-d-hopital:
    rank: 4
    name: {fr: doses d'hôpital, en: hospital doses}
    power:
      aims: self
      does: [{gain: {doses: 1d4}}]
      says: {en: in place of what a search of a hospital finds, fr: à la place de ce que rapporte la fouille d'un hôpital}
  traitement-cameleon:
    rank: 4
    name: {fr: traitement caméléon, en: chameleon treatment}
    costs: {doses: 1}
    power: {aims: ally, does: [{inflict: [{state: cameleon, for: 1d6 * 10, unit: minutes}]}]}
  les-idees-claires: {rank: 5, name: {fr: les idées claires, en: clear head}, effects: [{adds: {int: 2}, luck: "@int"}]}
