abilities:
  secouriste: {name: {fr: Secouriste, en: First aider}, rank: 1,
    effects: [{on: first-aid, is: sure, deals: 1d4}, {on: con, allies: true, bonus: 5}]}
  medecin: {name: {fr: Médecin, en: Doctor}, rank: 2,
    effects: [{on: first-aid, bonus: "2 * @rank"}, {on: test+not-first-aid, when: [medecine, biologie, anatomie], bonus: "2 * @rank"},
      {on: rest, allies: true, sets: {dice-times: 2}}]}
  chirurgien: {name: {fr: Chirurgien, en: Surgeon}, rank: 3,
    power: {aims: ally, roll: {with: dex, is: chirurgie, dc: 15}, does: [{inflict: [{state: opere, until: healed}]}],
      says: {en: "it takes an hour, and cannot treat a second wound", fr: "il faut une heure, et une seconde blessure ne se traite pas ainsi"}}}
  # The range is 18-20, whatever the weapon's own.
  frappe-chirurgicale: {name: {fr: Frappe chirurgicale, en: Surgical strike}, rank: 4, page: 25,
    effects: [{on: attack+not-magic+not-rapiere+not-vs-non-living+not-vs-vehicle, crit: 2}, {on: attack+rapiere+not-vs-non-living+not-vs-vehicle, crit: 1},
      {on: attack+not-magic+not-vs-non-living+not-vs-vehicle, crit_dice: 1d6}]}
  # The book calls it Expert, like a trait.
  expert-en-chirurgie: {name: {fr: Expert en chirurgie, en: Expert surgeon}, rank: 5, page: 25,
    effects: [{adds: {int: 2}}, {on: dex, when: [precision, chirurgie], bonus: 5},
      {on: first-aid, best: true}, {on: test+not-first-aid, when: [medecine, chirurgie], best: true}]}
