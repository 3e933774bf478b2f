abilities:
  arts-martiaux-de-l-adepte:
    name: {fr: arts martiaux, en: martial arts}
    rank: 1
    effects:
      - {def: "@rank"}
      - {on: attack+unarmed, deals: 1d6, is: lethal}
      - {on: attack+unarmed, from: 3, deals: 1d8}
      - {on: attack+unarmed, from: 5, deals: 1d10}
  # It is critical from 19, or from 18 with a katana: a keener blade gains nothing.
  maitre-d-arme-de-l-adepte:
    name: {fr: maître d'arme, en: weapon master}
    rank: 2
    effects:
      - {on: attack+melee, when: arme-de-predilection, bonus: 1, damage: 1}
      - on: "attack+melee+not-rapiere+not-poignard-moleculaire+not-epee-moleculaire+not-katana-moleculaire+not-fouet-monofilament\
          +not-unarmed+not-cybergriffes+not-cyberdigilames"
        when: arme-de-predilection
        crit: 1
      - {on: attack+unarmed, when: arme-de-predilection, crit: (@cyber_arts_martiaux < 3)}
      - on: [attack+cybergriffes, attack+cyberdigilames]
        when: arme-de-predilection
        crit: (@cyber_arts_martiaux < 3 and @chrome_commando < 4)
  deluge-de-coups:
    name: {fr: déluge de coups, en: flurry of blows}
    rank: 3
    limited: true
    effects:
      - {on: attack+melee, when: used, extra: 1}
  deluge-de-trois-coups:
    name: {fr: déluge de trois coups, en: flurry of three blows}
    rank: 3
    limited: true
    effects:
      - {on: attack+melee, when: used, extra: 2}
      - {on: attack+melee, when: used, weakens: true}
  riposte-de-l-adepte:
    name: {fr: riposte, en: riposte}
    rank: 4
    uses: {count: 1, per: round}
    effects:
      - {on: attack+melee, after: missed, extra: 1}
  moment-de-perfection:
    name: {fr: moment de perfection, en: perfect moment}
    rank: 5
    uses: {count: 1, per: scene}
    power:
      aims: self
      does: [{inflict: [{state: moment-de-perfection, until: next-turn}]}]
      says: {fr: "pas avant 1d6 tours de combat", en: "not before 1d6 rounds of fighting"}
