abilities:
  insaisissable-du-commando:
    name: {fr: insaisissable, en: elusive}
    rank: 1
    effects:
      - {def: "@rank"}
      - {on: dex, when: discretion, seen: ambush, bonus: "@rank"}
  # The blades of rank 4 hold these dice themselves, in abilities.
  assassin:
    name: {fr: assassin, en: assassin}
    rank: 2
    effects:
      - on: [attack+ranged+not-extra, attack+poignard+not-extra, attack+poignard-moleculaire+not-extra,
          attack+cybergriffes+not-extra, attack+cyberdigilames+not-extra]
        when: cible-surprise
        seen: vs-surpris
        damage: (@rank)d6
        is: sneak
        says: {fr: "la première attaque seulement", en: "the first attack only"}
  entrainement:
    name: {fr: entraînement, en: training}
    rank: 3
    effects:
      - {on: [for, dex], best: true}
  # Its blades are a choice, in abilities: griffes-du-commando or digilames-du-commando.
  corps-a-corps:
    name: {fr: corps-à-corps, en: close quarters}
    rank: 4
    limited: true
    effects:
      - on: [attack+unarmed, attack+poignard, attack+poignard-moleculaire, attack+cybergriffes, attack+cyberdigilames]
        when: used
        extra: 1
  sniper:
    name: {fr: sniper, en: sniper}
    rank: 5
    page: 235
    effects:
      - {on: attack+firearm+--aim, sets: {dice-times: 2, bonus-times: 2}}
      - {on: attack+firearm, is: no-ones}
      - on: attack+sniper+--aim+far
        when: cible-surprise
        seen: vs-surpris
        ignores: range
