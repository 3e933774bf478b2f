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
      - {on: attack+unlit, sets: {dark-sight: 30}}
  bouclier-psy:
    {name: {fr: bouclier psy, en: psychic shield}, rank: 2,
     effects: [{on: [test, magic+opposing, magic+not-power+not-attack], when: [volonte, mental], seen: mental, bonus: 5},
       {on: [attack, power], when: mental, seen: mental, def: 5}]}
  dresser-le-bouclier-psy:
    name: {fr: dresser le bouclier psy, en: raising the psychic shield}
    rank: 2
    limited: true
    power:
      aims: allies
      most: 1 + @rank
      does: [{inflict: [{state: sous-bouclier-psy, held: true}]}]
      says:
        en: name the mutant too; it holds within 10 m, for a move action each round
        fr: nommer aussi le mutant ; il tient à 10 m, pour un mouvement par tour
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
