abilities:
  etiquette-addict:
    name: {fr: étiquette (addict), en: etiquette (addict)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-addict, stack: etiquette, bonus: 5}
  origine-sociale:
    name: {fr: origine sociale, en: social origin}
    rank: 2
    page: 271
    borrows: {rank: 1, kinds: [background]}
  accoutumance:
    name: {fr: accoutumance, en: tolerance}
    rank: 3
    page: 271
    effects:
      - {init: 3}
      - {is: spares-score}
  dans-une-autre-vie:
    name: {fr: dans une autre vie, en: in another life}
    rank: 4
    page: 271
    borrows: {rank: 3, kinds: [background]}
    effects:
      - {on: test, when: [poison, drogue], seen: [poison, cyberlose], bonus: 5}
  miracule:
    name: {fr: miraculé, en: survivor}
    rank: 5
    page: 271
    effects:
      - {adds: {con: 2, cha: 2}}
