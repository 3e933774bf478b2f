# "Talents". single is the rank in its path that a talent with no ranks needs.
brutalite: {name: {fr: Brutalité, en: Brutality}, path: COR, does: brutality}
endurance: {name: {fr: Endurance, en: Endurance}, path: COR, does: pv}
j-ai-pas-mal: {name: {fr: J'ai pas mal, en: No pain, also: jai-pas-mal}, path: COR, does: pv-relief}
precision: {name: {fr: Précision, en: Precision}, path: COR, does: attack}
protecteur: {name: {fr: Protecteur, en: Protector}, path: COR, does: protector}
magie-naturelle: {name: {fr: Magie naturelle, en: Natural magic}, path: COR, single: 1}
andre-et-aline: {name: {fr: André et Aline, en: Adrenaline}, path: COR, single: 2}
metamorphe: {name: {fr: Métamorphe, en: Shapeshifter}, path: COR, single: 3}
surhomme: {name: {fr: Surhomme, en: Superhuman}, path: COR, single: 4}
harmonie: {name: {fr: Harmonie, en: Harmony}, path: COR, single: 5, does: ultimate}
afflux: {name: {fr: Afflux, en: Influx}, path: PSY, does: pe}
c-est-ton-destin: {name: {fr: C'est ton destin, en: Destiny, also: [destin, cest-ton-destin]}, path: PSY, does: destiny}
concentration: {name: {fr: Concentration, en: Concentration}, path: PSY, does: pe-relief}
doigte: {name: {fr: Doigté, en: Deftness}, path: PSY, does: spell}
taille-negociee: {name: {fr: Taille négociée, en: Negotiated size}, path: PSY, does: negotiated}
foi-indefectible: {name: {fr: Foi indéfectible, en: Unfailing faith}, path: PSY, single: 1}
nexologue: {name: {fr: Nexologue, en: Nexologist}, path: PSY, single: 2}
vision-de-l-ame: {name: {fr: Vision de l'âme, en: Soul sight}, path: PSY, single: 3}
assurance: {name: {fr: Assurance, en: Assurance}, path: PSY, single: 4}
conviction: {name: {fr: Conviction, en: Conviction}, path: PSY, single: 5, does: ultimate}
arriviste: {name: {fr: Arriviste, en: Opportunist}, path: OPP, does: po}
finasserie: {name: {fr: Finasserie, en: Finesse}, path: OPP, does: finesse}
j-t-ai-vu: {name: {fr: J't'ai vu, en: Seen you, also: jtai-vu}, path: OPP, does: po-relief}
rate: {name: {fr: Raté, en: Evasion}, path: OPP, does: evasion}
tortue-ninja: {name: {fr: Tortue-ninja, en: Turtle}, path: OPP, does: turtle}
art-des-arcanes: {name: {fr: Art des arcanes, en: Arcane arts}, path: OPP, single: 1}
j-ai-l-init: {name: {fr: J'ai l'init, en: Me first, also: jai-linit}, path: OPP, single: 2, does: intervention}
espace-temps: {name: {fr: Espace-temps, en: Space-time}, path: OPP, single: 3}
tactique: {name: {fr: Tactique, en: Tactics}, path: OPP, single: 4}
heroisme: {name: {fr: Héroïsme, en: Heroism}, path: OPP, single: 5, does: ultimate}
barriere: {name: {fr: Barrière, en: Barrier}, does: ward}
decharge: {name: {fr: Décharge, en: Discharge}, does: harm}
guerisseur: {name: {fr: Guérisseur, en: Healer}, does: heal}
over-the-top: {name: {fr: Over the top, en: Over the top}, does: power}
apprenti-sorcier: {name: {fr: Apprenti-sorcier, en: Apprentice}, single: 1}
magie-avancee: {name: {fr: Magie avancée, en: Advanced magic}, single: 2}
