abilities:
  connaissance-de-la-rue:
    name: {fr: connaissance de la rue, en: street lore}
    rank: 1
    effects:
      - {on: test+not-dex+not-con, when: quartier-pauvre, bonus: "@rank"}
      - {on: test, when: intimidation, bonus: 5}
  coriace:
    name: {fr: coriace, en: tough}
    rank: 2
    page: 239
    effects:
      - {def: 1, init: 1, hp: 3}
      - {from: 4, def: 1, init: 1, hp: 3}
  # Each move in the same round adds a state.
  avancer-a-couvert:
    name: {fr: avancer à couvert, en: advance under cover}
    rank: 3
    page: 239
    power:
      aims: self
      does:
        - {only: [avance-a-couvert-2], inflict: [{state: avance-a-couvert-3, until: next-turn}]}
        - {only: [avance-a-couvert], inflict: [{state: avance-a-couvert-2, until: next-turn}]}
        - {inflict: [{state: avance-a-couvert, until: next-turn}]}
      says: {fr: "un mouvement, de 10 m seulement", en: "one move, of 10 m only"}
  sur-ses-gardes-du-ganger:
    name: {fr: sur ses gardes, en: on guard}
    rank: 4
    page: 239
    effects:
      - {on: per, best: true}
      - {on: attack, when: surprise, seen: surpris, def: 5}
      - {on: [attack, damage], when: coup-sournois, seen: vs-sneak, halves: true}
  increvable-du-ganger:
    name: {fr: increvable, en: unkillable}
    rank: 5
    page: 239
    effects:
      - {adds: {con: 2}}
      - {on: con, best: true}
