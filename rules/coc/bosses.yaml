# pp. 296-297
endurci: {name: {en: hardened}, nc: 1/2, hp: 5, bonus: 1}
expert: {name: {en: expert}, nc: 1, hp: 10, bonus: 2}
elite: {name: {fr: élite, en: elite}, nc: 2, hp: 20, bonus: 3}
legendaire: {name: {fr: légendaire, en: legendary}, nc: 3, hp: 30, bonus: 4, beyond: {nc: 1, hp: 10, bonus: 1}}
