# p. 54
porte-simple-en-bois: {name: {fr: porte simple en bois, en: wooden door}, solidity: 15, dr: 5}
porte-epaisse: {name: {fr: porte épaisse, en: thick door}, solidity: 20, dr: 7}
porte-renforcee: {name: {fr: porte renforcée, en: reinforced door}, solidity: 25, dr: 10}
porte-blindee: {name: {fr: porte blindée, en: armoured door}, solidity: 30, dr: 15}
barreaux-simples: {name: {fr: barreaux simples, en: plain bars}, solidity: 25, dr: 20}
barreaux-croises: {name: {fr: barreaux croisés, en: crossed bars}, solidity: 30, dr: 20}
cloison-de-bois-et-platre: {name: {fr: cloison de bois et plâtre, en: plaster partition}, solidity: 20, dr: 5}
mur-de-briques: {name: {fr: mur de briques, en: brick wall}, solidity: 25, dr: 10, masonry: true}
mur-de-pierres: {name: {fr: mur de pierres, en: stone wall}, solidity: 30, dr: 20, masonry: true, per: 30}
