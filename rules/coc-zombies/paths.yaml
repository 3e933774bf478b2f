# What every player's character may pay for, pp. 104, 110, 114
terre-z: {name: {fr: terre Z, en: zombie land}, page: 104-114, ranks: 1}

survivant-chercheur: {name: {fr: chercheur, en: researcher}, kind: survivant, page: 105}

survivant-eclaireur: {name: {fr: éclaireur, en: scout}, kind: survivant, page: 105-106}

survivant-fossoyeur: {name: {fr: fossoyeur, en: gravedigger}, kind: survivant, page: 106-107}

survivant-leader: {name: {fr: leader, en: leader}, kind: survivant, page: 107}

survivant-protecteur: {name: {fr: protecteur, en: protector}, kind: survivant, page: 107-108}

survivant-profiteur: {name: {fr: profiteur, en: profiteer}, kind: survivant, page: 108-110}
