# The core paths, pp. 18-27, with the families of pp. 56-57.
archeologie: {name: {fr: archéologie, en: archaeology}, kind: base, family: aventure, page: 18}
argent: {name: {fr: argent, en: money}, kind: base, family: aventure, page: 18}
armes-a-feu: {name: {fr: armes à feu, en: firearms}, kind: base, family: action, page: 19}
arts: {name: {fr: arts, en: arts, also: art}, kind: base, family: reflexion, page: 19}
corporations:
  name:
    fr: corporations
    en: professions
    also: [corporation, corporation-aristocratie, corporation-armee, corporation-crime-organise,
      corporation-loi, corporation-medecine, corporation-religieux, corporation-syndicats, corporation-travailleurs, corporation-universite]
  kind: base
  family: reflexion
  page: 20
corps-a-corps: {name: {fr: corps à corps, en: close combat}, kind: base, family: action, page: 20}
danger: {name: {fr: danger, en: danger}, kind: base, family: action, page: 21}
discours: {name: {fr: discours, en: speech}, kind: base, family: reflexion, page: 21}
exploits-physiques: {name: {fr: exploits physiques, en: physical feats}, kind: base, family: action, page: 22}
furtivite: {name: {fr: furtivité, en: stealth}, kind: base, family: aventure, page: 22}
investigation: {name: {fr: investigation, en: investigation}, kind: base, family: aventure, page: 23}
langues: {name: {fr: langues, en: languages}, kind: base, family: reflexion, page: 23}
mecanique: {name: {fr: mécanique, en: mechanics}, kind: base, family: aventure, page: 24}
medecine: {name: {fr: médecine, en: medicine}, kind: base, family: reflexion, page: 24}
pilotage: {name: {fr: pilotage, en: driving, also: piloting}, kind: base, family: action, page: 25}
psychologie: {name: {fr: psychologie, en: psychology}, kind: base, family: reflexion, page: 25}
sciences: {name: {fr: sciences, en: science}, kind: base, family: reflexion, page: 26}
survie: {name: {fr: survie, en: survival}, kind: base, family: aventure, page: 26}
voyages: {name: {fr: voyages, en: travel}, kind: base, family: aventure, page: 27}

# The espionage paths, pp. 121-126. A path's favoured défis (p. 123) come with its first rank.
cameleon: {name: {fr: caméléon, en: chameleon}, kind: espionnage, page: 121}
fixeur: {name: {fr: fixeur, en: fixer}, kind: espionnage, page: 122}
infiltrateur: {name: {fr: infiltrateur, en: infiltrator}, kind: espionnage, page: 123}
limier: {name: {fr: limier, en: sleuth}, kind: espionnage, page: 123}
nettoyeur: {name: {fr: nettoyeur, en: cleaner}, kind: espionnage, page: 124}
super-soldat: {name: {fr: super-soldat, en: super-soldier}, kind: espionnage, page: 124}
stratege: {name: {fr: stratège, en: strategist}, kind: espionnage, page: 125}
transporteur: {name: {fr: transporteur, en: transporter}, kind: espionnage, page: 126}

# The paths of NPCs and creatures, pp. 298-302. The first rank brings the starred characteristics.
champion: {name: {fr: champion, en: champion}, kind: creature, page: 298, ranks: 3}
chef-d-armee: {name: {fr: chef d'armée, en: warlord}, kind: creature, page: 298, ranks: 3}
pnj-recurrent: {name: {fr: PNJ récurrent, en: recurring NPC}, kind: creature, page: 299, ranks: 3}
cogneur: {name: {fr: cogneur, en: bruiser}, kind: creature, page: 300, ranks: 3}
colosse: {name: {fr: colosse, en: colossus}, kind: creature, page: 300, ranks: 3}
creatures-volantes: {name: {fr: créatures volantes, en: flying creatures}, kind: creature, page: 300, ranks: 3}
meute: {name: {fr: meute, en: pack}, kind: creature, page: 302, ranks: 3}
predateur: {name: {fr: prédateur, en: predator}, kind: creature, page: 302, ranks: 3}
