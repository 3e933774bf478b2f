# A deed of this type is saved against as the action of the same name is, with the same bonuses.
courage: {name: {fr: peur, en: fear}}
# What a power does through a real blow, object or beast.
physique: {name: {en: physical}}
