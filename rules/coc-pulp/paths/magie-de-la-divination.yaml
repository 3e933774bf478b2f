abilities:
  sixieme-sens:
    name: {fr: sixième sens, en: sixth sense}
    rank: 1
    effects:
      - {def: 2, init: 2}
      - {on: surprise+per, bonus: 2}
      - {on: test+not-surprise, when: surprise, bonus: 2}
  detection-de-l-invisible:
    name: {fr: détection de l'invisible, en: detect the invisible}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: detecte-l-invisible, for: "5 + @spell_mod"}]}]
      says:
        fr: révèle le caché, l'invisible et toute clairvoyance, à 30 m
        en: shows the hidden, the unseen and any clairvoyance, to 30 m
  clairvoyance:
    name: {fr: clairvoyance, en: clairvoyance}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      aims: area
      does: [{save: {stat: per, dc: "12 + @spell_mod"}, inflict: [{state: epie, for: 1}]}]
      says: {fr: un lieu connu ; qui réussit se sent épié, en: a known place; whoever passes feels watched}
  prescience:
    name: {fr: prescience, en: foresight}
    rank: 4
    costs: {mana: 4}
    uses: {count: 1, per: scene}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: prescient, until: round-end}]}]
      says:
        fr: rejouer le tour ; seul le devin peut agir autrement
        en: replay the round; only the seer may act otherwise
  vision-vraie:
    name: {fr: vision vraie, en: true sight}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: vision-vraie, for: "5 + @spell_mod"}]}]
      says:
        fr: ni illusion, ni déguisement, ni invisibilité ne tient
        en: no illusion, disguise or invisibility holds
