abilities:
  immateriel:
    name: {fr: immatériel, en: insubstantial}
    rank: 1
    effects:
      - {on: not-surpris, dr: "@rank"}
  effacement:
    name: {fr: effacement, en: fading}
    rank: 2
    uses: {count: 1, per: round}
    effects:
      - {on: attack, parry: {with: magic}}
  passe-muraille:
    name: {fr: passe-muraille, en: through walls}
    rank: 3
    limited: true
    power:
      aims: self
      says:
        en: 1 m of wall for each rank; a move action at rank 5
        fr: 1 m de mur par rang ; une action de mouvement au rang 5
  second-effacement:
    name: {fr: second effacement, en: second fading}
    rank: 4
    uses: {count: 1, per: round}
    effects:
      - {on: attack, when: used, parry: {with: magic, weakens: true}}
  arme-intangible:
    name: {fr: arme intangible, en: intangible weapon}
    rank: 4
    limited: true
    effects:
      - on: attack+melee+not-extra
        when: used
        versus: dex-score
        dice: 2d6
        is: ignores-dr
      - on: attack+melee+not-extra
        when: used
        after: hit
        does: [{save: {stat: con, dc: 10 + @dex}, wounds: true}]
  densite-partielle:
    name: {fr: densité partielle, en: partial density}
    rank: 5
    limited: true
    power:
      aims: self
      does:
        - {if: "(2 * @hp >= @hp_max)", inflict: [{state: en-densite-partielle, for: 1d6 + @con}]}
      says:
        en: it cannot be held below half of the hit points
        fr: impossible à tenir sous la moitié des PV
