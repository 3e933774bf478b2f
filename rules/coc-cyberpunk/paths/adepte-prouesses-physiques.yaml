abilities:
  vif-argent:
    name: {fr: vif argent, en: quicksilver}
    rank: 1
    effects:
      - {init: "2 * @rank"}
      - on: [melee+unarmed, melee+poignard, melee+epee, melee+rapiere, melee+katana,
          melee+poignard-moleculaire, melee+epee-moleculaire, melee+katana-moleculaire,
          melee+cybergriffes, melee+cyberdigilames]
        bonus: "max(0, if(@in_en_forme_astrale, @per - @cha, @dex - @for))" # p. 283
  course-du-vent:
    name: {fr: course du vent, en: wind runner}
    rank: 2
    page: 256
    gm: true
    effects:
      - {on: chase+not-driving, is: rapide}
      - on: jump
        says: {fr: "le saut porte deux fois plus loin", en: "the jump carries twice as far"}
  insensible-a-la-douleur:
    name: {fr: insensible à la douleur, en: numb to pain}
    rank: 3
    page: 256
    uses: {count: 1, per: scene}
    effects:
      - {on: [attack, damage, blast, power], when: used, defers: true}
  # The other half of rank 3, which has no limit.
  dernier-tour-de-l-adepte:
    name: {fr: dernier tour, en: one last round}
    rank: 3
    page: 256
    effects:
      - {after: falls, does: [{inflict: [{state: dernier-souffle, for: 1}]}]}
  bullet-time:
    name: {fr: bullet time, en: bullet time}
    rank: 4
    page: 256
    uses: {count: 1, per: round}
    effects:
      - on: [attack+ranged+not-area, attack+power+not-spell+vs-interface] # the last is a missile drone
        parry: {with: melee, bonus: "max(0, @dex - @for)"} # bare-handed, as rank 1 allows
      - {on: [area, blast], halves: true}
  perfection-physique:
    name: {fr: perfection physique, en: physical perfection}
    rank: 5
    page: 256
    effects:
      - {adds: {dex: 2, con: 2}}
      - {on: [dex, con], best: true}
