nerd:
  page: 229
  effects:
    - {on: test, when: [technologie, sciences], bonus: 2}
    - {adds: {magic: "1 - @eveille"}}
    - {on: matrix+magic, bonus: "@eveille"}
affinite-pour-la-magie:
  {name: {fr: affinité pour la magie, en: affinity for magic}, kind: eveilles, page: 285, effects: [{adds: {magic: 1}}, {on: test, when: occulte, bonus: 5}]}
affinite-avec-les-esprits:
  {name: {fr: affinité avec les esprits, en: affinity with spirits}, kind: eveilles, page: 285,
   effects: [{on: test, when: esprits, bonus: 5}, {on: attack, when: esprits, seen: vs-spirit, bonus: 1},
     {on: attack, when: esprits, seen: vs-spirit, def: 1}]}
artisan-de-focus:
  name: {fr: artisan de focus, en: focus maker}
  kind: eveilles
  page: 285
  costs: {luck: 1}
  effects:
    - {on: spell, when: used, bonus: "max(1d(6 + @luck_faces)e, 1d(6 + @luck_faces)e)"}
    - on: spell+--luck
      says:
        fr: "--use artisan-de-focus remplace --luck, avec un meilleur dé"
        en: "--use artisan-de-focus replaces --luck, with a better die"
cameleon-astral: {name: {fr: caméléon astral, en: astral chameleon}, kind: eveilles, page: 285,
  effects: [{on: magic, when: aura, bonus: 5}, {on: attack+en-forme-astrale, when: astral, seen: vs-en-forme-astrale, def: 2}],
  says: {fr: "+5 à la difficulté pour lire son aura", en: "+5 to the difficulty of reading their aura"}}
esprit-libre: {name: {fr: esprit libre, en: free spirit}, kind: eveilles, page: 285}
force-vitale: {name: {fr: force vitale, en: life force}, kind: eveilles, page: 285, effects: [{adds: {mana: "1 + min(@level / 5, 1)"}}]}
magie-efficace: {name: {fr: magie efficace, en: efficient magic}, kind: eveilles, page: 285,
  effects: [{on: [attack+magic, spell], damage: 1}, {on: spell, sets: {healing: 1}}]}
magie-du-sang:
  name: {fr: magie du sang, en: blood magic}
  kind: eveilles
  page: 285
  effects: [{after: halved, does: [{gain: {mana: 1}}]}, {after: wounded, does: [{gain: {mana: 1d4}}]}]
magie-salvatrice:
  name: {fr: magie salvatrice, en: saving magic}
  kind: eveilles
  page: 285
  power:
    aims: self
    does: [{if: "(@mana > 0)", only: [wounded], cures: true, lose: {mana: 1d4}}]
    says:
      fr: "seulement à l'instant de la blessure, et si la mana couvre le dé"
      en: "only as the wound is taken, and if the mana covers the die"
resistant-a-la-magie:
  {name: {fr: résistant à la magie, en: magic resistant}, kind: eveilles, page: 285, effects:
    [{on: [attack+magic+not-vs-interface, attack+spell], def: 3},
     {on: test, when: magie, seen: spell, bonus: 3}, {on: opposing+magic+spell, bonus: 3}]}
