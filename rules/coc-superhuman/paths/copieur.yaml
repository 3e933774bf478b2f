abilities:
  duplication-de-pouvoir:
    name: {fr: duplication de pouvoir, en: power duplication}
    rank: 1
    limited: true
    power:
      roll: {with: melee, against: def, bonus: 5}
      says:
        en: after this touch, power copie-de-pouvoir
        fr: après ce contact, power copie-de-pouvoir
  copie-de-pouvoir:
    name: {fr: copie de pouvoir, en: power copy}
    rank: 1
    power:
      aims: self
      roll: {with: per, dc: 11}
      does:
        - {inflict: [{state: pouvoir-copie, for: 1d6 + @cha}]}
      says:
        en: "11 is for a power of rank 1: give --dc 10 + its rank"
        fr: "11 vaut pour un pouvoir de rang 1 : donnez --dc 10 + son rang"
  assimilation-de-pouvoir:
    name: {fr: assimilation de pouvoir, en: power assimilation}
    rank: 2
    uses: {count: 1, per: round}
    power:
      aims: self
      roll: {with: per, dc: 11}
      does:
        - {inflict: [{state: pouvoir-copie, for: 1d6 + @cha}]}
      says:
        en: "for a power just suffered; 11 is for rank 1: give --dc 10 + its rank"
        fr: "pour un pouvoir qu'on vient de subir ; 11 vaut pour le rang 1 : donnez --dc 10 + son rang"
  pouvoirs-multiples:
    name: {fr: pouvoirs multiples, en: multiple powers}
    rank: 3
    power:
      aims: self
      says:
        en: two copied powers at once, and three at rank 5
        fr: deux pouvoirs copiés à la fois, et trois au rang 5
  vol-de-pouvoir:
    name: {fr: vol de pouvoir, en: power theft}
    rank: 4
    power:
      roll: {with: per, dc: 11}
      does:
        - {self: true, inflict: [{state: pouvoir-copie, for: 1d6 + @cha}]}
        - {save: {stat: con, dc: 10 + @cha}, inflict: [{state: pouvoir-vole, for: "@lasting"}]}
      says:
        en: after duplication-de-pouvoir; --dc is 10 + the power's rank
        fr: après duplication-de-pouvoir ; --dc vaut 10 + le rang du pouvoir
  pouvoir-de-reserve:
    name: {fr: pouvoir de réserve, en: stored power}
    rank: 5
    power:
      aims: self
      roll: {with: cha, dc: 16}
      does:
        - {inflict: [pouvoir-en-reserve]}
      says:
        en: "--dc is 15 + the copied power's rank; once used, it lasts 1d6 + CHA rounds"
        fr: "--dc vaut 15 + le rang du pouvoir copié ; une fois employé, il dure 1d6 + CHA tours"
