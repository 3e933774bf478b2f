# A deed of this type is saved against as the action of the same name is, with the same bonuses.
courage: {name: {fr: peur, en: fear}}
