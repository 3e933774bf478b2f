mission-pay: # p. 230
  title:
    en: Collect a mission's pay
    fr: Touche la paye d'une mission
  also: paye
  examples: [--reward 6000 --cha-mod 2]
  forced: true
  params:
    reward:
      default: "@money.mission"
      min: 0
      also: recompense
      help: {en: "the agreed sum, in nyuans", fr: "la somme convenue, en nyuans"}
    cha_mod: {default: 0, from: cha, help: {en: the CHA modifier, fr: le Mod. de CHA}}
    raise:
      default: 0
      min: 0
      also: hausse
      help: {en: "the percentage that a fixer negotiates", fr: "le pourcentage que négocie un fixer"}
    reputation:
      default: 0
      min: 0
      help: {en: "the percentage that a pro's name adds", fr: "le pourcentage qu'ajoute le renom d'un pro"}
  let:
    pay: {is: "@reward * max(0, 100 + @cha_mod * @money.per_cha + @raise + @reputation) / 100", quiet: true, name: {fr: paye}}
  outcomes:
    - name: {en: "[[@pay]] NY"}
  steps:
    - when: "@raise + @reputation"
      say:
        en: "[[@reward]] agreed, and [[@pay - @reward]] for CHA and a raise of [[@raise + @reputation]]%"
        fr: "[[@reward]] convenus, et [[@pay - @reward]] pour le CHA et une hausse de [[@raise + @reputation]] %"
    - when: "@cha_mod and @raise + @reputation = 0"
      say:
        en: "[[@reward]] agreed, and [[@pay - @reward]] for CHA"
        fr: "[[@reward]] convenus, et [[@pay - @reward]] pour le CHA"
    - gain: {nyuans: "@pay"}

level-cost: # pp. 230-232; a prestige rank is always paid in full
  title:
    en: Pay for the next level
    fr: Paye le passage au niveau suivant
  also: cout-niveau
  examples: [--level 3, --level 4 --broke --prestige 1]
  forced: true
  params:
    level: {min: 1, from: level, also: niveau, help: {en: the present level, fr: le niveau actuel}}
    broke:
      default: false
      also: fauche
      help: {en: "pay a part now, and owe the rest", fr: "fauché : paye une partie, et doit le reste"}
    prestige:
      default: 0
      min: 0
      max: 20
      help: {en: the rank gained in another profile's path, fr: le rang acquis dans une voie d'un autre profil}
    foreign:
      default: false
      also: autre-famille
      help: {en: that profile is of another family, fr: ce profil est d'une autre famille}
    rate:
      default: 1
      min: 1
      also: tarif
      help: {en: "if given, pay as someone of this level", fr: "s'il est donné, paye comme à ce niveau"}
    ceiling:
      default: 0
      min: 0
      also: plafond
      help: {en: "the most that a level costs, if not 0", fr: "le prix maximal d'un niveau, sauf à 0"}
    funds:
      default: 0
      min: 0
      from: nyuans
      also: fonds
      help: {en: "the nyuans held, to check the price", fr: "les nyuans détenus, pour vérifier le prix"}
  require:
    - that: "@prestige > 0 or not @typed.prestige"
      else:
        en: --prestige takes a rank, from 1; for none, leave it out
        fr: --prestige attend un rang, à partir de 1 ; s'il n'y en a pas, retirez l'option
    - that: "@prestige > 0 or not @foreign"
      else:
        en: --foreign needs --prestige; add it
        fr: --foreign demande --prestige ; ajoutez cette option
  let:
    listed: {is: "if(@typed.rate, @money.levels.@rate, @money.levels.@level)", quiet: true, name: {fr: barème}}
    price: {is: "if(@ceiling, min(@ceiling, @listed), @listed)", quiet: true, name: {fr: prix}}
    cost:
      is: >-
        @price * if(@broke, @money.broke, 100) / 100
        + @prestige * @money.prestige * if(@foreign, @money.foreign, 1)
      main: true
      quiet: true
      name: {fr: coût}
    owed: {is: "if(@broke, ceil(@price * (100 - @money.broke) / 100), 0)", quiet: true, name: {fr: dû}}
  outcomes:
    - name: {en: "[[@cost]] NY to reach level [[@level + 1]]", fr: "[[@cost]] NY pour atteindre le niveau [[@level + 1]]"}
  steps:
    - spend: {nyuans: "@cost"}
    - {when: "@owed", gain: {dette: "@owed"}}
    - when: "@owed"
      say:
        en: no cash point can be bought until that is paid
        fr: aucun point de cash ne s'achète avant son règlement

buy-cash: # pp. 232, 236
  title:
    en: Buy an adventure's cash points
    fr: Achète les points de cash d'une aventure
  also: acheter-cash
  examples: [--points 4, --points 2 --rushed]
  forced: true
  params:
    points: {min: 1, help: {en: "how many, all in one purchase", fr: "leur nombre, en un seul achat"}}
    rushed:
      default: false
      also: urgence
      help: {en: "in mid-adventure, which costs more", fr: "en cours d'aventure, ce qui coûte plus cher"}
    half:
      default: false
      also: moitie
      help: {en: "at half price, as the best fixers pay", fr: "à moitié prix, comme les meilleurs fixers"}
    funds:
      default: 0
      min: 0
      from: nyuans
      also: fonds
      help: {en: "the nyuans held, to check the price", fr: "les nyuans détenus, pour vérifier le prix"}
    debt:
      default: 0
      min: 0
      from: dette
      also: dette
      help: {en: the nyuans still owed for a level, fr: les nyuans encore dus pour un niveau}
    credit:
      default: 0
      min: 0
      help: {en: the points that can be bought despite a debt, fr: les points qui s'achètent malgré une dette}
  require:
    - that: "@debt = 0 or @credit = 0 or @points <= @credit"
      else:
        en: with a debt, [[@credit]] cash points at most can be bought; take fewer
        fr: avec une dette, [[@credit]] points de cash au plus s'achètent ; prenez-en moins
    - that: "@debt = 0 or @credit > 0"
      else:
        en: no cash point can be bought while [[@debt]] NY are owed for a level; settle them first
        fr: aucun point de cash ne s'achète tant que [[@debt]] NY restent dus pour un niveau ; réglez-les d'abord
  let:
    cost:
      is: "@money.cash.@points * if(@rushed, @money.rushed, 1) / if(@half, 2, 1)"
      main: true
      quiet: true
      name: {fr: coût}
    points: {is: "@points", quiet: true}
  outcomes:
    - name: {en: "[[@cost]] NY"}
  steps:
    - spend: {nyuans: "@cost"}
    - gain: {luck: "@points"}

probe-security:
  title:
    en: Test INT to learn a system's security
    fr: Test d'INT pour connaître la sécurité d'un système
  also: tester-securite
  examples: [--mod 3]
  test: {stat: int, dc: "@hacking.probe"}
