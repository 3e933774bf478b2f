# The advanced rules, pp. 263, 266, 275-278, 281
cyber-implants: {open: [cyberpunk], cost: 2, given: interface-neurale}
monde-astral: {open: [eveilles], cost: 2}
prestige: {prestige: true, cost: 2}
homme-machine: {prestige: true, cost: 2, among: [cyber-implants, chrome], ranks: {5: 1}}
implants-alpha: {prestige: true, cost: 2, among: [cyber-implants, chrome], ranks: {5: 1}}
cyber-pro:
  prestige: true
  cost: 2
  ranks: {5: 1}
  among: [chrome, chrome-tireur, chrome-commando, fixer-etiquette, fixer-terrain, fixer-avantages, ganger-tribu, ganger-baston,
    ganger-survie, matrice, hacker-infiltration, hacker-tacticien, rigger-drones, rigger-vehicules, rigger-techos,
    adepte-contact, adepte-prouesses-physiques, adepte-prouesses-mentales, mage-combat, mage-mentale, mage-mana,
    chaman-esprits, chaman-gaia, chaman-guerisseur]
