abilities:
  lecher-les-plaies:
    name: {fr: lécher les plaies, en: licking wounds}
    rank: 1
    needs: [loup, hybride, transforme]
    uses: {count: 1, per: day}
    power:
      aims: ally
      does:
        - {heal: "max(@target_nc, 1) * max(1, @rank * min(@target_loup_garou, 1))"}
      says: {en: "it takes a round for each of the patient's levels", fr: "il y faut un tour par niveau du patient"}
  protection-de-la-terre:
    name: {fr: protection de la terre, en: earth's protection}
    rank: 2
    needs: [loup, hybride, transforme]
    effects:
      - {when: element-naturel, seen: [feu, froid], halves: true}
    power:
      aims: self
      says:
        en: "1d6 hours of hunting feed one person for each rank"
        fr: "1d6 heures de chasse nourrissent une personne par rang"
  aspirer-le-venin:
    name: {fr: aspirer le venin, en: drawing venom}
    rank: 3
    needs: [loup, hybride, transforme]
    effects:
      - {on: poison, negates: true}
      - {immune: [mort-lente]}
    power:
      aims: ally
      does:
        - {lift: [envenime, mordu, ichor-noir, lycanthropie]}
      says:
        en: "any other effect of a poison ends too; lycanthropy only in its first 3 days"
        fr: "tout autre effet d'un poison cesse aussi ; la lycanthropie, dans ses 3 premiers jours"
  apaiser-la-douleur:
    name: {fr: apaiser la douleur, en: soothing pain}
    rank: 4
    limited: true
    needs: [loup, hybride, transforme]
    power:
      aims: ally
      does:
        - if: "(@target_rage > 0)"
          heal: 4d6 + @target_con + @target_in_loup * (@target_loup_garou - @target_con)
          lose: {rage: 1}
      says:
        en: "this is for one of the patient's rage points; repeat it for more, in the same action"
        fr: "ceci vaut pour un point de rage du patient ; répéter pour d'autres, dans la même action"
  transe-de-la-lune:
    name: {fr: transe de la lune, en: moon trance}
    rank: 5
    needs: [loup, hybride, transforme]
    uses: {count: 1, per: day}
    power:
      aims: allies
      most: 1 + @level
      does:
        - {gain: {rage: 1}}
        - {if: "@target_loup_garou", save: {stat: per, dc: 15}, gain: {rage: 1}}
      says:
        en: "for all who dance 5d6 minutes: name its leader too"
        fr: "pour tous ceux qui dansent 5d6 minutes : nommer aussi le meneur"
