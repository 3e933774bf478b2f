# "Bouclier"
petit-bouclier: {name: {fr: petit bouclier, en: small shield}, category: 1}
ecu: {name: {fr: écu, en: heater shield, also: bouclier moyen}, category: 2}
rondache: {name: {en: round shield}, category: 2}
targe: {category: 3}
