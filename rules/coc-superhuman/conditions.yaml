lieu-saint: {name: {fr: en lieu saint, en: on holy ground}, weakens: true} # p. 164
plein-jour: {name: {fr: en plein jour, en: in daytime}, weakens: true} # p. 190
sans-cercueil: {name: {fr: sans cercueil, en: without coffin}, weakens: true} # p. 190
# A vampire's thirst, p. 190
soif-1: {name: {fr: soif 1, en: thirst 1}, tests: -1, melee: -1, ranged: -1}
soif-2: {name: {fr: soif 2, en: thirst 2}, tests: -2, melee: -2, ranged: -2}
soif-3: {name: {fr: soif 3, en: thirst 3}, tests: -3, melee: -3, ranged: -3}
soif-4: {name: {fr: soif 4, en: thirst 4}, tests: -4, melee: -4, ranged: -4}
soif-5: {name: {fr: soif 5, en: thirst 5}, tests: -5, melee: -5, ranged: -5}
soif-6: {name: {fr: soif 6, en: thirst 6}, tests: -6, melee: -6, ranged: -6}
soif-7: {name: {fr: soif 7, en: thirst 7}, tests: -7, melee: -7, ranged: -7}
soif-8: {name: {fr: soif 8, en: thirst 8}, tests: -8, melee: -8, ranged: -8}
soif-9: {name: {fr: soif 9, en: thirst 9}, tests: -9, melee: -9, ranged: -9}
soif-10: {name: {fr: soif 10, en: thirst 10}, tests: -10, melee: -10, ranged: -10}
