abilities:
  # Against someone prone, the first die is that of the next ability, or from rank 2 of jeter-a-terre.
  # Against the surprised, it comes by itself only if the turn is whole and has no other use.
  attaque-sournoise:
    name: {fr: attaque sournoise, en: sneak attack}
    rank: 1
    limited: true
    effects:
      - on: attack+not-magic+not-vs-renverse
        when: [dans-le-dos, cible-surprise]
        seen: vs-surpris+not-limited+not-extra-action+not-ralenti+not-precipite+not-two-weapons+not---aim+not---spray
        dice: 1d6
        is: sneak
      - on: attack+not-magic
        when: [dans-le-dos, cible-surprise]
        seen: [vs-surpris+not-limited+not-extra-action+not-ralenti+not-precipite+not-two-weapons+not---aim+not---spray, vs-renverse]
        from: 3
        dice: 1d6
        is: sneak
      - on: attack+not-magic
        when: [dans-le-dos, cible-surprise]
        seen: [vs-surpris+not-limited+not-extra-action+not-ralenti+not-precipite+not-two-weapons+not---aim+not---spray, vs-renverse]
        from: 5
        dice: 1d6
        is: sneak
  attaque-sournoise-au-sol:
    name: {fr: attaque sournoise au sol, en: sneak attack on someone prone}
    rank: 1
    if: (@ganger_baston < 2)
    limited: true
    effects:
      - on: attack+not-magic+vs-renverse
        when: [dans-le-dos, cible-surprise, attaque-sournoise]
        seen: vs-surpris+not-limited+not-extra-action+not-ralenti+not-precipite+not-two-weapons+not---aim+not---spray
        dice: 1d6
        is: sneak
  jeter-a-terre:
    name: {fr: jeter à terre, en: throw down}
    rank: 2
    effects:
      - on: attack+melee+not-vs-larger+not-vs-smaller+not-vs-renverse+not-vs-vehicle
        natural: 16
        after: hit
        does: [{save: {stat: for, against: for}, inflict: [renverse]}]
        says: {fr: "seulement contre un humanoïde", en: "only against a humanoid"}
      - on: attack+not-magic+vs-renverse
        when: [dans-le-dos, cible-surprise, attaque-sournoise]
        seen: vs-renverse
        dice: 1d6
        is: sneak
  tir-en-course:
    name: {fr: tir en course, en: running fire}
    rank: 3
    effects:
      - on: attack+firearm
        when: used
        bonus: -2
        says: {fr: "avec 20 m de course ; 10 m se font sans --use", en: "with a run of 20 m; 10 m need no --use"}
  arroser:
    name: {fr: arroser, en: hose down}
    rank: 4
    limited: true
    effects:
      - on: attack+automatic+not-heavy+not-pistolet-mitrailleur-lourd+not---spray # FOR 14 at most
        when: used
        bonus: 2
        dice: 1d6
        says:
          fr: "une attaque par cible sur 10 m de large, puis il faut recharger"
          en: "one attack for each target across 10 m, then a reload"
  attaque-sanglante:
    name: {fr: attaque sanglante, en: bloody attack}
    rank: 5
    limited: true
    effects:
      - {on: [attack+melee, attack+ranged], when: used, dice: 2d6, weakens: true}
