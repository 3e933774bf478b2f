abilities:
  etiquette-mafieux:
    name: {fr: étiquette (mafieux), en: etiquette (mobster)}
    rank: 1
    page: 270
    effects:
      - {on: [test, find-info], when: milieu-mafieux, stack: etiquette, bonus: 5}
      - {on: [test, find-info], when: mafia-rivale, stack: etiquette, bonus: 3}
  vivre-par-les-armes:
    name: {fr: vivre par les armes, en: live by the gun}
    rank: 2
    effects:
      - {adds: {melee: "1 + @rank / 4", ranged: "1 + @rank / 4"}}
  acces-aux-produits-illegaux:
    name: {fr: accès aux produits illégaux, en: black market access}
    rank: 3
    effects:
      - {on: test, when: produits-illegaux, seen: conceal, bonus: 5}
  # The GM halves the price of weapons.
  argent-sale:
    name: {fr: argent sale, en: dirty money}
    rank: 4
    page: 274
    gm: true
    costs: {luck: 1}
    effects:
      - {on: attack, when: used, bonus: "max(1d(6 + @luck_faces)e, 1d(6 + @luck_faces)e)"}
      - on: attack+--luck
        says:
          fr: "--use argent-sale remplace --luck, avec un meilleur dé"
          en: "--use argent-sale replaces --luck, with a better die"
  argent-sale-aux-dm:
    name: {fr: argent sale aux DM, en: dirty money on damage}
    rank: 4
    page: 274
    costs: {luck: 1}
    effects:
      - {on: attack, when: used, dice: "max(1d(6 + @luck_faces), 1d(6 + @luck_faces))"}
  coup-de-main:
    name: {fr: coup de main, en: helping hand}
    rank: 5
    page: 274
    uses: {count: 1, per: adventure}
    costs: {nyuans: 5000}
    power:
      aims: self
      says: {fr: "une affaire délicate peut coûter le double", en: "a delicate job may cost twice as much"}
