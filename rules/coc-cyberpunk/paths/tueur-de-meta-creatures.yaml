abilities:
  connais-ton-ennemi:
    name: {fr: Connais ton ennemi, en: Know your enemy}
    rank: 1
    effects:
      - {on: test, when: traque-magique, seen: [surprise+vs-magical, ambush+vs-magical], bonus: 5}
  nemesis:
    name: {fr: Némésis, en: Nemesis}
    rank: 2
    effects:
      - {on: attack, when: creature-magique, seen: vs-magical, def: "max(@cha, @per, 0)"}
      - {on: attack+melee, flags: {type: magique}}
  resistance-du-tueur:
    name: {fr: Résistance, en: Resistance}
    rank: 3
    effects:
      - on: [test, opposing]
        when: pouvoir-de-creature
        seen: [save+vs-magical, power+opposing+vs-magical]
        bonus: 5
        says: {en: "on a failure, the power lasts half as long", fr: "en cas d'échec, le pouvoir dure moitié moins"}
  attaque-magique-du-tueur:
    name: {fr: Attaque magique du tueur, en: Slayer's magic strike}
    rank: 4
    limited: true
    power:
      spell: true
      roll: {with: magic, against: def}
      does: [{damage: 2d6 + @cha, type: magique}]
      says: {en: "it follows a melee attack that has hit", fr: "fait suite à une attaque au contact réussie"}
  tactique-de-la-lenteur:
    name: {fr: Tactique de la lenteur, en: Slowing tactics}
    rank: 5
    power:
      aims: foes
      does: [{inflict: [{state: freine-par-le-tueur, for: 1, rank: 5 + 5 * (@target_init > @init)}]}]
      says: {en: "it is free, on each foe in reach", fr: "gratuit, sur tout adversaire au contact"}
