# p. 28
mains-nues: {name: {fr: mains nues, en: bare hands}, kind: melee, damage: 1d4, traits: [temporary]}
poignard: {name: {en: dagger, also: [couteau, dague, knife]}, kind: melee, damage: 1d4, traits: [piercing], price: 30}
batte-de-base-ball: {name: {fr: batte de base-ball, en: baseball bat, also: batte}, kind: melee, damage: 1d4, traits: [blunt], price: 30}
marteau: {name: {en: hammer}, kind: melee, damage: 1d4, price: 30}
machette: {name: {en: machete}, kind: melee, damage: 1d6, traits: [slashing], price: 50}
hachette: {name: {en: hatchet}, kind: melee, damage: 1d6, traits: [slashing], price: 50}
epee: {name: {fr: épée, en: sword}, kind: melee, damage: 1d8, traits: [slashing], price: 300}
rapiere: {name: {fr: rapière, en: rapier}, kind: melee, damage: 1d6, crit_from: 19, traits: [piercing], price: 1000}
hache-a-2-mains: {name: {fr: hache à 2 mains, en: great axe, also: hache à deux mains}, kind: melee, damage: 1d12, traits: [two-handed, slashing], price: 300}
# pp. 30-31
sagaie: {name: {en: javelin}, kind: ranged, damage: 1d8, range: 10, strength: 8, traits: [piercing]}
shuriken: {name: {also: [shuriken-couteaux, shuriken/couteaux]}, kind: ranged, damage: 1d4, range: 5, strength: 4, traits: [piercing], price: 10}
couteaux: {name: {en: throwing knives}, kind: ranged, damage: 1d4, range: 5, strength: 4, traits: [piercing], price: 10}
arc: {name: {en: bow}, kind: ranged, damage: 1d6, range: 30, strength: 8, traits: [two-handed, piercing], price: 200}
foudroyeur:
  {name: {en: taser}, kind: ranged, damage: 1d6, range: 5, strength: 6, traits: [temporary, limited], price: 300,
   effect: {resist: {difficulty: 15, failed: {inflicts: [{condition: renverse}, {condition: etourdi, lasts: {time: 1, unit: rounds}}]}}}}
pistolet-leger: {name: {fr: pistolet léger, en: light pistol}, kind: firearm, damage: 1d6, range: 10, strength: 8, price: 200}
pistolet-moyen: {name: {fr: pistolet moyen, en: medium pistol}, kind: firearm, damage: 1d8, range: 20, strength: 10, price: 400}
pistolet-lourd: {name: {fr: pistolet lourd, en: heavy pistol}, kind: firearm, damage: 1d10, range: 20, strength: 12, price: 800}
pistolet-mitrailleur: {name: {en: submachine gun}, kind: firearm, damage: 2d6, range: 30, strength: 14, traits: [automatic], price: 1500}
pistolet-mitrailleur-lourd: {name: {fr: pistolet-mitrailleur lourd, en: heavy submachine gun}, kind: firearm, damage: 2d8, range: 30, strength: 16, traits: [automatic], price: 2000}
carabine-a-repetition: {name: {fr: carabine à répétition, en: repeating rifle}, kind: firearm, damage: 1d8, range: 80, strength: 8, traits: [two-handed], price: 2000}
fusil-de-chasse: {name: {fr: fusil de chasse, en: hunting shotgun}, kind: firearm, damage: 1d10, range: 50, strength: 10, traits: [two-handed, two-shots], price: 1000}
fusil-chasse-gros-gibier: {name: {fr: fusil de chasse au gros gibier, en: big-game rifle, also: fusil de chasse gros gibier}, kind: firearm, damage: 1d12, range: 60, strength: 14, traits: [two-handed], price: 3000}
fusil-a-pompe: {name: {fr: fusil à pompe, en: pump-action shotgun}, kind: firearm, damage: 1d10, range: 40, strength: 10, traits: [two-handed], price: 1500}
canon-scie: {name: {fr: canon scié, en: sawn-off shotgun}, kind: firearm, damage: 1d10, range: 20, strength: 12, traits: [two-handed, compact], price: 1000}
fusil-d-assaut: {name: {fr: fusil d'assaut, en: assault rifle, also: fusil-dassaut}, kind: firearm, damage: 2d8, range: 80, strength: 12, traits: [two-handed, automatic], price: 2000}
fusil-de-precision: {name: {fr: fusil de précision, en: sniper rifle}, kind: firearm, damage: 2d6, range: 100, strength: 14, traits: [two-handed, sniper], price: 5000}
fusil-de-precision-lourd: {name: {fr: fusil de précision lourd, en: heavy sniper rifle}, kind: firearm, damage: 2d8, range: 100, strength: 16, traits: [two-handed, sniper], recoil: 10, price: 8000}
lance-grenade: {name: {en: grenade launcher}, kind: firearm, damage: 3d6, range: 40, strength: 14, traits: [two-handed], blast: 10, effect: {dodge: 15}}
lance-roquette: {name: {en: rocket launcher, also: bazooka}, kind: firearm, damage: 4d6, range: 100, strength: 16, traits: [two-handed, limited, demolition], blast: 5, effect: {dodge: 15}}
mitrailleuse-legere: {name: {fr: mitrailleuse légère, en: light machine gun}, kind: firearm, damage: 3d6, range: 80, strength: 18, traits: [two-handed, automatic, heavy]}
mitrailleuse-moyenne: {name: {fr: mitrailleuse moyenne, en: medium machine gun}, kind: firearm, damage: 3d8, range: 80, strength: 22, traits: [two-handed, automatic, heavy]}
mitrailleuse-lourde: {name: {fr: mitrailleuse lourde, en: heavy machine gun}, kind: firearm, damage: 3d10, range: 80, strength: 26, traits: [two-handed, automatic, heavy]}
# p. 49
canon: {name: {en: tank gun}, kind: firearm, damage: 10d6, range: 1000, min_range: 20, traits: [heavy, limited, mounted]}
canon-antipersonnel:
  {name: {fr: canon antipersonnel, en: tank gun on people}, kind: firearm, damage: 8d6, range: 200, min_range: 20, traits: [heavy, limited, mounted],
   blast: 5, area_def: 15, effect: {dodge: 15}}
# pp. 32-33, 42
grenade-defensive:
  {name: {fr: grenade défensive, en: fragmentation grenade}, kind: explosive, damage: 4d6, blast: 10, traits: [limited], price: 100,
   effect: {dodge: 15, resist: {difficulty: 15,
     failed: {inflicts: [{condition: assourdi, lasts: {time: 2d6, unit: rounds}}]},
     passed: {inflicts: [{condition: assourdi, lasts: {time: 1d6, unit: rounds}}]}}}}
grenade-offensive:
  {name: {fr: grenade offensive, en: stun grenade}, kind: explosive, damage: 2d6, blast: 6, traits: [limited, temporary], price: 50,
   effect: {resist: {difficulty: 15,
     failed: {inflicts: [{condition: etourdi, lasts: {time: 1, unit: rounds}}, {condition: assourdi, lasts: {time: 2d6, unit: rounds}}]},
     passed: {inflicts: [{condition: assourdi, lasts: {time: 1d6, unit: rounds}}]}}}}
grenade-offensive-letale:
  {name: {fr: grenade offensive létale, en: concussion grenade}, kind: explosive, damage: 2d6, blast: 6, traits: [limited], price: 50,
   effect: {resist: {difficulty: 15,
     failed: {inflicts: [{condition: etourdi, lasts: {time: 1, unit: rounds}}, {condition: assourdi, lasts: {time: 2d6, unit: rounds}}]},
     passed: {inflicts: [{condition: assourdi, lasts: {time: 1d6, unit: rounds}}]}}}}
grenade-lacrymogene:
  {name: {fr: grenade lacrymogène, en: tear gas grenade}, kind: explosive, blast: 10, traits: [limited], price: 50,
   effect: {resist: {difficulty: 15,
     failed: {inflicts: [{condition: aveugle, lasts: {time: 1d6, unit: rounds}}]},
     passed: {inflicts: [{condition: aveugle, lasts: {time: 1d6 / 2, unit: rounds}}]}}}}
dynamite: {kind: explosive, damage: 3d6, blast: 6, traits: [limited, demolition, unstable], effect: {dodge: 15}}
# Gadgets, pp. 127-130
stylet: {name: {en: stiletto}, kind: melee, damage: 1d4, traits: [piercing]}
pistolet-de-poche: {name: {fr: pistolet de poche, en: pocket pistol}, kind: firearm, damage: 1d6, range: 10, strength: 8, price: 800}
ordinateur-fusil: {name: {en: laptop rifle}, kind: firearm, damage: 1d8, range: 50, traits: [two-handed, sniper], price: 10000}
stylo-lance-missile: {name: {en: missile pen}, kind: firearm, damage: 2d6, range: 20, blast: 6, price: 5000}
