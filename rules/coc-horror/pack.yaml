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
  reserves:
    folie-soignee: {max: 99, start: 0, npc: true, quiet: true} # p. 76; the madness points that a psychologist has healed
    etoiles: {max: 0, start: 0, day: "0 - @max"} # p. 79; the morning's d20
    offrande: {max: 0, start: 0, scene: "0 - @max"} # p. 79; the bonus that blood has bought
    # p. 77; the points that severe wounds have taken for good
    sequelle-for: {max: 99, start: 0, quiet: true, lowers: FOR}
    sequelle-dex: {max: 99, start: 0, quiet: true, lowers: DEX}
    sequelle-con: {max: 99, start: 0, quiet: true, lowers: CON}
    sequelle-int: {max: 99, start: 0, quiet: true, lowers: INT}
    sequelle-per: {max: 99, start: 0, quiet: true, lowers: PER}
    sequelle-cha: {max: 99, start: 0, quiet: true, lowers: CHA}
  creation: {method: repartition} # p. 74
catalogues:
  methods: # ordinary heroes, p. 74
    repartition: {points: 4}
    aleatoire: {tamed: {from: 3, dice: 3d6}}
    ponderee: {tamed: {from: 3, dice: 3d6}}
names:
  choc: {en: shock}
  folie-soignee: {fr: folie soignée, en: madness healed}
  etoiles: {fr: dé des étoiles, en: die of the stars}
  offrande: {en: offering}
  sequelle-for: {fr: séquelle en FOR, en: FOR lost for good}
  sequelle-dex: {fr: séquelle en DEX, en: DEX lost for good}
  sequelle-con: {fr: séquelle en CON, en: CON lost for good}
  sequelle-int: {fr: séquelle en INT, en: INT lost for good}
  sequelle-per: {fr: séquelle en PER, en: PER lost for good}
  sequelle-cha: {fr: séquelle en CHA, en: CHA lost for good}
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
