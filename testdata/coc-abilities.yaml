pack: coc
sheets:
  shadow: {family: aventure, level: 9, paths: {cameleon: 1, limier: 1}}
  # The ready-made characters. The text does not keep the bold that marks their two ranks.
  harry: {family: action, base_attack: {ranged: 2}, stats: {FOR: 13, DEX: 14, CON: 12, INT: 10, PER: 13, CHA: 13}, trait: autorite-naturelle, paths: {armes-a-feu: 1, survie: 1, corporation-armee: 0}}
  barnabe: {family: action, base_attack: {melee: 2}, stats: {FOR: 17, DEX: 10, CON: 15, INT: 12, PER: 10, CHA: 9}, trait: robuste, paths: {corps-a-corps: 1, mecanique: 0, pilotage: 1}}
  lou: {family: aventure, base_attack: {melee: 1}, stats: {FOR: 10, DEX: 12, CON: 13, INT: 15, PER: 11, CHA: 12}, trait: double-nationalite, paths: {danger: 1, langues: 1, investigation: 0}}
  fred: {family: aventure, base_attack: {ranged: 1}, stats: {FOR: 10, DEX: 13, CON: 10, INT: 10, PER: 15, CHA: 17}, trait: cameleon, paths: {discours: 1, medecine: 1, voyages: 0}}
  gifted: {family: action, traits: [resistant, vif, veinard, anguille, jeune]}
  killer: {family: action, traits: [tueur-ne, rambo, ambidextre], paths: {armes-a-feu: 5, furtivite: 5}}
  daring: {family: action, paths: {danger: 2, exploits-physiques: 3, argent: 2}}
  spy: {family: action, paths: {super-soldat: 3, limier: 1, furtivite: 3, cameleon: 2}}
  jinx: {like: quidam, paths: {pnj-recurrent: 3, colosse: 2}}
  medic: {family: action, traits: nyctalope, paths: {medecine: 4}, abilities: [entrainement-for, specialite-con]}
  clerk: {like: quidam, traits: [resistant, vif, anguille, jeune]}
  bear: {like: ours-brun}
  wolf: {like: loup}
  hitman: {like: tueur-a-gage}
cases:
  # Hit points, luck and initiative, as HPLII.
  - {name: Harry derives as printed, source: COC p. 314, run: roll 1000*@hp_max+100*@luck+@init --as harry, expect: {total: 11314}}
  - {name: Barnabé derives as printed, source: COC p. 314, run: roll 1000*@hp_max+100*@luck+@init --as barnabe, expect: {total: 12110}}
  - {name: Lou derives as printed, source: COC p. 314, run: roll 1000*@hp_max+100*@luck+@init --as lou, expect: {total: 9512}}
  - {name: Fred derives as printed, source: COC p. 314, run: roll 1000*@hp_max+100*@luck+@init --as fred, expect: {total: 8713}}
  - {name: Barnabé drives at +2, source: COC p. 315, run: test --as barnabe --stat dex --use pilotage --dc 15, dice: [13], expect: {total: 15, outcome: success}}

  - {name: traits add to the sheet, source: COC pp. 9-11, run: roll 1000*@hp_max+100*@luck+@init --as gifted, expect: {total: 14313}} # 10 + 1 + 3 HP
  - {name: a trait adds to DEF and lowers a score, source: COC p. 9, run: roll 10*@def+@int --as gifted, expect: {total: 109}}
  # A bystander has 4 HP, DEF 10 and initiative 10.
  - {name: a sheet's traits add to a creature's figures, source: COC pp. 9-10, run: roll 10000*@hp_max+100*@def+@init --as clerk, expect: {total: 71113}}
  - {name: a sheet's traits change a creature's modifiers, source: COC p. 9, run: roll 10*@con+@int --as clerk, expect: {total: 9}}
  - {name: an opponent's ability adds to a typed score, source: COC p. 10, run: opposed --mod 0 --target harry --stat cha --vs-score 14 --vs-use intimidation, dice: [10, 10], expect: {vs_total: 17}}
  - {name: a situation gives its bonus, source: COC p. 10, run: test --as harry --stat cha --use intimidation, dice: [4], expect: {total: 10}}
  - {name: a situation that is not named gives nothing, run: test --as harry --stat cha, dice: [4], expect: {total: 5}}
  - {name: an action is its own situation, source: COC p. 21, run: courage --as lou --dc 10, dice: [8], expect: {total: 10}}
  - {name: Ajuster counts within range, source: COC p. 19, run: attack --as harry -w pistolet-moyen --distance 20 --def 30, dice: [10], expect: {total: 16}}
  - {name: Ajuster stops past the range, source: COC p. 19, run: attack --as harry -w pistolet-moyen --distance 21 --def 30, dice: [10], expect: {total: 9}}
  - {name: Joli coup gives back a melee's penalty, source: COC p. 19, run: attack --as killer -w pistolet-moyen --engaged --def 30, dice: [10], expect: {total: 12}}
  - {name: Joli coup gives back a screen's once, source: COC p. 19, run: attack --as killer -w pistolet-moyen --engaged --screened --def 30, dice: [10], expect: {total: 12}}
  - {name: Rambo handles a heavier gun, source: COC p. 9, run: attack --as killer -w pistolet-lourd --def 30, dice: [15], expect: {total: 17}}
  - {name: Tueur né is critical on 19, source: COC p. 10, run: attack --as killer -w poignard --def 15, dice: [19, 3], expect: {damage: 6}}
  - {name: Ambidextre adds to each of two weapons, source: COC p. 9, run: attack --as killer -w poignard --two-weapons --def 30, dice: [5], expect: {total: 6}}
  - {name: Tireur d'élite adds two dice, source: COC p. 19, run: attack --as killer -w pistolet-moyen --use tireur-d-elite --def 10, dice: [9, 4, 2, 3], expect: {damage: 9}}
  - {name: Tireur d'élite rolls the d12, source: COC p. 19, run: attack --as killer -w pistolet-moyen --use tireur-d-elite --def 10, dice: [13], error: "13"}
  - {name: Attaque déloyale has two dice at rank 5, source: COC p. 23, run: attack --as killer -w poignard --use dans-le-dos --def 10, dice: [12, 1, 2, 3], expect: {damage: 6}}
  - {name: Perception héroïque keeps the best die, source: COC p. 23, run: test --as killer --stat per, dice: [3, 11], expect: {total: 12}}
  - {name: Arts martiaux guards against a blade, source: COC p. 21, run: attack --as lou -w poignard --target barnabe, dice: [9], expect: {total: 10, outcome: miss}}
  - {name: Arts martiaux does not stop a bullet, source: COC p. 21, run: attack --mod 0 -w pistolet-moyen --target barnabe, dice: [10, 1], expect: {outcome: hit}}
  - {name: Arts martiaux does not stop an arrow, source: COC p. 21, run: attack --mod 0 -w arc --target barnabe, dice: [10, 1], expect: {outcome: hit}}
  - {name: Frappe chirurgicale is critical on 18, source: COC p. 25, run: attack --as medic -w poignard --def 30, dice: [18, 1, 3], expect: {damage: 7}}
  - {name: Frappe chirurgicale takes a rapier no lower, source: COC p. 25, run: attack --as medic -w rapiere --def 20, dice: [17], expect: {outcome: miss}}
  - {name: Nyctalope shoots in dim light, source: COC p. 9, run: attack --as medic -w pistolet-moyen --light dim --use penombre --def 30, dice: [10], expect: {total: 10}}
  - {name: a path's choices are abilities, source: COC p. 22, run: roll 10*@hp_max+@for --as medic, expect: {total: 131}}
  - {name: Acrobate softens a fall, source: COC p. 21, run: fall --as daring --height 3 --no-test, dice: [5], expect: {damage: 3}}
  - {name: Se dépasser costs a hit point, source: COC p. 22, run: test --as daring --stat for --use se-depasser, dice: [5], expect: {total: 10, changes: [{who: daring, key: hp, before: 10, after: 9}]}}
  - {name: Influence counts its uses, source: COC p. 18, run: test --as daring --stat cha --use influence, dice: [5], expect: {total: 10, changes: [{who: daring, key: influence, before: 2, after: 1}]}}
  - {name: Solide comme le roc is DR 2 at rank 3, source: COC p. 124, run: attack --as lou -w poignard --target spy, dice: [15, 3], expect: {damage: 1}}
  - {name: a sleuth doubles Sens affûtés, source: COC p. 123, run: test --as spy --stat per --use vue, dice: [4], expect: {total: 10}}
  - {name: Passe-partout costs a luck point, source: COC p. 121, run: test --as spy --stat cha --use passe-partout, dice: [4], expect: {changes: [{who: spy, key: luck, before: 2, after: 1}]}}
  - {name: a jinx is attacked with the worst die and a colossus has DR, source: COC pp. 299-300, run: attack --as lou -w epee --target jinx, dice: [18, 12, 7], expect: {total: 13, damage: 1}}
  - {name: a bear has its printed attack, source: COC p. 308, run: attack --as bear --def 10, dice: [5, 1, 2], expect: {total: 13, damage: 9}}
  - {name: an enraged bear adds 3 and a die, source: COC p. 308, run: attack --as bear --def 10 --use rage, dice: [5, 1, 2, 3], expect: {total: 16, damage: 12}}
  - {name: wolves encircle, source: COC p. 307, run: attack --as lou -w poignard --target wolf --vs-use surnombre, dice: [14], expect: {outcome: miss}}
  - {name: a hitman's second attack rolls the d12, source: COC p. 304, run: attack --as hitman -w couteau --def 30 --use attaque-double, dice: [13, 13], error: cannot show 13}

  - {name: a favoured défi has a larger risk die, source: COC p. 123, run: defi --as spy --use charme --stat cha --defender 0 --kind seduction --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {attacker_die: 8, defender_die: 6}}
  - {name: two paths that favour a défi give one risk bonus, run: defi --as shadow --use filature --defender 0 --kind chase --gauge 10 --attacker-bid 1 --defender-bid 1, dice: [10, 10], expect: {attacker_die: 8}}
