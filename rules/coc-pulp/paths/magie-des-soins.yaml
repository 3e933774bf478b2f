abilities:
  soins-legers:
    name: {fr: soins légers, en: light healing}
    rank: 1
    limited: true
    costs: {mana: 1}
    uses: {count: "@rank", per: day}
    power:
      spell: true
      aims: ally
      does: [{heal: 1d8 + @level}]
  soins-moderes:
    name: {fr: soins modérés, en: moderate healing}
    rank: 2
    limited: true
    costs: {mana: 2}
    uses: {count: "@rank", per: day}
    power:
      spell: true
      aims: ally
      does: [{heal: 2d8 + @level}]
  soins-de-groupe:
    name: {fr: soins de groupe, en: group healing}
    rank: 3
    limited: true
    costs: {mana: 3}
    uses: {count: 1, per: scene}
    power:
      spell: true
      aims: allies
      does: [{heal: 1d8 + @level}]
      says: {fr: nommer aussi le lanceur parmi les cibles, en: name the caster among the targets too}
  guerison:
    name: {fr: guérison, en: cure}
    rank: 4
    limited: true
    costs: {mana: 4}
    uses: {count: 1, per: day}
    power:
      spell: true
      aims: ally
      does: [{heal: "@target_hp_max", lift: [affaibli, envenime, mordu]}]
      says: {fr: guérit aussi maladies et caractéristiques abaissées, en: diseases and lowered scores are cured too}
  rappel-a-la-vie:
    name: {fr: rappel à la vie, en: raising the dead}
    rank: 5
    limited: true
    costs: {mana: 5}
    uses: {count: 1, per: adventure}
    power:
      spell: true
      aims: ally
      does:
        - {revives: true}
        - {if: "(@target_hp = 1)", heal: 1d6 - 1} # beside the hit point that reviving gives
      says:
        fr: un corps entier, mort depuis moins de 5 + sa CON minutes
        en: a whole body, dead for under 5 + its CON minutes
