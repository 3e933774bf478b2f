abilities:
  soins:
    name: {fr: Soins, en: Healing touch}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      aims: ally
      spell: true
      does:
        - {unless: par-le-lien, heal: 1d8 + @cha}
        - {when: par-le-lien, only: [lie-au-chaman], heal: (1d8 + @cha) / 2}
  delivrance-du-chaman:
    name: {fr: Délivrance, en: Deliverance}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      aims: ally
      spell: true
      does:
        - lift: [malediction, envenime, mordu, sonne, enerve, choque-par-la-mana, fige-par-un-sort, fuit-le-sorcier,
            brouille-par-technomancie, etouffe-par-un-sort, souffle-qui-manque, freine-par-le-tueur, sommeil-de-mage, aux-ordres-du-mage]
      says:
        en: "any other penalty from a spell or an ability ends too"
        fr: "tout autre malus dû à un sort ou à une capacité cesse aussi"
  soins-groupes:
    name: {fr: Soins groupés, en: Group healing}
    rank: 3
    limited: true
    uses: {count: 1, per: scene}
    costs: {mana: 3}
    power:
      aims: allies
      spell: true
      does: [{heal: 1d8 + @cha}]
      says:
        en: "the shaman is healed too, if named as a target"
        fr: "le chaman en profite aussi, s'il est parmi les cibles"
  protection-des-esprits:
    name: {fr: Protection des esprits, en: Spirit ward}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      aims: allies
      most: "max(@cha, 1)"
      spell: true
      does:
        - {self: true, inflict: [garde-par-les-esprits]}
        - {if: "(@cha > 0)", inflict: [garde-par-les-esprits]}
  guerison-du-chaman:
    name: {fr: Guérison, en: Cure}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      aims: ally
      spell: true
      does:
        - when: par-le-lien
          only: [lie-au-chaman+not-gueri-par-le-chaman]
          heal: (@target_hp_max - @target_hp) / 2
          lift: [envenime, mordu]
          inflict: [{state: gueri-par-le-chaman, for: 1, unit: days}]
        - unless: par-le-lien
          only: [not-gueri-par-le-chaman]
          heal: "@target_hp_max"
          lift: [envenime, mordu]
          inflict: [{state: gueri-par-le-chaman, for: 1, unit: days}]
      says:
        en: "other poisons, diseases and lowered scores mend too"
        fr: "autres poisons, maladies et caractéristiques affaiblies guérissent aussi"
