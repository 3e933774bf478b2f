format: 1
pack: coc-cyberpunk
aliases: cocy
title: {fr: "Chroniques Oubliées Contemporain : cyberpunk", en: "Chroniques Oubliées Contemporain: cyberpunk"}
extends: coc
rules:
  luck: {enabled: true, dice: 1d6e} # p. 232
  luck_points: {name: cash, max: "3 + @cha", capped: false, refill: false} # pp. 229, 232
  damage: {armour_stops: all-firearms} # p. 252
  attack: {era: future} # p. 250
  characters: # pp. 229, 253
    {most_attack: 10, attack_from: 2, attack_every: 1, initiative_roll: roll-initiative, most_mounts: 3,
     mounts: {moto-tout-terrain: 1, moto-sportive: 1, moto-routiere: 1, aerodyne-leger: 1, auto-citadine: 2, auto-berline: 2,
       auto-4x4: 2, berline-de-luxe: 2, auto-sport: 2, limousine-vip: 2, aerodyne-moyen: 2}}
  families: # p. 229; each profile has its own hit die, and recovery serves with coc-pulp
    cyberpunk: {hit_die: 8, fixed: 5, late: 1, luck: 0, figures: {recovery: 4}}
    eveilles: {hit_die: 8, fixed: 5, late: 1, luck: 0, figures: {recovery: 4, eveille: 1}}
  reserves:
    mana: {scene: "@max * (1 - @sustaining)"} # pp. 89, 254, 284; a caster's profile adds to it
    con-perdue: {max: 0, start: 0, quiet: true, lowers: CON} # p. 278
    nyuans: {max: 1000000, start: "@pecule"}
    dette: {max: 1000000, start: 0} # p. 230
  rolled_initiative: {die: 6, adrenaline: 2, haste: 1, cap: 2, fixed: 4, extra_from: 20, extra_every: 10} # pp. 229-230
  money: # pp. 230-232
    cash: [100, 300, 600, 1000, 1500, 2100, 2800, 3600, 4500, 5500]
    rushed: 3
    levels: [5000, 5000, 10000, 15000, 20000, 25000, 30000, 35000, 40000]
    broke: 50
    prestige: 5000
    foreign: 2
    mission: 5000
    per_cha: 10
  implants: # pp. 264-266, 269-270, 277
    path: [{value: 5000}, {value: 5000}, {value: 10000}, {value: 10000}, {value: 15000}]
    chrome: [{value: 5000}, {value: 10000}, {value: 20000, count: 2}, {value: 25000, count: 2, shared: true}, {value: 25000, count: 2, shared: true}]
    machine: [{value: 10000}, {value: 10000}, {value: 15000}, {value: 15000}, {value: 20000, count: 2, shared: true}]
    gift: {value: 10000, free: true}
    per_con: 5000
    plain: {within: 0, beyond: 1}
    alpha: {within: 2, beyond: 3}
    upgrade: {within: 4, beyond: 4}
    divides: 2
  cyberlose: # pp. 233, 264-266, 270, 277, 279
    {difficulty: 10, per_rank: 2, per_light_rank: 1, per_wild: 2, wild_difficulty: 2, therapy: [10, 8, 6, 4, 2],
     chromed: {condition: frenesie-du-chrome, damage: 1d6}, others: {condition: frenesie-des-implants, damage: 1}}
  information: # p. 246
    rarities: {courant: 5, specialise: 10, pointu: 15, rumeur: 20, secret: 25, top-secret: 30}
    paces:
      jours: {takes: {time: 2d6, unit: days}, difficulty: -10}
      heures: {takes: {time: 2d6, unit: hours}, difficulty: -5}
      dizaines-de-minutes: {takes: {time: 2d6 * 10, unit: minutes}, difficulty: 0}
      minutes: {takes: {time: 2d6, unit: minutes}, difficulty: 5}
      tours: {takes: {time: 2d6, unit: rounds}, difficulty: 10}
      un-tour: {takes: {time: 1, unit: rounds}, difficulty: 15}
    pace: dizaines-de-minutes
    retry: 5
  hacking: # pp. 239-240, 246-249
    security:
      securite-faible: {def: 8}
      ordinaire: {def: 12, damage: 1d6 - 2}
      serieux: {def: 16, damage: 1d6}
      eleve: {def: 20, damage: 2d6}
      maximal: {def: 25, damage: 3d6}
      brulant: {def: 30, damage: 4d6}
    tasks:
      copier: {successes: 1}
      detruire: {successes: 2, eased: {2: 1}}
      falsifier: {successes: 3, eased: {2: 2}}
      crash-systeme: {successes: 4, eased: {4: 2}, lasts: {time: 1d6, unit: hours}}
      programme-espion: {successes: 5, eased: {4: 3}}
    task: copier
    probe: 15
    backlash: 2
    alarm: 5
    alarm_lasts: {time: 1d6, unit: hours}
    critical: {from: 3, successes: 2}
  matrix: # p. 249
    {def: 10, g_link_def: 10, damage: 1d6, unplug: 15, wake: 15, coma: {time: 2d6, unit: hours}, long_coma: {time: 1d6, unit: days}}
  flash_grenade: {difficulty: 15, rounds: 1d4 + 1, condition: ebloui-par-grenade} # p. 250
  monofilament: {weapon: fouet-monofilament, astray: 4, difficulty: 15, damage: 2d6} # p. 252
  rebuilding: {price: 20000, con: 1, takes: {time: 60, unit: days}} # p. 278
  medkits: # pp. 252-253
    die: 6
    grades:
      basique: {dice: 1, price: 10}
      superieur: {dice: 2, price: 50}
      intensif: {dice: 3, price: 150}
      luxe: {dice: 4, price: 500}
      top-niveau: {dice: 5, price: 1000}
    cash: 5
    adds_level: false
    heals_again: false
  sustained_spells: {but: [gueri-par-le-chaman, a-deja-fui, epie-a-son-insu]} # p. 284; the conditions that only follow a spell
  drain: {die: 4, advanced: false} # pp. 257, 284
  creation: {most_gain: 8, families: {eveilles: {tables: [eveilles, action, reflexion]}}} # pp. 229, 285
rolls:
  hybrid-die: # "Profils hybrides"
    title: {en: Give the sides of a hybrid profile's hit die, fr: Faces du dé de vie d'un profil hybride}
    also: [de-hybride]
    params: {main: 10, second: 6}
    expr: "@main - 2 * min(1, max(0, @main - @second))"
  autopilot-price: # p. 253
    title: {en: Price an autopilot in nyuans, fr: Prix d'un autopilote en nyuans}
    params: {grade: 0}
    expr: 500 * (@grade + 1) * (@grade + 1)
  plating-price: # p. 253; the grades are light, medium and heavy
    title: {en: Price a vehicle's plating in nyuans, fr: Prix du blindage d'un véhicule en nyuans}
    also: [prix-blindage]
    params: {price: 10000, grade: {default: 1, min: 1, max: 3}}
    expr: "@price / if(@grade = 1, 4, if(@grade = 2, 2, 1))"
  vehicle-weapon-price: # p. 253
    title: {en: Price a weapon on a vehicle in nyuans, fr: Prix d'une arme de véhicule en nyuans}
    also: [prix-arme-de-vehicule]
    params: {price: 0}
    expr: "@price + 2000"
tables:
  traits-eveilles: # p. 285
    title: {en: Awakened traits, fr: Traits éveillés}
    expr: 1d20
    rows:
      1: affinite-pour-la-magie
      2: affinite-avec-les-esprits
      3: artisan-de-focus
      4: cameleon-astral
      5: esprit-libre
      6: force-vitale
      7: magie-efficace
      8: magie-du-sang
      9: magie-salvatrice
      10: resistant-a-la-magie
      11..20: trait-ordinaire
names:
  eveilles: {fr: éveillés, en: awakened}
  dette: {en: debt}
  con-perdue: {fr: CON perdue, en: CON lost}
  courant: {en: common}
  specialise: {fr: spécialisé, en: specialist}
  pointu: {en: obscure}
  rumeur: {en: rumour}
  jours: {en: days}
  heures: {en: hours}
  dizaines-de-minutes: {fr: dizaines de minutes, en: tens of minutes}
  tours: {en: rounds}
  un-tour: {fr: un tour, en: one round}
  securite-faible: {fr: faible, en: weak}
  ordinaire: {en: ordinary}
  serieux: {fr: sérieux, en: serious}
  eleve: {fr: élevé, en: high}
  brulant: {fr: brûlant, en: burning}
  copier: {en: copy}
  detruire: {fr: détruire, en: delete}
  falsifier: {en: forge}
  crash-systeme: {fr: crash système, en: crash}
  programme-espion: {fr: programme espion, en: spyware}
  basique: {en: basic}
  superieur: {fr: supérieur, en: superior}
  intensif: {en: intensive}
  luxe: {en: luxury}
  top-niveau: {fr: top niveau, en: top}
  autopilot-price: {fr: prix-autopilote}
  traits-eveilles: {en: awakened-traits}
  affinite-pour-la-magie: {fr: Affinité pour la magie, en: Affinity for magic}
  affinite-avec-les-esprits: {fr: Affinité avec les esprits, en: Affinity with spirits}
  artisan-de-focus: {fr: Artisan de focus, en: Focus maker}
  cameleon-astral: {fr: Caméléon astral, en: Astral chameleon}
  esprit-libre: {fr: Esprit libre, en: Free spirit}
  force-vitale: {fr: Force vitale, en: Life force}
  magie-efficace: {fr: Magie efficace, en: Efficient magic}
  magie-du-sang: {fr: Magie du sang, en: Blood magic}
  magie-salvatrice: {fr: Magie salvatrice, en: Saving magic}
  resistant-a-la-magie: {fr: Résistant à la magie, en: Magic resistant}
  trait-ordinaire: {fr: Un trait d'action ou de réflexion, en: An action or thought trait}
