chase: # pp. 142-144
  name: {fr: poursuite}
  start: {delay: 5}
  won: {fr: Rattrapé, en: Caught}
  lost: {fr: Semé, en: Shaken off}
  zones:
    - {from: 1, name: {fr: Contact, en: Contact}, metres: {foot: 4, vehicles: 20}, shots: {attacker: -2, passengers: -2, mounted: -5}}
    - {from: 6, name: {fr: Courte portée, en: Short range}, metres: {foot: 20, vehicles: 100}, shots: {attacker: -2, defender: -5, passengers: -5, mounted: 0}}
    - {from: 11, name: {fr: Longue portée, en: Long range}, metres: {foot: 50, vehicles: 300}, shots: {attacker: -5, mounted: -5}}
    - {from: 16, name: {fr: Portée extrême, en: Extreme range}}
  incidents:
    - {from: 1, name: {fr: Sans effet, en: No effect}}
    - {from: 6, name: {fr: Obstacle évité de justesse, en: Near miss}, slip: 2}
    - {from: 9, name: {fr: Ça frotte, en: Scrape}, impact: 1d6}
    - {from: 12, name: {fr: Problème mécanique, en: Mechanical trouble}, penalty: 2}
    - {from: 15, name: {fr: Sortie de route contrôlée, en: Controlled crash}, loses: true, damage: 1d6, vehicle_damage: 2d6}
  accidents:
    - {from: 1, name: {fr: Tête à queue, en: Spin}, move: 10, test: {stat: DEX, difficulty: 15, failed: {loses: true}}}
    - {from: 6, name: {fr: Embardée, en: Swerve}, loses: true, recoverable: true, impact: 2d6}
    - {from: 9, name: {fr: Sortie de route / Chute, en: Crash or fall}, loses: true, damage: 2d6, vehicle_damage: 4d6}
    - {from: 12, name: {fr: Tonneaux / Chute lourde, en: Rollover or heavy fall}, loses: true, damage: 3d6, stunned: 2d6, wrecked: true}
    - {from: 15, name: {fr: Crash test dummy, en: Crash test dummy}, loses: true, felled: true, wrecked: true}

infiltration: # pp. 139-141
  start: {gauge: 15, stat: INT, prepared: 5}
  won: {fr: Objectif atteint, en: Goal reached}
  lost: {fr: Intrus repéré, en: Intruder spotted}
  zones:
    - {from: 1, name: {fr: Négligence, en: Negligence}, attacker: 2}
    - {from: 6, name: {fr: Vigilance, en: Vigilance}, defender: 2}
    - {from: 11, name: {fr: Routine, en: Routine}, attacker: 2}
    - {from: 16, name: {fr: En alerte, en: On alert}, defender: 2}
  incidents:
    - {from: 1, name: {fr: Sans effet, en: No effect}}
    - {from: 6, name: {fr: Fausse alerte, en: False alarm}, slip: 2}
    - {from: 9, name: {fr: Élément perturbateur, en: Disturbance}, other_test: {stat: PER, difficulty: 15, passed: {move: 5}}}
    - {from: 12, name: {fr: Changement de programme, en: Change of plan}, penalty: 2}
    - {from: 15, name: {fr: Un plan sans accroc, en: A flawless plan}, steered: true}
  accidents:
    - {from: 1, name: {fr: Renforcement (ou panne) du système de sécurité, en: Security tightened or down}, loses: true, luck: {slip: 2}}
    - {from: 6, name: {fr: Événement inattendu, en: Unexpected event}, loses: true}
    - {from: 9, name: {fr: Indices, en: Clues}, loses: true}
    - {from: 12, name: {fr: Piège, en: Trap}, loses: true}
    - {from: 15, name: {fr: Piège mortel, en: Death trap}, loses: true}

interrogation: # pp. 145-147
  name: {fr: renseignement, also: interrogatoire}
  start: {gauge: 16, prepared: 6}
  won: {fr: Capitulation, en: Surrender}
  won_rolls: further-answers
  lost: {fr: Forteresse mentale, en: Mental fortress}
  zones:
    - {from: 1, name: {fr: Percer la muraille, en: Breach}, reset: 5, torture: true}
    - {from: 6, name: {fr: Déstabilisation, en: Unsettled}}
    - {from: 11, name: {fr: Ressaisissement, en: Rallying}}
    - {from: 16, name: {fr: Résistance, en: Resistance}, reset: 16}
  incidents:
    - {from: 1, name: {fr: Sans effet, en: No effect}}
    - {from: 6, name: {fr: Renforcement positif, en: Positive reinforcement}, slip: 2}
    - {from: 9, name: {fr: Retournement de situation, en: Reversal}, swap: true}
    - {from: 12, name: {fr: Bluff risqué, en: Risky bluff}, forced: true}
    - {from: 15, name: {fr: Esprit vengeur, en: Vengeful spirit}, other_bonus: 2}
  accidents:
    - {from: 1, name: {fr: Volonté d'acier, en: Iron will}, loses: true}
    - {from: 6, name: {fr: Événement inattendu, en: Unexpected event}, loses: true, leaves: contretemps, leaves_hours: 24}
    - {from: 9, name: {fr: Séquelles légères, en: Light scars}, loses: true}
    - {from: 12, name: {fr: Alliés, en: Allies}, loses: true}
    - {from: 15, name: {fr: Séquelles graves, en: Deep scars}, loses: true}

seduction: # pp. 148-151
  name: {fr: séduction}
  start: {gauge: 20, stat: CHA, prepared: 5}
  won: {fr: Le charme opère, en: Won over}
  lost: {fr: Rejet, en: Rejection}
  won_leaves: en-faveur
  lost_leaves: econduit
  zones:
    - {from: 1, name: {fr: Complicité, en: Rapport}, pry: {stat: CHA, difficulty: 15, passed: {move: 20}, failed: {move: 20}}}
    - {from: 6, name: {fr: Curiosité, en: Curiosity}, pry: {stat: CHA, difficulty: 20, failed: {move: 20}}}
    - {from: 11, name: {fr: Indifférence amusée, en: Amused indifference}}
    - {from: 16, name: {fr: Défiance, en: Distrust}}
  incidents:
    - {from: 1, name: {fr: Sans effet, en: No effect}}
    - {from: 6, name: {fr: Indécision, en: Indecision}, slip: 2}
    - {from: 9, name: {fr: Malentendu, en: Misunderstanding}, clearable: 2}
    - {from: 12, name: {fr: Faux pas, en: Faux pas}, retest: 12}
    - {from: 15, name: {fr: Impair, en: Gaffe}, loses: true, leaves: gaffeur}
  accidents:
    - {from: 1, name: {fr: Secret, en: Secret}, move: 10, secret: true}
    - {from: 6, name: {fr: Intervention extérieure, en: Outside intervention}, loses: true}
    - {from: 9, name: {fr: Mensonge, en: Lie}, loses: true}
    - {from: 12, name: {fr: Insulte, en: Insult}, loses: true, leaves: offenseur}
    - {from: 15, name: {fr: Pot-aux-roses, en: Found out}, loses: true}
