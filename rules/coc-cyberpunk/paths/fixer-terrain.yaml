abilities:
  prototypes:
    name: {fr: prototypes, en: prototypes}
    rank: 1
    effects:
      - {on: attack+not-magic, when: arme-prototype, bonus: "1 + @rank / 4", damage: "1 + @rank / 4"}
      - {def: "(@armour_def > 0) * (1 + @rank / 4)"}
  # The bonus turns an awakened one's magic attack into its mental one.
  passe-electronique:
    name: {fr: passe électronique, en: electronic pass}
    rank: 2
    limited: true
    power:
      aims: self
      roll: {with: magic, dc: 12, bonus: "@eveille * (@int - @magic)"}
      says:
        fr: "un essai par porte ; --dc si sa sécurité n'est pas ordinaire"
        en: "one try for each door; --dc if its security is not ordinary"
  # Without a positive INT, the +1 is a choice, in abilities: petit-fute-init or petit-fute-def.
  petit-fute:
    name: {fr: petit futé, en: street smart}
    rank: 3
    effects:
      - {init: "max(0, @int)", def: "max(0, @int)"}
  le-top-du-matos:
    name: {fr: le top du matos, en: top gear}
    rank: 4
    effects:
      - {on: attack, allies: true, bonus: 2, damage: 2}
      - {on: attack, allies: true, def: 2}
  consommables-a-gogo:
    name: {fr: consommables à gogo, en: supplies galore}
    rank: 5
    uses: {count: 1, per: adventure}
    effects:
      - {on: buy-cash, flags: {half: true}}
    power:
      aims: allies
      does: [{gain: {luck: 1}, beyond: true}]
