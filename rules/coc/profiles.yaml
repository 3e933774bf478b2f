# p. 11
artiste-de-cirque: {name: {fr: artiste de cirque, en: circus performer}, family: action, melee: 1, ranged: 1, paths: [arts, danger, exploits-physiques]}
aviateur: {name: {en: aviator}, family: action, ranged: 2, paths: [armes-a-feu, corporation-armee, pilotage]}
baroudeur: {name: {en: globetrotter}, family: action, melee: 1, ranged: 1, paths: [survie, voyages, pilotage]}
cascadeur: {name: {en: stunt performer, also: stuntman}, family: action, melee: 2, paths: [danger, exploits-physiques, pilotage]}
commando: {name: {en: commando}, family: action, melee: 1, ranged: 1, paths: [armes-a-feu, corps-a-corps, survie]}
criminel: {name: {en: criminal}, family: action, melee: 1, ranged: 1, paths: [armes-a-feu, corporation-crime-organise, danger]}
garde-du-corps: {name: {fr: garde du corps, en: bodyguard}, family: action, melee: 2, paths: [armes-a-feu, corps-a-corps, exploits-physiques]}
militaire: {name: {en: soldier}, family: action, ranged: 2, paths: [armes-a-feu, corps-a-corps, corporation-armee]}
pilote: {name: {en: pilot}, family: action, melee: 1, ranged: 1, paths: [danger, mecanique, pilotage]}
pompier: {name: {en: firefighter}, family: action, melee: 2, paths: [exploits-physiques, medecine, pilotage]}
specialiste-des-milieux-extremes:
  {name: {fr: spécialiste des milieux extrêmes, en: extreme environment specialist}, family: action, melee: 1, ranged: 1, paths: [danger, exploits-physiques, survie]}
sportif-de-haut-niveau: {name: {fr: sportif de haut niveau, en: top athlete, also: [sportif, athlete]}, family: action, melee: 2, paths: [argent, corps-a-corps, exploits-physiques]}

archeologue: {name: {fr: archéologue, en: archaeologist}, family: aventure, melee: 1, paths: [archeologie, investigation, voyages]}
cambrioleur: {name: {en: burglar}, family: aventure, ranged: 1, paths: [corporation-crime-organise, danger, furtivite]}
chasseur-de-gros-gibier: {name: {fr: chasseur de gros gibier, en: big-game hunter}, family: aventure, ranged: 1, paths: [argent, armes-a-feu, voyages]}
chasseur-de-tresor: {name: {fr: chasseur de trésor, en: treasure hunter}, family: aventure, melee: 1, paths: [investigation, survie, voyages]}
collectionneur-d-art: {name: {fr: collectionneur d'art, en: art collector}, family: aventure, ranged: 1, paths: [argent, arts, voyages]}
espion: {name: {en: spy}, family: aventure, melee: 1, paths: [furtivite, investigation, voyages]}
explorateur: {name: {en: explorer}, family: aventure, melee: 1, paths: [langues, survie, voyages]}
humanitaire: {name: {en: aid worker}, family: aventure, melee: 1, paths: [medecine, danger, voyages]}
inspecteur: {name: {en: detective, also: inspector}, family: aventure, ranged: 1, paths: [armes-a-feu, corporation-loi, investigation]}
inventeur: {name: {en: inventor}, family: aventure, ranged: 1, paths: [danger, mecanique, sciences]}
journaliste: {name: {en: journalist}, family: aventure, melee: 1, paths: [discours, investigation, voyages]}
ouvrier: {name: {en: worker}, family: aventure, melee: 1, paths: [corporation-travailleurs, exploits-physiques, mecanique]}
# p. 12
activiste: {name: {en: activist}, family: reflexion, paths: [corporation-syndicats, discours, investigation]}
artiste: {name: {en: artist}, family: reflexion, paths: [arts, discours, psychologie]}
bibliothecaire: {name: {fr: bibliothécaire, en: librarian}, family: reflexion, paths: [corporation-universite, investigation, langues]}
dandy: {name: {en: dandy}, family: reflexion, paths: [argent, corporation-aristocratie, voyages]}
dilettante: {name: {en: dilettante}, family: reflexion, paths: [argent, arts, discours]}
ecrivain: {name: {fr: écrivain, en: writer}, family: reflexion, paths: [arts, langues, voyages]}
erudit: {name: {fr: érudit, en: scholar}, family: reflexion, paths: [archeologie, discours, sciences]}
linguiste: {name: {en: linguist}, family: reflexion, paths: [discours, langues, voyages]}
majordome: {name: {en: butler}, family: reflexion, paths: [discours, furtivite, psychologie]}
missionnaire: {name: {en: missionary}, family: reflexion, paths: [corporation-religieux, discours, voyages]}
medecin: {name: {fr: médecin, en: doctor, also: physician}, family: reflexion, paths: [corporation-medecine, medecine, psychologie]}
scientifique: {name: {en: scientist}, family: reflexion, paths: [corporation-universite, investigation, sciences]}
