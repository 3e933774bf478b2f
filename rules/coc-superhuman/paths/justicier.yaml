abilities:
    # What the player chooses at ranks 1 and 2 is an entry of kind choix, in abilities.
  hors-norme:
    name: {fr: hors-norme, en: out of the ordinary}
    rank: 1
    gm: true
    effects:
      - {on: [wake, enduring], bonus: 5}
      - {on: test+not-wake+not-enduring, when: [volonte, depassement, danger-mortel], bonus: 5}
  gadget-emblematique:
    name: {fr: gadget emblématique, en: signature gadget}
    rank: 2
    power:
      aims: self
      says: {fr: ajouter une capacité gadget-… à la fiche, en: add one gadget-… ability to the sheet}
  comme-une-ombre:
    name: {fr: comme une ombre, en: like a shadow}
    rank: 3
    effects:
      - {on: ambush, bonus: 5}
      - {on: test+not-ambush, when: [discretion, deguisement, anonymat], bonus: 5}
      - {on: [pursuit, chase], when: forces-de-l-ordre, bonus: 5}
  expert-en-son-domaine:
    name: {fr: expert en son domaine, en: expert in the field}
    rank: 4
    effects:
      - {on: test, when: domaine-choisi, bonus: 5}
      - {on: attack, when: domaine-choisi, bonus: 2}
  ressources-insoupconnees:
    name: {fr: ressources insoupçonnées, en: hidden reserves}
    rank: 5
    effects:
      - {on: attack+below-half, def: 2 + 2 * (@hp <= @level)}
      - {after: halved, does: [{inflict: [en-sursaut]}]}
      - after: hurt
        does: [{if: "(@target_hp <= @level)", only: [not-au-pied-du-mur], inflict: [en-sursaut, au-pied-du-mur]}]
      - {after: falls, does: [{inflict: [{state: dernier-souffle, for: 1}]}]}
