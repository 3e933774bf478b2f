abilities:
  allegement:
    name: {fr: allègement, en: lightening}
    rank: 1
    says:
      fr: "dès le rang 3, un mouvement allège un volontaire à 20 m"
      en: "from rank 3, a move action lightens someone willing within 20 m"
    effects:
      - {on: lift, bonus: 2 * @rank}
      - {on: for+not-lift, when: soulever, bonus: 2 * @rank}
      - {on: fall, from: 3, negates: true}
  frappe-lourde:
    name: {fr: frappe lourde, en: heavy blow}
    rank: 2
    uses: {count: 1, per: round}
    effects:
      - {on: attack+melee+not-extra, when: used, dice: 1d6}
  poussee:
    name: {fr: poussée, en: push}
    rank: 3
    limited: true
    power:
      roll: {with: magic, against: def}
      does:
        - {damage: (@rank)d6}
        - {save: {stat: for, dc: 15}, inflict: [{state: refoule, for: 1}]}
      says:
        en: range 20 m; whoever is driven back goes 3 m for each rank
        fr: portée 20 m ; la cible refoulée recule de 3 m par rang
  renforcement:
    name: {fr: renforcement, en: toughening}
    rank: 4
    effects:
      - {dr: 5}
  inversion-de-gravite:
    name: {fr: inversion de gravité, en: reversed gravity}
    rank: 5
    page: 200-202
    limited: true
    power:
      aims: area
      does:
        - {unless: [plafond], damage: 4d6}
        - {when: [plafond], damage: 2d6}
        - {when: [plafond], damage: 2d6}
      says:
        en: everyone else within 10 m; indoors, --use plafond
        fr: tous les autres à 10 m ; en intérieur, --use plafond
