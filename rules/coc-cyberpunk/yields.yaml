# The entries that give way to a user's own of the same name.
abilities: [magie-d-adepte, magie-apprise, non-eveille, corps-invoque, corps-elementaire, corps-de-feu, corps-de-froid,
  corps-de-foudre, totem-ours, totem-superieur-ours, totem-panthere, totem-superieur-panthere, totem-loup, totem-superieur-loup,
  totem-renard, totem-superieur-renard, totem-corbeau, totem-superieur-corbeau, totem-aigle, totem-superieur-aigle,
  griffes-du-commando, digilames-du-commando, petit-fute-init, petit-fute-def, gang-contact, gang-armes-a-feu, gang-motos,
  gang-pugilat, forme-for, forme-dex, forme-con, forme-de-combat, enveloppe-for, enveloppe-con, formation-au-contact,
  formation-au-tir, machine, telecommande, blindage-leger, blindage-moyen, blindage-lourd]
conditions: [drone-a-proximite, mercenaires-en-renfort, avec-son-frere-de-sang, avance-a-couvert, avance-a-couvert-2,
  avance-a-couvert-3, alarme-en-veille, alarme-declenchee, profil-bas, systeme-pirate, pris-par-une-diversion,
  brouille-par-technomancie, louvoie, option-armement-lourd, option-blindage, moment-de-perfection, secours-en-route,
  intervention-preparee, magnetise, rendu-invisible, vol-de-mage, aux-ordres-du-mage, sommeil-de-mage, mirage-en-cours,
  traits-empruntes, en-perception-astrale, hors-du-corps, en-forme-astrale, choque-par-la-mana, barriere-dressee, totem-incarne,
  adapte-aux-elements, garde-par-les-esprits, gueri-par-le-chaman, arme-enchantee, fige-par-un-sort, silence-impose,
  dans-le-cercle, lie-au-chaman, fort-de-la-nature, change-en-animal, lumiere-allumee, sort-de-levitation, epie-a-son-insu,
  sort-de-telekinesie, fuit-le-sorcier, a-deja-fui, etouffe-par-un-sort, souffle-qui-manque, dans-le-nuage, freine-par-le-tueur,
  dans-la-matrice, sous-medkit, sort-maintenu, boost-rd, boost-init, boost-attaque, boost-def, boost-dm, boost-test,
  boost-for, boost-dex, boost-con, boost-per, boost-threshold, boost-hp, boost-portee, boost-chute, sort-sans-duree,
  precipite, batterie-vide, referme-sa-plaie, alarme-bloquee, entrevue-a-venir]
creatures: [elementaire, elementaire-de-feu, elementaire-de-froid, elementaire-de-foudre, esprit-de-la-nature, drone-espion,
  drone-arme, drone-volant, hacker-allie]
implants: [arme-de-contact, arme-a-distance, armure-dermale, bras-cybernetiques, interface-neurale, jambes-cybernetiques,
  reflexes-cables, reflexologiciels, renforcement-musculaire, renforcement-vital, sens-cybernetises, adaptation-sous-marine,
  systeme-filtrant, systeme-pherohormonal, tissus-regenerants]
training: [cyber-implants, monde-astral, prestige, homme-machine, implants-alpha, cyber-pro]
weapons: [cybergriffes, cyberdigilames, cyberpistolet-leger, cyberpistolet-moyen, cyberpistolet-lourd, cyberfoudroyeur,
  fouet-monofilament]
rolls: [plating-price, vehicle-weapon-price]
