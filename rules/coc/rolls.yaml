coat: # p. 53
  title:
    en: Test INT or DEX to poison a weapon
    fr: Test d'INT ou de DEX pour enduire une arme de poison
  also: enduire
  examples: [--mod 2]
  test: {stat: int, dc: "@hazards.coating"}
  outcomes:
    - {when: "@passed", outcome: coated, tone: good, name: {en: "Coated, for one hit", fr: "Arme enduite, pour un coup"}}
    - {when: "@fumble", outcome: self-poisoned, tone: dire, name: {en: Self-poisoned, fr: S'empoisonne}}
    - {outcome: wasted, tone: bad, name: {en: Dose wasted, fr: Dose gaspillée}}

fit: # pp. 130-131
  title:
    en: Test INT to build a fitting into a vehicle
    fr: Test d'INT pour installer une modification de véhicule
  also: installer
  examples: [--fitting nitro --mod 2 --mechanic 4, --fitting blindage --price 20000 --mod 10]
  params:
    fitting:
      choices: "@vehicles.fittings.workshop.kinds"
      also: modification
      help: {en: what is fitted, fr: ce qui est installé}
    price:
      default: 0
      min: 0
      also: prix
      help: {en: "the vehicle's price, if the fitting's depends on it", fr: "le prix du véhicule, si celui de la modification en dépend"}
    mechanic:
      default: "@vehicles.fittings.workshop.rank"
      min: 0
      from: mecanique
      also: mecanicien
      help: {en: the rank in the mechanic's path, fr: le rang dans la voie de la mécanique}
  require:
    - that: "@price > 0 or @vehicles.fittings.workshop.shares.@fitting = 0"
      else:
        en: this fitting costs a share of the vehicle's price; add --price
        fr: cette modification coûte une part du prix du véhicule ; ajoutez --price
    - that: "@mechanic >= @vehicles.fittings.workshop.rank"
      else:
        en: >-
          this takes rank [[@vehicles.fittings.workshop.rank]] in mecanique; a garage asks
          [[@vehicles.fittings.workshop.prices.@fitting + @price * @vehicles.fittings.workshop.shares.@fitting / 100]]
        fr: >-
          il faut le rang [[@vehicles.fittings.workshop.rank]] en mécanique ; un garage demande
          [[@vehicles.fittings.workshop.prices.@fitting + @price * @vehicles.fittings.workshop.shares.@fitting / 100]]
  test: {stat: int, dc: "@vehicles.fittings.workshop.difficulties.@fitting"}
  let:
    listed:
      is: "@vehicles.fittings.workshop.prices.@fitting + @price * @vehicles.fittings.workshop.shares.@fitting / 100"
      quiet: true
      name: {fr: tarif}
    cost: {is: "@listed * @vehicles.fittings.workshop.parts / 100", quiet: true, name: {fr: coût}}
    hours: {is: "@vehicles.fittings.workshop.hours", name: {fr: heures}}
  steps:
    - say:
        en: "the parts cost [[@cost]], where a garage asks [[@listed]]"
        fr: "les pièces coûtent [[@cost]], quand un garage demande [[@listed]]"

further-answers: # p. 145
  title:
    en: Roll the further answers that a surrender brings
    fr: Lance le nombre de réponses en plus d'une capitulation
  also: autres-reponses
  forced: true
  expr: 1d4
  outcomes: [{name: {en: Further answers, fr: Réponses en plus}}]

ransom: # p. 28
  title:
    en: Raise a ransom, at the cost of one's standard of living
    fr: Réunit une rançon, au prix de son niveau de vie
  also: rancon
  examples: [--income 3000]
  forced: true
  params:
    income: {min: 0, help: {en: a month's income, fr: le revenu d'un mois}}
  let:
    adventures: {is: 1d6, name: {en: adventures at one standard lower, fr: aventures à un niveau de vie de moins}}
  expr: "@income * 10"
  outcomes: [{name: {en: The most that can be raised, fr: Somme réunie au plus}}]

crash-landing: # p. 25
  title:
    en: Roll what is left of an aircraft that a rank 4 pilot has crashed
    fr: Lance ce qu'il reste de l'appareil d'un pilote de rang 4 après un crash
  also: atterrissage-force
  forced: true
  expr: 1d6
  outcomes:
    1..4: {outcome: wrecked, tone: bad, name: {en: Wrecked, fr: Hors d'usage}}
    5: {outcome: repairable, roll: 2d6, name: {en: Repairable in so many hours, fr: Réparable en autant d'heures}}
    6: {outcome: flies, tone: good, name: {en: It flies again, fr: L'appareil repart}}
