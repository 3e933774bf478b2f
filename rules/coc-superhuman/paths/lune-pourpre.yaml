abilities:
  griffes-acerees:
    name: {fr: griffes acérées, en: keen claws}
    rank: 1
    needs: [loup, hybride, transforme]
    effects:
      - {on: attack+unarmed, crit: 2}
      - {on: attack+unarmed+not-loup, when: dex-en-attaque, bonus: "max(@dex - @for, 0)"}
      - {on: attack+unarmed+not-loup, when: dex-aux-dm, damage: "max(@dex - @for, 0)"}
      - {on: attack+unarmed+loup, when: dex-en-attaque, bonus: "max(2 - @loup_garou, 0)"}
      - {on: attack+unarmed+loup, when: dex-aux-dm, damage: "max(2 - @loup_garou, 0)"}
  ignorer-les-blessures:
    name: {fr: ignorer les blessures, en: shrugging off wounds}
    rank: 2
    needs: [loup, hybride, transforme]
    uses: {count: 1, per: scene}
    power:
      aims: self
      does:
        - {inflict: [{state: ignore-les-blessures, until: next-turn, rank: 10 * @rank}]}
  attaques-sanglantes:
    name: {fr: attaques sanglantes, en: bloody attacks}
    rank: 3
    page: 186
    needs: [loup, hybride, transforme]
    effects:
      - {on: attack+unarmed, after: maxes, does: [{inflict: [{state: plaie-sanglante, until: treated}]}]}
  queue-puissante:
    name: {fr: queue puissante, en: mighty tail}
    rank: 4
    page: 186
    needs: [loup, hybride, transforme]
    uses: {count: 1, per: round}
    effects:
      # A wolf strikes with its own figures, as it bites.
      - on: power+melee+loup
        bonus: 2 + @loup_garou - @melee
        damage: "@loup_garou + (@loup_garou >= 4) - @for"
    power:
      roll: {with: melee, against: def, weakens: true}
      does:
        - {damage: 1d4 + @for, type: physique}
        - {if: "(@natural == 12)", save: {stat: for, against: for}, inflict: [renverse]}
  sang-mordant:
    name: {fr: sang mordant, en: biting blood}
    rank: 5
    page: 186
    needs: [loup, hybride, transforme]
    effects:
      - on: attack+melee
        after: struck
        does:
          - {only: [not-dark, unholy+not-non-living], damage: 1d6, type: acide}
          - {only: [dark+not-unholy], damage: 1d6, type: argent}
          - {only: [unholy+non-living], damage: 1d6, type: feu}
