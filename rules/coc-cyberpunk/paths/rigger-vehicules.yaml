abilities:
  pilote-emerite-du-rigger:
    name: {fr: pilote émérite, en: skilled driver}
    rank: 1
    says: {fr: "un véhicule civil interfacé offert, de FOR +2 au plus", en: "a free interfaced civilian vehicle, of FOR +2 at most"}
    effects:
      - on: [dex, roll-initiative]
        when: [pilotage, accident, vehicule-interface]
        seen: [chase+driving, defi+driving]
        bonus: "@rank"
  # It doubles that bonus, and holds what the path says of any such vehicle.
  vehicule-interface:
    name: {fr: véhicule interfacé, en: interfaced vehicle}
    rank: 1
    effects:
      - {on: [dex, roll-initiative], when: used, bonus: "@rank"}
      - {on: roll-initiative, when: used, bonus: "@int_score - @dex_score"}
      - {on: [attack+mounted, attack+--mounted], when: used, bonus: "if(@eveille, @int, @magic) - @ranged"}
  expert-en-manoeuvres:
    name: {fr: expert en manœuvres, en: expert manoeuvres}
    rank: 2
    page: 244
    power:
      aims: self
      does: [{inflict: [{state: louvoie, until: next-turn}]}]
      says:
        fr: "sans test ; un tir sur le véhicule prend --weaving ; percuter ne coûte qu'un mouvement"
        en: "with no test; a shot at the vehicle takes --weaving; a ram costs only a move"
  armes-multiples:
    name: {fr: armes multiples, en: multiple weapons}
    rank: 3
    page: 244
    says: {fr: "un véhicule civil interfacé offert, avec deux armes", en: "a free interfaced civilian vehicle, with two weapons"}
    effects:
      - {on: [attack+mounted, attack+--mounted], when: used, extra: 1}
  customisation-du-rigger:
    name: {fr: customisation, en: customisation}
    rank: 4
    page: 244
    power:
      aims: ally
      does:
        - {when: [armement-lourd], inflict: [option-armement-lourd]}
        - {when: [blindage], inflict: [option-blindage]}
      says:
        fr: "une option par engin ; hors armement-lourd et blindage, elle se note à la main"
        en: "one option for each machine; note any but armement-lourd and blindage by hand"
  quatrieme-vehicule:
    name: {fr: quatrième véhicule, en: fourth vehicle}
    rank: 5
    page: 244
