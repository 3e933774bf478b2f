# p. 51
foret-temperee: {name: {fr: forêt tempérée, en: temperate forest, also: [forêt, forest]}, per: 10, con: 10}
desert: {name: {fr: désert}, per: 10, con: 15, harsh: true}
jungle: {per: 15, con: 15, harsh: true}
marais: {name: {en: swamp}, per: 15, con: 15, harsh: true}
haute-montagne: {name: {fr: haute montagne, en: high mountains}, per: 15, con: 15, harsh: true}
