abilities:
  sens-aceres:
    name: {fr: sens acérés, en: sharp senses}
    rank: 1
    effects:
      - {on: per, bonus: 5}
  sens-accru:
    name: {fr: sens accru, en: heightened sense}
    rank: 1
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: aux-sens-accrus, for: 1d6 + @int, unit: minutes}]}
      says:
        en: "--use sens on tests of the chosen sense; if it is overloaded: power sens-sature"
        fr: "--use sens aux tests du sens choisi ; s'il est agressé : power sens-sature"
  sens-sature:
    name: {fr: sens saturé, en: overloaded sense}
    rank: 1
    needs: [aux-sens-accrus]
    power:
      aims: self
      roll: {with: con, dc: 15}
      fails: [{inflict: [{state: ralenti, for: 1}]}]
  murmures-du-suaire:
    name: {fr: murmures du suaire, en: shroud whispers}
    rank: 2
    limited: true
    power:
      aims: self
      says:
        en: "for each rank, 50 metres in sight, or 20 to someone known"
        fr: "par rang, 50 mètres en vue, ou 20 vers une connaissance"
  regard-de-l-ame:
    name: {fr: regard de l'âme, en: soul gaze}
    rank: 3
    limited: true
    power:
      does:
        - {only: [not-ferme-au-regard], type: mental, save: {stat: cha, dc: 10 + @int}, inflict: [pensees-lues]}
        - {only: [not-ferme-au-regard+not-pensees-lues], inflict: [{state: ferme-au-regard, for: 24, unit: hours}]}
      says: {en: "within 10 metres", fr: "à 10 mètres"}
  vraie-nature:
    name: {fr: vraie nature, en: true nature}
    rank: 3
    power:
      roll: {with: int, dc: 20}
      says:
        en: "the soul gaze also shows what the target is, through any illusion"
        fr: "le regard de l'âme montre aussi ce qu'est la cible, malgré toute illusion"
  enterrement-psychique:
    name: {fr: enterrement psychique, en: psychic burial}
    rank: 4
    limited: true
    power:
      roll: {with: magic, against: def}
      does:
        - {damage: 4d6 + @int, type: mental, temporary: true, save: {stat: cha, dc: 12 + @int, half: true}}
      says:
        en: "whoever it knocks out wakes with a passing madness (p. 74)"
        fr: "qui en perd conscience se réveille avec une folie temporaire (p. 74)"
  vieux-comme-le-temps:
    name: {fr: vieux comme le temps, en: old as time}
    rank: 5
    effects:
      - {on: int, best: true}
      - {on: [attack, power], when: mental, seen: mental, parry: {with: int}}
