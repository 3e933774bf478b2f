# What a power does through a real blow, object or beast.
physique: {name: {en: physical}}
