abilities:
  etiquette-securite:
    name: {fr: étiquette (sécurité), en: etiquette (security)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-securite, stack: etiquette, bonus: 5}
  # Its +1 is a choice, in abilities: formation-au-contact or formation-au-tir.
  formation-martiale:
    name: {fr: formation martiale, en: combat training}
    rank: 2
    effects:
      - {hp: 3}
  medecine-de-guerre:
    name: {fr: médecine de guerre, en: field medicine}
    rank: 3
    effects:
      - {on: first-aid, is: sure, deals: 1d4}
      - {on: con, allies: true, bonus: 5}
      - {on: medkit, stack: medecine, bonus: 1d6}
      - {on: medkit, allies: true, stack: medecine, bonus: 1d6}
  formation-tactique:
    name: {fr: formation tactique, en: tactical training}
    rank: 4
    power:
      aims: allies
      does:
        - {inflict: [intervention-preparee]}
        - {self: true, inflict: [intervention-preparee]}
      says: {fr: "5 tours de préparation, sur le plan des lieux", en: "5 rounds of planning, over a map of the place"}
  # The GM opens a cache once a level, worth 1,000 NY for each.
  armurerie-personnelle:
    name: {fr: armurerie personnelle, en: private armoury}
    rank: 5
    gm: true
    costs: {luck: 1}
    effects:
      - {on: attack+not-unarmed+not-magic, when: used, bonus: "max(1d(6 + @luck_faces)e, 1d(6 + @luck_faces)e)"}
      - on: attack+not-unarmed+not-magic+--luck
        says:
          fr: "--use armurerie-personnelle remplace --luck, avec un meilleur dé"
          en: "--use armurerie-personnelle replaces --luck, with a better die"
  armurerie-aux-dm:
    name: {fr: armurerie aux DM, en: armoury on damage}
    rank: 5
    costs: {luck: 1}
    effects:
      - {on: attack+not-unarmed+not-magic, when: used, dice: "max(1d(6 + @luck_faces), 1d(6 + @luck_faces))"}
