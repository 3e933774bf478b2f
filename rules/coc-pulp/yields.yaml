# The entries that give way to a user's own of the same name.
abilities: [golem-armure, golem-felin, golem-baliste, golem-taille, golem-vol, golem-cerveau, golem-puissant,
  golem-arme-a-deux-mains, attaques-du-demon-invoque, tir-du-golem]
conditions: [baroud, serre-les-dents, inutile-de-resister, detecte-l-invisible, epie, prescient, vision-vraie, maudit,
  aspect-de-succube, aspect-de-demon, fortifie, gazeux, en-hate, rebelle-a-l-injonction, rebelle-au-sommeil,
  rebelle-a-la-confusion, rebelle-a-l-amitie, rebelle-a-la-domination, sous-injonction, endormi, confus, pris-de-court, hebete,
  amical, domine, protege-du-mal, interdiction, libre-d-agir, image-decalee, mirage, sous-imitation, dedouble, deja-dedouble,
  hante, asphyxie, protege-des-elements, arme-enflammee, respire-sous-l-eau, peau-de-pierre, lumiere, sous-invisibilite,
  vol-magique, flamme-du-forgeron, arme-brulante, armure-brulante, magnetisme, arme-tordue, armure-tordue, chant-des-heros,
  dans-le-silence, danse, fascine, pattes-d-araignee, strangule, suffoque, ombre-mortelle, refoule, double-translucide,
  arme-deja-tordue, armure-deja-tordue, golem-armure, golem-felin, golem-baliste, golem-vol, golem-cerveau,
  golem-puissant, golem-arme-a-deux-mains]
creatures: [demon-invoque-majeur]
