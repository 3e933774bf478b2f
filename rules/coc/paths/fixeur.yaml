abilities:
  defis-du-fixeur: {name: {fr: Défis du fixeur, en: Fixer's défis}, rank: 1, page: 121,
    effects: [{on: defi, when: [intrusion, piratage, negociation, persuasion], risk: 1}]}
  contacts: {name: {fr: Contacts, en: Contacts}, rank: 1, uses: {count: "(@rank + 1) / 2", per: adventure}}
  ravitaillement: {name: {fr: Ravitaillement, en: Supplies}, rank: 2, costs: {luck: 1}}
  systeme-d-du-fixeur: {name: {fr: Système D du fixeur, en: Fixer's jury-rig}, rank: 3, uses: {count: 1, per: adventure}}
  mouchards: {name: {fr: Mouchards, en: Bugs}, rank: 4, uses: {count: "1 + @rank / 5", per: adventure}}
  expert-pourvoyeur: {name: {fr: Expert pourvoyeur, en: Master supplier}, rank: 5}
