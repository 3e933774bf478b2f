abilities:
  etiquette-corpo:
    name: {fr: étiquette (corpo), en: etiquette (corporate)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-corpo, stack: etiquette, bonus: 5}
  # One pace slower is 5 less in difficulty.
  formation-au-systeme:
    name: {fr: formation au système, en: systems training}
    rank: 2
    effects:
      - {adds: {magic: "1 - @eveille"}}
      - {on: matrix+magic, bonus: "@eveille"}
      - {on: find-info+not-unhurried, bonus: 5} # what the next slower pace would give
  faux-semblants:
    name: {fr: faux semblants, en: false pretences}
    rank: 3
    page: 273
    effects:
      - {on: test, when: [mensonge, baratin, intentions], bonus: 5}
  comme-a-la-maison:
    name: {fr: comme à la maison, en: right at home}
    rank: 4
    page: 273
    effects:
      - {on: [test, melee, ranged, magic, roll-initiative], when: locaux-corpo, bonus: 2}
      - {on: attack, when: locaux-corpo, def: 2}
  # --use magot is the sum that comes once, with the rank.
  cash-cache:
    name: {fr: cash-cache, en: cash stash}
    rank: 5
    page: 273
    uses: {count: 1, per: adventure}
    power:
      aims: self
      does:
        - {gain: {nyuans: 1000}}
        - {when: [magot], gain: {nyuans: 50000}}
