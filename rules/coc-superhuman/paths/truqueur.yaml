abilities:
  chanceux-truqueur:
    name: {fr: chanceux, en: lucky}
    rank: 1
    effects:
      - {luck: 2 * @rank}
  modifier-les-probabilites:
    name: {fr: modifier les probabilités, en: bending the odds}
    rank: 2
    says: {fr: "tout autre dé peut aussi être relancé", en: "any other die may be rerolled too"}
    uses: {count: 1 + (@rank >= 4), per: round}
    effects:
      - {when: used, rerolls: true}
  probabilites-defensives:
    name: {fr: probabilités défensives, en: defensive odds}
    rank: 2
    uses: {count: 1 + (@rank >= 4), per: round, shared: modifier-les-probabilites}
    power:
      aims: self
      does:
        - {only: [couvert-par-la-chance], inflict: [{state: couvert-par-la-chance, until: next-turn, rank: 10}]}
        - {only: [not-couvert-par-la-chance], inflict: [{state: couvert-par-la-chance, until: next-turn, rank: 5}]}
  defier-les-probabilites:
    name: {fr: défier les probabilités, en: defying the odds}
    rank: 3
    effects:
      - {on: [test, attack, power], when: used, seen: [test, attack, power], up_to: 1, becomes: 20}
      - {on: [attack, power, blast], is: top-ones}
  d-un-cheveu:
    name: {fr: d'un cheveu, en: by a hair}
    rank: 4
    uses: {count: 1, per: round}
    effects:
      - {on: [attack, power], parry: {with: cha, dc: 15}}
    power:
      aims: self
      roll: {with: cha, dc: 15}
      says:
        en: a success escapes one attack or power altogether
        fr: un succès fait échapper à toute une attaque ou tout un pouvoir
  modifier-les-evenements:
    name: {fr: modifier les événements, en: bending events}
    rank: 5
    page: 219
    costs: {luck: 1}
    power:
      aims: self
      says:
        en: a happy chance, where nothing is yet known; 1 more point if the scenario planned otherwise
        fr: un hasard heureux, là où rien n'est encore su ; 1 point de plus si le scénario en décidait
