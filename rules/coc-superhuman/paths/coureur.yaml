abilities:
  sprinteur:
    name: {fr: sprinteur, en: sprinter}
    rank: 1
    says:
      fr: "80 m par mouvement, un tour par point de CON, puis autant de repos"
      en: "80 m a move, one round for each point of CON, then as long a rest"
    effects:
      - {init: 2 * @rank}
      - {on: chase+not-driving, is: rapide}
  rapide-coureur:
    name: {fr: rapide, en: swift}
    rank: 2
    says: {fr: "court sur les murs et sur l'eau, sans s'y arrêter", en: "runs up walls and over water, without stopping there"}
    effects:
      - {def: "@rank"}
  fonceur:
    name: {fr: fonceur, en: rusher}
    rank: 3
    effects:
      - {on: attack+melee+not-extra, when: [charge, used], bonus: 1 + (@rank >= 5), dice: (1 + (@rank >= 5))d6}
  bolide:
    name: {fr: bolide, en: speedster}
    rank: 4
    uses: {count: 1, per: round}
    effects:
      - {on: chase+not-driving, is: mouvement-en-plus}
      - {on: attack, when: used, extra: 1}
      - {on: attack+not-extra, when: used, after: hit, does: [{self: true, lose: {hp: 1d4}}]}
      - {on: attack+not-extra, when: used, after: miss, does: [{self: true, lose: {hp: 1d4}}]}
  bolide-chanceux:
    name: {fr: bolide chanceux, en: lucky speedster}
    rank: 4
    uses: {count: 1, per: round, shared: bolide}
    costs: {luck: 1}
    effects:
      - {on: attack, when: used, extra: 1}
  endurant-coureur:
    name: {fr: endurant, en: tireless}
    rank: 5
    power:
      aims: self
      says:
        en: out of combat, 400 + 10 × CON score km/h for 4 hours; half on rough ground
        fr: hors combat, 400 + 10 × valeur de CON km/h durant 4 heures ; moitié en terrain difficile
