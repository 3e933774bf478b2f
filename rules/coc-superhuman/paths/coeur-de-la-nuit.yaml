abilities:
  maitre-des-metamorphoses:
    name: {fr: maître des métamorphoses, en: master of shapes}
    rank: 1
  marque-des-tenebres:
    name: {fr: marque des ténèbres, en: mark of darkness}
    rank: 2
    limited: true
    needs: [loup, hybride, transforme]
    power:
      roll: {with: magic, against: def}
      does:
        - {inflict: [{state: marque-des-tenebres, for: 24, unit: hours}]}
      says:
        en: "every werewolf sees the mark; its maker tracks it at half speed"
        fr: "tout garou voit la marque ; son auteur la piste à demi-vitesse"
  grand-hurlement:
    name: {fr: grand hurlement, en: great howl}
    rank: 3
    limited: true
    needs: [loup, hybride, transforme]
    power:
      aims: foes
      does:
        - if: "(@target_nc < @level)"
          type: courage
          save: {stat: cha, dc: 10}
          inflict:
            - state: fuit-le-hurlement
              for: 1d6 + @for + 2 * @in_hybride + @in_loup * (@loup_garou + (@loup_garou >= 4) - @for)
        - {when: [exterieur], inflict: [hurlement-entendu]}
      says:
        en: "only at night; outdoors (--use exterieur) it carries a kilometre for each rank"
        fr: "la nuit seulement ; dehors (--use exterieur), il porte à un kilomètre par rang"
  savoir-ancestral:
    name: {fr: savoir ancestral, en: ancestral lore}
    rank: 4
    limited: true
    needs: [loup, hybride, transforme]
    effects:
      - {on: int, best: true}
    power:
      aims: self
      says: {en: "the lie of the land, within 5 kilometres", fr: "la géographie des lieux, à 5 kilomètres"}
  hanter-les-reves:
    name: {fr: hanter les rêves, en: haunting dreams}
    rank: 5
    limited: true
    needs: [loup, hybride, transforme]
    uses: {count: 1, per: day}
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {inflict: [{state: hante-en-reve, for: 1, unit: days}]}
      says:
        en: "someone met within 24 hours; it is for the next day, so use it after game end day"
        fr: "quelqu'un croisé depuis 24 heures ; cela vaut pour le lendemain, donc après game end day"
