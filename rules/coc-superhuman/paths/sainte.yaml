abilities:
  magie-angelique: {name: {fr: magie angélique, en: angelic magic}, rank: 1, effects: [{adds: {magic: "(1 - @surhumain) * (@cha - @int)"}}]}
  priere-angelique:
    name: {fr: prière, en: prayer}
    rank: 1
    uses: {count: 5, per: day}
    power: {aims: self, does: [{gain: {pr: 1, luck: 1}}]}
  sang-ardent:
    name: {fr: sang ardent, en: burning blood}
    rank: 1
    effects: [{is: burning-blood}]
    power:
      does: [{damage: 3d6, type: feu}, {self: true, damage: 1d6}]
      says: {en: "this is a round at the angel's vein, which the vampire leaves on CON 15", fr: "c'est un tour à la veine de l'ange, que le vampire quitte sur CON 15"}
  punir-le-parjure: # against a demon known to have harmed a mortal under contract
    name: {fr: punir le parjure, en: punishing a broken contract}
    rank: 1
    page: 164
    effects: [{on: attack, when: contrat-rompu, bonus: 2, dice: 1d6}]
  dur-au-mal:
    name: {fr: dur au mal, en: hard to harm}
    rank: 1
    effects:
      - when: magique
        seen: [magique, magic, power, feu, froid, electricite, impie, melee+vs-loup, melee+vs-hybride, melee+vs-transforme]
        dr: "@rank"
  communion-des-saints:
    {name: {fr: communion des saints, en: communion of saints}, rank: 2, effects: [{adds: {magic: 1}}, {from: 4, adds: {magic: 1}}],
     says: {fr: "télépathie à 50 m avec quiconque suit la voie sainte", en: "telepathy within 50 m with anyone on the holy path"}}
  eau-benite:
    name: {fr: eau bénite, en: holy water}
    rank: 3
    power:
      roll: {with: ranged, against: def}
      does:
        - {unless: [creature-impie], only: [unholy], damage: 2d6 + @cha, type: sacre}
        - {when: [creature-impie], damage: 2d6 + @cha, type: sacre}
        - if: "(@dealt > 0)"
          gain: {plaies-sacrees: "min(@dealt, @target_hp_max - @target_hp - @target_plaies_sacrees - @target_brulures)"}
  au-nom-du-tres-haut: {name: {fr: au nom du Très Haut, en: in the name of the Most High}, rank: 4}
  volonte-divine:
    name: {fr: volonté divine, en: divine will}
    rank: 5
    effects:
      - {adds: {cha: 2}}
      - {on: cha, best: true}
      - {on: [test, magic+opposing, magic+not-power+not-attack], when: mental, seen: mental, bonus: 5}
      - {immune: [effraye, panique, fuit-le-hurlement]}
      - {on: courage, negates: true}
