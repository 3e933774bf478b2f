abilities:
  savoir-ancien:
    name: {fr: savoir ancien, en: ancient lore}
    rank: 1
    effects:
      - {on: test, when: [histoire, geographie, arts, occultisme], bonus: 5}
  pouvoir-mineur:
    name: {fr: pouvoir mineur, en: minor magic}
    rank: 2
    borrows: {rank: 2, kinds: [magie-fantastique]}
  majestueux:
    name: {fr: majestueux, en: majestic}
    rank: 3
    effects:
      - {on: cha, best: true}
  suggestion:
    name: {fr: suggestion, en: suggestion}
    rank: 4
    limited: true
    effects:
      - {on: power+magic, when: dangereux, bonus: -5}
      - {on: power+magic, when: suicidaire, bonus: -10}
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {inflict: [suggestion-du-dragon]}
      says:
        en: "every ten minutes, INT against 10 + the dragon's CHA ends it, with the same bonus"
        fr: "toutes les dix minutes, INT contre 10 + CHA du dragon y met fin, avec le même bonus"
  puissance-du-dragon:
    name: {fr: puissance du dragon, en: dragon's might}
    rank: 5
    borrows: {rank: 5}
