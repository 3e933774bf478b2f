abilities:
  creature-magique:
    {name: {fr: créature magique, en: magical creature}, rank: 1,
     effects: [{hp: 10 * @rank, is: magical}, {on: roll-initiative, bonus: 10}, {on: attack+melee, bonus: 2}, {on: attack, def: 2}, {on: [for, dex], best: true}]}
  esprit-incarne:
    name: {fr: esprit incarné, en: embodied spirit}
    rank: 2
    says:
      fr: "perception astrale ; à achever à 0 PV"
      en: "astral perception; must be finished off at 0 HP"
    effects:
      - {is: spirit}
      - on: [attack+not-magic+not-spell+not-magique, damage+firearm+not-magique, blast,
          power+not-spell+not-magique+not-feu+not-froid+not-electricite+not-acide+not-poison+not-son+not-mental+not-sacre+not-impie]
        dr: 5
      - {on: [per, con], best: true}
      - {on: below-full+not-referme-sa-plaie, after: turn, does: [{heal: 5}]}
      - {on: referme-sa-plaie, after: turn, does: [{cures: true, lift: referme-sa-plaie}]}
    power: {aims: self, does: [{inflict: [referme-sa-plaie]}]} # chooses the cure for its next turn
  esprit-majeur:
    {name: {en: greater spirit}, rank: 3,
     effects: [{on: roll-initiative, bonus: 10}, {on: attack+melee, bonus: 3}, {on: attack, def: 3},
       {on: [attack+not-magic+not-spell+not-magique, damage+firearm+not-magique, blast,
          power+not-spell+not-magique+not-feu+not-froid+not-electricite+not-acide+not-poison+not-son+not-mental+not-sacre+not-impie],
        dr: 5},
       {on: [int, cha], best: true}],
     says: {fr: "peut se projeter dans l'astral", en: "can project into the astral"}}
