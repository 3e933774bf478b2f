abilities:
  convaincant:
    name: {fr: convaincant, en: persuasive}
    rank: 1
    effects:
      - {on: cha, when: [persuasion, seduction, influence], seen: defi+seduction, bonus: 5}
      - {on: mental, dr: 2 * @rank}
  injonction:
    name: {fr: injonction, en: command}
    rank: 2
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {inflict: [{state: sous-injonction, for: 1}]}
      fails: [{inflict: [{state: rebelle-a-l-injonction, for: 24, unit: hours}]}]
      says:
        en: one simple order, never suicide, within 20 m
        fr: un ordre simple, jamais le suicide, à 20 m
  suggestion:
    name: {fr: suggestion, en: suggestion}
    rank: 3
    limited: true
    # The victim's bonus, taken off the mutant's side of the opposition.
    effects:
      - {on: power+magic, when: ordre-dangereux, bonus: -5}
      - {on: power+magic, when: ordre-suicidaire, bonus: -10}
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {inflict: [sous-suggestion]}
      fails: [{inflict: [{state: rebelle-a-la-suggestion, for: 24, unit: hours}]}]
      says:
        en: >-
          --use ordre-dangereux or ordre-suicidaire is worth 5 or 10 to the victim, also on INT against 10 + CHA
          every 5 minutes
        fr: >-
          --use ordre-dangereux ou ordre-suicidaire vaut 5 ou 10 à la victime, y compris sur INT contre 10 + CHA
          toutes les 5 minutes
  attaque-mentale-de-masse:
    name: {fr: attaque mentale de masse, en: mass mind attack}
    rank: 4
    page: 216
    power:
      aims: foes
      roll: {with: magic, against: int-score}
      # A psycho-active mutant is hurt only after losing an opposition.
      does:
        - if: "@target_psychogene"
          type: mental
          save: {stat: magic, against: magic}
          inflict: [{state: esprit-force, for: 1}]
        - {if: "(@target_psychogene = 0 or @target_in_esprit_force)", damage: 2d6 + @int, type: mental}
        - {only: [esprit-force], lift: esprit-force}
      says:
        en: those whom the mutant picks, within 10 m
        fr: ceux que le mutant choisit, à 10 m
  domination:
    name: {fr: domination, en: domination}
    rank: 5
    page: 216
    limited: true
    power:
      roll: {with: magic, against: magic, is: mental}
      does:
        - {if: "(2 * @target_nc <= @level)", inflict: [{state: sous-domination, rank: 10 + @cha}]}
      fails: [{inflict: [{state: rebelle-a-la-domination, for: 24, unit: hours}]}]
      says:
        en: 20 m; all puppets' levels stay under half the mutant's
        fr: 20 m ; les niveaux des pantins restent sous la moitié du sien
