abilities:
  grosse-tete-golem:
    name: {fr: grosse tête, en: egghead}
    rank: 1
    effects:
      - on: for
        when: used
        bonus: "@int - @for"
        is: swap
        says: {fr: "avec une INT supérieure, ajouter --best", en: "with a superior INT, add --best"}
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
        - unless: [taille]
          summon: {like: golem-de-savant, figures: {hp_max: 5 * @rank, attack: "@rank + 1", init: "@init"}}
        - when: [taille] # an option of rank 4, which no condition can give: it changes the full hit points
          if: "(@rank >= 4)"
          summon: {like: golem-de-savant, figures: {hp_max: 5 * @rank + 10, for: 2, attack: "@rank + 2", damage: 1, init: "@init"}}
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
      aims: ally
      does:
        - when: [armure]
          only: [non-living]
          inflict: [{state: golem-armure, rank: "@target_rank_in_golem_armure + 1"}]
        - when: [felin]
          only: [non-living]
          inflict: [{state: golem-felin, rank: "@target_rank_in_golem_felin + 1"}]
        - {when: [baliste], only: [non-living], inflict: [golem-baliste]}
        - {when: [vol], only: [non-living], inflict: [golem-vol]}
        - when: [cerveau]
          only: [non-living]
          inflict: [{state: golem-cerveau, rank: "@target_rank_in_golem_cerveau + 1"}]
        - when: [puissant]
          only: [non-living]
          inflict: [{state: golem-puissant, rank: "@target_rank_in_golem_puissant + 1"}]
        - when: [arme-a-deux-mains]
          only: [non-living]
          inflict: [{state: golem-arme-a-deux-mains, rank: "@target_rank_in_golem_arme_a_deux_mains + 1"}]
      says:
        fr: une option par --use, ou power golem --use taille ; une de plus aux niveaux 9, 13 et 17
        en: one option with --use, or power golem --use taille; one more at levels 9, 13 and 17
  intelligence-heroique-golem:
    name: {fr: intelligence héroïque, en: heroic intelligence}
    rank: 5
    effects:
      - {adds: {int: 2}}
      - {on: int, best: true}
