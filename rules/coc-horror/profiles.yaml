# p. 78
occultiste: {name: {en: occultist}, family: reflexion, paths: [investigation, occulte, voyages]}
