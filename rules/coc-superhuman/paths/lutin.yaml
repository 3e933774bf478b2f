abilities:
  insaisissable-lutin:
    name: {fr: insaisissable, en: elusive}
    rank: 1
    effects:
      - {init: "@rank", def: "@rank"}
      - {on: test, when: discretion, seen: ambush, bonus: 5}
  adaptation:
    name: {fr: adaptation, en: adaptation}
    rank: 2
    cancels: [refractaire-aux-armes, refractaire-a-la-technologie]
  forme-mineure:
    name: {fr: forme mineure, en: lesser form}
    rank: 3
    limited: true
    power:
      aims: self
      does:
        - {unless: [fin], inflict: [en-forme-mineure], lift: en-poupee}
        - {when: [fin], lift: en-forme-mineure}
  passe-muraille:
    name: {fr: passe-muraille, en: through the wall}
    rank: 4
    limited: true
    power:
      aims: self
      says: {en: "through an obstacle up to 1 metre thick", fr: "à travers un obstacle d'un mètre au plus"}
  poupee:
    name: {fr: poupée, en: rag doll}
    rank: 5
    limited: true
    power:
      aims: self
      does:
        - {unless: [fin], inflict: [en-poupee], lift: en-forme-mineure}
        - {when: [fin], lift: en-poupee}
