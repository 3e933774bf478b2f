format: 1
pack: coc
title: {fr: Chroniques Oubliées Contemporain, en: Chroniques Oubliées Contemporain}
system: d20
rules:
  scores: # pp. 8-9
    average: 10
    step: 2
    lowest_modifier: -4
  test: # pp. 34-36, 43
    die: 20
    weakened_die: 12
    natural_success: 20
    natural_failure: 1
    critical_margin: 10
    d12_reroll: false
    default_difficulty: 10
  difficulties:
    facile: 5
    moyenne: 10
    difficile: 15
    tres-difficile: 20
    pratiquement-impossible: 25
    incroyable: 30
  help: {difficulty: 10, bonus: 2, critical_bonus: 4} # p. 35
  series: {wins: 3} # p. 35
  take: # p. 36
    10: {time: 2d6, unit: minutes, fast_unit: rounds}
    20: {time: 2d6, unit: hours, fast_unit: minutes}
  luck: {enabled: true, bonus: 10} # p. 37
names:
  facile: {en: easy}
  moyenne: {en: medium, also: [moyen, average]}
  difficile: {en: hard, also: difficult}
  tres-difficile: {fr: très difficile, en: very hard, also: very difficult}
  pratiquement-impossible: {fr: pratiquement impossible, en: nearly impossible, also: practically impossible}
  incroyable: {en: incredible}
