# pp. 89, 91
alchimiste: {name: {en: alchemist}, family: magie, magic: 1, paths: [investigation, sciences, magie-du-metal]}
elementaliste: {name: {fr: élémentaliste, en: elementalist}, family: magie, magic: 1, paths: [investigation, sciences, magie-elementaire]}
exorciste: {name: {en: exorcist}, family: magie, magic: 1, paths: [investigation, langues, magie-de-l-exorcisme]}
guerisseur: {name: {fr: guérisseur, en: healer}, family: magie, magic: 1, paths: [medecine, psychologie, magie-des-soins]}
herboriste: {name: {en: herbalist}, family: magie, magic: 1, paths: [medecine, survie, magie-des-elixirs]}
illusionniste: {name: {en: illusionist}, family: magie, magic: 1, paths: [discours, furtivite, magie-des-illusions]}
invocateur: {name: {en: summoner}, family: magie, magic: 1, paths: [argent, corporation-aristocratie, magie-du-demon]}
manipulateur: {name: {en: manipulator}, family: magie, magic: 1, paths: [arts, discours, magie-de-l-envouteur]}
musicien: {name: {en: musician}, family: magie, magic: 1, magic_stat: CHA, paths: [arts, discours, magie-du-musicien]}
savant: {name: {en: savant}, family: magie, magic: 1, paths: [sciences, mecanique, magie-du-golem]}
sorcier: {name: {en: sorcerer}, family: magie, magic: 1, paths: [archeologie, langues, sombre-magie]}
voyante: {name: {en: seer, also: voyant}, family: magie, magic: 1, paths: [discours, voyages, magie-de-la-divination]}
