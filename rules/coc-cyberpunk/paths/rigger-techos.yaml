# Ranks 2 and 4 are also in the figures of the drones that rigger-drones launches.
abilities:
  bricoleur:
    name: {fr: bricoleur, en: tinkerer}
    rank: 1
    effects:
      - {on: test, when: [mecanique, electronique, reparation, armement], bonus: "2 * @rank"}
    power:
      aims: ally
      does: [{only: [non-living], heal: 1d6 + @rank + @int}]
      says: {fr: "c'est une heure de réparation", en: "this is an hour of repairs"}
  specialiste-en-armes-lourdes:
    name: {fr: spécialiste en armes lourdes, en: heavy weapons specialist}
    rank: 2
    cancels: [sans-armes-lourdes]
    effects:
      - {on: [attack+mounted, attack+--mounted], damage: "@rank"}
  de-a-a-z:
    name: {fr: de A à Z, en: from scratch}
    rank: 3
    power:
      aims: ally
      does:
        - {when: [armement-lourd], inflict: [option-armement-lourd]}
        - {when: [blindage], inflict: [option-blindage]}
      says:
        fr: "un engin de plus, avec une option ; hors armement-lourd et blindage, elle se note à la main"
        en: "one more machine, with an option; note any but armement-lourd and blindage by hand"
  specialiste-en-blindage:
    name: {fr: spécialiste en blindage, en: armour specialist}
    rank: 4
    effects:
      - {init: "@armour_def - @armour_def / 2"}
      - {on: test+driving, sets: {hull-plating: 2}} # each plating's own figure includes this
  petit-genie:
    name: {fr: petit génie, en: whizz-kid}
    rank: 5
    effects:
      - {adds: {int: 2}}
      - {on: int, best: true}
      - {init: "@int"}
