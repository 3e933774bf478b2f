# pp. 232-241. Here magic is the mental attack, and pecule the starting nyuans.
chrome:
  {name: {fr: chromé, en: street samurai}, family: cyberpunk, hit_die: 10, ranged: 2, melee: 1, figures: {pecule: 250},
   paths: [chrome-tireur, chrome, chrome-commando], abilities: [cash-dm, cash-def, non-eveille, magie-apprise]}
fixer:
  {family: cyberpunk, hit_die: 8, ranged: 1, melee: 1, magic: 1, figures: {pecule: 500},
   paths: [fixer-etiquette, fixer-terrain, fixer-avantages], abilities: [cash-dm, cash-def, sans-armes-lourdes, non-eveille, magie-apprise]}
ganger:
  {family: cyberpunk, hit_die: 12, ranged: 1, melee: 2, figures: {pecule: 150},
   paths: [ganger-tribu, ganger-baston, ganger-survie], abilities: [cash-dm, cash-def, sans-armes-lourdes, non-eveille, magie-apprise]}
hacker:
  {family: cyberpunk, hit_die: 6, magic: 3, figures: {pecule: 250},
   paths: [matrice, hacker-infiltration, hacker-tacticien], abilities: [cash-dm, cash-def, sans-armes-lourdes, interface-neurale, accro-a-la-matrice, non-eveille, magie-apprise]}
rigger:
  {family: cyberpunk, hit_die: 8, ranged: 1, magic: 2, figures: {pecule: 250},
   paths: [rigger-drones, rigger-vehicules, rigger-techos], abilities: [cash-dm, cash-def, sans-armes-lourdes, interface-neurale, non-eveille, magie-apprise]}
# pp. 255-259
adepte:
  {name: {en: adept}, family: eveilles, hit_die: 10, melee: 2, magic: 1, magic_stat: CHA, figures: {pecule: 150},
   paths: [adepte-contact, adepte-prouesses-physiques, adepte-prouesses-mentales], abilities: [cash-dm, cash-def, sans-armes-lourdes, eveille, magie-d-adepte]}
mage:
  {family: eveilles, hit_die: 6, magic: 3, magic_stat: CHA, figures: {pecule: 200},
   paths: [mage-combat, mage-mentale, mage-mana], abilities: [cash-dm, cash-def, sans-armes-lourdes, eveille, magie-hermetique]}
chaman:
  {name: {en: shaman}, family: eveilles, hit_die: 8, melee: 1, magic: 2, magic_stat: CHA, figures: {pecule: 100, chamanisme: 1},
   paths: [chaman-esprits, chaman-gaia, chaman-guerisseur], abilities: [cash-dm, cash-def, sans-armes-lourdes, eveille, magie-chamanique]}
