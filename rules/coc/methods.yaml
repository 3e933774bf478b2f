paires: {name: {en: pairs}, page: 8, least: 7, most: 18, dice: 2d6, pair: {plus: 6, from: 19}}
aleatoire: {name: {fr: aléatoire, en: random}, page: 55, least: 8, most: 18, dice: 4d6kh3, again_below: 2}
ponderee: {name: {fr: pondérée, en: weighted}, page: 55, least: 8, most: 18, dice: 4d6kh3, again_below: 2, weighted: true}
repartition: {name: {fr: répartition, en: spread}, page: 56, least: 10, most: 18, points: 6, costs: {10: 0, 12: 1, 14: 2, 16: 3, 18: 4}, odd: 3}
achat: {name: {en: bought, also: buy}, page: 56, least: 8, most: 18, points: 14, costs: {8: 0, 10: 1, 12: 2, 14: 3, 16: 5, 18: 10}, odd: 3}
