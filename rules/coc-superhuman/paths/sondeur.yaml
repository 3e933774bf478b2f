abilities:
  detection-des-mutants:
    name: {fr: détection des mutants, en: sense mutants}
    rank: 1
    limited: true
    power:
      aims: self
      roll: {with: per, dc: 15}
      says:
        en: their number within 10 m a rank; their best rank from rank 3, their category at rank 5
        fr: leur nombre à 10 m par rang ; leur meilleur rang dès le rang 3, leur catégorie au rang 5
  detection-des-etres-pensants:
    name: {fr: détection des êtres pensants, en: sense minds}
    rank: 2
    limited: true
    power:
      aims: self
      roll: {with: per, dc: 15}
      says:
        en: their number, nature and place, within 10 m a rank
        fr: leur nombre, leur nature et leur position, à 10 m par rang
  lire-les-pensees:
    name: {fr: lire les pensées, en: read thoughts}
    rank: 3
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {if: "(@target_nc <= @level)", inflict: [{state: esprit-sonde, for: 1}]}
        - if: "(@target_nc > @level)"
          type: mental
          save: {stat: int, dc: 15}
          inflict: [{state: esprit-sonde, for: 1}]
        - {only: [esprit-sonde], save: {stat: per, dc: 15 + @int}, inflict: [{state: sonde-a-son-insu, for: 1}]}
      says:
        en: surface thoughts only, within 30 m
        fr: les seules pensées de surface, à 30 m
  puissance-mentale:
    name: {fr: puissance mentale, en: mental might}
    rank: 4
    page: 217-218
    effects:
      - {on: power+mental, when: used, weakens: true, dice: 2d6}
  inquisition-mentale:
    name: {fr: inquisition mentale, en: mind probe}
    rank: 5
    page: 218
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental, bonus: -5 * @target_rank_in_esprit_en_garde}
      does:
        - {if: "(@target_nc <= @level)", inflict: [{state: esprit-sonde, for: 1}]}
        - if: "(@target_nc > @level)"
          type: mental
          save: {stat: int, dc: 15 - 5 * @target_rank_in_esprit_en_garde}
          inflict: [{state: esprit-sonde, for: 1}]
        - {inflict: [{state: esprit-en-garde, for: 24, unit: hours, rank: "@target_rank_in_esprit_en_garde + 1"}]}
      fails: [{inflict: [{state: esprit-en-garde, for: 24, unit: hours, rank: "@target_rank_in_esprit_en_garde + 1"}]}]
      says:
        en: 30 m; then INT 10, 15 or 20, by how deep the fact lies; the victim notices
        fr: 30 m ; puis INT 10, 15 ou 20, selon le secret ; la victime le sent
