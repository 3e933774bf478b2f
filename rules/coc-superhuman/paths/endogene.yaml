abilities:
  mutation-endogene:
    name: {fr: mutation endogène, en: endogenous mutation}
    rank: 1
    effects:
      - {is: mutant}
      - {adds: {magic: "(1 - @surhumain) * (@cha - @int)"}}
      - {adds: {for: "@cogneur_mutant + @densifieur + @leviteur", dex: "@estompeur + @reducteur + @sauteur + @voltigeur", con: "@coureur + @expanseur + @morpheur + @nageur"}}
  combattant-endo:
    name: {fr: combattant, en: fighter}
    rank: 1
    effects: [{on: con, bonus: 5}, {on: attack+unarmed, deals: 1d6, is: lethal}]
  volonte-de-fer-endo:
    {name: {fr: volonté de fer, en: iron will}, rank: 2, effects: [{on: [test+not-courage, magic+opposing, magic+not-power+not-attack], when: [volonte, mental, peur], seen: mental, bonus: 5}, {on: courage, bonus: 5}, {on: [attack, power], when: mental, seen: mental, def: 5}]}
  combattant-chevronne:
    name: {fr: combattant chevronné, en: seasoned fighter}
    rank: 3
    effects:
      - {init: 1, def: 1, adds: {melee: 1, ranged: 1, magic: 1}}
      - {from: 5, init: 1, def: 1, adds: {melee: 1, ranged: 1, magic: 1}}
      - {on: attack+melee+unarmed, bonus: "max(@dex - @for, 0)"}
  attaque-finale-endo:
    name: {fr: attaque finale, en: final attack}
    rank: 5
    limited: true
    effects:
      - {adds: {combo: 1000}}
      - on: [attack+melee+not-vs-finale-subie, power+melee+not-vs-finale-subie]
        after: hit
        does: [{self: true, gain: {combo: 1}}]
      - on: [attack+melee+not-vs-finale-subie, power+melee+not-vs-finale-subie]
        after: miss
        does: [{self: true, gain: {combo: 1}}]
      - on: [attack+melee+not-vs-finale-subie, power+melee+not-vs-finale-subie]
        when: used
        bonus: "@combo"
        dice: (@combo)d6
      - on: [attack+melee+not-vs-finale-subie, power+melee+not-vs-finale-subie]
        when: used
        after: hit
        does: [{self: true, lose: {combo: "@combo"}}, {inflict: [finale-subie]}]
      - on: [attack+melee+not-vs-finale-subie, power+melee+not-vs-finale-subie]
        when: used
        after: miss
        does: [{self: true, lose: {combo: "@combo"}}, {inflict: [finale-subie]}]
  don-surhumain-endo: {name: {fr: don surhumain, en: superhuman gift}, rank: 4}
