inspecteur: {name: {en: detective, also: inspector}, family: aventure, ranged: 1, paths: [armes-a-feu, corporation-loi, investigation]}
