abilities:
  radar-a-zombies: {rank: 1, name: {fr: radar à zombies, en: zombie radar}, effects: [{on: [per, dex], when: zombies, seen: [per+vs-zombie, ambush+vs-zombie], bonus: "@rank"}]}
  eclaireur-insaisissable:
    {rank: 2, name: {fr: insaisissable, en: elusive}, effects: [{def: (@rank + 1) / 2}, {on: attack+bite, def: "@rank / 2"}]}
  fureteur: {rank: 3, name: {en: ferreter}, effects: [{on: scavenge+not-wary, bonus: 5}]}
  esquive-superieure:
    rank: 4
    name: {fr: esquive supérieure, en: superior dodge}
    uses: {count: 1, per: round}
    effects: [{on: attack+bite, against: true, when: used, is: parries}]
  eclaireur-sprint:
    rank: 5
    name: {fr: sprint, en: sprint}
    effects: [{on: chase+not-driving, when: [devant-des-zombies, zombies-behind], is: mouvement-en-plus}]
