abilities:
  embuscade: {name: {fr: Embuscade, en: Ambush}, rank: 1,
    effects: [{on: [dex, per], best: true}, {init: 5}, {on: test+not-ambush, when: discretion, bonus: 5}, {on: ambush, bonus: 5},
      {on: attack, when: cible-surprise, seen: vs-surpris, dice: 1d6},
      {on: attack+vs-weaker, when: cible-surprise, seen: vs-surpris, after: hit, does: [{inflict: [renverse]}]}]}
  devorer: {name: {fr: Dévorer, en: Devour}, rank: 2,
    effects: [{on: attack+not-vs-stronger, natural: 15, after: hit, does: [{inflict: [renverse, {state: immobilise, held: true}]}]},
      {on: attack, natural: 15, after: hit, does: [{inflict: [{state: saisi, held: true}]}]},
      {on: attack+melee, natural: 15, after: hit, extra: 1}]}
  gober: {name: {fr: Gober, en: Swallow}, rank: 3,
    effects: [{on: attack+vs-smaller, natural: 15, after: hit, does: [{save: {stat: for, against: for}, inflict: [{state: avale, held: true}]}]}]}
