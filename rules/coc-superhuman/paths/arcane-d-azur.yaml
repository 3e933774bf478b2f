abilities:
  esprit-complexe:
    name: {fr: esprit complexe, en: intricate mind}
    rank: 1
    effects:
      - {on: int, bonus: "3 + 3 * (@rank >= 4)"}
      - {adds: {magic: "1 + (@rank >= 4)"}}
  trouble-memoriel:
    name: {fr: trouble mémoriel, en: memory lapse}
    rank: 2
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {inflict: [{state: trouble-memoriel, for: 1d6, unit: hours}]}
      says:
        en: "the target, within 10 metres, forgets one chosen fact"
        fr: "la cible, à 10 mètres, oublie un fait choisi"
  lever-le-voile:
    name: {fr: lever le voile, en: lifting the veil}
    rank: 3
    limited: true
    power:
      aims: ally
      does:
        - {inflict: [{state: voile-leve, for: 1d6}]}
      says:
        en: "the gift of forgetting spares the target all this day, or this night"
        fr: "le don d'oubli épargne la cible tout ce jour, ou toute cette nuit"
  kaleidoscope:
    name: {fr: kaléidoscope, en: kaleidoscope}
    rank: 4
    limited: true
    power:
      aims: area
      does:
        - if: >-
            (@target_nc <= 3) * (@target_surhumain + @target_sainte + @target_demon + @target_voile + @target_loup_garou
            + @target_vampire + @target_endogene + @target_exogene + @target_psychogene = 0)
          inflict: [{state: hypnotise, for: 1d6 + @cha}]
        - only: [not-hypnotise]
          type: mental
          save: {stat: int, dc: 10 + @cha}
          inflict: [{state: hypnotise, for: 1d6 + @cha}]
      says: {en: "it ends for whoever no longer sees the screen", fr: "cela cesse pour qui ne voit plus l'écran"}
  effacer-la-memoire:
    name: {fr: effacer la mémoire, en: wiping memory}
    rank: 5
    page: 175-176
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {if: "(@target_nc < @level)", inflict: [memoire-effacee]}
      says:
        en: "only on a lower level; a day later, INT against 12 + the fey's CHA recalls a little"
        fr: "niveau inférieur seulement ; un jour après, INT contre 12 + CHA du lanceur en rend un peu"
