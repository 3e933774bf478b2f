# p. 252, with the core's gilet-pare-balle
vetements-balistiques: {name: {fr: vêtements balistiques, en: ballistic clothing}, def: 1, dr: 3, price: 200}
veste-blindee: {name: {fr: veste blindée, en: armoured jacket}, def: 3, dr: 5, price: 500}
manteau-blinde: {name: {fr: manteau blindé, en: armoured coat}, def: 4, dr: 6, price: 600}
armure-anti-emeute: {name: {fr: armure anti-émeute, en: riot armour}, def: 5, dr: 5, price: 800}
armure-balistique: {name: {fr: armure balistique, en: ballistic armour}, def: 4, dr: 8, price: 1000}
armure-militaire: {name: {fr: armure militaire, en: military armour}, def: 6, dr: 8, price: 2500}
exosquelette-militaire: {name: {fr: exosquelette militaire, en: military exoskeleton}, def: 8, dr: 10, price: 10000}
