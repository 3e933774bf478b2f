abilities:
  beau-parleur: {name: {fr: Beau parleur, en: Smooth talker}, rank: 1,
    effects: [{on: [cha, int], when: [persuasion, seduction, mensonge, baratin], bonus: "@rank"}]}
  provocation:
    name: {fr: Provocation, en: Taunt}
    rank: 2
    limited: true
    power:
      roll: {with: cha, against: int, bonus: -5 * @target_rank_in_deja_provoque}
      does:
        - inflict:
            - {state: enerve, for: 1, held: true}
            - {state: deja-provoque, rank: "@target_rank_in_deja_provoque + 1"}
      fails: [{inflict: [{state: deja-provoque, rank: "@target_rank_in_deja_provoque + 1"}]}]
  usurpateur: {name: {fr: Usurpateur, en: Impostor}, rank: 3, page: 22, effects: [{on: test, when: [imposture, imitation, deguisement], bonus: 5}]}
  manipulateur: {name: {fr: Manipulateur, en: Manipulator}, rank: 4, limited: true, page: 22,
    power: {roll: {with: cha, against: cha}, says: {en: "the target's mood changes, after 1d6 minutes of talk", fr: "l'humeur de la cible change, après 1d6 minutes d'échange"}}}
  charisme-heroique: {name: {fr: Charisme héroïque, en: Heroic charisma}, rank: 5, page: 22, effects: [{adds: {cha: 2}}, {on: cha, best: true}]}
