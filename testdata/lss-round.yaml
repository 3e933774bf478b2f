# Checks through sheets, each worked out from the book.
pack: lss
cases:
  - name: Précision adds to an attack and not to its damage
    source: LSS, "Talents de CORps"
    sheets: {x: {attributes: {PHY: 2}, aptitudes: {BAT: 1}, talents: {precision: 2}}}
    steps:
      - {run: attack -a x -w epee --vs 6, dice: [2], expect: {total: 7, damage: 5}}
  - name: Brutalité serves a bow and not a crossbow
    source: LSS, "Talents de CORps"
    sheets: {x: {attributes: {PHY: 1}, talents: {brutalite: 3}}}
    steps:
      - {run: damage -a x -w dague, expect: {damage: 6}}
      - {run: damage -a x -w petite-arme-mecanique, expect: {damage: 4}}
  - name: Protecteur is passive and Raté is rolled
    source: LSS, "Talents de CORps"
    sheets: {x: {attributes: {ROB: 2, PHY: 1}, aptitudes: {BAT: 1}, talents: {protecteur: 2, rate: 1}}}
    steps:
      - {run: attack -m 0 -t x -w dague, dice: [2], expect: {dc: 5}}
      - {run: attack -m 0 -t x -w dague --dodge --vs-die d4, dice: [3, 2], expect: {dc: 6}}
  - name: J'ai pas mal eases damage too
    source: LSS, "Talents de CORps"
    sheets: {x: {attributes: {PHY: 2}, talents: {j-ai-pas-mal: 1}}}
    steps:
      - {run: game set x pv=6}
      - {run: attack -a x -w epee --vs 2, dice: [3], expect: {total: 3, damage: 3}}
  - name: Protecteur absorbs rows of a spell
    source: LSS, "Talents de CORps"
    sheets: {x: {talents: {protecteur: 2}}}
    steps:
      - {run: spell -m 4 -t x --rank 3 --effect harm, dice: [2], expect: {wounds: 1}}
      - {run: game show x, expect: {pv: 10}}
  - name: Raté turns rows into points in a dodge
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {rate: 2}}}
    steps:
      - {run: spell -m 3 -t x --rank 3 --effect harm --dodge, dice: [2], expect: {wounds: 1, damage: 2}}
      - {run: game show x, expect: {pv: 8}}
  - name: Finasserie takes armour down to 0 and no further
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {talents: {finasserie: 3}}, y: {armour: 2, attributes: {ROB: 2}}}
    steps:
      - {run: attack -a x -t y -w epee, dice: [3], expect: {damage: 3}}
  - name: Tortue-ninja eases armour's burden
    source: LSS, "Talents d'OPPortunité"
    sheets: {x: {armour: 3, talents: {tortue-ninja: 2}}}
    steps:
      - {run: test -a x -s phy+mou --encumbered, dice: [3], expect: {total: 2}}
  - name: Doigté adds to a spell, with a nelin's gift
    source: LSS, "Talents de PSYché"
    sheets: {x: {race: nelin, attributes: {INT: 2}, talents: {doigte: 2, art-des-arcanes: 1}}}
    steps:
      - {run: spell -a x --rank 1 -s int+man, dice: [2], expect: {total: 7}}
  - name: C'est ton destin guards the last points of advantage
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {c-est-ton-destin: 1}}}
    steps:
      - {run: game set x advantage=1}
      - {run: test -a x -s phy+man -d 9 --die d8, dice: [1]}
      - {run: game show x, expect: {advantage: 1}}
  - name: Assurance serves once a day
    source: LSS, "Talents de PSYché"
    sheets: {x: {talents: {assurance: 1}}}
    steps:
      - {run: test -a x -s phy+man -d 9 -u assurance, dice: [2], expect: {outcome: significant}}
      - {run: test -a x -s phy+man -d 9 -u assurance, error: true}
      - {run: game end day}
      - {run: test -a x -s phy+man -d 9 -u assurance, dice: [2], expect: {outcome: significant}}
  - name: two last talents and Over the top make 12 power
    source: LSS, "Talents génériques"
    sheets: {x: {talents: {harmonie: 1, conviction: 1, over-the-top: 2}}}
    steps:
      - {run: game show x, expect: {power: 12}}
  - name: Décharge adds to harm, and not to healing
    source: LSS, "Talents génériques"
    sheets: {x: {attributes: {INT: 3}, talents: {decharge: 2, guerisseur: 1}}, y: {}}
    steps:
      - {run: spell -a x -t y --rank 2 --effect harm -s int+man -d 3, dice: [3], expect: {amount: 4}}
      - {run: spell -a x -t y --rank 1 --effect heal -s int+man, dice: [3], expect: {amount: 2}}
  - name: a lasting ward with Barrière stops a blade's points
    source: LSS, "Talents génériques"
    sheets: {x: {attributes: {INT: 3}, talents: {barriere: 2}}}
    steps:
      - {run: spell -a x -t x --rank 1 --effect ward --duration short -s int+man, dice: [3], expect: {amount: 3, cost: 2}}
      - {run: damage -t x -w epee --physique 2, expect: {damage: 2}}
  - name: a dudin resists poison, and has a dudin's rows
    source: LSS, "Races de personnage"
    sheets: {x: {race: dudin, attributes: {ROB: 1}}}
    steps:
      - {run: test -a x -s rob+bat -u poison, dice: [2], expect: {total: 5}}
      - {run: game show x, expect: {po_rows: [2, 2, 2, 2, 1, 1]}}
  - name: a tifin has +1 with a bow and none with a dagger
    source: LSS, "Races de personnage"
    sheets: {x: {race: tifin, size: 5}}
    steps:
      - {run: attack -a x -w arc --vs 9, dice: [2], expect: {total: 3}}
      - {run: attack -a x -w dague --vs 9, dice: [2], expect: {total: 2}}
  - name: an elfin defends against a charm with +2, and a mielfin with +1
    source: LSS, "Races de personnage"
    sheets: {x: {race: elfin, attributes: {INS: 1}}, y: {race: mielfin, attributes: {INS: 1}}}
    steps:
      - {run: spell -m 0 -t x --rank 1 --vs-stat ins+bat --vs-use charme, dice: [2], expect: {dc: 4}}
      - {run: spell -m 0 -t y --rank 1 --vs-stat ins+bat --vs-use charme, dice: [2], expect: {dc: 3}}
  - name: an atark's faith gains 1, and other magic does not
    source: LSS, "Races de personnage"
    sheets: {x: {race: atark, paths: {PSY: 1, OPP: 1}, talents: {foi-indefectible: 1, art-des-arcanes: 1}, techniques: {soin: {rank: 1, spell: true, path: PSY, effect: heal, stat: ins+man}, trait: {rank: 1, spell: true, path: OPP, effect: harm, stat: ins+man}}}}
    steps:
      - {run: spell -a x -u soin, dice: [2], expect: {total: 3}}
      - {run: spell -a x -u trait, dice: [2], expect: {total: 2}}
  - name: a lasting boost to PHY raises attack and damage
    source: LSS, "Effet des sorts"
    sheets: {x: {attributes: {INT: 4, PHY: 1}}}
    steps:
      - {run: spell -a x -t x --rank 2 --effect boost --on phy --duration short -s int+man, dice: [3], expect: {amount: 2}}
      - {run: attack -a x -w epee --vs 4, dice: [2], expect: {total: 5, damage: 6}}
  - name: a technique of harm adds its rank to a blow, and costs it
    source: LSS, "Les techniques par défaut"
    sheets: {x: {attributes: {PHY: 1}, paths: {COR: 2}, pe: 4/4/4/4/4/4, techniques: {botte: {rank: 2, effect: harm, pays: pe}}}}
    steps:
      - {run: attack -a x -w epee --vs 3 -u botte, dice: [3], expect: {total: 4, damage: 6}}
      - {run: game show x, expect: {pe: 22}}
  - name: a weaker boost does not replace the same caster's stronger one
    source: LSS, "Effet des sorts"
    sheets: {x: {attributes: {INT: 4}, aptitudes: {MAN: 2}, paths: {OPP: 2, PSY: 2}, talents: {art-des-arcanes: 1}}}
    steps:
      - {run: spell -a x -t x --rank 2 --effect boost --on phy --duration short -s int+man, dice: [1], expect: {amount: 2}}
      - {run: spell -a x -t x --rank 1 --effect boost --on phy --duration short -s int+man, dice: [1], expect: {amount: 1}}
      - {run: test -a x -s phy+mou, dice: [1], expect: {total: 3}}
