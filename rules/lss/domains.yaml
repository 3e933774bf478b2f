# Not from the book: what the action character draws from. A sheet may name any other.
chasse-a-l-arc: {name: {fr: chasse à l'arc, en: bow hunting}}
combat-de-taverne: {name: {fr: combat de taverne, en: tavern brawling}}
crochetage: {name: {en: lockpicking}}
equitation: {name: {fr: équitation, en: riding}}
escalade: {name: {en: climbing}}
etiquette: {name: {fr: étiquette, en: etiquette}}
filature: {name: {en: shadowing}}
herboristerie: {name: {en: herb lore}}
langues-anciennes: {name: {fr: langues anciennes, en: old tongues}}
marchandage: {name: {en: haggling}}
nage: {name: {en: swimming}}
pistage: {name: {en: tracking}}
