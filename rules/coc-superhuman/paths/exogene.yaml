abilities:
  mutation-exogene:
    name: {fr: mutation exogène, en: exogenous mutation}
    rank: 1
    effects:
      - {is: mutant}
      - {adds: {magic: "(1 - @surhumain) * (@per - @int)"}}
      - {adds: {for: "@sculpteur", dex: "@bloqueur + @foudroyeur", con: "@givreur + @incendieur", int: "@magnetiseur + @souffleur", per: "@hurleur + @manipulateur"}}
  combattant-exo:
    name: {fr: combattant, en: fighter}
    rank: 1
    effects: [{on: con, bonus: 5}, {on: attack+unarmed, is: lethal}]
  volonte-de-fer-exo:
    {name: {fr: volonté de fer, en: iron will}, rank: 2, effects: [{on: [test+not-courage, magic+opposing, magic+not-power+not-attack], when: [volonte, mental, peur], seen: mental, bonus: 5}, {on: courage, bonus: 5}, {on: [attack, power], when: mental, seen: mental, def: 5}]}
  sens-mutant:
    name: {fr: sens mutant, en: mutant sense}
    rank: 3
    effects:
      - {on: per, bonus: 5}
      - {on: attack+unlit, sets: {dark-sight: 30}}
  attaque-finale-exo:
    name: {fr: attaque finale, en: final attack}
    rank: 5
    limited: true
    effects:
      - {adds: {combo: 1000}}
      - on: [attack+ranged+not-vs-finale-subie, power+ranged+not-vs-finale-subie]
        after: hit
        does: [{self: true, gain: {combo: 1}}]
      - on: [attack+ranged+not-vs-finale-subie, power+ranged+not-vs-finale-subie]
        after: miss
        does: [{self: true, gain: {combo: 1}}]
      - on: [attack+ranged+not-vs-finale-subie, power+ranged+not-vs-finale-subie]
        when: used
        bonus: "@combo"
        dice: (@combo)d6
      - on: [attack+ranged+not-vs-finale-subie, power+ranged+not-vs-finale-subie]
        when: used
        after: hit
        does: [{self: true, lose: {combo: "@combo"}}, {inflict: [finale-subie]}]
      - on: [attack+ranged+not-vs-finale-subie, power+ranged+not-vs-finale-subie]
        when: used
        after: miss
        does: [{self: true, lose: {combo: "@combo"}}, {inflict: [finale-subie]}]
  don-surhumain-exo: {name: {fr: don surhumain, en: superhuman gift}, rank: 4}
