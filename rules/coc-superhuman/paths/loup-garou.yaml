abilities:
  nature-de-garou:
    name: {fr: nature de garou, en: werewolf nature}
    rank: 1
    effects:
      - {adds: {dex: "@nuit_noire", con: "@lune_d_argent", int: "@coeur_de_la_nuit", per: "@esprits_de_la_nuit", cha: "@vagabond_de_la_nuit"}}
      - {adds: {magic: "(1 - @surhumain) * (@per - @int)"}}
      - {is: dark}
      - {on: [attack+vs-marque-des-tenebres, power+vs-marque-des-tenebres], is: sees-unseen} # p. 183
  vision-dans-le-noir:
    name: {fr: vision dans le noir, en: dark sight}
    rank: 1
    page: 180
    effects:
      - {on: attack+ranged+dim, ignores: dim}
      - {on: attack+unlit, sets: {dark-sight: 30}}
  cuir-de-garou:
    name: {fr: cuir de garou, en: werewolf hide}
    rank: 1
    effects:
      - {on: not-argent, when: [loup, hybride], seen: [loup, hybride, transforme], dr: 5 + @rank}
      - {when: [loup, hybride], against: true, is: shifted}
  elan-de-rage:
    name: {fr: élan de rage, en: surge of rage}
    rank: 1
    costs: {rage: 1}
    effects:
      - when: used
        bonus: 10
        on: [for+loup, dex+loup, con+loup, melee+loup, for+hybride, dex+hybride, con+hybride, melee+hybride,
          for+transforme, dex+transforme, con+transforme, melee+transforme]
  bete-noire-du-progres:
    name: {fr: bête noire du progrès, en: bane of machines}
    rank: 1
    effects:
      - on: [attack+firearm, driving]
        says: {en: "a natural 1 or 2 breaks the machine: table panne-de-garou", fr: "un 1 ou un 2 naturel met la machine en panne : table panne-de-garou"}
  forme-de-loup:
    name: {fr: forme de loup, en: wolf form}
    rank: 1
    effects: # each bonus trades the sheet's figure for the wolf's
      - {on: for, when: loup, seen: loup, bonus: "@rank - @for", is: swap}
      - {on: dex, when: loup, seen: loup, bonus: "2 - @dex", is: swap}
      - {on: con, when: loup, seen: loup, bonus: "@rank - @con", is: swap, best: true}
      - {when: loup, seen: loup, against: true, sets: {shape-con: "@rank"}}
      - {on: per, when: loup, seen: loup, bonus: "3 - @per", is: swap, best: true}
      - {on: magic, when: loup, seen: loup, bonus: "3 - @per", is: swap}
      - {on: cha, when: loup, seen: loup, bonus: "-3 - @cha", is: swap}
      - {on: initiative, when: loup, seen: loup, bonus: "14 - @dex_score"}
      - {on: attack, when: loup, seen: loup, def: "3 + @rank - @dex"}
      - {on: attack+unarmed, when: loup, seen: loup, sets: {attack-score: 2 + @rank}, deals: 1d6, damage: "@rank - @for", is: lethal}
  forme-hybride:
    name: {fr: forme hybride, en: hybrid form}
    rank: 2
    effects:
      - {on: [for, dex, ranged], when: hybride, seen: hybride, bonus: 2}
      - {on: melee, when: hybride, seen: hybride, bonus: 2, damage: 2}
      - {on: attack, when: hybride, seen: hybride, def: 2}
      - {on: attack+unarmed, when: hybride, seen: hybride, deals: 1d6, is: lethal}
      - {on: [attack+ranged, attack+slashing+not-natural, attack+piercing+not-natural, attack+blunt+not-natural, attack+marteau], when: hybride, seen: hybride, weakens: true}
  griffes-et-crocs:
    name: {en: tooth and claw}
    rank: 2
    limited: true
    effects: [{on: attack+unarmed+hybride, when: used, extra: 1}]
  rage-ferale:
    name: {fr: rage férale, en: feral rage}
    rank: 3
    limited: true
    needs: [loup, hybride, transforme]
    effects:
      - {on: melee, when: used, seen: en-rage-ferale, bonus: 2, dice: 1d6}
      - {on: attack, when: used, seen: en-rage-ferale, def: -3}
      # A rage that begins with a blow lasts too, with its loss of DEF.
      - {on: melee+not-en-rage-ferale, when: used, after: hit, does: [{self: true, inflict: [en-rage-ferale]}]}
      - {on: melee+not-en-rage-ferale, when: used, after: miss, does: [{self: true, inflict: [en-rage-ferale]}]}
    power: {aims: self, does: [{inflict: [en-rage-ferale]}]}
  calmer-la-rage:
    name: {fr: calmer la rage, en: ending the rage}
    rank: 3
    power: {aims: self, roll: {with: cha, dc: 15}, does: [{lift: en-rage-ferale, lose: {rage: 1}}]}
  machoire-immense:
    name: {fr: mâchoire immense, en: huge jaws}
    rank: 4
    effects:
      - {adds: {for: 2}}
      - {on: for, best: true}
      - {on: for, when: loup, seen: loup, bonus: 1}
      - {on: attack+unarmed+not-extra, when: loup, seen: loup, deals: 2d6} # the second attack is the claws'
      - {on: attack+unarmed+not-extra, when: hybride, seen: hybride, deals: 1d8}
  attaque-bondissante:
    name: {fr: attaque bondissante, en: pounce}
    rank: 5
    limited: true
    needs: [loup, hybride, transforme]
    effects:
      - {on: attack+unarmed, when: used, extra: 1}
      - {sets: {drop: 10}}
