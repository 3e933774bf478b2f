abilities:
  mecano: {name: {fr: Mécano, en: Mechanic}, rank: 1,
    effects: [{on: test, when: mecanique, seen: fit, stack: mecano, bonus: "2 * @rank"}]}
  systemes-modernes: {name: {fr: Systèmes modernes, en: Modern systems}, rank: 2,
    effects: [{on: test, when: technologie, stack: mecano, bonus: "2 * @rank"}]}
  degotter-du-matos: {name: {fr: Dégotter du matos, en: Scrounge}, rank: 3, effects: [{on: test, when: fournisseur, bonus: 5}]}
  materiel-lourd:
    name: {fr: Matériel lourd, en: Heavy equipment}
    rank: 3
    uses: {count: 1, per: adventure}
    power: {aims: self, does: [{inflict: [{state: en-quete-de-materiel, for: 3d6, unit: hours}]}]}
  systeme-d: {name: {fr: Système D, en: Jury-rig}, rank: 4, uses: {count: 1, per: adventure}}
  customisation:
    name: {fr: Customisation, en: Customisation}
    rank: 5
    uses: {count: 1, per: day}
    power:
      aims: ally
      does:
        - {unless: [dm, tests], inflict: [{state: arme-ajustee, for: 7, unit: days, rank: 2}]}
        - {when: dm, inflict: [{state: arme-renforcee, for: 7, unit: days, rank: 2}]}
        - {when: tests, inflict: [{state: objet-customise, for: 7, unit: days, rank: 2}]}
