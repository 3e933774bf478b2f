# p. 57, with creation.by_age. The book gives the last no upper end.
tres-jeune: {name: {fr: très jeune, en: very young}, from: 15, to: 24, points: 0, changes: [{by: 2, among: [DEX]}]}
jeune: {name: {en: young}, from: 25, to: 34, points: 2}
mur: {name: {fr: mûr, en: mature}, from: 35, to: 49, points: 4, changes: [{by: -2, among: [PER, DEX]}]}
veteran: {name: {fr: vétéran, en: veteran}, from: 50, to: 69, points: 6, changes: [{by: -2, among: [PER, DEX]}, {by: -2, among: [CON, FOR]}]}
