nature-du-demon-invoque: {name: {fr: nature du démon invoqué, en: summoned demon's nature}, kind: creature, page: 93}
