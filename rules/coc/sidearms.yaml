# For someone with an attack bonus whose paths bring no such weapon. This is alea's choice, not the book's.
contact: {attack: melee, weapons: [poignard, batte-de-base-ball, machette]}
distance: {attack: ranged, weapons: [pistolet-leger, pistolet-moyen]}
