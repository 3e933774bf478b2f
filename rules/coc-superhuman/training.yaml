demon: {stakes: ames} # p. 163
superpouvoir: # p. 222
  prestige: true
  cost: 2
  ranks: {5: 1}
  among: [cogneur-mutant, coureur, densifieur, estompeur, expanseur, leviteur, morpheur, nageur, reducteur, sauteur, voltigeur,
    bloqueur, foudroyeur, givreur, hurleur, incendieur, magnetiseur, manipulateur, sculpteur, souffleur,
    brouilleur, copieur, dominateur, mystificateur, phaseur, sondeur, suppresseur, truqueur, vitaliseur]
capacites-extraordinaires: {free: true, trades: 2} # p. 221
