# pp. 250-251
lance-grenade: {price: 2500}
lance-roquette: {price: 5000}
mitrailleuse-legere: {price: 7500}
mitrailleuse-moyenne: {price: 10000}
mitrailleuse-lourde: {price: 15000}
foudroyeur: {type: electricite, effect: {resist: {armoured: true, type: electricite}}} # p. 252
poignard: {price: 10}
batte-de-base-ball: {damage: 1d6, price: 5}
electro-matraque: {name: {fr: électro-matraque, en: shock baton}, kind: melee, damage: 2d4, traits: [blunt], price: 500}
electrogants: {name: {fr: électrogants, en: shock gloves}, kind: melee, damage: 2d4, traits: [blunt], price: 800}
poing-americain: {name: {fr: poing américain, en: knuckleduster}, kind: melee, damage: 1d3, traits: [blunt], price: 5}
katana: {kind: melee, damage: 1d10, crit_from: 19, traits: [two-handed, slashing], price: 500}
hache-d-incendie: {name: {fr: hache d'incendie, en: fire axe}, kind: melee, damage: 2d6, traits: [two-handed, slashing], price: 120}
poignard-moleculaire: {name: {fr: poignard moléculaire, en: molecular dagger}, kind: melee, damage: 1d6, crit_from: 19, traits: [piercing], price: 1000}
epee-moleculaire: {name: {fr: épée moléculaire, en: molecular sword}, kind: melee, damage: 1d10, crit_from: 19, traits: [slashing], price: 2500}
katana-moleculaire: {name: {fr: katana moléculaire, en: molecular katana}, kind: melee, damage: 1d12, crit_from: 18, traits: [two-handed, slashing], price: 5000}
fouet-monofilament: # see the rule monofilament
  {name: {en: monofilament whip}, kind: melee, damage: 2d6, crit_from: 19, traits: [slashing], price: 3000}
# Implants, p. 267
cybergriffes: {name: {en: cyberclaws}, kind: melee, damage: 1d6, traits: [slashing]}
cyberdigilames: {name: {en: cyber razor nails}, kind: melee, damage: 1d4, traits: [slashing]}
cyberpistolet-leger: {name: {fr: cyberpistolet léger, en: light cyberpistol}, kind: firearm, damage: 1d6, range: 10, strength: 12}
cyberpistolet-moyen: {name: {fr: cyberpistolet moyen, en: medium cyberpistol}, kind: firearm, damage: 1d8, range: 20, strength: 14}
cyberpistolet-lourd: {name: {fr: cyberpistolet lourd, en: heavy cyberpistol}, kind: firearm, damage: 1d10, range: 20, strength: 16}
cyberfoudroyeur:
  {name: {en: cybertaser}, kind: ranged, damage: 1d6, type: electricite, range: 5, strength: 10, traits: [temporary, limited],
   effect: {resist: {difficulty: 15, armoured: true, type: electricite,
     failed: {inflicts: [{condition: renverse}, {condition: etourdi, lasts: {time: 1, unit: rounds}}]}}}}
