# Each first path also carries the advantages and limits of its kind, at rank 1.
# Where magic goes by another modifier than INT, a human profile gets the difference.

# Angels, pp. 157-161
sainte: {name: {en: holy}, kind: ange, page: 157-158}
colere-divine: {name: {fr: colère divine, en: divine wrath}, kind: ange, page: 158}
inquisition-mentale: {name: {fr: inquisition mentale, en: mental inquisition}, kind: ange, page: 159}
lumiere-celeste: {name: {fr: lumière céleste, en: heavenly light}, kind: ange, page: 160}
charite: {name: {fr: charité, en: charity}, kind: ange, page: 160}
bouclier-de-la-foi: {name: {fr: bouclier de la foi, en: shield of faith}, kind: ange, page: 160}
humilite: {name: {fr: humilité, en: humility}, kind: ange, page: 161}

# Demons, pp. 162-168
demon: {name: {fr: démon, en: demon}, kind: demon, page: 162-164}
corruption: {kind: demon, page: 164}
griffes-de-la-nuit: {name: {fr: griffes de la nuit, en: claws of the night}, kind: demon, page: 165}
peur-des-tenebres: {name: {fr: peur des ténèbres, en: fear of the dark}, kind: demon, page: 165}
savoir-impie: {name: {fr: savoir impie, en: unholy lore}, kind: demon, page: 166}
tentation: {name: {en: temptation}, kind: demon, page: 168}

# Fey, pp. 169-178
voile: {name: {en: veil}, kind: feerique, page: 169-172}
dragon: {kind: feerique, page: 172}
dryade: {name: {en: dryad}, kind: feerique, page: 172}
gobelin: {name: {en: goblin}, kind: feerique, page: 173}
dwergar: {kind: feerique, page: 173}
lutin: {name: {en: sprite}, kind: feerique, page: 174}
ogre: {kind: feerique, page: 174}
arcane-d-argent: {name: {fr: arcane d'argent, en: argent arcana}, kind: feerique, page: 175}
arcane-d-azur: {name: {fr: arcane d'azur, en: azure arcana}, kind: feerique, page: 175}
arcane-de-gueules: {name: {fr: arcane de gueules, en: gules arcana}, kind: feerique, page: 176}
arcane-d-or: {name: {fr: arcane d'or, en: gold arcana}, kind: feerique, page: 177}
arcane-de-sable: {name: {fr: arcane de sable, en: sable arcana}, kind: feerique, page: 177}
arcane-de-sinople: {name: {fr: arcane de sinople, en: vert arcana}, kind: feerique, page: 178}

# Werewolves, pp. 179-187
loup-garou: {name: {en: werewolf}, kind: garou, page: 179-181}
nuit-noire: {name: {fr: nuit noire, en: black night}, kind: garou, page: 182}
esprits-de-la-nuit: {name: {fr: esprits de la nuit, en: night spirits}, kind: garou, page: 182}
coeur-de-la-nuit: {name: {fr: cœur de la nuit, en: heart of the night}, kind: garou, page: 183}
lune-d-argent: {name: {fr: lune d'argent, en: silver moon}, kind: garou, page: 185}
vagabond-de-la-nuit: {name: {fr: vagabond de la nuit, en: night wanderer}, kind: garou, page: 185}
lune-pourpre: {name: {fr: lune pourpre, en: crimson moon}, kind: garou, page: 185}
mere-terre: {name: {fr: mère terre, en: mother earth}, kind: garou, page: 186}
maitre-de-meute: {name: {fr: maître de meute, en: pack master}, kind: garou, page: 186}
adaptation-au-monde: {name: {fr: adaptation au monde, en: adapting to the world}, kind: garou, page: 187}
esprits-totemiques: {name: {fr: esprits totémiques, en: totem spirits}, kind: garou, page: 187}

# Vampires, pp. 188-195
vampire: {kind: vampire, page: 188-192}
rage-primordiale: {name: {fr: rage primordiale, en: primal rage}, kind: vampire, page: 192}
malignite-d-outre-tombe: {name: {fr: malignité d'outre-tombe, en: malice of the grave}, kind: vampire, page: 192}
resilience-sepulcrale: {name: {fr: résilience sépulcrale, en: sepulchral resilience}, kind: vampire, page: 193}
sombre-savoir: {name: {fr: sombre savoir, en: dark lore}, kind: vampire, page: 194}
esprit-farouche: {name: {fr: esprit farouche, en: wild spirit}, kind: vampire, page: 194}
attrait-de-la-nuit: {name: {fr: attrait de la nuit, en: lure of the night}, kind: vampire, page: 195}

# Mutants, pp. 196-223
endogene: {name: {fr: endogène, en: endogenous}, kind: endo, page: 199}
cogneur-mutant: {name: {fr: cogneur mutant, en: mutant bruiser}, kind: endo, page: 199} # creatures have a path called cogneur
coureur: {name: {en: runner}, kind: endo, page: 200}
densifieur: {name: {en: densifier}, kind: endo, page: 200}
estompeur: {name: {en: fader}, kind: endo, page: 202}
expanseur: {name: {en: grower}, kind: endo, page: 202}
leviteur: {name: {fr: léviteur, en: levitator}, kind: endo, page: 203}
morpheur: {name: {en: morpher}, kind: endo, page: 203}
nageur: {name: {en: swimmer}, kind: endo, page: 204}
reducteur: {name: {fr: réducteur, en: shrinker}, kind: endo, page: 204}
sauteur: {name: {en: jumper}, kind: endo, page: 205}
voltigeur: {name: {en: tumbler}, kind: endo, page: 205}
exogene: {name: {fr: exogène, en: exogenous}, kind: exo, page: 206}
bloqueur: {name: {en: blocker}, kind: exo, page: 206}
foudroyeur: {name: {en: shocker}, kind: exo, page: 207}
givreur: {name: {en: freezer, also: geleur}, kind: exo, page: 208}
hurleur: {name: {en: howler}, kind: exo, page: 209}
incendieur: {name: {en: burner}, kind: exo, page: 209}
magnetiseur: {name: {fr: magnétiseur, en: magnetiser}, kind: exo, page: 210}
manipulateur: {name: {en: mover}, kind: exo, page: 210}
sculpteur: {name: {en: sculptor}, kind: exo, page: 211}
souffleur: {name: {en: blower}, kind: exo, page: 212}
psychogene: {name: {fr: psychogène, en: psychogenic}, kind: psycho, page: 212-214}
brouilleur: {name: {en: jammer}, kind: psycho, page: 214}
copieur: {name: {en: copier}, kind: psycho, page: 215}
dominateur: {name: {en: dominator}, kind: psycho, page: 215}
mystificateur: {name: {en: deceiver}, kind: psycho, page: 216}
phaseur: {name: {en: phaser}, kind: psycho, page: 216}
sondeur: {name: {en: prober}, kind: psycho, page: 217}
suppresseur: {name: {en: suppressor}, kind: psycho, page: 218}
truqueur: {name: {en: trickster}, kind: psycho, page: 218}
vitaliseur: {name: {en: vitaliser}, kind: psycho, page: 219}
genie: {name: {fr: génie, en: genius}, kind: mutant, page: 219-221}
superpouvoir: {name: {en: superpower}, kind: mutant, page: 222-224}

# Humans among superhumans
justicier: {name: {en: vigilante}, kind: humain, page: 155-156}
corporation-faction: {name: {fr: corporation (faction), en: guild (faction)}, kind: humain, page: 155}

# Each rank is one point of modifier that a superhero gives up.
capacites-extraordinaires: {name: {fr: capacités extraordinaires, en: extraordinary abilities}, kind: superheros, page: 221, ranks: 15}
