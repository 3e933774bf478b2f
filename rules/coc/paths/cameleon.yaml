abilities:
  defis-du-cameleon: {name: {fr: Défis du caméléon, en: Chameleon's défis}, rank: 1,
    effects: [{on: defi, when: [filature, debriefing, persuasion, charme], risk: 1}]}
  culot:
    name: {fr: Culot, en: Nerve}
    rank: 1
    effects:
      - {on: test, when: [imposture, deguisement, faux], bonus: 5}
      - {on: int, when: bagout, bonus: "@cha - @int", is: swap}
      - {on: int, when: bagout, after: failed, does: [{inflict: [demasque]}]}
      - {on: int+demasque, when: bagout, bonus: -5}
  passe-partout: {name: {fr: Passe-partout, en: Walk right in}, rank: 2, costs: {luck: 1}}
  mascarade: {name: {fr: Mascarade, en: Masquerade}, rank: 3, uses: {count: "1 + @rank / 5", per: adventure}}
  as-dans-la-manche: {name: {fr: As dans la manche, en: Ace up the sleeve}, rank: 4, costs: {luck: 1}}
  maitre-des-masques: {name: {fr: Maître des masques, en: Master of masks}, rank: 5, effects: [{on: defi+seduction, is: unruffled}]}
