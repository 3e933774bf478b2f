# pp. 32-33
gilet-pare-balle: {name: {fr: gilet pare-balle, en: bulletproof vest}, def: 2, dr: 5, price: 400}
gilet-pare-balle-lourd: {name: {fr: gilet pare-balle lourd, en: heavy bulletproof vest}, def: 4, dr: 8, price: 1500}
cuir: {name: {en: leather}, def: 2, firearm_loss: 4}
cotte-de-maille: {name: {fr: cotte de maille, en: chain mail}, def: 4, firearm_loss: 4}
armure-de-plaques: {name: {fr: armure de plaques, en: plate}, def: 6, firearm_loss: 4}
