abilities:
  beau-parleur-du-fixer:
    name: {fr: beau-parleur, en: smooth talker}
    rank: 1
    effects:
      - {on: cha, bonus: "5 + @int"}
  contacts-du-fixer:
    name: {fr: contacts, en: contacts}
    rank: 2
    effects:
      - {on: [test, find-info], when: contact, stack: contact, bonus: 5}
  contact-double:
    name: {fr: contact doublé, en: doubled contact}
    rank: 2
    effects:
      - {on: [test, find-info], when: used, stack: contact, bonus: 10}
  as-dans-la-manche-du-fixer:
    name: {fr: as dans la manche, en: ace up the sleeve}
    rank: 3
    uses: {count: 1, per: scene}
    effects:
      - {when: used, becomes: "@cha_score"}
  autre-as-dans-la-manche:
    name: {fr: autre as dans la manche, en: another ace up the sleeve}
    rank: 3
    costs: {luck: 1}
    effects:
      - {when: used, becomes: "@cha_score"}
  negociateur-hors-pair:
    name: {fr: négociateur hors-pair, en: peerless negotiator}
    rank: 4
    effects:
      - {on: mission-pay, when: used, flags: {raise: 20}}
      - {on: mission-pay, allies: true, flags: {raise: 10}}
    power:
      aims: self
      says: {fr: "10 % de mieux sur le matériel, acheté ou revendu", en: "10% better on gear, bought or sold"}
  celebrite:
    name: {fr: célébrité, en: celebrity}
    rank: 5
    says: {fr: "une identité de vedette, qui vaut entrées et faveurs", en: "a star's public identity, good for access and favours"}
    effects:
      - {adds: {cha: 2}}
      - {on: cha, best: true}
