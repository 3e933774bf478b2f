# p. 253
limousine-vip: {name: {fr: limousine VIP, en: VIP limousine}, strength: 3, agility: 1, def: 15, hp: 30, dr: 5, mounts: 2, price: 40000}
aerodyne-leger: {name: {fr: aérodyne léger, en: light aerodyne}, strength: -2, agility: 10, def: 18, hp: 30, traits: [flying], mounts: 1, price: 30000}
aerodyne-moyen: {name: {fr: aérodyne moyen, en: medium aerodyne}, strength: 2, agility: 8, def: 17, hp: 40, traits: [flying], mounts: 2, price: 60000}
aerodyne-lourd: {name: {fr: aérodyne lourd, en: heavy aerodyne}, strength: 6, agility: 5, def: 16, hp: 50, traits: [flying], mounts: 3, price: 100000}

# The weapons that each of the core vehicles can carry
moto-tout-terrain: {mounts: 1}
moto-sportive: {mounts: 1}
moto-routiere: {mounts: 1}
auto-citadine: {mounts: 2}
auto-berline: {mounts: 2}
auto-4x4: {mounts: 2}
berline-de-luxe: {mounts: 2}
auto-sport: {mounts: 2}
minivan: {mounts: 3}
camion-petit: {mounts: 3}
camion-gros: {mounts: 3}
avion-de-plaisance: {mounts: 3}
helicoptere: {mounts: 3}
zeppelin: {mounts: 3}
zeppelin-inflammable: {mounts: 3}
zeppelin-grand: {mounts: 3}
zeppelin-grand-inflammable: {mounts: 3}
blinde-leger: {mounts: 3}
tank: {mounts: 3}
avion-chasseur: {mounts: 3}
avion-bombardier: {mounts: 3}
