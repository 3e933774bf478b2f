abilities:
  enfant-de-la-nuit:
    name: {fr: enfant de la nuit, en: child of the night}
    rank: 1
    effects:
      - {on: attack, when: penombre, seen: [dim, unlit], def: "@rank"}
      - {on: initiative, when: penombre, bonus: "@rank"}
  talent-pour-tuer:
    name: {fr: talent pour tuer, en: gift for killing}
    rank: 2
    effects:
      - {on: attack, is: no-ones}
  adaptation-martiale:
    name: {fr: adaptation martiale, en: martial adaptation}
    rank: 3
    cancels: [refractaire-aux-armes]
  attaque-perfide:
    name: {fr: attaque perfide, en: treacherous blow}
    rank: 4
    effects:
      - on: attack
        when: [surnombre, cible-surprise, dans-le-dos, cible-renversee, sans-defense]
        seen: [vs-surpris, vs-renverse, vs-paralyse, vs-en-cocon]
        dice: 1d6
  riposte-du-gobelin:
    name: {fr: riposte, en: riposte}
    rank: 5
    uses: {count: 1, per: round}
    effects:
      - {on: attack+melee, after: missed, extra: 1}
