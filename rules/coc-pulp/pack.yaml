format: 1
pack: coc-pulp
aliases: coc-aventure-pulp
title: {fr: "Chroniques Oubliées Contemporain : pulp", en: "Chroniques Oubliées Contemporain: pulp"}
extends: coc
rules:
  test: {heroic_floor: 10} # p. 85
  characters: # pp. 85-87
    first_con: "@con_score / 2"
    night_rest: false
    night_heals_wound: true
    free_paths: {heros-pulp: "min(@level, 5)", ressources-pulp: 1}
  families: # pp. 85, 89
    action: {figures: {recovery: 4}}
    aventure: {figures: {recovery: 5}}
    reflexion: {figures: {recovery: 3}}
    magie: {hit_die: 6, fixed: 4, late: 1, luck: 2, figures: {recovery: 3, spellcaster: 1}}
  travel: {forced_paid: true, forced_from: pr} # p. 50
  reserves:
    pr: {max: "@recovery", day: 1} # p. 85
    mana: # p. 89; for the Magie family, and for anyone with a rank in a path of magic
      max: >-
        (@level + @cha) * min(1, @spellcaster + @magie_de_la_divination + @magie_du_demon + @magie_des_elixirs
        + @magie_de_l_envouteur + @magie_de_l_exorcisme + @magie_du_golem + @magie_des_illusions + @magie_elementaire
        + @magie_universelle + @magie_du_metal + @magie_du_musicien + @sombre_magie + @magie_des_soins)
      npc: true
      scene: "@max - @mana - @elixirs"
    elixirs: # p. 93; the mana that the day's elixirs hold
      {max: "999 * min(1, @spellcaster + @magie_des_elixirs)", start: 0, npc: true, day: "0 - @max", adventure: "0 - @max"}
    pacte: {max: 0, start: 0, npc: true, scene: "0 - @max"} # p. 92; the bonus that a blood pact has bought
    poisse: {max: 0, start: 0, outlucked: "@jinx_gain"} # p. 88; the villain's path raises the most
  pulp:
    recovery: {cost: 1, rest: {time: 5, unit: minutes}} # p. 85
    ordeal: {cost: 1, first: affaibli, then: ralenti} # p. 85
    luck: # p. 87
      cost: 1
      routed: 1d6
      spared_hp: 1
      spared_for: {time: 1d6, unit: days}
      last_stand: 1d6
      hold_on: 10
    jinx: {gain: 1, cost: 1, penalty: -10} # p. 88
    brawl: {natural: 15, push: 1d4, prone: renverse, slowed: ralenti} # p. 88
    capture: {difficulty: 15, out_for: {time: 1d6, unit: minutes}} # p. 88
    senseless: paralyse
    magic: {kind: magie-fantastique, granted: magie-universelle, heroic: pulp, top_rank: 5, per_rank: 1, explode: false} # pp. 89, 91
    elixirs: {per_rank: 2, cost: 1, lasts: {time: 24, unit: hours}} # p. 93
  creation: # p. 85
    living: {misereux: {from: 2}, pauvre: {from: 4}, modeste: {from: 6}, aise: {from: 7}, fortune: {from: 9}, tres-fortune: {from: 11}}
    families:
      action: {superiors: 2, superior: [FOR, DEX, CON]}
      aventure: {superiors: 2, superior: [DEX, CON, PER, CHA]}
      reflexion: {superiors: 2, superior: [INT, PER, CHA]}
      magie: {superiors: 2, superior: [INT, PER, CHA], favours: [INT, PER, CHA]}
tables:
  niveau-de-vie: # p. 85
    expr: 2d6
    rows: {2..3: misereux, 4..5: pauvre, 6: modeste, 7..8: aise, 9..10: fortune, 11..12: tres-fortune}
names:
  magie: {en: magic}
  pr: {fr: PR, en: recovery points}
  mana: {fr: mana, en: mana}
  elixirs: {fr: mana en élixirs, en: mana in elixirs}
  pacte: {en: pact}
  poisse: {fr: poisse, en: jinx points}
