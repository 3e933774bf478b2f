abilities:
  image-decalee:
    name: {fr: image décalée, en: displaced image}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: image-decalee, for: 5 + @spell_mod}]}]
  mirage:
    name: {fr: mirage, en: mirage}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: self
      does:
        - {unless: [anime], inflict: [{state: mirage, for: 5 + @spell_mod, unit: minutes}]}
        - {when: [anime], inflict: [{state: mirage, for: 5 + @spell_mod}]}
      says:
        fr: "10 m de côté par rang, à 500 m ; le dixième s'il bouge"
        en: "10 m a side for each rank, at 500 m; a tenth if it moves"
  imitation:
    name: {fr: imitation, en: imitation}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: sous-imitation, for: 5 + @spell_mod, unit: minutes}]}]
      says:
        fr: un modèle en vue, à 50 cm près ; un contact y met fin
        en: someone in sight, within 50 cm of height; a touch ends it
  dedoublement:
    name: {fr: dédoublement, en: duplication}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      roll: {with: magic, against: def}
      does: [{only: [not-deja-dedouble], inflict: [{state: dedouble, for: 5 + @spell_mod}, deja-dedouble]}]
      says:
        fr: le lanceur joue une copie à demi-PV, dans l'état double-translucide
        en: the caster plays a copy with half the HP, in the condition double-translucide
  tueur-fantasmagorique:
    name: {fr: tueur fantasmagorique, en: phantasmal killer}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      spell: true
      roll: {with: magic, against: magic}
      does:
        - if: "(@target_nc <= @level)"
          only: [not-non-living+not-hante]
          save: {stat: int, dc: 10 + @spell_mod}
          type: mental
          lose: {hp: "@target_hp"}
        - {if: "(@target_nc <= @level) * (@target_hp > 0)", only: [not-non-living+not-hante], inflict: [renverse]}
        - {only: [not-hante], inflict: [{state: hante, for: 24, unit: hours}]}
      fails: [{only: [not-hante], inflict: [{state: hante, for: 24, unit: hours}]}]
