format: 1
pack: coc-zombies
aliases: coc-morts-vivants
title: {fr: "Chroniques Oubliées Contemporain : zombies", en: "Chroniques Oubliées Contemporain: zombies"}
extends: coc
rules:
  eras: {old: {misfire: 5}, modern: {misfire: 5}, future: {misfire: 5}} # p. 110
  zombie_attacks: # pp. 103-104, 110, 113-117
    head: -5
    head_dice: 2
    bare_hands: {weapon: mains-nues, modifier: -5}
    kick: {difficulty: 10, condition: renverse}
    chainsaw: {zombies: 2, others: -2}
    splash: {damage: 1d6, across: 3}
    ammunition: {keep_firing: 2, reload: 1}
    vital_dodge: 5
    undying: 5
    cloud: {damage: 2d6, within: 3}
    grabbed: immobilise
    crushed: broye
    contagious: true
    bite_kills: false
  contagion: # pp. 102-103, 105
    virulence: elevee
    virulences:
      maximum: {difficulty: 20, certain: true}
      elevee: {difficulty: 20}
      moderee: {difficulty: 15}
      faible: {difficulty: 10}
      proportionnelle: {difficulty: 10, plus_damage: true}
    speeds:
      maximum: {time: 2d6, unit: rounds}
      elevee: {time: 2d6, unit: minutes}
      moderee: {time: 2d6, unit: hours}
      faible: {time: 1d6, unit: days}
    by_damage: {1: faible, 4: moderee, 7: elevee, 10: maximum}
    slain: {time: 1d6, unit: rounds}
    treated: 5
    condition: infecte
  survivor_paths: {kind: survivant, most: 1, long_game: false, long_levels: 2} # p. 104
  chameleon: {difficulty: 5, noisy: 5, busy: 5, brushing: 10} # p. 105
  survivor_rolls: {break_free: 15, support: 1d6, windfall: {die: 1d6, up_to: 2}} # pp. 107-108, 117
  supplies: # pp. 110-111
    daily: 1
    snack: {cost: 1, heals: 1d6, most: 1, takes: {time: 10, unit: minutes}}
    famine: {loss: 1, regain: 1, weak_under: 50, condition: famelique}
    recovery: {cost: 1, but: [ordeal, travel]} # with each recovery point, except in the actions that only take one
    load: {weights: {provisions: 1, ammunition: 1, transport: 2}, most: 2}
  transport: # pp. 111, 114
    km: 100
    least: 1
    rough: 2
    place: rase-campagne
    places: {rase-campagne: 20, atelier: 15, garage-auto: 10}
    repair: {cost: 1, heals: 1d6, takes: {time: 1, unit: hours}}
    molotov: {cost: 1, difficulty: 15, passed: 5, failed: 2}
  scavenging: # pp. 111-113
    age: mois
    ages:
      semaines: {difficulty: 10}
      mois: {difficulty: 15}
      annees: {difficulty: 20}
      decennies: {difficulty: 25, divides: 2}
      siecle: {difficulty: 25, divides: 4}
    per_searcher: 1
    per_retry: 5
    takes: {time: 1d6 * 10, unit: minutes}
    die: 6
    europe: false
    europe_divides: 4
    buildings:
      maison-de-ville:
        {encounter: 1, zombies: 1d4, finds: [{up_to: 4, kind: provisions, die: 6}, {up_to: 5, kind: ammunition, die: 4}, {up_to: 6, kind: transport, die: 4}]}
      maison-de-campagne:
        {encounter: 1, zombies: 1d4, finds: [{up_to: 3, kind: provisions, die: 8}, {up_to: 4, kind: ammunition, die: 4}, {up_to: 6, kind: transport, die: 6}]}
      entrepot:
        {encounter: 2, zombies: 1d6, finds: [{up_to: 1, kind: provisions, die: 4}, {up_to: 2, kind: ammunition, die: 4}, {up_to: 6, kind: transport, die: 12}]}
      station-essence:
        {encounter: 2, zombies: 1d6, finds: [{up_to: 1, kind: provisions, die: 4}, {up_to: 2, kind: ammunition, die: 4}, {up_to: 6, kind: transport, die: 20}]}
      centre-commercial:
        {encounter: 2, zombies: 1d8, finds: [{up_to: 3, kind: provisions, die: 12}, {up_to: 5, kind: ammunition, die: 8}, {up_to: 6, kind: transport, die: 12}]}
      hopital:
        {encounter: 2, zombies: 1d10, medical: true, finds: [{up_to: 4, kind: provisions, die: 10}, {up_to: 6, kind: transport, die: 10}]}
    stealth: {beyond: 10, leave: 15, stay: 20}
    wilds: {moving: 15, staying: 10, step: 5, encounter: 5}
    gear:
      missing: 1d4 * 10
      prices:
        batte-de-base-ball: {kind: provisions, points: 1}
        batte-a-2-mains: {kind: provisions, points: 1}
        petite-tronconneuse: {kind: transport, points: 3}
        tronconneuse-lourde: {kind: transport, points: 5}
  zombie_noise: # pp. 113-114
    density: banlieue
    densities: {centre-ville: 4, banlieue: 6, peripherie: 8, rase-campagne: 10, milieu-naturel: 12}
    draws: 1
    chainsaw: 2
  characters: {free_paths: {terre-z: 1}}
  reserves: # A vehicle or a camp may hold more than its owner can carry.
    provisions: {max: 999, start: 0}
    ammunition: {max: 999, start: 0}
    transport: {max: 999, start: 0}
    famine: {max: 999, start: 0}
    jeune: {max: 999, start: 0} # the day's share of famine, which tells once the day is over
    doses: {max: "999 * min(1, @survivant_chercheur)", start: 0} # p. 105
    pv-temporaires: {max: 999, start: 0, npc: true, scene: "0 - @max"} # p. 108
    snacks: {max: 999, start: 0, day: "0 - @max"}
names:
  ammunition: {fr: munitions}
  snacks: {fr: pauses}
  jeune: {fr: jeûne du jour, en: today's fast}
  pv-temporaires: {fr: PV temporaires, en: temporary HP}
  elevee: {fr: élevée, en: high}
  moderee: {fr: moyenne, en: moderate, also: medium}
  faible: {en: low}
  proportionnelle: {en: proportional}
  rase-campagne: {fr: rase campagne, en: countryside}
  atelier: {en: workshop}
  garage-auto: {fr: garage auto, en: garage}
  semaines: {en: weeks}
  mois: {en: months}
  annees: {fr: années, en: years}
  decennies: {fr: décennies, en: decades}
  siecle: {fr: siècle, en: century}
  maison-de-ville: {fr: maison de ville, en: town house}
  maison-de-campagne: {fr: maison de campagne, en: country house, also: maison en campagne}
  entrepot: {fr: entrepôt, en: warehouse, also: [industrie, factory]}
  station-essence: {fr: station essence, en: petrol station, also: [garage, gas station]}
  centre-commercial: {fr: centre commercial, en: mall}
  hopital: {fr: hôpital, en: hospital}
  centre-ville: {en: downtown}
  banlieue: {en: suburb}
  peripherie: {fr: périphérie, en: outskirts}
  milieu-naturel: {fr: milieu naturel, en: wilds}
