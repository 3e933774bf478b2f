abilities:
  en-accord-avec-le-monde:
    name: {fr: en accord avec le monde, en: at one with the world}
    rank: 1
    effects:
      - {on: test, when: [survie, escalade], seen: [guide, survive, forage], bonus: 5}
  totem-faucon:
    name: {fr: totem faucon, en: falcon totem}
    rank: 2
    needs: [loup, hybride, transforme]
    power:
      aims: self
      does:
        - {inflict: [totem-faucon], lift: [totem-rat, totem-chat, totem-ours]}
  totem-rat:
    name: {fr: totem rat, en: rat totem}
    rank: 3
    needs: [loup, hybride, transforme]
    power:
      aims: self
      does:
        - {inflict: [totem-rat], lift: [totem-faucon, totem-chat, totem-ours]}
  totem-chat:
    name: {fr: totem chat, en: cat totem}
    rank: 4
    needs: [loup, hybride, transforme]
    power:
      aims: self
      does:
        - {inflict: [totem-chat], lift: [totem-faucon, totem-rat, totem-ours]}
  totem-ours:
    name: {fr: totem ours, en: bear totem}
    rank: 5
    needs: [loup, hybride, transforme]
    power:
      aims: self
      does:
        - {inflict: [totem-ours], lift: [totem-faucon, totem-rat, totem-chat]}
