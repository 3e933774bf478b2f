abilities:
  defense-au-contact:
    name: {fr: Défense au contact, en: Close defence}
    rank: 1
    effects:
      - {on: attack+firearm+--contact, def: "@rank"}
      - {on: disarm, says: {en: "a failure gives the shooter no free shot", fr: "un échec n'offre pas de tir gratuit"}}
  gun-fu:
    name: {fr: Gun-fu, en: Gun-fu}
    rank: 2
    limited: true
    uses: {count: 1, per: round}
    effects:
      - on: attack+firearm+not-two-handed
        when: used
        says:
          en: "this shot, within 10 m, comes on top of a melee attack"
          fr: "ce tir, à 10 m au plus, s'ajoute à une attaque au contact"
  chargement-rapide:
    name: {fr: Chargement rapide, en: Quick reload}
    rank: 3
    effects:
      - on: disarm
        says:
          en: "a seized weapon may be used at once, for free"
          fr: "une arme arrachée sert aussitôt, en action gratuite"
  expertise-du-gun-fu:
    name: {fr: Expertise du gun-fu, en: Gun-fu expertise}
    rank: 4
    effects:
      - {on: disarm, says: {en: "a lead of 5 seizes a handgun", fr: "5 points d'écart arrachent une arme de poing"}}
  gun-fu-rapide: # rank 2, as an attack action
    name: {fr: Gun-fu rapide, en: Quick gun-fu}
    rank: 4
    uses: {count: 1, per: round, shared: gun-fu}
    effects:
      - on: attack+firearm+not-two-handed
        when: used
        says:
          en: "this shot, within 10 m, and a melee attack take one attack action"
          fr: "ce tir, à 10 m au plus, et une attaque au contact prennent une action d'attaque"
  tir-a-bout-touchant:
    name: {fr: Tir à bout touchant, en: Contact shot}
    rank: 5
    effects:
      - {on: [attack+firearm+not-two-handed+--contact, attack+compact+--contact], best: true}
