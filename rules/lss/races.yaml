# "Races de personnage"
atark: {pv: 2/2/2/2/1/1, pe: 3/3/3/2/2/2, po: 2/2/2/2/2/2, size: 5, modifiers: {INS: 1, AST: -1, COM: 1}, abilities: [sorts-divins, milieux-hostiles]}
dudin: {pv: 3/3/3/2/2/2, pe: 2/2/2/2/2/2, po: 2/2/2/2/1/1, size: 5, modifiers: {ROB: 1, AST: -1, MAN: 1}, abilities: [vision-dans-le-noir, poisons-et-maladies]}
elfin: {pv: 2/2/2/2/1/1, pe: 3/3/3/2/2/2, po: 2/2/2/2/2/2, size: 5, modifiers: {INT: 1, PHY: -1, PER: 1}, abilities: [vision-superieure, esprit-elfin]}
humain: {name: {en: human}, pv: 2/2/2/2/2/2, pe: 2/2/2/2/2/2, po: 2/2/2/2/2/2, size: 5, free_aptitudes: 2}
mielfin: {name: {also: mi-elfin}, pv: 2/2/2/2/1/1, pe: 2/2/2/2/2/2, po: 3/3/3/2/2/2, size: 5, modifiers: {AST: 1, INS: -1}, free_aptitudes: 1, abilities: [esprit-mielfin]}
miorkin: {pv: 3/3/3/2/2/2, pe: 2/2/2/2/1/1, po: 2/2/2/2/2/2, size: 5, modifiers: {PHY: 1, INT: -1, BAT: 1}, abilities: [vision-dans-le-noir]}
nelin: {pv: 2/2/2/2/2/2, pe: 3/3/3/2/2/2, po: 2/2/2/2/1/1, size: 4, modifiers: {AST: 1, PHY: -1, RAI: 1}, abilities: [vision-superieure, don-des-sorts]}
tifin: {pv: 2/2/2/2/1/1, pe: 2/2/2/2/2/2, po: 3/3/3/2/2/2, size: 4, modifiers: {DET: 1, ROB: -1, MAN: 1}, abilities: [intrepide, tireur]}
