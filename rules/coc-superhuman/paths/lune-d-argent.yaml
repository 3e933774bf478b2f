abilities:
  fourrure-rigide:
    name: {fr: fourrure rigide, en: stiff fur}
    rank: 1
    needs: [loup, hybride, transforme]
    effects:
      - {on: attack, def: "@rank"}
  resistance-a-l-argent:
    name: {fr: résistance à l'argent, en: silver resistance}
    rank: 2
    needs: [loup, hybride, transforme]
    effects:
      - {on: argent, dr: "@rank"}
  reparer-les-os:
    name: {fr: réparer les os, en: knitting bones}
    rank: 3
    needs: [loup, hybride, transforme]
    says:
      fr: "guérir une blessure grave pour 1 rage prend une action d'attaque, un mouvement au niveau 5"
      en: "curing a serious wound for 1 rage takes an attack action, or a move at level 5"
    effects:
      - {on: con, best: true}
  griffes-d-argent:
    name: {fr: griffes d'argent, en: silver claws}
    rank: 4
    limited: true
    needs: [loup, hybride, transforme]
    power:
      aims: self
      does:
        - {inflict: [{state: griffes-d-argent, for: "5 + @con + @in_loup * (@loup_garou - @con)"}]}
  egorger:
    name: {fr: égorger, en: tearing the throat}
    rank: 5
    limited: true
    needs: [loup, hybride, transforme]
    effects:
      - {on: attack+unarmed, when: used, weakens: true, dice: 2d6}
      - {on: attack+unarmed, when: used, after: hit, does: [{inflict: [{state: plaie-beante, for: 3}]}]}
