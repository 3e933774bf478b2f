abilities:
  niveau-de-vie: {name: {fr: Niveau de vie, en: Standard of living}, rank: 1}
  # The GM compares standards of living, and adds a point spent after the roll.
  influence: {name: {fr: Influence, en: Influence}, rank: 2, gm: true, uses: {count: "@rank", per: adventure},
    effects: [{on: test+not-for+not-dex+not-con, when: used, bonus: 5},
      {on: test+not-for+not-dex+not-con, when: used, says: {en: "only with someone whose standard of living is lower",
        fr: "seulement face à un niveau de vie inférieur"}}]}
  vehicule-de-luxe: {name: {fr: Véhicule de luxe, en: Luxury vehicle}, rank: 3,
    effects: [{on: dex, when: [pilotage, accident], seen: [chase+driving, defi+driving], bonus: 2}],
    says: {fr: "un véhicule de luxe au choix, une fois par aventure", en: "a luxury vehicle of choice, once an adventure"}}
  relations: {name: {fr: Relations, en: Connections}, rank: 4, uses: {count: 1, per: adventure}}
  pied-a-terre: {name: {fr: Pied-à-terre, en: Pied-à-terre}, rank: 5, page: 19}
