# The entries that give way to a user's own of the same name.
abilities: [don-for-con, don-dex-con, don-per-dex, don-per-cha, don-per-con, don-per-int, don-cha-int, hors-norme-for,
  hors-norme-dex, hors-norme-con, hors-norme-int, hors-norme-per, hors-norme-cha, gadget-attaque, gadget-def, gadget-dm,
  gadget-competence, gadget-mouvement, enrageur, medium-champ-de-force, pierre-permanente,
  vampire-nouveau-ne, vampire-jeune, vampire-confirme, super-for, super-dex, super-con, super-int, super-per, super-cha,
  invention-contact, invention-dm-contact, invention-distance, invention-dm-distance, invention-magie, invention-dm-magie,
  invention-armure, creature-impie]
conditions: [soif-apaisee,
  loup, hybride, transforme, en-rage-ferale, de-jour, pleine-lune, lycanthropie, acharne, tordu-de-douleur,
  memoire-confuse, voile-franchi, en-brume, en-sursaut, au-pied-du-mur, juge, sous-injonction-divine, sourd-a-l-injonction,
  rayonnant, epie-du-ciel, fautif, relaps, oublieux, en-pleine-lumiere, sante-impie, sante-degradee, mort-lente, fortune-impie,
  infortune, illusion-morbide, tenebres-insondables, penombre-insondable, crise-de-folie, ferme-a-la-folie, dans-l-ombre, dupe,
  ichor-noir, fait-a-l-ichor, en-proie-au-vice, suggestion-du-dragon, en-forme-mineure, en-poupee, en-forme-massive,
  donnees-brouillees, arme-argentee, metal-tordu, trouble-memoriel, voile-leve, hypnotise, memoire-effacee, arme-piegee,
  en-fievre, reduit-au-silence, recuperation-recue, refuge-ouvert, brouillard-dense, deshydrate, offrande-de-sang,
  proie-des-mouches, mur-d-epines, arrete-par-les-epines, dans-un-trou, nuee-de-nuisibles, perdu-entre-les-mondes,
  cameleon-tenebreux, protege-des-esprits, tourmente-par-les-esprits, esprits-en-colere, marque-des-tenebres, fuit-le-hurlement,
  hurlement-entendu, hante-en-reve, griffes-d-argent, plaie-beante, ignore-les-blessures, plaie-sanglante, meute-appelee,
  totem-faucon, totem-rat, totem-chat, totem-ours, en-furie-ecarlate, ne-voit-rien, trompe-par-un-visage, aux-sens-accrus,
  pensees-lues, ferme-au-regard, enfoui, soumis-au-vampire, bete-monstrueuse, en-sombre-loup, sous-un-ordre, vieil-ami,
  attire-ou-repousse, en-chauve-souris, refoule, en-densite-partielle, en-expansion, en-titan, titan-epuise, structure-agrandie,
  structure-reduite, en-forme-monstrueuse, taille-de-souris, taille-de-mouche, microscopique, intermittent, arme-bloquee,
  en-cocon, sous-tension, en-forme-electrique, pris-dans-la-glace, en-armure-de-glace, embrase-par-projectile, en-pyromorphose,
  objet-arrache, sous-champ-magnetique, aux-poings-de-pierre, au-corps-de-pierre, dans-la-pierre, maitre-de-l-orage,
  derriere-le-mur-de-vent, disparu, en-invisibilite-majeure, pouvoir-copie, pouvoir-vole, pouvoir-en-reserve, sous-injonction,
  sous-suggestion, sous-domination, esprit-force, chimere-en-place, leurre-en-place, sous-imitation, en-realite-virtuelle,
  hors-du-temps, accelere-par-phase, temps-arrete, esprit-sonde, sonde-a-son-insu, en-nulle-zone, couvert-par-la-chance,
  en-regeneration, repare, membre-en-repousse, tir-applique, finale-subie, debout-a-0-pv, sans-connaissance, en-panne, panne-grave,
  rebelle-a-l-injonction, rebelle-a-la-suggestion, rebelle-a-la-domination, esprit-en-garde, illusion-tenue, sous-bouclier-psy]
creatures: [forme-monstrueuse]
paths: [capacites-extraordinaires]
training: [demon, superpouvoir, capacites-extraordinaires]
types: [physique]
weapons: [crocs]
