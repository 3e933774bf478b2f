abilities:
  grosse-tete-golem:
    name: {fr: grosse tête, en: egghead}
    rank: 1
    effects:
      - {on: for, when: used, bonus: "@int - @for", is: swap}
      - {on: for, when: used, from: 5, best: true}
  bricoleur-savant:
    name: {fr: bricoleur savant, en: learned tinkerer}
    rank: 1
    effects:
      - {on: test, when: [bricolage, mecanique, sciences, science-choisie], bonus: "@rank"}
  golem:
    name: {fr: golem, en: golem}
    rank: 2
    power:
      aims: self
      does:
        - summon: {like: golem-de-savant, figures: {hp_max: 5 * @rank, attack: "@rank + 1", init: "@init"}}
  reparer-le-golem:
    name: {fr: réparer le golem, en: mending the golem}
    rank: 2
    power:
      aims: ally
      does: [{only: [non-living], heal: (@rank)d6 + @int}]
      says: {fr: demande une heure, en: takes an hour}
  protecteur:
    name: {fr: protecteur, en: protector}
    rank: 3
    uses: {count: 1, per: round}
    power:
      aims: self
      says: {fr: le golem prend un coup destiné à son voisin, en: the golem takes a blow meant for someone beside it}
  golem-superieur:
    name: {fr: golem supérieur, en: superior golem}
    rank: 4
    power:
      aims: self
      says:
        fr: une capacité golem-… sur la fiche du golem ; une de plus aux niveaux 9, 13 et 17
        en: one golem-… ability on the golem's sheet; one more at levels 9, 13 and 17
  intelligence-heroique-golem:
    name: {fr: intelligence héroïque, en: heroic intelligence}
    rank: 5
    effects:
      - {adds: {int: 2}}
      - {on: int, best: true}
