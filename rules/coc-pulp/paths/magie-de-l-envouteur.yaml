abilities:
  injonction:
    name: {fr: injonction, en: command}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      roll: {with: magic, against: magic}
      does: [{inflict: [{state: sous-injonction, for: 1}]}]
      fails: [{inflict: [{state: rebelle-a-l-injonction, for: 24, unit: hours}]}]
  sommeil:
    name: {fr: sommeil, en: sleep}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: area
      does:
        - if: "(@target_hp_max <= @magic)"
          only: [not-non-living]
          inflict: [{state: endormi, for: 5 + @spell_mod, unit: minutes}]
        - if: "(@target_hp_max > @magic) * (@target_hp_max <= 2 * @magic)"
          only: [not-non-living+not-rebelle-au-sommeil]
          save: {stat: cha, dc: 10 + @spell_mod}
          inflict: [{state: endormi, for: 5 + @spell_mod, unit: minutes}]
        - if: "(@target_hp_max > @magic) * (@target_hp_max <= 2 * @magic)"
          only: [not-non-living+not-endormi+not-rebelle-au-sommeil]
          inflict: [{state: rebelle-au-sommeil, for: 24, unit: hours}]
      says:
        fr: "1d6 + INT cibles au plus ; une gifle en réveille une"
        en: at most 1d6 + INT targets; a slap wakes one
  confusion:
    name: {fr: confusion, en: confusion}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      roll: {with: magic, against: magic}
      does:
        - only: [not-rebelle-a-la-confusion]
          inflict: [{state: confus, for: 3 + @cha, rank: 10 + @spell_mod}, {state: pris-de-court, for: 1}]
      fails: [{inflict: [{state: rebelle-a-la-confusion, for: 24, unit: hours}]}]
  amitie:
    name: {fr: amitié, en: friendship}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      roll: {with: magic, dc: "@target_hp_max"}
      does:
        - {save: {stat: int, dc: 12 + @spell_mod}, inflict: [amical]}
        - {only: [not-amical], inflict: [{state: rebelle-a-l-amitie, for: 24, unit: hours}]}
      fails: [{inflict: [{state: rebelle-a-l-amitie, for: 24, unit: hours}]}]
      says: {fr: "humanoïdes seulement, qui refont le test chaque jour", en: "humanoids only, who test again each day"}
  domination:
    name: {fr: domination, en: domination}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      spell: true
      roll: {with: magic, against: magic}
      does: [{inflict: [{state: domine, for: 1d4 + @spell_mod, unit: minutes, rank: 10 + @spell_mod}]}]
      fails: [{inflict: [{state: rebelle-a-la-domination, for: 24, unit: hours}]}]
      says:
        fr: le lanceur reste inerte, et subit 1d6 si l'hôte meurt
        en: the caster lies inert, and takes 1d6 if the host dies
