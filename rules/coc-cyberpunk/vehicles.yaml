# p. 253
limousine-vip: {name: {fr: limousine VIP, en: VIP limousine}, strength: 3, agility: 1, def: 15, hp: 30, dr: 5, price: 40000}
aerodyne-leger: {name: {fr: aérodyne léger, en: light aerodyne}, strength: -2, agility: 10, def: 18, hp: 30, traits: [flying], price: 30000}
aerodyne-moyen: {name: {fr: aérodyne moyen, en: medium aerodyne}, strength: 2, agility: 8, def: 17, hp: 40, traits: [flying], price: 60000}
aerodyne-lourd: {name: {fr: aérodyne lourd, en: heavy aerodyne}, strength: 6, agility: 5, def: 16, hp: 50, traits: [flying], price: 100000}
