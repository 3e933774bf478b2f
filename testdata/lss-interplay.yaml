# Checks through sheets, each worked out from the book.
pack: lss
cases:
  - name: Endurance adds a box a rank, and CORps six
    source: LSS, "Jauges"
    sheets: {x: {race: humain, paths: {COR: 2}}, y: {race: humain, paths: {COR: 2}, talents: {endurance: 2}}}
    steps:
      - {run: game show x, expect: {pv: 24}}
      - {run: game show y, expect: {pv: 26}}
  - name: Brutalité serves bare hands and brute force
    source: LSS, "Talents de Corps"
    sheets: {x: {attributes: {PHY: 2}, talents: {brutalite: 2}}}
    steps:
      - {run: attack -a x -w mains-nues --vs 4, dice: [3], expect: {total: 5, damage: 5}}
      - {run: test -a x -s phy+man -u brutalite, dice: [2], expect: {total: 6}}
  - name: Précision serves a precise gesture, and no spell
    source: LSS, "Talents de Corps"
    sheets: {x: {attributes: {INT: 1}, talents: {precision: 2}}}
    steps:
      - {run: test -a x -s phy+man -u precision, dice: [2], expect: {total: 4}}
      - {run: spell -a x --rank 1 -s int+man, dice: [2], expect: {total: 3}}
  - name: Protecteur and a lasting ward do not add up
    source: LSS, "Talents de Corps"
    sheets: {x: {attributes: {INT: 3}, pv: 3/3/3/3/3/3, talents: {protecteur: 1}}}
    steps:
      - {run: spell -a x -t x --rank 1 --effect ward --duration short -s int+man, dice: [3]}
      - {run: spell -m 6 -t x --rank 3 --effect harm -d 3, dice: [2], expect: {wounds: 2}}
  - name: Concentration eases the penalty of PE
    source: LSS, "Talents de PSYché"
    sheets: {x: {attributes: {INT: 3}, pe: 2/2/2/2/2/2, talents: {concentration: 1}}}
    steps:
      - {run: game set x pe=8}
      - {run: test -a x -s int+rai, dice: [3], expect: {total: 5}}
  - name: Doigté serves logic when named
    source: LSS, "Talents de PSYché"
    sheets: {x: {attributes: {INT: 1}, talents: {doigte: 2}}}
    steps:
      - {run: test -a x -s int+rai -u doigte, dice: [2], expect: {total: 5}}
      - {run: test -a x -s int+rai, dice: [2], expect: {total: 3}}
  - name: Taille négociée eases a giant's aim
    source: LSS, "Talents de PSYché"
    sheets: {x: {size: 7, attributes: {PHY: 4}, talents: {taille-negociee: 1}}, y: {attributes: {ROB: 9}}}
    steps:
      - {run: attack -a x -t y -w epee, dice: [3], expect: {total: 4, dc: 9}}
  - name: J't'ai vu eases the penalty of PO
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {attributes: {AST: 2}, po: 2/2/2/2/2/2, talents: {j-t-ai-vu: 2}}}
    steps:
      - {run: game set x po=6}
      - {run: test -a x -s ast+per, dice: [3], expect: {total: 4}}
  - name: Finasserie is idle against bare skin, and helps to find a flaw
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {attributes: {PHY: 1}, talents: {finasserie: 2}}, y: {attributes: {ROB: 3}}}
    steps:
      - {run: attack -a x -t y -w epee, dice: [3], expect: {damage: 4}}
      - {run: test -a x -s ast+per -u finasserie, dice: [2], expect: {total: 4}}
  - name: Finasserie comes off armour and ROB against a mace
    source: LSS, "Les combats"
    sheets: {x: {attributes: {PHY: 3}, talents: {finasserie: 1}}, y: {attributes: {ROB: 2}, armour: cotte-de-maille}}
    steps:
      - {run: damage -a x -t y -w masse, expect: {damage: 2}}
  - name: a lasting ward is an enchantment, beyond Finasserie
    source: LSS, "Effet des sorts"
    sheets: {x: {attributes: {PHY: 2}, talents: {finasserie: 2}}, y: {attributes: {INT: 3}, talents: {barriere: 2}}}
    steps:
      - {run: spell -a y -t y --rank 1 --effect ward --duration short -s int+man, dice: [3], expect: {amount: 3}}
      - {run: damage -a x -t y -w epee, expect: {damage: 2}}
  - name: Tactique makes interventions free and leaves reactions their cost
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {po: 3/3/3/3/3/3, talents: {tactique: 1}}}
    steps:
      - {run: test -a x -s phy+mou --intervene -u tactique, dice: [2]}
      - {run: game show x, expect: {po: 18}}
      - {run: attack -m 0 -t x -w dague --vs-die d4, dice: [3, 2]}
      - {run: game show x, expect: {po: 17}}
  - name: Magie avancée lets components save PE
    source: LSS, "Talents génériques"
    sheets: {x: {pe: 3/3/3/3/3/3, talents: {magie-avancee: 1}}, y: {pe: 3/3/3/3/3/3}}
    steps:
      - {run: spell -a x --rank 3 --components 1 -s int+man, dice: [2], expect: {cost: 2}}
      - {run: spell -a y --rank 3 --components 1 -s int+man, dice: [2], expect: {cost: 3}}
  - name: Over the top gives nothing without a gauge of power
    source: LSS, "Talents génériques"
    sheets: {x: {talents: {over-the-top: 2}, techniques: {t: {rank: 1, epic: true, stat: phy+bat}}}}
    steps:
      - {run: technique -a x -u t, error: true}
  - name: a nelin casts at +1, with Doigté
    source: LSS, "Races de personnage"
    sheets: {x: {race: nelin, attributes: {INT: 2}, talents: {doigte: 1}}}
    steps:
      - {run: spell -a x --rank 1 -s int+man, dice: [2], expect: {total: 6}}
  - name: a tifin resists fear, on another sheet
    source: LSS, "Races de personnage"
    sheets: {x: {race: tifin, attributes: {DET: 1}}}
    steps:
      - {run: test -a x -s det+bat -u peur, dice: [2], expect: {total: 5}}
  - name: a miorkin has a miorkin's rows
    source: LSS, "Races de personnage"
    sheets: {x: {race: miorkin}}
    steps:
      - {run: game show x, expect: {pv: 15, pe: 10, po: 12}}
  - name: a lasting enchantment with Décharge adds to a blow
    source: LSS, "Effet des sorts"
    sheets: {x: {attributes: {INT: 3, PHY: 1}, talents: {decharge: 1}}}
    steps:
      - {run: spell -a x -t x --rank 1 --effect enchant --duration short -s int+man, dice: [3], expect: {amount: 2}}
      - {run: damage -a x -w epee, expect: {damage: 6}}
  - name: a boost to ROB raises a passive defence and softens a mace
    source: LSS, "Effet des sorts"
    sheets: {x: {attributes: {INT: 4, ROB: 1}}}
    steps:
      - {run: spell -a x -t x --rank 2 --effect boost --on rob --duration short -s int+man, dice: [3], expect: {amount: 2}}
      - {run: attack -m 2 -t x -w masse --physique 2, dice: [2], expect: {dc: 3, damage: 2}}
  - name: a warding technique comes off a blow and costs its rank
    source: LSS, "Les techniques par défaut"
    sheets: {x: {paths: {COR: 2}, attributes: {ROB: 3}, pe: 4/4/4/4/4/4, techniques: {garde: {rank: 2, effect: ward, pays: pe}}}}
    steps:
      - {run: attack -m 2 -t x -w epee --physique 2 --vs-use garde, dice: [2], expect: {damage: 3}}
      - {run: game show x, expect: {pe: 22}}
