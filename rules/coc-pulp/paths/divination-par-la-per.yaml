abilities:
  don-de-voyance:
    name: {fr: don de voyance, en: seer's gift}
    rank: 1
    effects: [{adds: {magic: "@per - @magic_mod"}}]
