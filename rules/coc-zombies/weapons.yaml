# pp. 113-114
batte-de-base-ball: {traits: [blunt, improvised]}
marteau: {traits: [blunt, improvised]}
batte-a-2-mains: {name: {fr: batte à 2 mains, en: two-handed bat}, kind: melee, damage: 1d6, traits: [two-handed, blunt, improvised]}
petite-tronconneuse: {name: {fr: petite tronçonneuse, en: small chainsaw}, kind: melee, damage: 1d8, strength: 8, traits: [two-handed, chainsaw, improvised]}
tronconneuse-lourde: {name: {fr: tronçonneuse lourde, en: heavy chainsaw}, kind: melee, damage: 1d12, strength: 13, traits: [two-handed, chainsaw, improvised]}
cocktail-molotov: {name: {fr: cocktail Molotov, en: Molotov cocktail, also: molotov}, kind: ranged, damage: 2d6, range: 10, traits: [limited, incendiary]}
