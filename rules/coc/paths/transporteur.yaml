abilities:
  defis-du-transporteur: {name: {fr: Défis du transporteur, en: Transporter's défis}, rank: 1,
    effects: [{on: defi, when: [poursuite-en-vehicule, poursuite-a-pied, filature], seen: pursuit, risk: 1}]}
  expertise-du-transporteur: {name: {fr: Expertise du transporteur, en: Transporter's expertise}, rank: 1,
    effects: [{on: dex, when: vehicule-personnel, seen: own-vehicle, bonus: 1},
      {on: chase+driving, when: vehicule-personnel, seen: own-vehicle, def: 1}],
    says: {fr: "un véhicule personnel ; la voie du pilotage vaut pour tout type d'engin",
      en: "a vehicle of their own; the piloting path covers every kind of craft"}}
  sang-froid: {name: {fr: Sang froid, en: Cool head}, rank: 2,
    effects: [{on: driving, immune: [distrait, etourdi, sonne, affaibli]}, {on: driving+wounded, ignores: wound},
      {on: defi+driving+wounded, risk: 1}, {on: defi+driving, sets: {recovers: 20}}]}
  robustesse: {name: {fr: Robustesse, en: Ruggedness}, rank: 3,
    effects: [{on: chase+driving, sets: {hull-times: 2}}, {adds: {vehicle_hp: "@hull"}}]}
  customisation-du-transporteur:
    name: {fr: Customisation du transporteur, en: Transporter's customisation}
    rank: 4
    uses: {count: 1, per: day}
    power:
      aims: ally
      does:
        - {unless: [dm, tests], inflict: [{state: arme-ajustee, for: 7, unit: days, rank: "2 + 2 * (@mecanique / 5)"}]}
        - {when: dm, inflict: [{state: arme-renforcee, for: 7, unit: days, rank: "2 + 2 * (@mecanique / 5)"}]}
        - {when: tests, inflict: [{state: objet-customise, for: 7, unit: days, rank: "2 + 2 * (@mecanique / 5)"}]}
  coordination-surhumaine: {name: {fr: Coordination surhumaine, en: Superhuman coordination}, rank: 5, effects: [{init: 2, adds: {per: 2, melee: 2, ranged: 2}}]}
