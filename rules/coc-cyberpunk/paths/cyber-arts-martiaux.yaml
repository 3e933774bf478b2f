abilities:
  expert-martial:
    name: {fr: Expert martial, en: Martial expert}
    rank: 1
    effects:
      - {on: [attack+unarmed, attack+cybergriffes, attack+cyberdigilames], damage: "@rank"}
      - on: melee+unarmed # two other paths put DEX in the place of FOR
        bonus: "(@adepte_prouesses_physiques = 0) * (@corps_a_corps < 2) * max(0, if(@in_en_forme_astrale, @per - @cha, @dex - @for))"
      - on: [melee+cybergriffes, melee+cyberdigilames]
        bonus: "(@adepte_prouesses_physiques = 0) * max(0, if(@in_en_forme_astrale, @per - @cha, @dex - @for))"
  enchainement-martial:
    name: {fr: Enchaînement martial, en: Martial follow-through}
    rank: 2
    gm: true
    effects:
      - {on: attack+melee, when: used, seen: not-limited, after: fells, extra: 1}
      - on: attack+melee+limited
        says:
          en: "--use enchainement-martial follows any limited attack but the sweeping one"
          fr: "--use enchainement-martial suit toute attaque limitée, sauf la circulaire"
  critique-ameliore:
    name: {fr: Critique amélioré, en: Improved critical}
    rank: 3
    effects:
      - {on: attack+unarmed, crit: 1}
      - {on: [attack+cybergriffes, attack+cyberdigilames], crit: (@chrome_commando < 4)} # a commando's are critical from 18
      - {on: attack+melee, crit_dice: 1d6}
  attaque-circulaire:
    name: {fr: Attaque circulaire, en: Sweeping attack}
    rank: 4
    page: 277
    limited: true
    effects:
      - on: attack+melee
        when: used
        says: {en: "roll one such attack for each foe in reach", fr: "lancez une telle attaque par adversaire à portée"}
  sensei:
    name: {fr: Senseï, en: Sensei}
    rank: 5
    page: 277
    effects:
      - {on: [attack+unarmed, attack+cybergriffes, attack+cyberdigilames], best: true}
