# "Armures"
vetements: {name: {fr: vêtements, en: clothes}, category: 0}
vetement-epais: {name: {fr: vêtement épais, en: thick clothes}, category: 1}
armure-legere: {name: {fr: armure légère, en: light armour}, category: 1}
chemise-de-maille: {name: {fr: chemise de maille, en: mail shirt, also: armure intermédiaire}, category: 2}
cuir-cloute: {name: {fr: cuir clouté, en: studded leather}, category: 2}
cotte-de-maille: {name: {fr: cotte de maille, en: chain mail, also: [cotte de mailles, armure moyenne]}, category: 3}
clibanion: {name: {en: lamellar}, category: 3}
armure-d-ecaille: {name: {fr: armure d'écaille, en: scale}, category: 3}
plaque-complete: {name: {fr: plaque complète, en: full plate, also: [plaque, plate, armure lourde]}, category: 4}
