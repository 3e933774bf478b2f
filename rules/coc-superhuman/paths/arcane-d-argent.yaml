abilities:
  techno-adapte:
    name: {fr: techno-adapté, en: at ease with machines}
    rank: 1
    effects:
      - {on: test, when: [technologie, mecanique, piratage], bonus: "3 + 3 * (@rank >= 4)"}
      - {on: attack+firearm, bonus: "1 + (@rank >= 4)"}
  fausser-les-donnees:
    name: {fr: fausser les données, en: false readings}
    rank: 2
    limited: true
    power:
      aims: self
      roll: {with: int, dc: 12}
      fails: [{inflict: [{state: donnees-brouillees, for: 1d6, unit: minutes}]}]
      says: {en: "the device shows what the player wants", fr: "l'appareil affiche ce que veut le joueur"}
  transmutation-en-argent:
    name: {fr: transmutation en argent, en: turning to silver}
    rank: 3
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: arme-argentee, for: 1d6 + @cha}]}
      says:
        en: "it ends with a change of weapon"
        fr: "cela cesse en changeant d'arme"
  vision-x:
    name: {fr: vision X, en: X-ray sight}
    rank: 4
    limited: true
    power:
      aims: self
      says:
        en: "through made things, a metre for each point of PER modifier"
        fr: "à travers l'artificiel, un mètre par point de Mod. de PER"
  tordre-le-metal:
    name: {fr: tordre le métal, en: bending metal}
    rank: 5
    limited: true
    power:
      aims: self
      says: {en: "up to 100 kilos for each level", fr: "jusqu'à 100 kilos par niveau"}
  tordre-sur-autrui:
    name: {fr: tordre sur autrui, en: bending a foe's gear}
    rank: 5
    limited: true
    power:
      roll: {with: melee, against: def}
      does:
        - {save: {stat: magic, against: magic}, inflict: [metal-tordu]}
