name: Ysolde
race: humain
attributes: {PHY: 2, ROB: 1, INT: 0, INS: 0, AST: 1, DET: 1}
aptitudes: {BAT: 2, MOU: 1, PER: 1}
paths: {COR: 1}
talents: {precision: 1}
weapons: [epee]
armour: 2
