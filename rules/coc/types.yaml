feu: {name: {en: fire}}
froid: {name: {en: cold}}
electricite: {name: {fr: électricité, en: electricity}}
acide: {name: {en: acid}}
poison: {name: {en: poison}}
son: {name: {en: sound}}
mental: {name: {en: mental}}
argent: {name: {en: silver}}
fer-froid: {name: {fr: fer froid, en: cold iron}}
sacre: {name: {fr: sacré, en: holy}}
impie: {name: {en: unholy}}
magique: {name: {en: magical}}
# These are met as the actions of the same names are, by the same abilities.
courage: {name: {fr: peur, en: fear}}
fall: {name: {fr: chute, en: fall}}
