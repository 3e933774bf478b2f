# p. 296
inferieur: {name: {fr: inférieur, en: lesser, also: inférieure}}
rapide: {name: {en: fast}}
standard: {name: {en: standard}}
puissant: {name: {en: powerful, also: puissante}}
