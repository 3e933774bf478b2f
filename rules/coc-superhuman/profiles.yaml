# Simple superhumans, p. 154. Each takes the first of its paths, and two of the others.
ange: {name: {en: angel}, family: action, melee: 1, magic: 1, magic_stat: CHA, figures: {surhumain: 1},
  paths: [sainte, colere-divine, inquisition-mentale, lumiere-celeste, charite, bouclier-de-la-foi, humilite]}
demon: {name: {fr: démon, en: demon}, family: action, melee: 1, magic: 1, magic_stat: CHA, figures: {surhumain: 1},
  paths: [demon, corruption, griffes-de-la-nuit, peur-des-tenebres, savoir-impie, tentation]}
loup-garou: {name: {en: werewolf}, family: action, melee: 2, magic_stat: PER, figures: {surhumain: 1},
  paths: [loup-garou, nuit-noire, esprits-de-la-nuit, coeur-de-la-nuit, lune-d-argent, vagabond-de-la-nuit, lune-pourpre, mere-terre, maitre-de-meute, adaptation-au-monde, esprits-totemiques]}
vampire: {family: aventure, melee: 1, magic: 1, magic_stat: INT, figures: {surhumain: 1, luckless: -2},
  paths: [vampire, rage-primordiale, malignite-d-outre-tombe, resilience-sepulcrale, sombre-savoir, esprit-farouche, attrait-de-la-nuit]}
mutant-endo: {name: {fr: mutant endo-actif, en: endo-active mutant}, family: action, melee: 2, magic_stat: CHA, figures: {surhumain: 1},
  paths: [endogene, cogneur-mutant, coureur, densifieur, estompeur, expanseur, leviteur, morpheur, nageur, reducteur, sauteur, voltigeur]}
mutant-exo: {name: {fr: mutant exo-actif, en: exo-active mutant}, family: aventure, ranged: 2, magic_stat: PER, figures: {surhumain: 1},
  paths: [exogene, bloqueur, foudroyeur, givreur, hurleur, incendieur, magnetiseur, manipulateur, sculpteur, souffleur]}
mutant-psycho: {name: {fr: mutant psycho-actif, en: psycho-active mutant}, family: reflexion, magic: 2, magic_stat: INT, figures: {surhumain: 1},
  paths: [psychogene, brouilleur, copieur, dominateur, mystificateur, phaseur, sondeur, suppresseur, truqueur, vitaliseur]}
# Fey, p. 169
dragon: {family: action, melee: 2, magic_stat: CHA, figures: {surhumain: 1},
  paths: [voile, dragon, arcane-d-argent, arcane-d-azur, arcane-de-gueules, arcane-d-or, arcane-de-sable, arcane-de-sinople]}
dryade: {name: {en: dryad}, family: reflexion, magic: 2, magic_stat: CHA, figures: {surhumain: 1},
  paths: [voile, dryade, arcane-d-argent, arcane-d-azur, arcane-de-gueules, arcane-d-or, arcane-de-sable, arcane-de-sinople]}
gobelin: {name: {en: goblin}, family: aventure, melee: 1, ranged: 1, magic_stat: CHA, figures: {surhumain: 1, luckless: -2},
  paths: [voile, gobelin, arcane-d-argent, arcane-d-azur, arcane-de-gueules, arcane-d-or, arcane-de-sable, arcane-de-sinople]}
dwergar: {family: aventure, melee: 1, ranged: 1, magic_stat: CHA, figures: {surhumain: 1, luckless: -2},
  paths: [voile, dwergar, arcane-d-argent, arcane-d-azur, arcane-de-gueules, arcane-d-or, arcane-de-sable, arcane-de-sinople]}
lutin: {name: {en: sprite}, family: reflexion, ranged: 1, magic: 1, magic_stat: CHA, figures: {surhumain: 1},
  paths: [voile, lutin, arcane-d-argent, arcane-d-azur, arcane-de-gueules, arcane-d-or, arcane-de-sable, arcane-de-sinople]}
ogre: {family: action, melee: 2, magic_stat: CHA, figures: {surhumain: 1},
  paths: [voile, ogre, arcane-d-argent, arcane-d-azur, arcane-de-gueules, arcane-d-or, arcane-de-sable, arcane-de-sinople]}
# Superheroes, p. 221
superheros-endo: {name: {fr: superhéros endo-actif, en: endo-active superhero}, family: action, melee: 2, magic_stat: CHA, abilities: [superheros], figures: {surhumain: 1},
  paths: [endogene, cogneur-mutant, coureur, densifieur, estompeur, expanseur, leviteur, morpheur, nageur, reducteur, sauteur, voltigeur, superpouvoir]}
superheros-exo: {name: {fr: superhéros exo-actif, en: exo-active superhero}, family: aventure, ranged: 2, magic_stat: PER, abilities: [superheros], figures: {surhumain: 1},
  paths: [exogene, bloqueur, foudroyeur, givreur, hurleur, incendieur, magnetiseur, manipulateur, sculpteur, souffleur, superpouvoir]}
superheros-psycho: {name: {fr: superhéros psycho-actif, en: psycho-active superhero}, family: reflexion, magic: 2, magic_stat: INT, abilities: [superheros], figures: {surhumain: 1},
  paths: [psychogene, brouilleur, copieur, dominateur, mystificateur, phaseur, sondeur, suppresseur, truqueur, vitaliseur, superpouvoir]}
# p. 219
genie: {name: {fr: génie, en: genius}, family: reflexion, ranged: 1, magic: 1, figures: {surhumain: 1}, paths: [genie]}
# p. 155
factotum: {family: aventure, melee: 1, ranged: 1, magic: 1, figures: {luckless: -2}, paths: [corporation-faction, investigation, furtivite]}
