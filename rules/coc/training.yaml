# What a path asks of whoever takes it, and what comes with it.

# pp. 18-27
argent: {living: {1: fortune, 4: tres-fortune}}
armes-a-feu: {weapons: [[pistolet-leger, pistolet-moyen, pistolet-lourd], [carabine-a-repetition, fusil-de-chasse, fusil-a-pompe]]}
corps-a-corps: {weapons: [[poignard]]}

# A super-spy's hobbies, p. 120
archeologie: {hobby: true}
arts: {hobby: true}
exploits-physiques: {hobby: true}
langues: {hobby: true}
mecanique: {hobby: true}
pilotage: {hobby: true}
psychologie: {hobby: true}
sciences: {hobby: true}
voyages: {hobby: true}

# Espionage, pp. 120-126. `ranks` gives, for each rank that will do, how many of `among` must have it.
cameleon: {from: 5, cost: 2, among: [arts, discours, langues, corporations, psychologie, voyages], ranks: {3: 2, 2: 3}}
fixeur: {from: 5, cost: 2, among: [argent, armes-a-feu, investigation, mecanique, voyages], ranks: {3: 2, 2: 3}}
infiltrateur: {from: 5, cost: 2, needs: {furtivite: 3}, among: [corps-a-corps, danger, exploits-physiques, psychologie], ranks: {3: 1}}
limier: {from: 5, cost: 2, needs: {investigation: 3}, among: [danger, langues, psychologie, voyages], ranks: {3: 1}}
nettoyeur: {from: 5, cost: 2, among: [armes-a-feu, corps-a-corps, danger, furtivite], ranks: {3: 2, 2: 3}}
super-soldat: {from: 5, cost: 2, among: [armes-a-feu, corps-a-corps, danger, exploits-physiques, survie], ranks: {3: 2, 2: 3}}
stratege: {from: 5, cost: 2, among: [corporations, danger, discours, investigation, psychologie, sciences], ranks: {3: 2, 2: 3}}
transporteur: {from: 5, cost: 2, needs: {pilotage: 3}, among: [argent, danger, mecanique, voyages], ranks: {3: 1}}

# NPCs and creatures, pp. 298-302. Each list of `superior` gives one characteristic.
champion: {npc: true, superior: [[FOR, DEX, CON]]}
chef-d-armee: {npc: true, superior: [[CHA]]}
pnj-recurrent: {npc: true, superior: [[INT], [CHA]]}
cogneur: {npc: true, superior: [[CON]]}
colosse: {npc: true, superior: [[FOR]]}
creatures-volantes: {npc: true, superior: [[PER]]}
meute: {npc: true, superior: [[CON]], gregarious: true}
predateur: {npc: true, superior: [[DEX], [PER]]}

# Kinds of path that the genres bring, pp. 91, 104
magie-fantastique: {trailing: true}
survivant: {free: true}
