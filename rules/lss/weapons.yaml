# "Armes"; the sword and the mace come from the examples in "Facteur de taille" and
# "Actions, dégâts et protection"
mains-nues: {name: {fr: mains nues, en: bare hands, also: [poing, fist]}, category: 1, blunt: true}
pierre: {name: {en: stone}, category: 1, blunt: true}
griffes: {name: {en: claws}, category: 2}
morsure: {name: {en: bite}, category: 2}
dague: {name: {en: dagger}, category: 2}
couteau: {name: {en: knife}, category: 2}
flechette: {name: {fr: fléchette, en: dart}, category: 2, ranged: true}
fronde: {name: {en: sling}, category: 2, ranged: true}
arme-a-une-main: {name: {fr: arme à une main, en: one-handed}, category: 3}
epee: {name: {fr: épée, en: sword}, category: 3}
masse: {name: {en: mace}, category: 3, blunt: true}
petite-arme-mecanique: {name: {fr: petite arme mécanique, en: small mechanical}, category: 3, mechanical: true, ranged: true}
arc: {name: {en: bow}, category: 3, ranged: true}
arme-de-lancer: {name: {fr: arme de lancer, en: thrown}, category: 3, ranged: true}
arme-a-deux-mains: {name: {fr: arme à deux mains, en: two-handed}, category: 4}
grosse-arme-mecanique: {name: {fr: grosse arme mécanique, en: large mechanical}, category: 4, mechanical: true, ranged: true}
arme-de-lancer-lourde: {name: {fr: arme de lancer lourde, en: heavy thrown}, category: 4, ranged: true}
arme-d-hast: {name: {fr: arme d'hast, en: polearm}, category: 5}
