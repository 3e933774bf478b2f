# The entries that give way to a user's own of the same name.
abilities: [chef-spirituel-du-grand-pretre, quadrupede, blindage, chausse-trappe, disperseur-d-huile, ecran-de-fumee, nitro,
  pneus-anti-crevaison, plaque-pivotante, vitres-blindees, vitres-teintees, pnj-majeur]
conditions: [dernier-souffle, enerve, opere, souffle-repris, arme-de-fortune, etrangle, enrage, dans-les-serres, saisi, sonne,
  malediction, mordu, envenime, agrippe, maintenu, etreint, recouvert, avale, invoque, demasque, deja-provoque, apaise, en-manque,
  arme-ajustee, arme-renforcee, objet-customise, sous-l-eau, emporte, vitres-en-bascule, en-faveur, econduit, gaffeur, offenseur,
  contretemps, gorge-serree, en-quete-de-materiel, voit-l-invisible, ignore-des-ennemis, couvert-d-araignees]
rolls: [fit, further-answers, ransom, crash-landing]
vehicles: [zeppelin-inflammable, zeppelin-grand-inflammable]
weapons: [stylet, pistolet-de-poche, ordinateur-fusil, stylo-lance-missile]
types: [courage, fall]
