abilities:
  mutation-psychogene:
    name: {fr: mutation psychogène, en: psychogenic mutation}
    rank: 1
    effects:
      - {is: mutant}
      - {adds: {con: "@suppresseur + @vitaliseur", int: "@brouilleur + @phaseur", per: "@mystificateur + @sondeur", cha: "@copieur + @dominateur + @truqueur"}}
  perception-extra-sensorielle:
    name: {en: extrasensory perception}
    rank: 1
    effects:
      - {on: per, bonus: 5}
      - {on: attack, sets: {dark-sight: 30}}
  bouclier-psy:
    {name: {fr: bouclier psy, en: psychic shield}, rank: 2,
     effects: [{on: [test, magic+opposing, magic+not-power+not-attack], when: [volonte, mental], seen: mental, bonus: 5},
       {on: [attack, power], when: mental, seen: mental, def: 5}],
     says: {fr: "ferme son esprit et un autre par rang à 10 m : action limitée, puis un mouvement par tour",
       en: "seals their mind and one more a rank within 10 m: a limited action, then a move each round"}}
  attaque-mentale:
    name: {fr: attaque mentale, en: mind attack}
    rank: 3
    limited: true
    power:
      roll: {with: magic, against: int-score}
      does: [{damage: 2d6 + @int, type: mental}]
  attaque-finale-psycho:
    name: {fr: attaque finale, en: final attack}
    rank: 5
    limited: true
    effects:
      - {adds: {combo: 1000}}
      - on: [attack+magic+not-vs-finale-subie, power+magic+not-vs-finale-subie]
        after: hit
        does: [{self: true, gain: {combo: 1}}]
      - on: [attack+magic+not-vs-finale-subie, power+magic+not-vs-finale-subie]
        after: miss
        does: [{self: true, gain: {combo: 1}}]
      - on: [attack+magic+not-vs-finale-subie, power+magic+not-vs-finale-subie]
        when: used
        bonus: "@combo"
        dice: (@combo)d6
      - on: [attack+magic+not-vs-finale-subie, power+magic+not-vs-finale-subie]
        when: used
        after: hit
        does: [{self: true, lose: {combo: "@combo"}}, {inflict: [finale-subie]}]
      - on: [attack+magic+not-vs-finale-subie, power+magic+not-vs-finale-subie]
        when: used
        after: miss
        does: [{self: true, lose: {combo: "@combo"}}, {inflict: [finale-subie]}]
  don-surhumain-psycho: {name: {fr: don surhumain, en: superhuman gift}, rank: 4}
