# pp. 49-50
moto-tout-terrain: {name: {fr: moto tout-terrain, en: dirt bike}, strength: -3, agility: 3, def: 15, hp: 5, traits: [two-wheels, off-road], price: 8000}
moto-sportive: {name: {fr: moto sportive, en: sports bike}, strength: -3, agility: 5, def: 14, hp: 5, traits: [two-wheels], price: 12000}
moto-routiere: {name: {fr: moto routière, en: touring bike}, strength: -2, agility: 4, def: 14, hp: 8, traits: [two-wheels], price: 15000}
auto-citadine: {name: {fr: auto citadine, en: city car, also: citadine}, agility: 1, def: 12, hp: 15, price: 12000}
auto-berline: {name: {fr: auto berline, en: saloon, also: [berline, sedan]}, strength: 1, agility: 2, def: 12, hp: 20, price: 20000}
minivan: {strength: 3, agility: 1, def: 12, hp: 30, price: 30000}
auto-4x4: {name: {fr: auto 4x4, en: off-roader, also: 4x4}, strength: 2, agility: 3, def: 12, hp: 25, traits: [off-road], price: 40000}
berline-de-luxe: {name: {fr: berline de luxe, en: luxury saloon}, strength: 2, agility: 4, def: 13, hp: 25, price: 50000}
auto-sport: {name: {fr: auto sport, en: sports car}, agility: 5, def: 13, hp: 20, price: 60000}
camion-petit: {name: {fr: petit camion, en: small lorry, also: [petit camion, small truck]}, strength: 4, agility: 0, def: 14, hp: 40, price: 50000}
camion-gros: {name: {fr: gros camion, en: big lorry, also: [gros camion, big truck]}, strength: 6, agility: -2, def: 16, hp: 60, price: 100000}
avion-de-plaisance: {name: {fr: avion de plaisance, en: light aircraft}, agility: 5, def: 18, hp: 25, traits: [flying], price: 400000}
helicoptere: {name: {fr: hélicoptère, en: helicopter}, agility: 6, def: 15, hp: 25, traits: [flying], price: 1000000}
zeppelin: {agility: 2, def: 10, hp: 50, traits: [flying, slow], price: 2000000}
zeppelin-inflammable: {name: {en: flammable zeppelin}, agility: 2, def: 10, hp: 10, traits: [flying, slow], price: 2000000}
zeppelin-grand-inflammable:
  {name: {fr: grand zeppelin inflammable, en: large flammable zeppelin}, agility: 1, def: 10, hp: 16, traits: [flying, slow], price: 2000000}
zeppelin-grand: {name: {fr: grand zeppelin, en: large zeppelin, also: grand zeppelin}, agility: 1, def: 10, hp: 80, traits: [flying, slow], price: 2000000}
blinde-leger: {name: {fr: blindé léger, en: armoured car}, strength: 5, agility: 1, def: 18, hp: 40, dr: 10, traits: [off-road], weapons: [mitrailleuse-lourde]}
tank: {strength: 8, agility: 1, def: 20, hp: 50, dr: 15, traits: [off-road], weapons: [mitrailleuse-lourde, canon]}
avion-chasseur: {name: {fr: avion chasseur, en: fighter plane}, agility: 10, def: 18, hp: 25, dr: 5, traits: [flying], weapons: [mitrailleuse-lourde]}
avion-bombardier: {name: {fr: avion bombardier, en: bomber}, agility: 4, def: 16, hp: 40, dr: 10, traits: [flying]}
