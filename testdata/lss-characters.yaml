pack: lss
sheets:
  sylve: # the elfin of "Exemple de calcul de jauge"
    race: elfin
    attributes: {PHY: -1, ROB: -1, INT: 4, INS: 1, AST: 2, DET: 0}
    paths: {PSY: 3, OPP: 1}
    talents: {afflux: 2}
  brok:
    race: dudin
    attributes: {PHY: 2, ROB: 2, AST: 1}
    aptitudes: {BAT: 2, MAN: 1, MOU: 1}
    paths: {COR: 4, OPP: 4}
    talents: {brutalite: 2, precision: 1, finasserie: 3, surhomme: 1, tactique: 1}
    specialties: [duel à la hache, escalade]
    flaws: nage
    expertise: {escalade: 2, étiquette: -1}
    techniques:
      elan: {rank: 2, path: COR, effect: boost, stat: phy+mou, pays: pv}
  pip: {race: tifin, attributes: {PHY: 1, DET: 2}, aptitudes: {BAT: 1}, weapons: [fronde, dague]}
  ione:
    race: atark
    attributes: {INS: 3, INT: 1}
    aptitudes: {COM: 2, RAI: 1}
    paths: {PSY: 5, OPP: 1}
    talents: {foi-indefectible: 1, art-des-arcanes: 1, doigte: 2, guerisseur: 1, conviction: 1}
    techniques:
      soin: {rank: 2, path: PSY, spell: true, effect: heal, stat: ins+com}
      etincelle: {rank: 1, path: OPP, spell: true, effect: harm, stat: int+rai}
      verdict: {rank: 3, path: PSY, epic: true, effect: harm, stat: ins+com}
  nim: {race: nelin, attributes: {AST: 2}, aptitudes: {MAN: 1}, paths: {OPP: 1}}
  lae: {race: mielfin}
cases:
  - {name: the worked elfin's PV, source: 'LSS, "Exemple de calcul de jauge"', run: gauge --as sylve --kind pv, expect: {rows: [2, 2, 2, 2, 1, 1]}}
  - {name: the worked elfin's PE, source: 'LSS, "Exemple de calcul de jauge"', run: gauge --as sylve --kind pe, expect: {rows: [9, 8, 7, 6, 5, 5]}}
  - {name: the worked elfin's PO, source: 'LSS, "Exemple de calcul de jauge"', run: gauge --as sylve --kind po, expect: {rows: [4, 4, 3, 3, 3, 3]}}

  - {name: Brutalité waits to be named in a test, run: test --as brok --stat phy+man, dice: [1], expect: {total: 4}}
  - {name: Brutalité adds to brute force, source: 'LSS, "Talents de CORps"', run: test --as brok --stat phy+man --use brutalité, dice: [1], expect: {total: 6}}
  - {name: Précision adds to a precise gesture, source: 'LSS, "Talents de CORps"', run: test --as brok --stat phy+man --use precision, dice: [1], expect: {total: 5}}
  - {name: Précision never counts twice in an attack, run: attack --as brok --vs 3 --use precision, error: does nothing in this roll}
  - {name: Doigté adds to logic, source: 'LSS, "Talents de PSYché"', run: test --as ione --stat int+rai --use doigte, dice: [1], expect: {total: 5}}
  - {name: Finasserie adds to finding a weakness, source: 'LSS, "Talents d''OPPortunité"', run: test --as brok --stat ast+per --use finasserie, dice: [1], expect: {total: 5}}
  - name: Surhomme is counted, and left to the GM
    source: LSS, "Talents de CORps"
    run: test --as brok --stat phy+man --use surhomme
    dice: [1]
    expect: {total: 4, changes: [{key: surhomme, before: 1, after: 0}]}
  - name: Tactique makes an intervention free
    source: LSS, "Talents d'OPPortunité"
    run: attack --as brok --vs 9 --intervene --use tactique
    dice: [1]
    expect: {changes: [{key: interventions, after: 1}, {key: tactics, after: true}, {key: tactique, after: 0}]}
  - {name: Tactique needs an intervention, run: attack --as brok --vs 9 --use tactique, error: does nothing in this roll}

  - {name: a specialty adds a second die, source: 'LSS, "Avoir un dé de plus"', run: attack --as brok --vs 9 --use duel-a-la-hache, dice: [1, 3], expect: {total: 9, dice.1.sides: 4}}
  - {name: a specialty's die may be any, run: attack --as brok --vs 9 --use duel-a-la-hache --extra-die d8, dice: [1, 7], expect: {total: 13}}
  - {name: a specialty serves a reaction, run: attack --score 0 --target brok --vs-die d4 --vs-use duel-a-la-hache, dice: [1, 2, 1], expect: {vs_total: 7}}
  - {name: a specialty serves no passive defence, run: attack --score 0 --target brok --vs-use duel-a-la-hache, error: does nothing in this roll}
  - {name: a sheet's flaw takes the die away, source: 'LSS, "Défaut"', run: test --as brok --stat phy+mou --dc 5 --use swimming --seed 1, expect: {total: 3, outcome: disaster}}
  - name: expertise lowers the difficulty, and so raises the multiplier
    source: LSS, "Mesurer l'expérience"
    run: test --as brok --stat phy+mou --dc 5 --use escalade
    dice: [1, 2] # it is a specialty too: 3 + 1 + 2, against 5 - 2
    expect: {total: 6, dc: 3, outcome: significant}
  - {name: inexperience raises the difficulty, source: 'LSS, "Mesurer l''expérience"', run: test --as brok --stat ast+com --dc 3 --use etiquette, dice: [2], expect: {dc: 4, outcome: failure}}
  - {name: expertise needs no sheet, run: opposed --score 1 --vs 5 --expertise 2, dice: [2], expect: {dc: 3, vs_total: 5, outcome: success}}
  - {name: expertise counts once in a spell, run: spell --score 1 --rank 2 --expertise 1, dice: [3], expect: {dc: 4, outcome: success}}
  - {name: a defender's expertise adds to the defence, run: opposed --score 1 --target brok --vs-stat phy+mou --vs-use escalade, dice: [1], expect: {vs_total: 5}}
  - {name: a damage bonus comes before the multiplier, run: damage --category 2 --damage-bonus 1 --multiplier 2, expect: {damage: 6}}

  - {name: a dudin resists poison, source: 'LSS, "Races de personnage"', run: test --as brok --stat rob+bat --use poison, dice: [1], expect: {total: 7}}
  - {name: an atark resists a harsh place, source: 'LSS, "Races de personnage"', run: test --as ione --stat rob+mou --use milieux-hostiles, dice: [1], expect: {total: 2}}
  - {name: a tifin resists fear, source: 'LSS, "Races de personnage"', run: opposed --score 1 --target pip --vs-stat det+bat --vs-use peur, dice: [1], expect: {vs_total: 5}}
  - {name: a tifin aims well with a sling, source: 'LSS, "Races de personnage"', run: attack --as pip -w fronde --vs 9 --vs-size 4, dice: [1], expect: {total: 4}}
  - {name: a tifin stabs like anyone, run: attack --as pip -w dague --vs 9 --vs-size 4, dice: [1], expect: {total: 3}}
  - {name: a tifin aims well with a thrown dagger, run: attack --as pip -w dague --vs 9 --vs-size 4 --use lancer, dice: [1], expect: {total: 4}}
  - {name: a nelin casts well, source: 'LSS, "Races de personnage"', run: spell --as nim --stat ast+man --rank 1, dice: [1], expect: {total: 5}}
  - {name: a nelin's counterspell is a spell, run: spell --score 0 --rank 1 --target nim --counterspell 1 --vs-die d4, dice: [1, 1], expect: {vs_total: 5}}
  - name: each target of a sleep spell has its own resistance
    source: LSS, "Races de personnage"
    run: spell --score 0 --rank 1 --area 1 --target sylve,lae,nim --vs-stat det+rai --vs-use sommeil
    dice: [1] # 2, 1 and 0, each + rank 1 + area 1
    expect: {targets.sylve.dc: 4, targets.lae.dc: 3, targets.nim.dc: 2}
  - {name: a resistance that no target has is refused, run: 'spell --score 0 --rank 1 --area 1 --target lae,nim --vs-stat det+rai --vs-use peur', error: no target has}

  - name: a learnt spell gives its rank, effect and pair
    source: LSS, "Techniques"
    run: spell --as ione --use soin
    dice: [1] # 1 + INS 3 + COM 2 + Doigté 2 + an atark's 1, against 3 + 2; rank 2 + Guérisseur 1
    expect: {total: 9, dc: 5, amount: 3, cost: 2}
  - {name: an atark's gift spares arcane spells, run: spell --as ione --use etincelle, dice: [1], expect: {total: 5}}
  - {name: an atark may call any other spell divine, run: spell --as ione --stat int+rai --rank 1 --use divin, dice: [1], expect: {total: 6}}
  - {name: a learnt technique is paid from its own gauge, run: technique --as brok --use elan, dice: [1], expect: {total: 4, gauge: pv, amount: 2, changes.0.key: pv}}
  - {name: a learnt epic technique has Doigté and costs power, run: technique --as ione --use verdict, dice: [1], expect: {total: 8, dc: 6, changes: [{key: power, before: 5, after: 2}]}}
  - {name: a technique has one rank, source: 'LSS, "Acquisition des techniques"', run: spell --as ione --use soin --rank 1, error: rank 2 alone}
  - {name: a spell is no ordinary technique, run: technique --as ione --use soin, error: for the action spell}

  - name: a new character takes its race's modifiers after its own points
    source: LSS, "Les personnages"
    run: character --name Grom --race miorkin --path cor --xp 0 --specialty hache --specialty intimidation
    # One weakness, in INS; six points, PHY five times and ROB once; BAT 3 and MOU 1; two fields.
    dice: [2, 2, 1, 1, 1, 1, 1, 2, 1, 1, 2, 1, 3, 1, 1]
    expect: {attributes: {PHY: 6, ROB: 1, INT: -1, INS: -1, AST: 0, DET: 0}, aptitudes: {BAT: 4, MOU: 1}, paths: {COR: 1}, xp_spent: 0}
  - name: André et Aline costs 2 XP, and the second rank of CORps 6
    source: LSS, "Voies", "Talents"
    run: character --path cor --talent andre-et-aline --xp 8 --seed 1
    expect: {paths: {COR: 2}, talents: {andre-et-aline: 1}, xp_spent: 8}
  - name: Brutalité III costs 1 + 2 + 3 XP, and its path 6 + 9
    source: LSS, "Talents"
    run: character --talent brutalite=3 --xp 20
    error: cost 21 XP
  - {name: a third specialty needs a flaw, source: 'LSS, "Les spécialités et les défauts"', run: character --specialty a --specialty b --specialty c, error: --flaw}
