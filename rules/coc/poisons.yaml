# p. 53
affaiblissant:
  name: {en: weakening}
  difficulty: 10
  onset: {time: 1d6, unit: rounds}
  failed: {inflicts: [{condition: affaibli, lasts: {time: 1d6, unit: hours}}]}
lent: {name: {en: slow}, difficulty: 10, onset: {time: 1, unit: days}, daily: true, damage: 1d6}
rapide: {name: {en: fast}, difficulty: 10, damage: 2d6, passed: half}
violent: {name: {en: deadly}, difficulty: 10, onset: {time: 2d6, unit: minutes}, damage: 2d6, passed: all, failed: {kills: true}}
