abilities:
  formation-initiale:
    name: {fr: formation initiale, en: first trade}
    rank: 1
    borrows: {rank: 1}
  # CHA stands for the rigger's rank.
  drone-de-soutien:
    name: {fr: drone de soutien, en: support drone}
    rank: 2
    uses: {count: 1, per: day}
    power:
      aims: self
      does:
        - summon: {like: drone-espion, for: 1, unit: hours, figures: {def: 15 + @cha, init: "@init"}}
        - {unless: [au-loin], inflict: [{state: drone-a-proximite, for: 1, unit: hours}]}
  observer-par-le-drone-de-soutien:
    name: {fr: observer par le drone de soutien, en: watch through the support drone}
    rank: 2
    limited: true
    effects:
      - {on: per, when: used, bonus: "2 * max(0, @cha) + max(0, @int - @per)"}
  # It shoots by itself, with CHA, or by its pilot's mental attack: whichever is better.
  drone-de-soutien-arme:
    name: {fr: drone de soutien armé, en: armed support drone}
    rank: 4
    uses: {count: 1, per: day, shared: drone-de-soutien}
    power:
      aims: self
      does:
        - summon:
            like: drone-arme
            for: 1
            unit: hours
            figures: {hp_max: 10 + @level, attack: "max(@cha, @level / 2)", init: "@init"}
  formation-superieure:
    name: {fr: formation supérieure, en: higher training}
    rank: 3
    borrows: {rank: 2}
    effects:
      - {on: level-cost, flags: {rate: "max(1, @level - 1)"}}
  # It gives up past 3 points a level, and its INT is its mental attack.
  allie-matriciel:
    name: {fr: allié matriciel, en: matrix ally}
    rank: 4
    uses: {count: 1, per: day}
    power:
      aims: self
      does:
        - summon: {like: hacker-allie, figures: {hp_max: 3 * @level + 1, int: "@level / 2"}}
      says: {fr: "une seule tâche ; à 0 PV, il abandonne", en: "one task only; at 0 HP, the hacker gives up"}
  groupe-de-mercenaires:
    name: {fr: groupe de mercenaires, en: band of mercenaries}
    rank: 5
    uses: {count: 1, per: adventure}
    power:
      aims: self
      does: [{inflict: [{state: mercenaires-en-renfort, for: "@level + 2"}]}]
      says:
        fr: "3d6 hommes, en 1d6 heures ; de NC niveau + 2, ils nettoient une rencontre plus faible"
        en: "3d6 of them, in 1d6 hours; at NC level + 2, they clear any weaker encounter"
  rappel-des-mercenaires:
    name: {fr: rappel des mercenaires, en: mercenaries called again}
    rank: 5
    uses: {count: 1, per: adventure}
    costs: {nyuans: 500 * @level}
    power:
      aims: self
      does: [{inflict: [{state: mercenaires-en-renfort, for: "@level + 2"}]}]
      says:
        fr: "3d6 hommes, en 1d6 heures ; de NC niveau + 2, ils nettoient une rencontre plus faible"
        en: "3d6 of them, in 1d6 hours; at NC level + 2, they clear any weaker encounter"
  tir-des-mercenaires:
    name: {fr: tir des mercenaires, en: mercenaries' fire}
    rank: 5
    needs: [mercenaires-en-renfort]
    uses: {count: 2, per: round}
    power:
      does: [{damage: 2d6}]
