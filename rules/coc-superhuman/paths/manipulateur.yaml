abilities:
  controle-du-manipulateur:
    name: {fr: contrôle, en: telekinesis}
    rank: 1
    page: 210-211
    effects:
      - {on: power+magic, when: objet-dangereux, dice: 1d6}
    power:
      roll: {with: magic, against: def}
      does:
        - {damage: ((@rank + 1) / 2)d6, type: physique}
      says:
        en: "the heaviest object: 100 g, 1 kg at rank 3, 50 kg at rank 5; for a blade, --use objet-dangereux"
        fr: "l'objet le plus lourd : 100 g, 1 kg au rang 3, 50 kg au rang 5 ; une lame : --use objet-dangereux"
  manipulation:
    name: {fr: manipulation, en: remote handling}
    rank: 2
    page: 211
    limited: true
    effects:
      - {on: dex, when: used, bonus: "@per - @dex", is: swap}
      - {on: for, when: used, bonus: "@per - @for", is: swap}
      - {on: [dex, for], when: used, bonus: "@rank"}
    power:
      roll: {with: magic, against: magic}
      says:
        en: a win takes a carried object; unnoticed, it also takes opposed PER
        fr: une victoire subtilise un objet porté ; pour rester discret, une opposition de PER en plus
  manipulation-defensive:
    name: {fr: manipulation défensive, en: deflection}
    rank: 3
    page: 211
    uses: {count: 1, per: round}
    effects:
      - {on: attack+not-melee+not-surpris, when: used, dr: 5 * @rank}
      - on: attack+not-melee+not-surpris
        when: used
        from: 5
        says:
          en: "simultaneous shots take one use: give it back with game set"
          fr: "des tirs simultanés ne prennent qu'un usage : rendez-le avec game set"
  controle-multiple:
    name: {fr: contrôle multiple, en: multiple control}
    rank: 4
    page: 211
    limited: true
    power:
      roll: {with: magic, against: def}
      does:
        - {damage: ((@rank + 1) / 2 + 2)d6, type: physique}
  controle-disperse:
    name: {fr: contrôle dispersé, en: scattered control}
    rank: 4
    page: 211
    limited: true
    power:
      roll: {with: magic, against: def, weakens: true}
      does:
        - {damage: ((@rank + 1) / 2)d6, type: physique}
      says:
        en: once for each of up to four targets
        fr: une fois par cible, jusqu'à quatre
  retour-a-l-envoyeur:
    name: {fr: retour à l'envoyeur, en: return to sender}
    rank: 5
    page: 211
    power:
      roll: {with: magic, against: def}
      says:
        en: a shot stopped in full deals its own damage to the shooter; for several, --weakened
        fr: un tir entièrement bloqué inflige ses propres DM au tireur ; pour plusieurs, --weakened
