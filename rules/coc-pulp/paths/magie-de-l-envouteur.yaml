abilities:
  injonction:
    name: {fr: injonction, en: command}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      roll: {with: magic, against: magic, is: mental}
      does: [{inflict: [{state: sous-injonction, for: 1}]}]
      fails: [{only: [not-rebelle-a-l-injonction], inflict: [{state: rebelle-a-l-injonction, for: 24, unit: hours}]}]
  sommeil:
    name: {fr: sommeil, en: sleep}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: area
      most: 1d6 + @spell_mod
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
      says: {fr: une gifle réveille un dormeur, en: a slap wakes a sleeper}
  confusion:
    name: {fr: confusion, en: confusion}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      roll: {with: magic, against: magic, is: mental}
      does:
        - only: [not-rebelle-a-la-confusion]
          inflict: [{state: confus, for: 3 + @cha, rank: 10 + @spell_mod}, {state: pris-de-court, for: 1}]
      fails: [{only: [not-rebelle-a-la-confusion], inflict: [{state: rebelle-a-la-confusion, for: 24, unit: hours}]}]
  amitie:
    name: {fr: amitié, en: friendship}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      roll: {with: magic, dc: "@target_hp_max"}
      does:
        - {only: [not-rebelle-a-l-amitie], save: {stat: int, dc: 12 + @spell_mod}, inflict: [{state: amical, rank: 12 + @spell_mod}]}
        - {only: [not-amical+not-rebelle-a-l-amitie], inflict: [{state: rebelle-a-l-amitie, for: 24, unit: hours}]}
      fails: [{only: [not-rebelle-a-l-amitie], inflict: [{state: rebelle-a-l-amitie, for: 24, unit: hours}]}]
      says: {fr: "humanoïdes seulement ; chaque jour, power break-free", en: "humanoids only; each day, power break-free"}
  domination:
    name: {fr: domination, en: domination}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      spell: true
      roll: {with: magic, against: magic, is: mental}
      does: [{inflict: [{state: domine, for: 1d4 + @spell_mod, unit: minutes, rank: 10 + @spell_mod}]}]
      fails: [{only: [not-rebelle-a-la-domination], inflict: [{state: rebelle-a-la-domination, for: 24, unit: hours}]}]
      says:
        fr: le lanceur reste inerte, et si l'hôte meurt, power choc-du-retour
        en: the caster lies inert, and if the host dies, power choc-du-retour
  choc-du-retour:
    name: {fr: choc du retour, en: shock of the return}
    rank: 5
    power: {aims: self, spell: true, does: [{damage: 1d6, type: magique}]}
