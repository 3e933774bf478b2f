abilities:
  enfant-de-la-nuit:
    name: {fr: enfant de la nuit, en: child of the night}
    rank: 1
    needs: [loup, hybride, transforme]
    effects:
      - {on: [dex, per], when: penombre, bonus: 5}
      - {on: attack+ranged+dim, ignores: dim}
      - {on: [attack+dim, attack+unlit], sets: {day-sight: 30, dark-sight: 60}}
  attaque-perfide:
    name: {fr: attaque perfide, en: treacherous blow}
    rank: 2
    limited: true
    needs: [loup, hybride, transforme]
    effects:
      - {on: attack, when: [dans-le-dos, cible-surprise], damage: (@rank)d6}
  prouesses-ferales:
    name: {fr: prouesses férales, en: feral feats}
    rank: 3
    limited: true
    needs: [loup, hybride, transforme]
    effects:
      - {on: dex, best: true}
    power:
      aims: self
      says:
        en: "a leap, or a run on any surface, of 10 metres for each rank"
        fr: "un bond, ou une course sur toute surface, de 10 mètres par rang"
  soumission:
    name: {fr: soumission, en: playing dead}
    rank: 4
    needs: [loup, hybride, transforme]
    uses: {count: 1, per: scene}
    effects:
      - {on: [attack, damage], when: used, negates: true}
      - {on: attack, when: used, after: struck, does: [{self: true, inflict: [renverse]}]}
      - on: [attack, damage]
        against: true
        when: used
        says:
          en: "a wolf leaves it be; any other thinks it dead, and is open to attaque-perfide"
          fr: "un loup l'épargne ; tout autre le croit mort, et s'expose à attaque-perfide"
  cameleon-tenebreux:
    name: {fr: caméléon ténébreux, en: shadow chameleon}
    rank: 5
    needs: [loup, hybride, transforme]
    power:
      aims: self
      does:
        - {inflict: [{state: cameleon-tenebreux, for: 5}]}
      says:
        en: "unseen while still, in the dark or in dim light"
        fr: "invisible tant qu'il reste immobile, dans le noir ou la pénombre"
  cameleon-en-lumiere:
    name: {fr: caméléon en lumière, en: chameleon in the light}
    rank: 5
    needs: [loup, hybride, transforme]
    costs: {rage: 1}
    power:
      aims: self
      does:
        - {inflict: [{state: cameleon-tenebreux, for: 5}]}
      says: {en: "it holds even in the light", fr: "l'effet tient même à la lumière"}
