abilities:
  nature-feerique:
    name: {fr: nature féerique, en: fey nature}
    rank: 1
    effects:
      - {adds: {cha: 2, con: -2}}
      - {is: magical}
      - {adds: {for: "@ogre", dex: "@lutin", con: "@gobelin", int: "@dryade", per: "@dwergar", cha: "@dragon"}}
      - {adds: {magic: "(1 - @surhumain) * (@cha - @int)"}}
      - {on: attack+melee+not-smash+not-power, flags: {type: impie}}
  vision-dans-le-noir:
    name: {fr: vision dans le noir, en: dark sight}
    rank: 1
    page: 171
    effects:
      - {on: attack+ranged+dim, ignores: dim}
      - {on: attack+unlit, sets: {dark-sight: 30}}
  don-d-oubli:
    name: {fr: don d'oubli, en: gift of forgetting}
    rank: 1
    power:
      aims: area
      does:
        - if: >-
            (@target_surhumain + @target_sainte + @target_demon + @target_voile + @target_loup_garou
            + @target_vampire + @target_endogene + @target_exogene + @target_psychogene = 0)
          save: {stat: per, dc: 15}
          inflict: [memoire-confuse]
      says: {en: "an ordinary witness tests each hour, and forgets at the second failure", fr: "un témoin ordinaire teste chaque heure, et oublie au second échec"}
  resistance-au-progres:
    name: {fr: résistance au progrès, en: resistance to progress}
    rank: 1
    effects:
      - {on: firearm, stack: feerique, dr: "@rank"}
      - {on: not-firearm, when: technologie, seen: [foudroyeur, explosive], stack: feerique, dr: "@rank"}
  refractaire-a-la-technologie:
    name: {fr: réfractaire à la technologie, en: averse to technology}
    rank: 1
    effects: [{on: test, when: [technologie, mecanique, piratage], seen: fit, weakens: true}]
  refractaire-aux-armes:
    name: {fr: réfractaire aux armes modernes, en: averse to modern weapons}
    rank: 1
    effects:
      - {on: [attack+firearm+not-tir-applique, attack+foudroyeur+not-tir-applique], weakens: true}
      - {on: ranged+not-firearm+not-tir-applique, when: technologie, weakens: true}
  tir-applique: # naming it gives the condition of the same name, for that attack
    name: {fr: tir appliqué, en: careful shot}
    rank: 1
    limited: true
    effects:
      - on: attack+ranged
        when: used
        says: {en: this plain attack takes the whole turn, fr: cette attaque simple prend tout le tour}
  enfant-de-la-foret:
    name: {fr: enfant de la forêt, en: child of the forest}
    rank: 1
    effects: [{on: test, when: foret, bonus: 5}, {on: attack, when: foret, def: "@rank"}, {on: initiative, when: foret, bonus: "@rank"}]
  deceler-un-surhumain:
    name: {fr: déceler un Surhumain, en: sensing a superhuman}
    rank: 2
    power:
      roll: {with: per, dc: 10 + @target_nc}
      says:
        en: a success tells whether the target is superhuman; one try for each
        fr: une réussite dit si la cible est un Surhumain ; un seul essai par cible
  au-dela-des-apparences:
    name: {fr: au-delà des apparences, en: beyond appearances}
    rank: 2
    power:
      roll: {with: magic, against: magic}
      says:
        en: this names its kind, after power deceler-un-surhumain and a round's study
        fr: ceci révèle son type, après power deceler-un-surhumain et un tour d'examen
  franchir-le-voile:
    name: {fr: franchir le voile, en: crossing the veil}
    rank: 3
    limited: true
    power: {aims: self, does: [{inflict: [{state: voile-franchi, for: 1d6 + @int, unit: minutes}]}]}
  panne-technologique:
    name: {fr: panne technologique, en: breakdown}
    rank: 4
    limited: true
    power: {aims: self, roll: {with: cha, dc: 10}, says: {en: "the device breaks down", fr: "l'appareil tombe en panne"}}
  panne-sur-autrui:
    name: {fr: panne sur autrui, en: breakdown of a foe's gear}
    rank: 4
    limited: true
    power: {roll: {with: magic, against: magic}, says: {en: "the target's device breaks down", fr: "l'appareil de la cible tombe en panne"}}
  marche-des-ombres:
    name: {fr: marche des ombres, en: shadow walk}
    rank: 5
    limited: true
    uses: {count: 3, per: day}
    power: {aims: self, says: {en: "a kilometre for each level, through open country", fr: "un kilomètre par niveau, en pleine nature"}}
