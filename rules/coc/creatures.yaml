# pp. 303-311. With Attaque double, the second attack of `count` rolls a d12 (p. 303).

# Extras, p. 303
quidam: {name: {en: bystander}, page: 303, nc: 1/2, mods: {FOR: 0, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}, def: 10, hp_max: 4, init: 10}
universitaire: {name: {en: academic}, page: 303, nc: 1/2, mods: {FOR: 0, DEX: 0, CON: 0, INT: 2, PER: 0, CHA: 0}, def: 10, hp_max: 4, init: 10,
  abilities: [formation-scientifique, grosse-tete]}
jeune-voyou: {name: {fr: jeune voyou, en: young thug, also: [voyou, thug]}, page: 303, nc: 1/2, mods: {FOR: 1, DEX: 1, CON: 0, INT: 0, PER: 1, CHA: 0}, def: 11, hp_max: 9, init: 13,
  attacks: {poignard: {name: {en: dagger}, mod: 2, damage: 1d4+1},
    pistolet-moyen: {name: {fr: pistolet moyen, en: medium pistol}, mod: 2, damage: 1d8, kind: firearm, range: 20}}}
garde-de-securite: {name: {fr: garde de sécurité, en: security guard, also: [garde, guard]}, page: 303, nc: 1,
  mods: {FOR: 2, DEX: 0, CON: 1, INT: 0, PER: 0, CHA: 0}, def: 10, hp_max: 14, init: 11,
  attacks: {matraque: {name: {en: baton}, mod: 3, damage: 1d4+2, traits: [blunt]},
    pistolet-moyen: {name: {fr: pistolet moyen, en: medium pistol}, mod: 2, damage: 1d8+1, kind: firearm, range: 20}}}
simple-flic: {name: {fr: simple flic, en: beat cop, also: [flic, cop]}, page: 303, nc: 1, mods: {FOR: 0, DEX: 2, CON: 0, INT: 0, PER: 1, CHA: 0}, def: 12, hp_max: 14, init: 15,
  attacks: {matraque: {name: {en: baton}, mod: 1, damage: 1d4+1, traits: [blunt]},
    pistolet-moyen: {name: {fr: pistolet moyen, en: medium pistol}, mod: 3, damage: 1d8+1, kind: firearm, range: 20}}}
inspecteur: {name: {en: detective, also: inspector}, page: 303, nc: 2, mods: {FOR: 1, DEX: 1, CON: 1, INT: 1, PER: 1, CHA: 1}, def: 11, hp_max: 19, init: 14,
  attacks: {matraque: {name: {en: baton}, mod: 4, damage: 1d4+2, traits: [blunt]},
    pistolet-moyen: {name: {fr: pistolet moyen, en: medium pistol}, mod: 4, damage: 1d8+2, kind: firearm, range: 20}},
  paths: {investigation: 2}}

# Soldiers, pp. 303-304
soldat: {name: {en: soldier}, page: 303, nc: 1, mods: {FOR: 1, DEX: 1, CON: 1, INT: 0, PER: 0, CHA: 0}, def: 11, hp_max: 14, init: 13,
  attacks: {couteau: {name: {en: knife}, mod: 3, damage: 1d4+2},
    fusil-d-assaut: {name: {fr: fusil d'assaut, en: assault rifle}, mod: 3, damage: 2d8+1, kind: firearm, range: 80}}}
veteran: {name: {fr: vétéran, en: veteran}, page: 303, nc: 2, mods: {FOR: 1, DEX: 2, CON: 1, INT: 0, PER: 1, CHA: 0}, def: 12, hp_max: 19, init: 16,
  attacks: {couteau: {name: {en: knife}, mod: 4, damage: 1d4+3, count: 2},
    fusil-d-assaut: {name: {fr: fusil d'assaut, en: assault rifle}, mod: 4, damage: 2d8+2, kind: firearm, range: 80, count: 2}},
  abilities: [attaque-double]}
capitaine: {name: {en: captain}, page: 304, nc: 4, mods: {FOR: 1, DEX: 2, CON: 2, INT: 1, PER: 2, CHA: 1}, def: 12, hp_max: 29, init: 17,
  attacks: {couteau: {name: {en: knife}, mod: 5, damage: 1d4+4, count: 2},
    pistolet-lourd: {name: {fr: pistolet lourd, en: heavy pistol}, mod: 6, damage: 1d10+3, kind: firearm, range: 20, count: 2}},
  abilities: [attaque-double, capitaine]}
commandant: {name: {en: commander}, page: 304, nc: 6, mods: {FOR: 2, DEX: 2, CON: 2, INT: 2, PER: 2, CHA: 2}, def: 12, hp_max: 39, init: 18,
  attacks: {couteau: {name: {en: knife}, mod: 7, damage: 1d4+6, count: 2},
    pistolet-lourd: {name: {fr: pistolet lourd, en: heavy pistol}, mod: 7, damage: 1d10+4, kind: firearm, range: 20, count: 2}},
  abilities: [attaque-double, commandant]}

# Gangs, p. 304. The first four are the soldiers, with a submachine gun for the assault rifle.
membre-de-gang: {name: {fr: membre de gang, en: gang member}, page: 304, nc: 1, mods: {FOR: 1, DEX: 1, CON: 1, INT: 0, PER: 0, CHA: 0}, def: 11, hp_max: 14, init: 13,
  attacks: {couteau: {name: {en: knife}, mod: 3, damage: 1d4+2},
    pistolet-mitrailleur: {name: {fr: pistolet mitrailleur, en: submachine gun}, mod: 3, damage: 2d6+1, kind: firearm, range: 30}}}
chef-de-bande: {name: {fr: chef de bande, en: gang leader}, page: 304, nc: 2, mods: {FOR: 1, DEX: 2, CON: 1, INT: 0, PER: 1, CHA: 0}, def: 12, hp_max: 19, init: 16,
  attacks: {couteau: {name: {en: knife}, mod: 4, damage: 1d4+3, count: 2},
    pistolet-mitrailleur: {name: {fr: pistolet mitrailleur, en: submachine gun}, mod: 4, damage: 2d6+2, kind: firearm, range: 30, count: 2}},
  abilities: [attaque-double]}
bras-droit: {name: {fr: bras droit, en: right-hand man}, page: 304, nc: 4, mods: {FOR: 1, DEX: 2, CON: 2, INT: 1, PER: 2, CHA: 1}, def: 12, hp_max: 29, init: 17,
  attacks: {couteau: {name: {en: knife}, mod: 5, damage: 1d4+4, count: 2},
    pistolet-lourd: {name: {fr: pistolet lourd, en: heavy pistol}, mod: 6, damage: 1d10+3, kind: firearm, range: 20, count: 2}},
  abilities: [attaque-double, capitaine]}
big-boss: {name: {fr: big boss, en: big boss}, page: 304, nc: 6, mods: {FOR: 2, DEX: 2, CON: 2, INT: 2, PER: 2, CHA: 2}, def: 12, hp_max: 39, init: 18,
  attacks: {couteau: {name: {en: knife}, mod: 7, damage: 1d4+6, count: 2},
    pistolet-lourd: {name: {fr: pistolet lourd, en: heavy pistol}, mod: 7, damage: 1d10+4, kind: firearm, range: 20, count: 2}},
  abilities: [attaque-double, commandant]}
gros-bras: {name: {fr: gros bras, en: bruiser}, page: 304, nc: 1, mods: {FOR: 3, DEX: 0, CON: 1, INT: 0, PER: 1, CHA: 0}, def: 10, hp_max: 12, init: 10,
  attacks: {mains-nues: {name: {fr: mains nues, en: bare hands}, mod: 5, damage: 1d4+3, temporary: true},
    couteau: {name: {en: knife}, mod: 5, damage: 1d4+3},
    pistolet-lourd: {name: {fr: pistolet lourd, en: heavy pistol}, mod: 3, damage: 1d10, kind: firearm, range: 20}}}
tueur-a-gage: {name: {fr: tueur à gage, en: hitman, also: tueur à gages}, page: 304, nc: 3,
  mods: {FOR: 0, DEX: 4, CON: 1, INT: 2, PER: 3, CHA: 1}, def: 14, hp_max: 16, init: 20,
  attacks: {couteau: {name: {en: knife}, mod: 7, damage: 1d4+2, count: 2},
    pistolet-lourd: {name: {fr: pistolet lourd, en: heavy pistol}, mod: 7, damage: 1d10+2, kind: firearm, range: 20, count: 2},
    fusil-de-precision: {name: {fr: fusil de précision, en: sniper rifle}, mod: 7, damage: 2d6+2, kind: firearm, range: 100, count: 2}},
  abilities: [attaque-double, tireur-d-elite]}

# Cultists, pp. 304-305
cultiste: {name: {en: cultist}, page: 304, nc: 1, mods: {FOR: 2, DEX: 0, CON: 0, INT: 0, PER: 0, CHA: 0}, def: 10, hp_max: 9, init: 10,
  attacks: {couteau: {name: {en: knife}, mod: 3, damage: 1d4+2}},
  abilities: [ignorer-la-douleur]}
assassin-cultiste: {name: {fr: assassin cultiste, en: cultist assassin, also: assassin}, page: 305, nc: 3, mods: {FOR: 1, DEX: 3, CON: 1, INT: 2, PER: 3, CHA: 0}, def: 13, hp_max: 19, init: 18,
  attacks: {couteau: {name: {en: knife}, mod: 6, damage: 1d4+3},
    pistolet-moyen: {name: {fr: pistolet moyen, en: medium pistol}, mod: 6, damage: 1d8+2, kind: firearm, range: 20}},
  abilities: [attaque-deloyale, discretion]}
pretre-de-l-indicible: {name: {fr: prêtre de l'indicible, en: priest of the unspeakable, also: [prêtre, priest]}, page: 305, nc: 2,
  mods: {FOR: 1, DEX: 1, CON: 1, INT: 2, PER: 1, CHA: 2}, def: 11, hp_max: 19, init: 14, magic: 5,
  attacks: {couteau: {name: {en: knife}, mod: 4, damage: 1d4+2},
    pistolet-moyen: {name: {fr: pistolet moyen, en: medium pistol}, mod: 4, damage: 1d8+2, kind: firearm, range: 20}},
  abilities: [malediction, chef-spirituel, chair-a-canon]}
grand-pretre-de-l-indicible: {name: {fr: grand prêtre de l'indicible, en: high priest of the unspeakable, also: [grand prêtre, high priest]}, page: 305, nc: 4,
  mods: {FOR: 1, DEX: 1, CON: 1, INT: 3, PER: 1, CHA: 3}, def: 11, hp_max: 29, init: 16, magic: 7,
  attacks: {couteau: {name: {en: knife}, mod: 5, damage: 1d4+3},
    pistolet-moyen: {name: {fr: pistolet moyen, en: medium pistol}, mod: 5, damage: 1d8+3, kind: firearm, range: 20}},
  abilities: [malediction, choc, chef-spirituel-du-grand-pretre, chair-a-canon, chair-a-canon-du-grand-pretre]}

# Animals, pp. 306-309
bison: {name: {en: bison, also: [taureau, bull]}, page: 306, nc: 2, size: grande, mods: {FOR: 4, DEX: 0, CON: 4, INT: -4, PER: 2, CHA: -2}, def: 12, hp_max: 20, init: 10,
  attacks: {cornes: {name: {en: horns}, mod: 4, damage: 1d6+4, traits: [natural]}},
  abilities: [charge, quadrupede]}
cheval: {name: {en: horse}, page: 306, nc: 1, size: grande, mods: {FOR: 4, DEX: 0, CON: 4, INT: -4, PER: 2, CHA: 0}, superior: [DEX, CON], def: 13, hp_max: 15, init: 10,
  attacks: {ruade: {name: {en: kick}, mod: 3, damage: 1d6+4, traits: [natural]}},
  abilities: [monture, quadrupede]}
crocodile: {name: {en: crocodile, also: alligator}, page: 306, nc: 2, mods: {FOR: 3, DEX: 0, CON: 3, INT: -4, PER: 2, CHA: -2}, def: 14, hp_max: 15, init: 15,
  attacks: {morsure: {name: {en: bite}, mod: 5, damage: 1d6+3, traits: [natural]}},
  abilities: [embuscade, maintenir-sa-proie, quadrupede]}
elephant: {name: {fr: éléphant, en: elephant}, page: 306, nc: 8, size: enorme,
  mods: {FOR: 11, DEX: 0, CON: 11, INT: -4, PER: 1, CHA: -2}, superior: [FOR], def: 14, hp_max: 70, init: 10,
  attacks: {trompe-et-defenses: {name: {fr: trompe et défenses, en: trunk and tusks}, mod: 13, damage: 2d6+11, traits: [natural]}},
  abilities: [charge, peau-epaisse, quadrupede]}
gorille: {name: {en: gorilla}, page: 307, nc: 4, size: grande, mods: {FOR: 5, DEX: 4, CON: 5, INT: -3, PER: 2, CHA: -2}, superior: [FOR, DEX], def: 15, hp_max: 20, init: 18,
  attacks: {poings-et-morsure: {name: {fr: poings et morsure, en: fists and bite}, mod: 7, damage: 1d6+5, traits: [natural]}},
  abilities: [enrager, passage-par-les-arbres]}
lion: {name: {en: lion, also: [lionne, lioness]}, page: 307, nc: 4, size: grande,
  mods: {FOR: 5, DEX: 4, CON: 5, INT: -3, PER: 2, CHA: -2}, superior: [DEX, PER], def: 15, hp_max: 20, init: 23,
  attacks: {morsure-et-griffes: {name: {fr: morsure et griffes, en: bite and claws}, mod: 7, damage: 2d6+5, traits: [natural]}},
  abilities: [embuscade, quadrupede]}
lion-male-ou-tigre: {name: {fr: lion mâle ou tigre, en: male lion or tiger, also: [lion mâle, tigre, male lion, tiger]}, page: 307, nc: 5, size: grande,
  mods: {FOR: 6, DEX: 4, CON: 5, INT: -4, PER: 2, CHA: 2}, superior: [FOR, DEX], def: 15, hp_max: 30, init: 23,
  attacks: {morsure-et-griffes: {name: {fr: morsure et griffes, en: bite and claws}, mod: 9, damage: 2d6+7, traits: [natural]}},
  abilities: [embuscade, quadrupede]}
# The wolf's Odorat is its starred PER.
loup: {name: {en: wolf}, page: 307, nc: 1/2, mods: {FOR: 1, DEX: 1, CON: 1, INT: -4, PER: 2, CHA: -2}, superior: [CON, PER], def: 11, hp_max: 9, init: 12,
  attacks: {morsure: {name: {en: bite}, mod: 2, damage: 1d6+1, traits: [natural]}},
  abilities: [encerclement, quadrupede]}
# The wolf less 2 to 4 hit points: here, less 3.
chien: {name: {en: dog}, page: 307, nc: 1/2, mods: {FOR: 1, DEX: 1, CON: 1, INT: -4, PER: 2, CHA: -2}, superior: [CON, PER], def: 11, hp_max: 6, init: 12,
  attacks: {morsure: {name: {en: bite}, mod: 2, damage: 1d6+1, traits: [natural]}},
  abilities: [encerclement, quadrupede]}
nuee-de-rats: {name: {fr: nuée de rats, en: swarm of rats}, page: 308, nc: 2, size: moyenne,
  mods: {FOR: 0, DEX: 4, CON: 0, INT: -4, PER: 0, CHA: -4}, superior: [DEX], def: 16, hp_max: 6, init: 18,
  attacks: {attaque: {name: {en: attack}, mod: 5, damage: 1d6, traits: [natural]}},
  abilities: [lent, recouvrir, cibles-multiples]}
# The other swarms have the figures of the rats, with their own NC.
nuee-d-oiseaux: {name: {fr: nuée d'oiseaux, en: swarm of birds}, page: 308, nc: 3, size: moyenne,
  mods: {FOR: 0, DEX: 4, CON: 0, INT: -4, PER: 0, CHA: -4}, superior: [DEX], def: 16, hp_max: 6, init: 18,
  attacks: {attaque: {name: {en: attack}, mod: 5, damage: 1d6, traits: [natural]}},
  abilities: [vol, recouvrir, cibles-multiples]}
nuee-de-frelons: {name: {fr: nuée de frelons, en: swarm of hornets}, page: 308, nc: 4, size: moyenne,
  mods: {FOR: 0, DEX: 4, CON: 0, INT: -4, PER: 0, CHA: -4}, superior: [DEX], def: 16, hp_max: 6, init: 18,
  attacks: {attaque: {name: {en: attack}, mod: 5, damage: 1d6, traits: [natural]}},
  abilities: [vol, recouvrir, cibles-multiples, immunite-aux-attaques-conventionnelles]}
nuee-d-araignees-venimeuses: {name: {fr: nuée d'araignées venimeuses, en: swarm of venomous spiders, also: [nuée d'araignées, swarm of spiders]}, page: 308, nc: 3, size: moyenne,
  mods: {FOR: 0, DEX: 4, CON: 0, INT: -4, PER: 0, CHA: -4}, superior: [DEX], def: 16, hp_max: 6, init: 18,
  attacks: {attaque: {name: {en: attack}, mod: 5, damage: 1d6, traits: [natural]}},
  abilities: [lent, recouvrir, cibles-multiples, poison]}
ours-noir: {name: {fr: ours noir, en: black bear}, page: 308, nc: 2, mods: {FOR: 4, DEX: 2, CON: 4, INT: -4, PER: 2, CHA: -2}, def: 12, hp_max: 20, init: 15,
  attacks: {morsure-et-griffes: {name: {fr: morsure et griffes, en: bite and claws}, mod: 4, damage: 1d6+4, traits: [natural]}},
  abilities: [quadrupede]}
ours-brun: {name: {fr: ours brun, en: brown bear}, page: 308, nc: 4, size: grande, mods: {FOR: 6, DEX: 1, CON: 6, INT: -4, PER: 2, CHA: -2}, superior: [FOR], def: 12, hp_max: 20, init: 12,
  attacks: {morsure-et-griffes: {name: {fr: morsure et griffes, en: bite and claws}, mod: 8, damage: 2d6+6, traits: [natural]}},
  abilities: [rage-de-l-ours, quadrupede]}
ours-polaire: {name: {fr: ours polaire, en: polar bear}, page: 308, nc: 5, size: grande, mods: {FOR: 8, DEX: 0, CON: 8, INT: -4, PER: 2, CHA: -2}, superior: [FOR], def: 12, hp_max: 30, init: 11,
  attacks: {morsure-et-griffes: {name: {fr: morsure et griffes, en: bite and claws}, mod: 10, damage: 2d6+8, traits: [natural]}},
  abilities: [rage-de-l-ours, quadrupede]}
panthere: {name: {fr: panthère, en: panther, also: [léopard, jaguar]}, page: 309, nc: 2,
  mods: {FOR: 2, DEX: 4, CON: 2, INT: -4, PER: 2, CHA: -2}, superior: [DEX, PER], def: 14, hp_max: 11, init: 23,
  attacks: {morsure-et-griffes: {name: {fr: morsure et griffes, en: bite and claws}, mod: 5, damage: 1d6+2, traits: [natural]}},
  abilities: [embuscade, quadrupede]}
sanglier: {name: {en: wild boar, also: boar}, page: 309, nc: 1, mods: {FOR: 2, DEX: 0, CON: 2, INT: -4, PER: 2, CHA: -2}, superior: [FOR, CON], def: 12, hp_max: 9, init: 10,
  attacks: {defenses: {name: {fr: défenses, en: tusks}, mod: 3, damage: 1d6+2, traits: [natural]}},
  abilities: [enrager, quadrupede]}
serpent-constricteur: {name: {fr: serpent constricteur, en: constrictor snake, also: [boa, python]}, page: 309, nc: 2,
  mods: {FOR: 3, DEX: 0, CON: 3, INT: -4, PER: 1, CHA: -4}, def: 10, hp_max: 10, init: 15,
  attacks: {morsure-et-constriction: {name: {fr: morsure et constriction, en: bite and constriction}, mod: 5, damage: 1d6+3, traits: [natural]}},
  abilities: [embuscade-du-serpent, etreinte]}
serpent-venimeux: {name: {fr: serpent venimeux, en: venomous snake}, page: 309, nc: 1, size: tres-petite, mods: {FOR: -3, DEX: 3, CON: 0, INT: -4, PER: 2, CHA: -4}, def: 15, hp_max: 2, init: 21,
  attacks: {morsure: {name: {en: bite}, mod: 4, damage: 1, traits: [natural]}},
  abilities: [venin, crachat]}

# Fantastic creatures, p. 311
goule: {name: {en: ghoul}, page: 311, nc: 1, mods: {FOR: 1, DEX: 2, CON: 2, INT: -1, PER: -1, CHA: -4}, def: 12, hp_max: 9, init: 15,
  attacks: {morsure-et-griffes: {name: {fr: morsure et griffes, en: bite and claws}, mod: 3, damage: 1d6+1, traits: [natural]}},
  abilities: [agripper, attaque-en-meute]}
ghast: {name: {en: ghast}, page: 311, nc: 2, mods: {FOR: 3, DEX: 1, CON: 2, INT: -1, PER: -1, CHA: -4}, def: 11, hp_max: 15, init: 12,
  attacks: {morsure-et-coup-de-pied: {name: {fr: morsure et coup de pied, en: bite and kick}, mod: 6, damage: 1d6+3, traits: [natural]}},
  abilities: [renverser, rapide]}
