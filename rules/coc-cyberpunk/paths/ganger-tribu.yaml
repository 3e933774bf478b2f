abilities:
  touche-a-tout:
    name: {fr: touche à tout, en: jack of all trades}
    rank: 1
    borrows:
      rank: 1
      paths: [chrome-tireur, chrome, chrome-commando, fixer-etiquette, fixer-terrain, fixer-avantages,
        matrice, hacker-infiltration, hacker-tacticien, rigger-drones, rigger-vehicules, rigger-techos]
  # A choice, and a second at rank 4, in abilities: gang-contact, gang-armes-a-feu, gang-motos or gang-pugilat.
  specialite-du-gang:
    name: {fr: spécialité, en: speciality}
    rank: 2
  # The jacket is DEF 3 and DR 5, and the coat DEF 4 and DR 6. An armour specialist has already won 2 back.
  blouson-noir:
    name: {fr: blouson noir, en: gang colours}
    rank: 3
    page: 238
    effects:
      - def: "(@armour_dr - @armour_def = 2) * (@armour_def = 3 or @armour_def = 4)"
        init: >-
          (@armour_dr - @armour_def = 2) * (@armour_def = 3 or @armour_def = 4)
          * if(@rigger_techos >= 4, 1, 6 - @armour_def)
      - on: [armoured+firearm, armoured+foudroyeur, armoured+cyberfoudroyeur]
        dr: "(@armour_dr - @armour_def = 2) * (@armour_def = 3 or @armour_def = 4)"
  jouer-collectif:
    name: {fr: jouer collectif, en: team play}
    rank: 4
    page: 238
    effects:
      - {on: attack, when: meme-cible, bonus: 2, damage: 2}
      - {on: attack, when: cooperation, allies: true, bonus: 2}
  frere-de-sang:
    name: {fr: frère de sang, en: blood brother}
    rank: 5
    page: 238
    uses: {count: 1, per: adventure}
    power:
      aims: self
      does: [{inflict: [{state: avec-son-frere-de-sang, for: 2d6, unit: hours}]}]
      says: {fr: "il se joue avec une copie de cette fiche", en: "play the friend with a copy of this sheet"}
