format: 1
pack: lss
aliases: loreval
title: {fr: Loreval Simplified System, en: Loreval Simplified System}
system: risk-die
rules:
  test: # "Jet de dé", "Réussite significative", "Défaut"
    default_difficulty: 3
    default_die: d4
    lowest_difficulty: 1
    significant: 2
    softening: 1
    flaw: disaster
  difficulties: # "Évaluation d'une difficulté"
    tres-facile: 1
    facile: 2
    moyen: 3
    difficile: 5
    tres-difficile: 7
    hyper-difficile: 10
    quasi-impossible: 14
    impossible: 19
  dice: # "Dés et échec retentissant", "Rendez-vous avec le destin"
    d4: {mishaps: [], boon: none}
    d6: {mishaps: [blunder], boon: opportunity}
    d8: {mishaps: [fumble, blunder], boon: effect}
    d10: {mishaps: [mistake, fumble, blunder], boon: lasting}
    d12: {mishaps: [disaster, mistake, fumble, blunder], boon: destiny}
  opportunity: {points: 1, next_action: 1}
  advantage: # "Avantages", "Action et enjeux"
    max: 5
    stakes_gain: 1
    blunder_loss: 1
    streak_cost: 4
    streak_steps: 1
names:
  tres-facile: {fr: très facile, en: very easy}
  facile: {en: easy}
  moyen: {en: medium, also: [moyenne, average]}
  difficile: {en: hard, also: difficult}
  tres-difficile: {fr: très difficile, en: very hard, also: very difficult}
  hyper-difficile: {en: extremely hard}
  quasi-impossible: {en: nearly impossible}
