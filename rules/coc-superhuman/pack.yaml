format: 1
pack: coc-superhuman
aliases: coc-surhumains
title: {fr: "Chroniques Oubliées Contemporain : Surhumains", en: "Chroniques Oubliées Contemporain: superhumans"}
extends: coc
rules:
  superhumans: # pp. 154-155
    first_paths: {ange: sainte, demon: demon, feerique: voile, garou: loup-garou, vampire: vampire, endo: endogene, exo: exogene, psycho: psychogene}
    rank_costs: [1, 1, 2, 2, 2]
    superhero: superheros
    simple: surhumain
    trade: capacites-extraordinaires # p. 221
    genius: {path: genie, follows: sciences} # p. 219
  # Recovery points take the place of a night's rest, pp. 85, 154.
  characters: {night_rest: false}
  travel: {forced_paid: true, forced_from: pr} # p. 50
  families:
    action: {figures: {recovery: 4}}
    aventure: {figures: {recovery: 5}}
    reflexion: {figures: {recovery: 3}}
  # The ability superheros makes it level + CHA, p. 222.
  luck: {enabled: true, dice: null}
  luck_points: {name: celebrite, max: "@family_luck + @luckless + @cha", capped: false, refill: true}
  reserves:
    pr: # pp. 163, 180, 189, 198, 220
      max: "@recovery * (1 - min(1, @demon + @loup_garou + @vampire))"
      day: "max(max(1, @endogene + @exogene + @psychogene), @mecanique * min(@genie, 1))"
    ames: {max: "1000 * min(@demon, 1)", start: 1, npc: true} # p. 163
    contrats: {max: "1000 * min(@demon, 1)", start: 0, npc: true} # p. 163; the souls bought, of the living
    penitence: {max: 0, start: 0, npc: true} # p. 161
    rage: {max: "@loup_garou", start: 0, npc: true} # p. 180
    sang: {max: "@vampire", start: 0, npc: true} # p. 189
    soif: {max: "10 * min(@vampire, 1)", start: 0, npc: true} # p. 190
    nuits-de-soif: {max: "1000 * min(@vampire, 1)", start: 0, npc: true}
    brulures: {max: "1000 * min(@vampire, 1)", start: 0, npc: true, withholds: true} # p. 190
    plaies-sacrees: {max: 1000, start: 0, npc: true, day: -1, quiet: true, withholds: true} # p. 158
    for-drainee: {max: 1000, start: 0, npc: true, day: -1, quiet: true, lowers: FOR} # pp. 188, 191
    points-de-mutant: {max: 0, scene: "@max"} # p. 199; the fastest pace, of a point a minute
    combo: {max: 0, start: 0, scene: "0 - @max"} # pp. 199, 206, 214
  wounds:
    scars: brulures # p. 190
    superheroes: {difficulty: 10, faints_up_to: 2, rounds: 2d6, minutes: 2d6, wakes_at: 1, massive: 1, lethal: 2} # p. 222
  werewolf_rage: {difficulty: 13, gain: 1, frenzy_rank: 3, hybrid_rank: 2, shift: {night: 1, day: 2, full_moon: 0}} # pp. 179-180
  vampire_thirst: # pp. 189-190
    {difficulty: 10, per_night: 1, loss: 1, unfed: {step: 2, most: 10}, animal: {step: 1, most: 5}, condition: soif}
  vampire_bite: {drain: 1d6, blood: 1} # pp. 188-189
  sunlight: {bare: 2d6, covered: 1d6} # p. 190
  superhuman_regeneration: {vampire: 1, coffin: 1, demon: 1, werewolf_night: 6, werewolf_day: 1d6} # pp. 164, 179, 190-192
  mutant_fatigue: {cost: 1, kinds: [endo, exo, psycho, mutant]} # p. 199
  superhuman_gifts: # pp. 157, 180, 189-190, 222
    repos-surhumain: {recovery: 1, all_hp: true}
    repos-angelique: {recovery: 1, all_hp: true, cures: true}
    rage-guerit: {rage: 1, cures: true}
    rage-infecte: {rage: 1}
    sang-soigne: {blood: 1, hp: 10}
    sang-guerit: {blood: 1, cures: true}
    sang-apaise: {blood: 1, sates: true}
    sang-nourrit: {blood: 1}
    baiser-vampirique: {blood: 3}
  celebrity: # p. 222
    lives: {1: 1, 2: 2, 6: 3, 100: 4}
    places: {quartier: {points: 8}, ville: {points: 12}, pays: {points: 20}, planete: {points: 25, raises: 1}}
  creature_groups: {every: 2} # p. 224
  knock_back: {metres: 1d6, every: 10, impact: 1d6} # p. 224
tables:
  aspect-lunaire: # p. 179
    expr: 1d8
    rows: {1: nouvelle-lune, 2..3: croissant-de-lune, 4..5: quartier-de-lune, 6..7: lune-gibbeuse, 8: pleine-lune}
  panne-de-garou: # p. 180
    params: {natural: 1}
    expr: "@natural"
    rows:
      ..1: {outcome: heures-de-reparation, roll: 1d6}
      2: {outcome: tours-de-panne, roll: 1d6}
      3..: aucune-panne
  pouvoir-endogene: # p. 198
    expr: 1d12
    rows:
      1: cogneur-mutant
      2: coureur
      3: densifieur
      4: estompeur
      5: expanseur
      6: leviteur
      7: morpheur
      8: nageur
      9: reducteur
      10: sauteur
      11: voltigeur
      12: genie-ou-relance
  pouvoir-exogene: # p. 198
    expr: 1d10
    rows:
      1: bloqueur
      2: foudroyeur
      3: givreur
      4: hurleur
      5: incendieur
      6: magnetiseur
      7: manipulateur
      8: sculpteur
      9: souffleur
      10: genie-ou-relance
  pouvoir-psychogene: # p. 198
    expr: 1d10
    rows:
      1: brouilleur
      2: copieur
      3: dominateur
      4: mystificateur
      5: phaseur
      6: suppresseur
      7: sondeur
      8: truqueur
      9: vitaliseur
      10: genie-ou-relance
names:
  celebrite: {fr: chance/célébrité, en: luck/celebrity}
  pr: {fr: PR, en: recovery points}
  ames: {fr: âmes, en: souls}
  contrats: {en: contracts}
  for-drainee: {fr: FOR drainée, en: FOR drained}
  penitence: {fr: pénitence, en: penance}
  sang: {en: blood}
  soif: {en: thirst}
  nuits-de-soif: {fr: nuits de soif, en: unfed nights}
  brulures: {fr: brûlures, en: burns}
  plaies-sacrees: {fr: plaies sacrées, en: holy wounds}
  points-de-mutant: {fr: points de mutant, en: mutant points}
  combo: {fr: points de combo, en: combo points}
  repos-surhumain: {fr: repos, en: rest}
  repos-angelique: {fr: repos angélique, en: angelic rest}
  rage-guerit: {fr: rage guérit, en: rage cures}
  rage-infecte: {fr: rage infecte, en: rage infects}
  sang-soigne: {fr: sang soigne, en: blood heals}
  sang-guerit: {fr: sang guérit, en: blood cures}
  sang-apaise: {fr: sang apaise, en: blood sates}
  sang-nourrit: {fr: sang nourrit, en: blood feeds}
  baiser-vampirique: {fr: baiser vampirique, en: vampiric kiss}
  quartier: {en: district}
  ville: {en: city}
  pays: {en: country}
  planete: {fr: planète, en: planet}
  aspect-lunaire: {en: moon-aspect}
  nouvelle-lune: {fr: Nouvelle lune, en: New moon}
  croissant-de-lune: {fr: Croissant de lune, en: Crescent moon}
  quartier-de-lune: {fr: Quartier de lune, en: Quarter moon}
  lune-gibbeuse: {fr: Lune gibbeuse, en: Gibbous moon}
  pleine-lune: {fr: Pleine lune, en: Full moon}
  panne-de-garou: {en: werewolf-breakdown}
  heures-de-reparation: {fr: Heures de réparation, en: Hours of repair}
  tours-de-panne: {fr: Tours de panne, en: Rounds out of order}
  aucune-panne: {fr: Aucune panne, en: No breakdown}
  pouvoir-endogene: {en: endogenous-power}
  pouvoir-exogene: {en: exogenous-power}
  pouvoir-psychogene: {en: psychogenic-power}
  genie-ou-relance: {fr: "Voie du génie, ou relance", en: "Path of the genius, or reroll"}
