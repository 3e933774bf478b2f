abilities:
  saut:
    name: {fr: saut, en: blink}
    rank: 1
    power:
      aims: self
      says:
        en: a move action, to a spot in sight within 10 m a rank
        fr: une action de mouvement, vers un point en vue à 10 m par rang
  defense-reflexe:
    name: {fr: défense réflexe, en: reflex defence}
    rank: 2
    uses: {count: 1, per: round}
    effects:
      - {on: attack+melee, parry: {with: magic}}
      - {on: attack+ranged, from: 4, parry: {with: magic}}
  teleportation:
    name: {fr: téléportation, en: teleport}
    rank: 3
    limited: true
    power:
      aims: self
      says:
        en: to any place once visited; 1 passenger at rank 4, and 5 or a structure at rank 5
        fr: vers tout lieu déjà visité ; 1 passager au rang 4, et 5 ou une structure au rang 5
  intermittence:
    name: {fr: intermittence, en: flickering fight}
    rank: 4
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: intermittent, for: 1d6 + @con}]}
  saut-mortel:
    name: {fr: saut mortel, en: deadly jump}
    rank: 5
    limited: true
    uses: {count: 1, per: scene}
    power:
      roll: {with: melee, against: def, bonus: "max(@dex - @for, 0) * (@endogene >= 3)", is: toucher-du-sauteur}
      says:
        en: it takes an obstacle in sight, within 20 m
        fr: il faut un obstacle en vue, à 20 m au plus
  # Apart from the touch, so that a critical or a bonus to melee damage leaves these dice alone.
  obstacle-mortel:
    name: {fr: obstacle mortel, en: deadly obstacle}
    rank: 5
    effects:
      - on: power+melee
        when: toucher-du-sauteur
        after: hit
        does: [{damage: 8d6, save: {stat: magic, against: magic}}]
