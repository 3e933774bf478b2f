# Each talent and racial ability, on a sheet that has little else. A gauge has 2 boxes in each of 6 rows.
pack: lss
cases:
  - name: Brutalité adds to damage and to brute force
    source: LSS, "Talents de CORps"
    sheets: {x: {talents: {brutalite: 2}}}
    steps:
      - {run: damage -a x -w epee, expect: {damage: 5}}
      - {run: damage -a x -w petite-arme-mecanique, expect: {damage: 3}}
      - {run: test -a x -s phy+man --use brutalite, dice: [1], expect: {total: 3}}
  - name: Endurance adds a box a rank, from the top
    source: LSS, "Jauges"
    sheets: {x: {talents: {endurance: 2}}}
    steps:
      - {run: game show x, expect: {pv_rows: [3, 3, 2, 2, 2, 2]}}
  - name: Afflux adds a box a rank, from the top
    source: LSS, "Jauges"
    sheets: {x: {talents: {afflux: 2}}}
    steps:
      - {run: game show x, expect: {pe_rows: [3, 3, 2, 2, 2, 2]}}
  - name: Arriviste adds a box a rank, from the top
    source: LSS, "Jauges"
    sheets: {x: {talents: {arriviste: 2}}}
    steps:
      - {run: game show x, expect: {po_rows: [3, 3, 2, 2, 2, 2]}}
  - name: J'ai pas mal takes 2 off the penalty of three rows
    source: LSS, "Talents de CORps"
    sheets: {x: {talents: {j-ai-pas-mal: 2}}}
    steps:
      - {run: game set x pv=6}
      - {run: test -a x -s phy+man, dice: [4], expect: {total: 3}}
  - name: Concentration takes 2 off the penalty of three rows
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {concentration: 2}}}
    steps:
      - {run: game set x pe=6}
      - {run: test -a x -s int+man, dice: [4], expect: {total: 3}}
  - name: J't'ai vu takes 2 off the penalty of three rows
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {j-t-ai-vu: 2}}}
    steps:
      - {run: game set x po=6}
      - {run: test -a x -s ast+man, dice: [4], expect: {total: 3}}
  - name: Précision adds to an attack and to a precise gesture
    source: LSS, "Talents de CORps"
    sheets: {x: {talents: {precision: 2}}}
    steps:
      - {run: attack -a x --vs 9, dice: [1], expect: {total: 3}}
      - {run: test -a x -s phy+man --use precision, dice: [1], expect: {total: 3}}
  - name: Protecteur adds to a passive defence, and absorbs rows
    source: LSS, "Talents de CORps"
    sheets: {x: {talents: {protecteur: 2}}}
    steps:
      - {run: spell -m 4 -t x --rank 3 --effect harm, dice: [1], expect: {vs_total: 2, wounds: 1}}
      - {run: attack -m 0 -t x --vs-die d4 --vs-relief 5, dice: [3, 1], expect: {vs_total: 3}}
  - name: Surhomme serves once a day
    source: LSS, "Talents de CORps"
    sheets: {x: {talents: {surhomme: 1}}}
    steps:
      - {run: test -a x -s phy+mou --use surhomme, dice: [1]}
      - {run: test -a x -s phy+mou --use surhomme, error: no use of}
      - {run: game end day}
      - {run: test -a x -s phy+mou --use surhomme, dice: [1]}
  - name: Harmonie gives 5 power
    source: LSS, "Talents de CORps"
    sheets: {x: {talents: {harmonie: 1}}}
    steps:
      - {run: game show x, expect: {power: 5}}
  - name: Conviction gives 5 power
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {conviction: 1}}}
    steps:
      - {run: game show x, expect: {power: 5}}
  - name: Héroïsme gives 5 power
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {heroisme: 1}}}
    steps:
      - {run: game show x, expect: {power: 5}}
  - name: C'est ton destin keeps its rank in advantage
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {c-est-ton-destin: 2}}}
    steps:
      - {run: game set x advantage=3}
      - {run: test -a x -s phy+man --die d6, dice: [1], expect: {advantage: 2}}
      - {run: test -a x -s phy+man --die d6, dice: [1], expect: {advantage: 2}}
  - name: Doigté adds to a spell and to logic
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {doigte: 2}}}
    steps:
      - {run: spell -a x -s int+man --rank 1, dice: [1], expect: {total: 3}}
      - {run: test -a x -s int+rai --use doigte, dice: [1], expect: {total: 3}}
  - name: Taille négociée eases both penalties of size
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {taille-negociee: 1}}}
    steps:
      - {run: attack -a x --vs 9 --vs-size 4, dice: [4], expect: {total: 3}}
      - {run: damage -a x --category 4 --vs-size 7, expect: {damage: 3}}
  - name: Assurance is a perfect success, once a day
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {assurance: 1}}}
    steps:
      - {run: attack -a x -w epee --vs 19 --die d12 --use assurance, dice: [1], expect: {outcome: significant, damage: 6}}
      - {run: test -a x -s phy+mou --use assurance, error: no use of}
  - name: Assurance also holds a defence
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {assurance: 1}}, y: {size: 5}}
    steps:
      - {run: attack -m 9 -w epee -t x --vs-use assurance, dice: [4], expect: {outcome: failure, damage: 0}}
      - {run: game end day}
      - {run: "spell -m 9 --rank 1 --area 1 --effect harm -t x,y --vs-use assurance", dice: [1], expect: {reached: 1, targets.x.damage: 0}}
  - name: Finasserie passes armour, and finds a weakness
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {finasserie: 2}}}
    steps:
      - {run: damage -a x -w epee --armour 3, expect: {damage: 2}}
      - {run: test -a x -s ast+per --use finasserie, dice: [1], expect: {total: 3}}
  - name: Raté adds to a reaction, and turns rows into points
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {rate: 2}}}
    steps:
      - {run: attack -m 0 -t x --vs-die d4, dice: [1, 1], expect: {vs_total: 3}}
      - {run: game end scene}
      - {run: spell -m 3 -t x --rank 3 --effect harm --dodge, dice: [1], expect: {wounds: 1, damage: 2}}
  - name: Tortue-ninja eases armour and shield
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {tortue-ninja: 2}, armour: 2, shield: 1}}
    steps:
      - {run: test -a x -s phy+mou --encumbered, dice: [4], expect: {total: 3}}
  - name: J'ai l'init allows a second intervention
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {j-ai-l-init: 1}}}
    steps:
      - {run: test -a x -s phy+bat --intervene, dice: [1]}
      - {run: test -a x -s phy+bat --intervene, dice: [1]}
      - {run: test -a x -s phy+bat --intervene, error: cannot intervene again}
  - name: Tactique frees interventions, even with no PO
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {tactique: 1}}}
    steps:
      - {run: game set x po=0}
      - {run: test -a x -s phy+bat --intervene --use tactique, dice: [1]}
      - {run: game show x, expect: {po: 0, strain: 0, tactics: true}}
      - {run: game end scene}
      - {run: test -a x -s phy+bat --intervene --use tactique, error: no use of}
  - name: an aborted intervention is still paid for and counted
    source: LSS, "Avortement des actions/interventions déclarées"
    sheets: {x: {race: humain}}
    steps:
      - {run: abort -a x, expect: {cost: 1}}
      - {run: game show x, expect: {po: 11, strain: 1, interventions: 1}}
      - {run: abort -a x, error: cannot intervene again}
      - {run: test -a x -s phy+bat --intervene, error: cannot intervene again}
  - name: an aborted intervention needs a PO, unless Tactique has made it free
    source: LSS, "Intervention", "Talents d'OPPortunité"
    sheets: {x: {talents: {tactique: 1}}}
    steps:
      - {run: game set x po=0}
      - {run: abort -a x, error: no PO left}
      - {run: game set x tactics=yes}
      - {run: abort -a x, expect: {cost: 0}}
      - {run: game show x, expect: {po: 0, strain: 0, interventions: 1}}
  - name: Barrière adds its rank to the spell's
    source: LSS, "Talents génériques"
    sheets: {x: {talents: {barriere: 2}}}
    steps:
      - {run: spell -a x -s int+man --rank 1 --effect ward, dice: [4], expect: {amount: 3}}
  - name: Décharge adds its rank to the spell's
    source: LSS, "Talents génériques"
    sheets: {x: {talents: {decharge: 2}}}
    steps:
      - {run: spell -a x -s int+man --rank 1 --effect harm, dice: [4], expect: {amount: 3}}
  - name: Guérisseur adds its rank to the spell's
    source: LSS, "Talents génériques"
    sheets: {x: {talents: {guerisseur: 2}}}
    steps:
      - {run: spell -a x -s int+man --rank 1 --effect heal, dice: [4], expect: {amount: 3}}
  - name: Over the top adds to power, and to what a day gives back
    source: LSS, "Talents génériques"
    sheets: {x: {talents: {over-the-top: 2, harmonie: 1}}}
    steps:
      - {run: game show x, expect: {power: 7}}
      - {run: game set x power=0}
      - {run: game end day}
      - {run: game show x, expect: {power: 3}}
  - name: Magie avancée lets components save all but 1 PE
    source: LSS, "Utilisation des composantes"
    sheets: {x: {talents: {magie-avancee: 1}}}
    steps:
      - {run: spell -a x -s int+man --rank 3 --components 5, dice: [1], expect: {cost: 1}}
  - name: Magie naturelle alone cannot ward
    source: LSS, "Effet des sorts"
    sheets: {x: {talents: {magie-naturelle: 1}, techniques: {s: {rank: 1, spell: true, effect: ward, path: COR}}}}
    steps:
      - {run: game show x, expect: {warnings: ['s has an effect that Natural magic gives only with Shapeshifter (LSS, "Effet des sorts")']}}
  - name: Magie naturelle can with Métamorphe
    source: LSS, "Effet des sorts"
    sheets: {x: {talents: {magie-naturelle: 1, metamorphe: 1}, techniques: {s: {rank: 1, spell: true, effect: ward, path: COR}}}}
    steps:
      - {run: game show x, expect: {warnings: []}}
  - name: Foi indéfectible alone cannot harm
    source: LSS, "Effet des sorts"
    sheets: {x: {talents: {foi-indefectible: 1}, techniques: {s: {rank: 1, spell: true, effect: harm, path: PSY}}}}
    steps:
      - {run: game show x, expect: {warnings: ['s has an effect that Unfailing faith gives only with Soul sight (LSS, "Effet des sorts")']}}
  - name: Foi indéfectible can with Vision de l'âme
    source: LSS, "Effet des sorts"
    sheets: {x: {talents: {foi-indefectible: 1, vision-de-l-ame: 1}, techniques: {s: {rank: 1, spell: true, effect: harm, path: PSY}}}}
    steps:
      - {run: game show x, expect: {warnings: []}}
  - name: Art des arcanes alone cannot heal
    source: LSS, "Effet des sorts"
    sheets: {x: {talents: {art-des-arcanes: 1}, techniques: {s: {rank: 1, spell: true, effect: heal, path: OPP}}}}
    steps:
      - {run: game show x, expect: {warnings: ['s has an effect that Arcane arts gives only with Space-time (LSS, "Effet des sorts")']}}
  - name: Art des arcanes can with Espace-temps
    source: LSS, "Effet des sorts"
    sheets: {x: {talents: {art-des-arcanes: 1, espace-temps: 1}, techniques: {s: {rank: 1, spell: true, effect: heal, path: OPP}}}}
    steps:
      - {run: game show x, expect: {warnings: []}}
  - name: Apprenti-sorcier casts a counterspell
    source: LSS, "Talents génériques"
    sheets: {x: {talents: {apprenti-sorcier: 1}, techniques: {s: {rank: 1, spell: true, effect: cancel}}}}
    steps:
      - {run: game show x, expect: {warnings: []}}
  - name: an atark's divine spell need name no path
    source: LSS, "Races de personnage"
    sheets: {x: {race: atark, talents: {foi-indefectible: 1}, techniques: {s: {rank: 1, spell: true, effect: ward}}}}
    steps:
      - {run: spell -a x -s ins+com --use s, dice: [1], expect: {total: 2}}
      - {run: spell -a x -s ins+com --rank 1, dice: [1], expect: {total: 2}}
      - {run: spell -m 0 -t x --rank 1 --counterspell 1, dice: [1], expect: {vs_total: 1}}
  - name: an atark with two kinds of magic says which
    source: LSS, "Races de personnage"
    sheets: {x: {race: atark, talents: {foi-indefectible: 1, art-des-arcanes: 1}, techniques: {s: {rank: 1, spell: true, effect: ward}}}}
    steps:
      - {run: spell -a x -s ins+com --use s, dice: [1], expect: {total: 1}}
      - {run: "spell -a x -s ins+com --use s,divin", dice: [1], expect: {total: 2}}
      - {run: spell -a x -s ins+com --rank 1 --effect heal, dice: [1], expect: {total: 2}}
  - name: an atark has 1 against a harsh place
    source: LSS, "Races de personnage"
    sheets: {x: {race: atark}}
    steps:
      - {run: test -a x -s det+bat --use milieux-hostiles, dice: [1], expect: {total: 2}}
      - {run: spell -m 0 -t x --vs-stat det+bat --vs-use milieux-hostiles, dice: [1], expect: {vs_total: 1}}
  - name: a dudin has 2 against disease
    source: LSS, "Races de personnage"
    sheets: {x: {race: dudin}}
    steps:
      - {run: test -a x -s det+bat --use maladie, dice: [1], expect: {total: 3}}
      - {run: spell -m 0 -t x --vs-stat det+bat --vs-use maladie, dice: [1], expect: {vs_total: 2}}
  - name: an elfin has 2 against charms
    source: LSS, "Races de personnage"
    sheets: {x: {race: elfin}}
    steps:
      - {run: test -a x -s det+bat --use charme, dice: [1], expect: {total: 3}}
      - {run: spell -m 0 -t x --vs-stat det+bat --vs-use charme, dice: [1], expect: {vs_total: 2}}
  - name: a mielfin has 1 against sleep
    source: LSS, "Races de personnage"
    sheets: {x: {race: mielfin}}
    steps:
      - {run: test -a x -s det+bat --use sommeil, dice: [1], expect: {total: 2}}
      - {run: spell -m 0 -t x --vs-stat det+bat --vs-use sommeil, dice: [1], expect: {vs_total: 1}}
  - name: a tifin has 2 against fear
    source: LSS, "Races de personnage"
    sheets: {x: {race: tifin}}
    steps:
      - {run: test -a x -s det+bat --use peur, dice: [1], expect: {total: 3}}
      - {run: spell -m 0 -t x --vs-stat det+bat --vs-use peur, dice: [1], expect: {vs_total: 2}}
  - name: a nelin has 1 on any spell
    source: LSS, "Races de personnage"
    sheets: {x: {race: nelin}}
    steps:
      - {run: spell -a x -s int+man --rank 1, dice: [1], expect: {total: 2}}
  - name: a tifin has 1 with a bow
    source: LSS, "Races de personnage"
    sheets: {x: {race: tifin}}
    steps:
      - {run: attack -a x -w arc --vs 9 --vs-size 4, dice: [1], expect: {total: 2}}
