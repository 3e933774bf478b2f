# p. 79
insensible: {name: {fr: insensible à la douleur, en: numb to pain}, effects: [{on: wounded, ignores: wound}]}
en-therapie: {name: {fr: en thérapie, en: in therapy}} # p. 76
