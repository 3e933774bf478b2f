abilities:
  interface-d-arme:
    name: {fr: interface d'arme, en: weapon interface}
    rank: 1
    effects:
      - {on: firearm+ranged, bonus: 1}
      - {on: attack+firearm+--cover, ignores: cover}
  precision:
    name: {fr: précision, en: precision}
    rank: 2
    effects:
      - {on: attack+firearm+not-far, damage: "max(2, @per)"}
  rafale-controlee:
    name: {fr: rafale contrôlée, en: controlled burst}
    rank: 3
    page: 234
    effects:
      - on: attack+--spray
        says: {fr: "10 m de large, et les alliés sont épargnés", en: "10 m wide, and allies are spared"}
  tir-a-2-mains:
    name: {fr: tir à 2 mains, en: two-gun fire}
    rank: 4
    page: 234
    effects:
      - {on: attack+automatic+not-two-handed, when: used, extra: 1}
  tir-a-2-mains-sur-2-cibles:
    name: {fr: tir à 2 mains sur 2 cibles, en: two-gun fire at two targets}
    rank: 4
    page: 234
    effects:
      - {on: attack+automatic+not-two-handed, when: used, extra: 1}
      - {on: attack+automatic+not-two-handed, when: used, bonus: -5}
  tir-mortel:
    name: {fr: tir mortel, en: deadly shot}
    rank: 5
    page: 234
    effects:
      - {on: attack+ranged, when: used, dice: 2d6, weakens: true}
