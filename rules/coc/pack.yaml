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
  damage: {explode: true, minimum: 0, critical: 2, armour_stops: firearms, armour_wear: 0} # pp. 32, 43
  wounds: {difficulty: 8, minutes: 1d6, creature_score: 10, only_at_zero: false} # pp. 43, 295
  severe_wounds: {enabled: false, death_difficulty: 8, rest_difficulty: 10, rest_loss: 1d6, retry_bonus: 1} # p. 77
  attack: # pp. 37, 40-42
    era: modern
    weak_spot: 1d6
    temporary: -2
    light_weapon: 6
    passive_magic: 10
    disarm_grip: 5
    defences: {simple: 2, total: 4}
  eras: # pp. 30, 41-42
    old: {misfire: 3, strength: 2, close: false}
    modern: {misfire: 2, strength: 0, close: true}
    future: {misfire: 1, strength: -2, close: true}
  shooting: # pp. 30-32, 41
    ranges: [0, -5, -10]
    close: 3
    close_within: 5
    unwieldy: -3
    aim_range: 2
    braced_range: 4
    sniper_dice: 1
    most_cover: 5
    engaged: -2
    screened: -5
    dim: -5
    scope_in_dark: -5
    silencer: -1
    single_up_to: 2
    recoil_rest: {time: 10, unit: minutes}
    spray: {modifier: -3, dice: -1, misfire: 1}
    strength: {steadied: -4, harness: -4, off_hand: 2}
  grenades: {def: {20: 10, 40: 15}, from_cover: 5, demolition: 2} # pp. 31-33, 42-43
  stealth: {ambush: 10, frisk: 10} # pp. 39, 42
  recovery: # pp. 33, 43
    first_aid: {difficulty: 10, hp: 1, wakes: {time: 1d6, unit: minutes}}
    coma: {time: 1d6, unit: hours}
    kit: 2
    most_care: 5
    fading: 1
    night: 8
    dying: 60
  hazards: # pp. 53-54
    jump: {running: 3, standing: 6}
    fall: {damage: 1d6, every: 3, most: 10, difficulty: 10, spared: 3}
    fire: {damage: 1d6, type: feu, difficulty: 5, per_round: 2}
    lift: {difficulties: {50: 10, 100: 15, 200: 20, 300: 25}, carry: 5, drag: 10}
    coating: 10
    searching: -5
  travel: # pp. 50-51
    pace: 10
    periods: 2
    hunting: 1
    slowing: 2
    least: 1
    forced_pace: -2
    forced_on_foot: -2
    forced_riding: -1
    forced_rest: {time: 10, unit: hours}
    mule: 2
    mounts: {cheval: 15, poney: 12}
  survival: # pp. 51-53
    dangers: [accident, accident, obstacle, obstacle, predator, predator]
    dodge: 15
    accident: 1d6
    harsh_accident: 2d6
    exhaustion: 1
    unequipped: 5
    unequipped_loss: 1d4 + 1d4
    hunger: 1d4
  clues: # pp. 37-38
    time: {time: 2d6, unit: minutes}
    take: {10: {time: 2d6 * 10, unit: minutes}, 20: {time: 2d6, unit: hours}}
    retry: {time: 1d20, unit: hours}
  fear: {recover: 10, soothe: 15, soother: psychologie, frightened: effraye, panicked: panique} # p. 56
  vehicles: # pp. 45-50
    pillion: -1
    off_road: 2
    bands: {contact: 20, near: 100, far: 300}
    shots: {personal: {contact: -2, near: -5}, mounted: {contact: -5, near: 0, far: -5}, occupant: -5, driving: 10}
    crash: {vehicle: 4d6, people: 2d6}
    slow_crash: {vehicle: 2d6, people: 1d6}
    air_crash: {vehicle: 8d6, people: 4d6}
    control: 15
    crippled: -5
    ram: {damage: 1d6, recoil: 1d6, light_recoil: 1, difficulty: 10}
    weave: {difficulty: 15, def: 5}
    leap: {difficulty: 15, damage: 3d6}
    fittings: # pp. 130-131
      difficulty: 15
      caltrops: {damage: 1d6, tyres: 1d3}
      smoke: -5
      nitro: {bonus: 10, rounds: 1d4}
      workshop: # each kind gives its place in the three lists; shares and parts are percentages
        kinds: {blindage: 1, chausse-trappe: 2, disperseur-d-huile: 3, ecran-de-fumee: 4, nitro: 5,
          pneus-anti-crevaison: 6, plaque-pivotante: 7, vitres-blindees: 8, vitres-teintees: 9}
        prices: [0, 500, 1000, 2000, 5000, 0, 1000, 0, 3000]
        shares: [50, 0, 0, 0, 0, 10, 0, 10, 0]
        difficulties: [25, 10, 15, 15, 20, 10, 15, 15, 15]
        parts: 20
        hours: 3d6 * 10
        rank: 4
  chase: # pp. 44-48
    foot: {step: 10, wide: 10, move: 20, tiring: 6}
    speeds: {rapide: 10, mouvement-en-plus: 10, volant: 10, quadrupede: 5, tres-petit: -5, enorme: 5}
    unless: {quadrupede: volant}
    sizes: {tres-petit: -2, enorme: 2}
    simple: {paces: {10: 10, 15: 20}, faster: 5, lost: 40, damage: 2d6, wreck_die: 6, wrecked: 3, slower: -5, hold: 15, heavier: 5}
    within: 5
    most_bands: 2
    outrun: 1
    crash_on_margin: false
  defi: # pp. 134-139, 143
    gauge: 20
    dice: [4, 6, 8, 10, 12]
    die: 6
    table_die: 6
    accident: {natural: 1, top_bid: 2}
    stress: 1
    shortcut: {risk: 1, times: 2}
    prepare: {bonus: 5, move: 1}
    push: {accident: 2}
    bluff: {move: 5, exposed: 10}
    pilot: {evades: 2, table_die: 4, bonus: 5, spares: 4, hp: 1}
  characters: # pp. 14-17, 39-40, 135, 293
    {def: 10, most_attack: 6, attack_from: 3, attack_every: 2, path_ranks: 5, flat_bonus: 0, round_seconds: 10,
     full_first_die: true, first_con: "@con", last_hit_die: 10, night_rest: true, night_heals_wound: false,
     sizes: {minuscule: -3, tres-petite: -2, petite: -1, grande: 1, enorme: 2, colossale: 3},
     large_sizes: [grande, enorme, colossale], vehicle_weapons: [mounted, heavy, demolition], core_paths: base,
     unarmed: mains-nues, wounded: affaibli, senseless: paralyse, surprised: surpris, stunned: etourdi}
  powers: {spells_explode: false} # pp. 89, 254
  luck_points: {name: chance, max: "@family_luck + @cha", capped: false, refill: true} # pp. 14, 37
  reserves:
    poisse-du-pnj: {max: 0, start: 0, outlucked: 1} # p. 299; the recurring NPC's path raises the most
    vehicle_hp: {max: "@hull", npc: true} # p. 47
  families: # pp. 11-17
    action: {hit_die: 10, fixed: 6, late: 2, luck: 2}
    aventure: {hit_die: 8, fixed: 5, late: 1, luck: 4}
    reflexion: {hit_die: 6, fixed: 4, late: 1, luck: 2}
  creation: # pp. 8-17, 57, 120, 132, 292
    {method: paires, level: 1, traits: 1, weakness: faiblesse, paths: 3, points: 2, level_points: 2, rank_costs: [1, 1, 2],
     prestige: [3, 5], foreign_cost: 2, mixed_family: aventure, professional: 0, by_age: false, languages: 1, living_dice: 2d6,
     living: {misereux: {income: 50}, pauvre: {from: 2, income: 500}, modeste: {from: 4, income: 1500},
       aise: {from: 8, income: 3000}, fortune: {from: 11, income: 10000, again: deux-fois-fortune},
       deux-fois-fortune: {income: 20000}, tres-fortune: {income: 100000, trait: riche}},
     families: {action: {attack: 2, age: 18 + 1d6, tables: [action], favours: [FOR, DEX, CON]},
       aventure: {attack: 1, age: 18 + 2d6, tables: [action, reflexion], favours: [DEX, PER, CHA]},
       reflexion: {attack: 0, age: 21 + 2d6, tables: [reflexion], favours: [INT, PER, CHA], points: 2, reach: 1}},
     npcs: {size: moyenne, build: standard, boss: pnj-majeur, hp_per_point: 5, party: 4, levels_per_nc: 2}}
names:
  spent: {fr: points dépensés}
  poisse-du-pnj: {fr: poisse du PNJ, en: NPC's jinx points}
  vehicle-hp: {fr: PV du véhicule, en: vehicle HP}
  misereux: {fr: miséreux, en: destitute}
  pauvre: {en: poor}
  modeste: {en: modest}
  aise: {fr: aisé, en: comfortable}
  fortune: {fr: fortuné, en: wealthy}
  deux-fois-fortune: {fr: deux fois fortuné, en: wealthy twice over}
  tres-fortune: {fr: très fortuné, en: very wealthy}
  chance: {en: luck}
  aventure: {en: adventure}
  reflexion: {fr: réflexion, en: thought, also: reflection}
  facile: {en: easy}
  moyenne: {en: medium, also: [moyen, average]}
  difficile: {en: hard, also: difficult}
  tres-difficile: {fr: très difficile, en: very hard, also: very difficult}
  pratiquement-impossible: {fr: pratiquement impossible, en: nearly impossible, also: practically impossible}
  incroyable: {en: incredible}
  old: {fr: ancienne}
  modern: {fr: moderne, also: contemporaine}
  future: {fr: futuriste}
  total: {fr: totale}
  cheval: {en: horse}
  poney: {en: pony}
  rapide: {en: fast}
  mouvement-en-plus: {fr: mouvement en plus, en: extra move}
  volant: {en: flying}
  quadrupede: {fr: quadrupède, en: quadruped}
  tres-petit: {fr: très petit, en: tiny}
  enorme: {fr: énorme, en: huge}
