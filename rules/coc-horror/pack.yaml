format: 1
pack: coc-horror
aliases: [coc-epouvante, epouvante]
title: {fr: "Chroniques Oubliées Contemporain : épouvante", en: "Chroniques Oubliées Contemporain: horror"}
extends: coc
rules:
  luck: {enabled: false} # p. 75
  luck_points: {name: choc, max: "@family_luck + @cha", capped: false, refill: true} # p. 75
  shock: {difficulty: 15, points: 2, cost: 1, stun_at: 50, stun: {time: 1d6, unit: rounds}} # p. 75
  madness: # pp. 75-76
    difficulty: 10
    passing: {time: 1d6, unit: minutes}
    permanent: {time: 1d6e, unit: days}
    relapse: 20
    brief_relapse: {time: 1d6, unit: minutes}
    long_relapse: {time: 1d6, unit: days}
    hidden: false
    harsh: false
    crises:
      - amnesie
      - autodestruction
      - catatonie
      - dedoublement-de-personnalite
      - folie-furieuse
      - hallucinations
      - hysterie
      - panique
      - paranoia-aigue
      - trouble-obsessionnel
  ritual: {difficulty: 5, per_rank: 5, top_rank: 5} # p. 79
  creation: {method: repartition} # p. 74
catalogues:
  methods: # ordinary heroes, p. 74
    repartition: {points: 4}
    aleatoire: {tamed: {from: 3, dice: 3d6}}
    ponderee: {tamed: {from: 3, dice: 3d6}}
names:
  choc: {en: shock}
  amnesie: {fr: Amnésie, en: Amnesia}
  autodestruction: {fr: Autodestruction, en: Self-destruction}
  catatonie: {fr: Catatonie, en: Catatonia}
  dedoublement-de-personnalite: {fr: Dédoublement de personnalité, en: Split personality}
  folie-furieuse: {fr: Folie furieuse, en: Frenzy}
  hallucinations: {fr: Hallucinations, en: Hallucinations}
  hysterie: {fr: Hystérie, en: Hysteria}
  panique: {fr: Panique, en: Panic}
  paranoia-aigue: {fr: Paranoïa aiguë, en: Acute paranoia}
  trouble-obsessionnel: {fr: Trouble obsessionnel, en: Obsessive disorder}
