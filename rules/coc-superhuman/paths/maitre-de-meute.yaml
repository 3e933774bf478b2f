abilities:
  montrer-sa-puissance:
    name: {fr: montrer sa puissance, en: show of strength}
    rank: 1
    needs: [loup, hybride, transforme]
    effects:
      - {on: attack+unarmed, when: used, is: subdues, flags: {str-mod: 0}}
  profiter-du-nombre:
    name: {fr: profiter du nombre, en: strength in numbers}
    rank: 2
    needs: [loup, hybride, transforme]
    effects:
      - {on: attack+melee, when: allie-au-contact, bonus: 2, stack: meute}
      - {on: attack, when: allie-au-contact, def: 2, stack: meute}
      - on: attack+melee
        when: allie-au-contact
        says: {en: "before rank 4, it is this or the +2 to DEF", fr: "avant le rang 4, c'est ceci ou le +2 en DEF"}
  etre-en-accord:
    name: {fr: être en accord, en: of one mind}
    rank: 3
    limited: true
    needs: [loup, hybride, transforme]
    power:
      aims: self
      says:
        en: "thoughts reach werewolves within 30 metres; a group's mood can be read"
        fr: "la pensée atteint les garous à 30 mètres ; l'humeur d'un groupe se lit"
  appel-a-la-meute:
    name: {fr: appel à la meute, en: calling the pack}
    rank: 4
    page: 186-187
    limited: true
    needs: [loup, hybride, transforme]
    uses: {count: 1, per: day}
    power:
      aims: self
      does:
        - {inflict: [{state: meute-appelee, for: "5 + @cha - @in_loup * (@vagabond_de_la_nuit = 0) * (3 + @cha)"}]}
      says:
        en: "each round: power meute-dispersee, over 10 metres, or meute-groupee"
        fr: "à chaque tour : power meute-dispersee, sur 10 mètres, ou meute-groupee"
  meute-dispersee:
    name: {fr: meute dispersée, en: the pack spreads out}
    rank: 4
    page: 187
    needs: [meute-appelee]
    power:
      aims: area
      does:
        - {damage: 1d6, type: physique}
  meute-groupee:
    name: {fr: meute groupée, en: the pack closes in}
    rank: 4
    page: 187
    needs: [meute-appelee]
    power:
      roll: {with: magic, against: def}
      does:
        - {damage: 3d6, type: physique}
  freres-de-sang:
    name: {fr: frères de sang, en: blood brothers}
    rank: 5
    page: 187
    needs: [loup, hybride, transforme]
    says:
      fr: "un frère à 0 PV donne 1 rage aux autres ; en trahir un coûte 1 PV maximum"
      en: "a brother at 0 HP gives the others 1 rage; betraying one costs 1 maximum HP"
    effects: # only the exchange of blood is a limited action
      - {on: attack+melee, allies: true, bonus: 2, stack: meute}
      - {on: attack, allies: true, def: 2, stack: meute}
  frere-tombe:
    name: {fr: frère tombé, en: a brother falls}
    rank: 5
    page: 187
    power:
      aims: allies
      does:
        - {gain: {rage: 1}}
      says:
        en: "for all the blood brothers of one who is at 0 HP"
        fr: "pour tous les frères de sang de celui qui est à 0 PV"
