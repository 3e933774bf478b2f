superheros:
  {name: {fr: superhéros, en: superhero}, page: 221, least: 10, most: 30, points: 15, odd: 3,
   costs: {10: 0, 12: 1, 14: 2, 16: 3, 18: 4, 20: 5, 22: 6, 24: 7, 26: 8, 28: 9, 30: 10}}
