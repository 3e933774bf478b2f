abilities:
  trouver-la-foret:
    name: {fr: trouver la forêt, en: finding the forest}
    rank: 1
    needs: [loup, hybride, transforme]
  habitue-a-la-technologie:
    name: {fr: habitué à la technologie, en: used to machines}
    rank: 2
    cancels: [bete-noire-du-progres]
    effects:
      - {on: test, when: technologie, bonus: 5}
  embrouiller-les-souvenirs:
    name: {fr: embrouiller les souvenirs, en: muddling memories}
    rank: 3
    power:
      aims: area
      does:
        - if: >-
            (@target_surhumain + @target_sainte + @target_demon + @target_voile + @target_loup_garou
            + @target_vampire + @target_endogene + @target_exogene + @target_psychogene = 0)
          save: {stat: per, dc: 15}
          inflict: [memoire-confuse]
      says:
        en: "an ordinary witness tests each hour, and forgets at the second failure"
        fr: "un témoin ordinaire teste chaque heure, et oublie au second échec"
  resistance-aux-armes-a-feu:
    name: {fr: résistance aux armes à feu, en: firearm resistance}
    rank: 4
    effects:
      - {on: firearm, when: [loup, hybride], seen: [loup, hybride, transforme], halves: true}
      - {on: attack+firearm+not-loup+not-hybride+not-transforme, bonus: 1, damage: 1}
  panne-technologique:
    name: {fr: panne technologique, en: breakdown}
    rank: 5
    limited: true
    needs: [loup, hybride, transforme]
    power:
      aims: self
      roll: {with: per, dc: 10}
      says: {en: "a device within 30 metres breaks down", fr: "un appareil tombe en panne, à 30 mètres"}
  panne-sur-autrui:
    name: {fr: panne sur autrui, en: breakdown of a foe's gear}
    rank: 5
    limited: true
    needs: [loup, hybride, transforme]
    power:
      roll: {with: magic, against: magic}
      says: {en: "the target's device breaks down", fr: "l'appareil de la cible tombe en panne"}
