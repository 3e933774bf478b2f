chrome: {kind: profil, page: 234}
matrice: {name: {en: matrix}, kind: profil, page: 239}
cyber-implants: {name: {fr: implants, en: implants}, kind: implants, page: 264}

# An NPC's DEF, initiative and attacks may be given outright, so these act on its rolls.
cybercreatures: {name: {fr: cybercréatures, en: cybercreatures}, kind: créature, page: 261, ranks: 3}
meta-creatures: {name: {fr: méta-créatures, en: metacreatures}, kind: créature, page: 261, ranks: 3}

chrome-tireur: {name: {fr: tireur (chromé), en: shooter}, kind: profil, page: 233}
chrome-commando: {name: {fr: commando (chromé), en: commando (samurai)}, kind: profil, page: 234}
fixer-etiquette: {name: {fr: étiquette, en: etiquette}, kind: profil, page: 235}
fixer-terrain: {name: {fr: terrain (fixer), en: fieldwork}, kind: profil, page: 236}
fixer-avantages: {name: {fr: avantages, en: perks}, kind: profil, page: 236}
ganger-tribu: {name: {fr: tribu, en: tribe}, kind: profil, page: 237}
ganger-baston: {name: {fr: baston, en: street fighting}, kind: profil, page: 238}
ganger-survie: {name: {fr: survie (ganger), en: street survival}, kind: profil, page: 238}
hacker-infiltration: {name: {fr: infiltration (hacker), en: infiltration (hacker)}, kind: profil, page: 240}
hacker-tacticien: {name: {fr: tacticien (hacker), en: tactician (hacker)}, kind: profil, page: 241}
rigger-drones: {name: {fr: drones, en: drones}, kind: profil, page: 242}
rigger-vehicules: {name: {fr: véhicules (rigger), en: vehicles (rigger)}, kind: profil, page: 242}
rigger-techos: {name: {fr: techos, en: techie}, kind: profil, page: 244}
adepte-contact: {name: {fr: combat au contact (adepte), en: close combat (adept)}, kind: profil, page: 255}
adepte-prouesses-physiques: {name: {fr: prouesses physiques, en: physical prowess}, kind: profil, page: 255}
adepte-prouesses-mentales: {name: {fr: prouesses mentales, en: mental prowess}, kind: profil, page: 256}
mage-combat: {name: {fr: magie de combat (mage), en: battle magic (mage)}, kind: profil, page: 257}
mage-mentale: {name: {fr: magie mentale (mage), en: mind magic (mage)}, kind: profil, page: 258}
mage-mana: {name: {fr: mana (mage), en: mana (mage)}, kind: profil, page: 259}
chaman-esprits: {name: {fr: esprits (chaman), en: spirits (shaman)}, kind: profil, page: 259}
chaman-gaia: {name: {fr: Gaïa, en: Gaia}, kind: profil, page: 260}
chaman-guerisseur: {name: {fr: guérisseur (chaman), en: healer (shaman)}, kind: profil, page: 261}
passe-addict: {name: {fr: addict, en: addict}, kind: background, page: 270}
passe-athlete: {name: {fr: athlète (background), en: athlete (background)}, kind: background, page: 271}
passe-connecte: {name: {fr: connecté, en: networker}, kind: background, page: 272}
passe-corpo: {name: {fr: corpo, en: corporate}, kind: background, page: 272}
passe-enqueteur: {name: {fr: enquêteur (background), en: investigator (background)}, kind: background, page: 273}
passe-mafieux: {name: {fr: mafieux, en: mobster}, kind: background, page: 273}
passe-puissant: {name: {fr: puissant (background), en: powerful (background)}, kind: background, page: 274}
passe-scientifique: {name: {fr: scientifique (background), en: scientist (background)}, kind: background, page: 274}
passe-securite: {name: {fr: sécurité (background), en: security (background)}, kind: background, page: 275}
passe-zonard: {name: {fr: zonard, en: drifter}, kind: background, page: 275}
cyber-arts-martiaux: {name: {fr: arts martiaux (cyberpunk), en: martial arts (cyberpunk)}, kind: prestige, page: 276}
gun-fu: {name: {fr: gun-fu, en: gun-fu}, kind: prestige, page: 277}
homme-machine: {name: {fr: homme-machine, en: man-machine}, kind: prestige, page: 277}
implants-alpha: {name: {fr: implants alpha, en: alpha implants}, kind: prestige, page: 277}
cyber-pro: {name: {fr: pro, en: pro}, kind: prestige, page: 279}
therapie-genique: {name: {fr: thérapie génique, en: gene therapy}, kind: prestige, page: 279}
cyber-armes-lourdes: {name: {fr: armes lourdes (cyberpunk), en: heavy weapons (cyberpunk)}, kind: prestige, page: 280}
monde-astral: {name: {fr: monde astral, en: astral world}, kind: prestige, page: 281}
mage-drain: {name: {fr: drain (mage), en: drain (mage)}, kind: prestige, page: 285}
magie-tactique: {name: {fr: magie tactique, en: tactical magic}, kind: prestige, page: 286}
magie-naturelle: {name: {fr: magie naturelle, en: nature magic}, kind: prestige, page: 287}
magie-pratique: {name: {fr: magie pratique, en: practical magic}, kind: prestige, page: 287}
magie-toxique: {name: {fr: magie toxique, en: toxic magic}, kind: prestige, page: 287}
tueur-de-meta-creatures: {name: {fr: tueur de méta-créatures, en: metacreature slayer}, kind: prestige, page: 289}
