# The rolls' bonus turns an awakened one's magic attack into its mental one.
abilities:
  deverrouiller-les-acces:
    name: {fr: déverrouiller les accès, en: unlock doors}
    rank: 1
    power:
      aims: self
      roll: {with: magic, dc: 12, bonus: "@eveille * (@int - @magic)"}
      says:
        fr: "à 50 m, pour un mouvement ; --dc si la sécurité n'est pas ordinaire"
        en: "within 50 m, for a move; --dc if the security is not ordinary"
  neutraliser-les-securites:
    name: {fr: neutraliser les sécurités, en: disable alarms}
    rank: 2
    limited: true
    power:
      aims: self
      roll: {with: magic, dc: 12, bonus: "@eveille * (@int - @magic)"}
      does:
        - {if: "(@critical = 0)", inflict: [{state: alarme-en-veille, for: 2d6, unit: minutes}]}
        - {if: "@critical", inflict: [alarme-bloquee]}
      fails: [{if: "(@margin < -10)", inflict: [alarme-declenchee]}]
      says:
        fr: "--dc si la sécurité n'est pas ordinaire"
        en: "--dc if the security is not ordinary"
  profil-bas-du-hacker:
    name: {fr: profil bas, en: low profile}
    rank: 3
    effects:
      - {on: dex, when: discretion, seen: ambush, bonus: 5}
    power:
      aims: self
      does: [{inflict: [{state: profil-bas, until: next-turn}]}]
      says: {fr: "cela prend une action d'attaque", en: "it takes an attack action"}
  inebranlable:
    name: {fr: inébranlable, en: unshakeable}
    rank: 4
    effects:
      - on: [below-half+test, below-half+melee, below-half+ranged, below-half+magic, below-half+roll-initiative]
        bonus: "if(@hp <= @level, 5, 2)"
  pirater-les-defenses:
    name: {fr: pirater les défenses, en: hack defences}
    rank: 5
    limited: true
    effects:
      - on: attack
        when: systeme-automatique
        seen: [firearm+vs-non-living, power+not-spell+vs-interface] # the last is a missile drone
        def: 10
    power:
      roll: {with: magic, against: def, bonus: "@eveille * (@int - @magic)"}
      does: [{inflict: [systeme-pirate]}]
      says:
        fr: "un système par point d'INT ; sa sécurité remplace sa DEF ; un rigger s'y oppose à chaque tour"
        en: "one system for each point of INT; its security replaces its DEF; a rigger opposes it each round"
