abilities:
  sentir-les-auras:
    name: {fr: sentir les auras, en: sensing auras}
    rank: 1
    limited: true
    needs: [loup, hybride, transforme]
    power:
      aims: self
      says:
        en: "powers at work within 30 metres; one more round tells strength and kind"
        fr: "les pouvoirs actifs à 30 mètres ; un tour de plus en dit la force et la nature"
  protection-contre-les-esprits:
    name: {fr: protection contre les esprits, en: ward against spirits}
    rank: 2
    page: 183
    limited: true
    needs: [loup, hybride, transforme]
    power:
      aims: ally
      does:
        - {inflict: [protege-des-esprits]}
      says:
        en: "against an elemental or a spirit, name the situation esprits"
        fr: "face à un élémentaire ou un esprit, nommer la situation esprits"
  paix-interieure:
    name: {fr: paix intérieure, en: inner peace}
    rank: 3
    page: 183
    needs: [loup, hybride, transforme]
    effects:
      - {on: per, best: true}
    power:
      aims: self
      roll: {with: cha, dc: 15}
      does:
        - {lift: en-rage-ferale}
      fails: [{lift: en-rage-ferale, lose: {rage: 1}}]
  voir-l-invisible:
    name: {fr: voir l'invisible, en: seeing the unseen}
    rank: 4
    page: 183
    needs: [loup, hybride, transforme]
    effects: [{on: [attack, power], is: sees-unseen}]
    power:
      aims: self
      says:
        en: "the hidden are seen within 30 metres, and sensed within 100"
        fr: "ce qui se cache est vu à 30 mètres, et senti à 100"
  esprits-grondants:
    name: {fr: esprits grondants, en: growling spirits}
    rank: 5
    page: 183
    limited: true
    needs: [loup, hybride, transforme]
    power:
      roll: {with: magic, against: magic}
      does:
        - {inflict: [{state: tourmente-par-les-esprits, for: "5 + @per + @in_loup * (3 - @per)"}]}
        - self: true
          when: [cite]
          inflict: [{state: esprits-en-colere, for: "5 + @per + @in_loup * (3 - @per)"}]
