pack: lss
sheets:
  brute:
    race: dudin
    attributes: {PHY: 4, ROB: 1, INT: -1}
    aptitudes: {BAT: 2}
    paths: {COR: 3}
    talents: {endurance: 2, brutalite: 2, precision: 1, protecteur: 2, rate: 1, finasserie: 1, tortue-ninja: 1}
    weapons: masse
    armour: 3
    shield: 2
  mage:
    race: elfin
    attributes: {INT: 3, AST: 2}
    aptitudes: {RAI: 2, MAN: 1}
    paths: {PSY: 5}
    talents: {doigte: 1, decharge: 1, guerisseur: 2, conviction: 1, over-the-top: 1}
  sbire: {difficulty: 3, dice: d6..d8, kind: minion}
cases:
  - name: a sheet's gauge is the book's worked one
    source: LSS, "Jauges"
    run: gauge --as brute --kind pv
    expect: {rows: [9, 8, 7, 6, 5, 5]}
  - {name: a test takes an attribute and an aptitude, run: test --as mage --stat int+rai, dice: [2], expect: {total: 7}}
  - {name: a typed score replaces the sheet's, run: test --as mage --stat int+rai --score 1, dice: [2], expect: {total: 3}}
  - {name: a simple NPC rolls its smallest die on its difficulty, source: 'LSS, "PNJ et système"', run: test --as sbire, dice: [5], expect: {total: 8, dice.0.sides: 6}}
  - {name: encumbrance counts when the GM says so, source: 'LSS, "Armures"', run: test --as brute --stat phy+mou --encumbered, dice: [1], expect: {total: 1}}

  - name: an attack adds Précision, and Brutalité to its damage
    source: LSS, "Les chiffres clés du combat de mêlée"
    run: attack --as brute --target brute
    dice: [1] # 4 + 2 + 1 + 1, against ROB 1 + BAT 2 + Protecteur 2; 3 + 4 + 2, less 3 - 1 and ROB 1
    expect: {total: 8, vs_total: 5, damage: 6}
  - name: a parry has the shield and Raté, and costs a PO
    source: LSS, "Réaction"
    run: attack --as sbire --target brute --vs-die d4
    dice: [1, 2]
    expect: {vs_total: 7, changes.0: {key: po, before: 10, after: 9}}
  - {name: a dodge takes PHY and no shield, run: attack --as sbire --target brute --vs-die d4 --dodge, dice: [1, 2], expect: {vs_total: 8}}
  - {name: a blow that harms fells a minion, source: 'LSS, "To kill or not to kill"', run: attack --as brute --target sbire, dice: [1], expect: {changes: [{who: sbire, key: out, after: true}]}}
  - {name: a simple NPC reacts only with its own dice, run: attack --as brute --target sbire --vs-die d12, error: held to d6..d8}
  - name: a top face may go to PO in place of the next action
    source: LSS, "Rendez-vous avec le destin"
    run: test --as mage --stat int+rai --die d6 --intervene --carry po
    dice: [6]
    expect: {changes.0: {key: po}}

  - name: a spell adds Doigté and Décharge, and Protecteur absorbs its rows
    source: LSS, "Actions, dégâts et protection"
    run: spell --as mage --stat int+rai --target brute --rank 2 --effect harm
    dice: [1]
    expect: {total: 7, dc: 7, amount: 3, wounds: 1, vs_lost: 9}
  - {name: an ally does not resist healing, run: spell --as mage --stat int+rai --target brute --rank 1 --effect heal --die none, expect: {dc: 4, amount: 3}}
  - name: a counterspell tests AST and MAN with Doigté, and is paid for
    source: LSS, "Technique de contre-sort"
    run: spell --score 0 --target mage --rank 2 --counterspell 2 --vs-die d4
    dice: [1, 1] # 1 + AST 2 + MAN 1 + Doigté 1
    expect: {vs_total: 5, changes.0: {key: pe, before: 48, after: 46}}
  - name: a typed difficulty stands for the defence of several targets, as of one
    run: spell --score 0 --target brute,mage --rank 1 --area 1 --effect harm --dc 9
    dice: [1] # 9 + rank 1 + area 1
    expect: {targets.brute.dc: 11, targets.mage.dc: 11}
  - {name: an epic technique is paid in power, run: technique --as mage --stat int+rai --epic --rank 2, dice: [1], expect: {changes: [{key: power, before: 6, after: 4}]}}
  - {name: nobody pays in power without the gauge, run: technique --as brute --stat phy+bat --epic --rank 1 --die none, error: has 0}
