abilities:
  symbole-sacre:
    name: {fr: symbole sacré, en: holy symbol}
    rank: 1
    effects:
      - {on: attack+not-armoured, def: 2}
  protection-contre-le-mal:
    name: {fr: protection contre le mal, en: protection from evil}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      spell: true
      aims: ally
      does: [{inflict: [protege-du-mal]}]
      says:
        fr: contre morts-vivants, démons, élémentaires et conjurés
        en: against the undead, demons, elementals and the conjured
  delivrance:
    name: {fr: délivrance, en: deliverance}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      aims: ally
      does:
        - lift: [maudit, malediction, envenime, mordu, suffoque, strangule, asphyxie]
        - lift: [sous-injonction, endormi, confus, hebete, amical, danse, fascine]
        - lift: [pris-de-court, arme-brulante, armure-brulante, ombre-mortelle, enerve, sonne]
      says:
        fr: lever tout autre malus dû à un sort ou une capacité
        en: lift any other penalty from a spell or an ability
  chasser-un-esprit:
    name: {fr: chasser un esprit, en: casting out a spirit}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      roll: {with: magic, against: magic}
      says:
        fr: la cible est l'esprit, qu'une réussite expulse
        en: the target is the spirit, which a success drives out
  interdiction:
    name: {fr: interdiction, en: forbiddance}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: interdiction, for: 24, unit: hours}]}]
      says:
        fr: une ligne de 20 m ; pour qui la force, power choc-de-l-interdiction
        en: one line of 20 m; for whoever forces it, power choc-de-l-interdiction
  choc-de-l-interdiction:
    name: {fr: choc de l'interdiction, en: shock of the forbiddance}
    rank: 4
    needs: [interdiction]
    power:
      spell: true
      does:
        - only: [not-refoule]
          save: {stat: [melee, ranged, magic], against: magic}
          damage: 2d6 + @int
          type: magique
          inflict: [{state: refoule, for: 1, unit: hours}]
      says: {fr: qui est refoulé ne peut pas réessayer, en: whoever is turned back cannot try again}
  liberte-d-action:
    name: {fr: liberté d'action, en: freedom of action}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      spell: true
      aims: self
      does: [{inflict: [{state: libre-d-agir, for: 5 + @int, unit: minutes}]}]
      says:
        fr: aucune magie ne paralyse, ne ralentit ni ne possède non plus
        en: no magic paralyses, slows or possesses either
