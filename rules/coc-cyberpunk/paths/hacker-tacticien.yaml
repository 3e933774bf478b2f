abilities:
  realite-augmentee:
    name: {fr: réalité augmentée, en: augmented reality}
    rank: 1
    effects:
      - {init: "@rank", def: 1}
  expert-en-analyse:
    name: {fr: expert en analyse, en: expert analyst}
    rank: 2
    effects:
      - {on: [attack, roll-initiative], allies: true, bonus: 1}
      - {on: attack, allies: true, def: 1}
  controle-de-l-environnement:
    name: {fr: contrôle de l'environnement, en: control the surroundings}
    rank: 3
    uses: {count: 1, per: scene}
    power:
      aims: foes
      most: "@rank"
      does:
        - {unless: [diversion], damage: (@rank)d6}
        - {when: [diversion], inflict: [{state: pris-par-une-diversion, for: 1}]}
      says: {fr: "en ville seulement", en: "in town only"}
  logiciels-de-combat:
    name: {fr: logiciels de combat, en: combat software}
    rank: 4
    effects:
      - {adds: {melee: "@int", ranged: "@int"}}
  # The rolls' bonus turns an awakened one's magic attack into its mental one.
  technomancien:
    name: {fr: technomancien, en: technomancer}
    rank: 5
    limited: true
    power:
      roll:
        with: magic
        against: magic
        bonus: "@eveille * (@int - @magic) + @target_eveille * (@target_magic - @target_int)"
      does:
        - unless: [brouillage] # a hacker has the same DR as in the matrix
          damage: 2d6 + @int - max(0, @target_int) * ((@target_matrice >= 3) + (@target_matrice >= 5))
        - {when: [brouillage], inflict: [{state: brouille-par-technomancie, for: 1d6}]}
      says: {fr: "à 20 m, sur un porteur d'implants", en: "within 20 m, on someone with implants"}
  technomancien-contre-machine:
    name: {fr: technomancien contre une machine, en: technomancer against a machine}
    rank: 5
    limited: true
    power:
      roll: {with: magic, against: def, bonus: "@eveille * (@int - @magic)"}
      does:
        - {unless: [brouillage], damage: 2d6 + @int}
        - {when: [brouillage], inflict: [{state: brouille-par-technomancie, for: 1d6}]}
      says: {fr: "à 20 m, sur un drone ou un véhicule", en: "within 20 m, on a drone or a vehicle"}
