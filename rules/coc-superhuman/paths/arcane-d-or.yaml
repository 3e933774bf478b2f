abilities:
  sante:
    name: {fr: santé, en: health}
    rank: 1
    effects:
      - {on: con, bonus: "3 + 3 * (@rank >= 4)"}
      - {hp: "2 + 2 * (@rank >= 4)"}
  le-silence-est-d-or:
    name: {fr: le silence est d'or, en: silence is golden}
    rank: 2
    limited: true
    power:
      roll: {with: magic, against: magic}
      does:
        - {inflict: [{state: reduit-au-silence, for: 1d6 + @cha}]}
  recuperation-eclair:
    name: {fr: récupération éclair, en: swift recovery}
    rank: 3
    limited: true
    uses: {count: 1, per: day}
    power:
      aims: self
      does:
        - only: [not-recuperation-recue]
          heal: 1d(@hit_die) + @con + @level
          inflict: [{state: recuperation-recue, for: 1, unit: days}]
  priver-de-lumiere:
    name: {fr: priver de lumière, en: stealing the light}
    rank: 4
    limited: true
    power:
      roll: {with: magic, against: magic}
      does:
        - {inflict: [{state: aveugle, for: 1d6 + @cha}]}
      says:
        en: "an ordinary human of level 1 or less may then be made to test CON, or stay blind"
        fr: "un humain ordinaire de niveau 1 ou moins peut devoir ensuite tester sa CON, ou rester aveugle"
  recuperation-partagee:
    name: {fr: récupération partagée, en: shared recovery}
    rank: 4
    limited: true
    power:
      aims: ally
      does:
        - only: [not-recuperation-recue]
          heal: 1d(@hit_die) + @con + @level
          inflict: [{state: recuperation-recue, for: 1, unit: days}]
      says: {en: "for another, who also spends the turn", fr: "pour autrui, qui y passe aussi son tour"}
  refuge:
    name: {fr: refuge, en: refuge}
    rank: 5
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: refuge-ouvert, for: 1d6 + @cha, unit: hours}]}
      says:
        en: "it also shelters 3 + CHA allies, until anyone leaves"
        fr: "il abrite aussi 3 + CHA alliés, jusqu'à la première sortie"
