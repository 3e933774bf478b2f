abilities:
  baigne-par-la-nuit:
    name: {fr: baigné par la nuit, en: bathed in night}
    rank: 1
    effects:
      - {on: test, when: discretion, seen: ambush, bonus: 5}
    power:
      aims: area
      does:
        - {save: {stat: per, dc: 20}, inflict: [ne-voit-rien]}
      says: {en: "while the vampire keeps still in the shadows", fr: "tant que le vampire reste immobile dans l'ombre"}
  promptitude:
    name: {fr: promptitude, en: swiftness}
    rank: 2
    effects:
      - {on: dex, bonus: "@rank"}
      - {init: "@rank", def: "@rank"}
  vif-argent:
    name: {fr: vif-argent, en: quicksilver}
    rank: 3
    page: 192-193
    limited: true
    effects:
      - {on: attack+unarmed, when: used, extra: "1 + (@rank >= 5)"}
      - {on: attack+unarmed+extra+not-earned, when: used, weakens: true}
      - {from: 5, on: attack+unarmed+not-extra, when: used, weakens: true}
  plus-rapide-que-la-mort:
    name: {fr: plus rapide que la mort, en: faster than death}
    rank: 4
    page: 193
    says: {fr: "10 m de déplacement en plus avec chaque action", en: "10 m more of movement with every action"}
    effects:
      - {on: dex, best: true}
      - {is: rapide}
  mille-visages:
    name: {fr: mille visages, en: a thousand faces}
    rank: 5
    page: 193
    power:
      aims: area
      does:
        - {save: {stat: int, dc: 15}, inflict: [trompe-par-un-visage]}
      says: {en: "only for those who look closely", fr: "seulement pour qui regarde de près"}
