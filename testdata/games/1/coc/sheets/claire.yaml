name: Claire
profile: inspecteur
level: 1
stats: {FOR: 10, DEX: 14, CON: 12, INT: 15, PER: 13, CHA: 11}
weapons: [pistolet-moyen]
armour: gilet-pare-balle
