abilities:
  agilite-surhumaine:
    name: {fr: agilité surhumaine, en: superhuman agility}
    rank: 1
    effects:
      - {def: "@rank", init: "@rank", adds: {melee: "@rank"}}
      - on: test
        when: [acrobatie, escalade, saut, course, equilibre, esquive]
        seen: [jump, dodge, leap, fall+dex]
        bonus: 5
  esquive-rapide:
    name: {fr: esquive rapide, en: quick dodge}
    rank: 2
    page: 206
    says: {fr: "se relève par une action gratuite", en: "gets back up as a free action"}
    uses: {count: 1, per: round}
    # The total stands for DEF, so a tie is a hit.
    effects:
      - {on: attack, parry: {with: dex, bonus: 5, dc: "@total + 1"}}
  sur-les-murs:
    name: {fr: sur les murs, en: wall crawling}
    rank: 3
    page: 206
    power:
      aims: self
      says:
        en: 20 m a move on a wall and 10 m on a ceiling, with no test
        fr: 20 m par mouvement au mur et 10 m au plafond, sans test
  sprint:
    name: {fr: sprint, en: sprint}
    rank: 4
    page: 206
    uses: {count: 1, per: round}
    effects:
      - {on: chase+not-driving, is: mouvement-en-plus}
    power:
      aims: self
      says:
        en: one more move, up to 10 points ahead of one's initiative
        fr: un mouvement de plus, jusqu'à 10 points avant son initiative
  attaque-acrobatique:
    name: {fr: attaque acrobatique, en: acrobatic attack}
    rank: 5
    page: 206
    limited: true
    power:
      roll: {with: dex, against: dex}
      says:
        en: "a win deals the weapon's damage and 1d6 more: roll them with damage"
        fr: "une victoire inflige les DM de l'arme et 1d6 de plus : lancez-les avec damage"
