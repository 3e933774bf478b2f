abilities:
  prends-ca: {rank: 1, name: {fr: prends ça, en: take that}, effects: [{on: [melee+vs-zombie, ranged+vs-zombie], bonus: "@rank"}]}
  plus-de-munitions:
    rank: 2
    name: {fr: plus de munitions, en: more ammunition}
    effects: [{on: firearm+vs-zombie, sets: {zombie-misfire: 4}}, {on: firearm+vs-zombie, from: 5, sets: {zombie-misfire: 3}}]
  derniere-balle:
    {rank: 2, name: {fr: dernière balle, en: last bullet}, costs: {luck: 1}, effects: [{on: attack+firearm, when: used, is: keep-firing}]}
  dans-ta-face: {rank: 3, name: {fr: dans ta face, en: in your face}, effects: [{on: attack+head, bonus: 2}]}
  # The ranges are 19-20 and 18-20. They do not add to a rapier's, nor to that of frappe-chirurgicale.
  et-encore-ca:
    rank: 4
    name: {fr: et encore ça, en: and that}
    effects:
      - {on: attack+not-rapiere+not-magic+not-vs-non-living+not-vs-vehicle, crit: 1 - @medecine / 4}
      - {on: [attack+magic, attack+not-rapiere+vs-non-living, attack+not-rapiere+vs-vehicle], crit: 1}
      - {on: attack+vs-zombie+vs-non-living, crit: 1}
      - {on: attack+vs-zombie, sets: {zombie-crit-from: 18}, crit_dice: 1d6}
  show-time:
    {rank: 5, name: {fr: show time, en: show time}, uses: {count: 1, per: round}, effects: [{on: attack+vs-zombie, when: used, extra: 1}]}
