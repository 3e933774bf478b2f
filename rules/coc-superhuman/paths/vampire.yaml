abilities:
  nature-de-vampire:
    name: {fr: nature de vampire, en: vampire nature}
    rank: 1
    says: {fr: "ni souffle, ni fatigue, ni maladie", en: "no breath, fatigue or disease"}
    effects:
      - {adds: {for: "@rage_primordiale", dex: "@malignite_d_outre_tombe", con: "@resilience_sepulcrale", int: "@sombre_savoir", per: "@esprit_farouche", cha: "@attrait_de_la_nuit"}}
      - {is: [non-living, immortal, unholy, dark]}
      - {on: poison, negates: true}
      - {on: attack+melee+not-smash+not-power, flags: {type: impie}}
      - {when: feu, seen: feu, against: true, is: [exposed, scarred]}
      - {on: attack+crocs, damage: "0 - @for"}
  vision-du-vampire:
    name: {fr: vision du vampire, en: vampire sight}
    rank: 1
    page: 188
    effects:
      - {on: [attack+dim, attack+unlit], sets: {day-sight: 20}}
  creature-de-la-nuit:
    name: {fr: créature de la nuit, en: creature of the night}
    rank: 1
    effects: [{on: limited+plein-jour, is: barred}]
  elan-de-sang:
    {name: {fr: élan de sang, en: surge of blood}, rank: 1, costs: {sang: 1}, effects: [{on: [for, dex, con, melee], when: used, bonus: 10}]}
  vitalite-tenebreuse:
    name: {fr: vitalité ténébreuse, en: dark vitality}
    rank: 1
    effects:
      - {dr: "@rank"}
      - {when: sacre, seen: sacre, against: true, is: exposed}
      - {on: below-full, after: turn, does: [{heal: "@rank * min(@hp, 1)"}]}
  serres-de-la-bete:
    name: {fr: serres de la bête, en: talons of the beast}
    rank: 2
    effects: [{on: attack+unarmed, deals: 1d6, is: lethal}, {on: test, when: escalade, bonus: 5}]
  baiser-de-la-goule: {name: {fr: baiser de la goule, en: ghoul's kiss}, rank: 3}
  marcheur-diurne:
    name: {fr: marcheur diurne, en: day walker}
    rank: 4
    cancels: [creature-de-la-nuit]
    effects:
      - {from: 5, immune: plein-jour}
      - {on: limited+plein-jour, says: {en: "only out of the sun", fr: "seulement à l'abri du soleil"}}
  presence-abominable:
    name: {fr: présence abominable, en: dreadful presence}
    rank: 5
    effects: [{on: test, when: intimidation, bonus: 5}]
    power:
      aims: area
      does:
        - type: courage
          save:
            stat: cha
            dc: >-
              15 - 5 * min(1, @target_surhumain + @target_sainte + @target_demon + @target_voile + @target_loup_garou
              + @target_vampire + @target_endogene + @target_exogene + @target_psychogene)
          inflict: [{state: ralenti, for: 1d4}]
