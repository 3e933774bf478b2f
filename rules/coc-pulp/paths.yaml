heros-pulp: {name: {fr: héros pulp, en: pulp hero}, kind: pulp, page: 86-87}

# No path of the book's: what the chapter lets every hero do.
ressources-pulp: {name: {fr: ressources pulp, en: pulp resources}, kind: pulp, ranks: 1}

pnj-mineur: {name: {fr: PNJ mineur, en: minor NPC}, kind: pulp, page: 87, ranks: 1}

# The option of p. 92, for a sheet to take at no cost.

mechant-pulp: {name: {fr: méchant récurrent pulp, en: recurring pulp villain}, kind: pulp, page: 88, ranks: 3}

magie-de-la-divination: {name: {fr: magie de la divination, en: divination magic}, kind: magie-fantastique, page: 92}
magie-du-demon: {name: {fr: magie du démon, en: demon magic}, kind: magie-fantastique, page: 92-93}
magie-des-elixirs: {name: {fr: magie des élixirs, en: elixir magic}, kind: magie-fantastique, page: 93}
magie-de-l-envouteur: {name: {fr: magie de l'envoûteur, en: enchanter's magic}, kind: magie-fantastique, page: 93-95}
magie-de-l-exorcisme: {name: {fr: magie de l'exorcisme, en: exorcism magic}, kind: magie-fantastique, page: 95}
magie-du-golem: {name: {fr: magie du golem, en: golem magic}, kind: magie-fantastique, page: 95-96}
magie-des-illusions: {name: {fr: magie des illusions, en: illusion magic}, kind: magie-fantastique, page: 96}
magie-elementaire: {name: {fr: magie élémentaire, en: elemental magic}, kind: magie-fantastique, page: 96-97}
magie-universelle: {name: {fr: magie universelle, en: universal magic}, kind: magie-fantastique, page: 97-98}
magie-du-metal: {name: {fr: magie du métal, en: metal magic}, kind: magie-fantastique, page: 98}
magie-du-musicien: {name: {fr: magie du musicien, en: musician's magic}, kind: magie-fantastique, page: 98-99}
sombre-magie: {name: {fr: sombre magie, en: dark magic}, kind: magie-fantastique, page: 99}
magie-des-soins: {name: {fr: magie des soins, en: healing magic}, kind: magie-fantastique, page: 99}
