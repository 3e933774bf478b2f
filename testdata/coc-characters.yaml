# What a character brings to a roll, as actor, opponent or victim. A score that is left out is 10, for +0.
pack: coc
sheets:
  ada: {family: action, hp_max: 30}
  bo: {family: action, hp_max: 30}
  dummy: {def: 10, hp_max: 99, mods: {CON: 30}} # no blow here wounds it seriously
  hardy: {family: action, hp_max: 30, stats: {FOR: 16}, superior: [CON], weapons: fusil-de-precision-lourd}
  nimble: {family: action, hp_max: 30, superior: [DEX], weapons: pistolet-moyen}
  survivor: {family: action, hp_max: 30, stats: {FOR: 16}, paths: {survie: 5}, weapons: fusil-de-precision-lourd}
  daredevil: {family: action, paths: {danger: 5}, weapons: pistolet-moyen}
  fencer: {family: action, paths: {corps-a-corps: 5}, weapons: epee}
  duellist: {family: action, paths: {corps-a-corps: 5, danger: 5}, weapons: epee}
  sniper: {family: action, stats: {FOR: 16}, weapons: fusil-de-precision-lourd}
  marksman: {family: action, ranged: 6, paths: {armes-a-feu: 1}, weapons: pistolet-moyen}
  gunner: {family: action, weapons: [pistolet-moyen, foudroyeur]}
  prowler: {family: action, stats: {DEX: 14}, paths: {furtivite: 3}}
  traveller: {family: action, hp_max: 30, paths: {voyages: 4}}
cases:
  # One rule, whoever calls it
  - {name: a typed condition counts as a recorded one does, source: COC p. 40, run: test -a ada -s melee --condition aveugle, dice: [10], expect: {total: 5}}
  - name: a condition both typed and recorded counts once
    source: COC p. 40
    steps:
      - {run: game set ada conditions+=blinded}
      - {run: test -a ada -s melee --condition aveugle, dice: [10], expect: {total: 5}}
  - name: Survivant keeps the d20 as the opponent too
    source: COC p. 27
    steps:
      - {run: game set survivor wounded=yes}
      - {run: opposed -a dummy -t survivor -s dex, dice: [10, 15], expect: {vs_total: 15}}
  - name: Survivant heals a wound on the best of two d20
    source: COC pp. 27, 43
    steps:
      - {run: game set survivor wounded=yes}
      - {run: heal -a survivor, dice: [3, 9], expect: {dice.0.sides: 20, dice.1.sides: 20, total: 9, outcome: healed}}
  - name: a critical doubles an ability's dice, unless the book exempts them
    source: COC p. 35
    sheets:
      thug: {family: action, trait: vicieux, weapons: poignard}
      dummy: {def: 10, hp_max: 99, mods: {CON: 30}}
    steps:
      - {run: game set dummy conditions+=prone}
      - {run: attack -a thug -t dummy -u vicieux, dice: [20, 2, 3], expect: {damage: 10}}
  - name: distraction halves a path's bonus
    source: COC p. 133
    sheets:
      sneak: {family: action, paths: {furtivite: 3}}
    steps:
      - {run: game set sneak conditions+=distracted}
      - {run: test -a sneak -s dex -u discretion, dice: [5], expect: {total: 8}}
  - {name: an ambusher's stealth adds to the difficulty, source: COC p. 39, run: surprise -a ada -t prowler, dice: [14], expect: {dc: 18, outcome: surprised}} # 10 + 2 + 6
  - name: a creature's stealth adds to its ambush
    source: COC pp. 39, 305
    steps:
      - {run: game add assassin}
      - {run: surprise -a ada -t assassin-cultiste-1, dice: [15], expect: {dc: 18, outcome: surprised}} # 10 + 3 + 5
  - name: a misfire ends a spray
    source: COC p. 41
    sheets:
      soldier: {family: action, stats: {FOR: 14}, weapons: fusil-d-assaut}
      first: {def: 10, hp_max: 99, mods: {CON: 30}}
      second: {def: 10, hp_max: 99, mods: {CON: 30}}
    steps:
      - {run: "attack -a soldier -t first,second --spray", dice: [2]}
      - {run: game show second, expect: {hp: 99}}
  - name: Énorme adds to a blow on a door
    source: COC pp. 9, 53
    sheets:
      giant: {family: action, trait: enorme, stats: {FOR: 14}, weapons: hache-a-2-mains}
    run: smash -a giant --structure porte-simple-en-bois -w hache-a-2-mains
    dice: [8]
    expect: {damage: 7, hp: 8} # 8 + 2 (FOR) + 2 - 5 (DR), off 15
  - name: Nyctalope lifts dim light, and not darkness
    source: COC pp. 9, 41
    sheets:
      archer: {family: action, trait: nyctalope, weapons: arc}
      dummy: {def: 30, hp_max: 99}
    steps:
      - {run: attack -a archer -t dummy --light dim --use nyctalope, dice: [15], expect: {total: 15}}
      - {run: attack -a archer -t dummy --light dark, dice: [15], expect: {total: 5}}
  - name: a creature's club knocks out at no penalty
    source: COC pp. 43, 303
    steps:
      - {run: game add flic}
      - {run: attack -a simple-flic-1 -t ada -w matraque --temporary, dice: [10, 2], expect: {total: 11, temporary: 3}}
  - {name: Ajuster counts in the odds within range, source: COC p. 19, run: attack -a marksman -d 15 --distance 10, odds: {hit: 1/2, critical: 1/5}} # 7 or more, at +8
  - {name: Ajuster is lost in the odds past the range, source: COC p. 19, run: attack -a marksman -d 15 --distance 30, odds: {hit: 3/10, critical: 1/20}} # 14 or more, at +1

  # The causes of the d12 stay apart.
  - name: Au pied du mur lifts a wound from attacks and FOR alone
    source: COC p. 21
    steps:
      - {run: game set daredevil wounded=yes}
      - {run: attack -a daredevil -t dummy, dice: [9], expect: {dice.0.sides: 20}}
      - {run: lift -a daredevil --dc 10, dice: [9], expect: {dice.0.sides: 20}}
      - {run: test -a daredevil -s dex, dice: [9], expect: {dice.0.sides: 12}}
  - name: Survivant lifts a wound from tests, and not from attacks
    source: COC p. 27
    steps:
      - {run: game set survivor wounded=yes}
      - {run: test -a survivor -s dex, dice: [5], expect: {dice.0.sides: 20}}
      - {run: attack -a survivor -t dummy -w mains-nues, dice: [5], expect: {dice.0.sides: 12}}
  - name: a wound does not cure recoil
    source: COC pp. 21, 31
    steps:
      - {run: game set daredevil recoiled=yes wounded=yes}
      - {run: attack -a daredevil -t dummy, dice: [9], expect: {dice.0.sides: 12}}
  - name: ignoring a wound leaves the d12 of a condition
    source: COC pp. 21, 27, 40
    steps:
      - {run: game set daredevil wounded=yes conditions+=weakened}
      - {run: attack -a daredevil -t dummy, dice: [9], expect: {dice.0.sides: 12}}
      - {run: game set survivor wounded=yes conditions+=immobilised}
      - {run: test -a survivor -s con, dice: [3, 9], expect: {dice.0.sides: 12, dice.1.sides: 12, total: 9}}
  - name: ignoring a wound leaves the d12 of a heavy gun, and of the wheel
    source: COC pp. 21, 30, 49
    steps:
      - {run: game set daredevil wounded=yes}
      - {run: attack -a daredevil -t dummy -w pistolet-lourd, dice: [9], expect: {dice.0.sides: 12}}
      - {run: attack -a daredevil -t dummy --driving 0, dice: [9, 10], expect: {dice.0.sides: 12}}
  - name: whoever ignores a wound has a d20 to trade
    source: COC pp. 21, 43
    steps:
      - {run: game set duellist wounded=yes}
      - {run: attack -a duellist -t dummy -u maitre-d-arme, dice: [10, 4, 2, 3], expect: {dice.0.sides: 12, damage: 9}}
      - {run: attack -a duellist -t dummy -u double-attaque, dice: [2, 3], expect: {dice.1.sides: 12}}
  - name: whoever is already on the d12 cannot trade the d20 for it
    source: COC p. 43
    steps:
      - {run: game set fencer wounded=yes}
      - {run: attack -a fencer -t dummy -u maitre-d-arme, error: true}
      - {run: game set fencer wounded=no conditions+=weakened}
      - {run: attack -a fencer -t dummy -u maitre-d-arme, error: true}
      - {run: game set fencer conditions=none}
      - {run: attack -a fencer -t dummy -u maitre-d-arme, dice: [9], expect: {dice.0.sides: 12}}
  - name: recoil hampers later shots, and nothing else
    source: COC p. 31
    steps:
      - {run: attack -a sniper -t dummy --braced, dice: [5, 9], expect: {recoil: true}}
      - {run: attack -a sniper -t dummy -w pistolet-moyen, dice: [5], expect: {dice.0.sides: 12}}
      - {run: attack -a sniper -t dummy -w mains-nues, dice: [5], expect: {dice.0.sides: 20}}
      - {run: test -a sniper -s dex, dice: [5], expect: {dice.0.sides: 20}}
  - name: a healed wound leaves a poison's weakness
    source: COC pp. 43, 53
    steps:
      - {run: "game set ada wounded=yes conditions+=weakened:3h"}
      - {run: heal -a ada, dice: [8], expect: {outcome: healed}}
      - {run: test -a ada -s dex, dice: [5], expect: {dice.0.sides: 12}}

  # Tests made in passing
  - {name: a superior CON stays awake on two d12, source: COC p. 43, run: damage -t hardy --damage 12, dice: [3, 8], expect: {dice.1.sides: 12, outcome: serious-wound}}
  - name: Survivant stays awake on two d20
    source: COC pp. 27, 43
    run: attack -a gunner -t survivor --damage 12
    dice: [10, 3, 15]
    expect: {dice.1.sides: 20, dice.2.sides: 20, wound: serious-wound}
  - name: fright counts in staying awake, whatever dealt the blow
    source: COC pp. 43, 56
    steps:
      - {run: game set all conditions+=frightened}
      - {run: damage -t ada --damage 12, dice: [12, 2], expect: {outcome: unconscious}} # 12 - 5 against 8
      - {run: attack -a dummy -t bo --damage 12, dice: [10, 12, 2], expect: {wound: unconscious}}
      - {run: fall -a traveller --height 6 --no-test, dice: [5, 5, 12, 2], expect: {wound: unconscious}}
  - {name: a superior DEX dodges a blast on two dice, source: COC p. 33, run: blast -w dynamite --placed -t nimble, dice: [2, 3, 3, 4, 15], expect: {targets.0.damage: 4}}
  - name: wounds and conditions count in a dodge
    source: COC pp. 33, 43, 56
    steps:
      - {run: game set ada conditions+=frightened}
      - {run: game set bo wounded=yes}
      - run: blast -w dynamite --placed -t ada,bo
        dice: [2, 3, 3, 19, 12]
        expect: {dice.4.sides: 12, targets.ada.damage: 8, targets.bo.damage: 8} # 14 and 12, against 15
  - name: armour hinders the dodge of a trap
    source: COC pp. 32, 55
    sheets:
      guard: {family: action, armour: gilet-pare-balle}
    run: trap -a guard --trap fosse-a-pieu --sprung
    dice: [3, 3, 16]
    expect: {dodged: false, damage: 6} # 16 - 2 against 15
  - name: Résistance counts against a poisoned needle
    source: COC pp. 27, 55
    run: trap -a traveller --trap aiguille-empoisonnee --sprung --poison affaiblissant
    dice: [5]
    expect: {changes: []} # 5 + 5 against 10
  - name: a superior CON and fright count against a poisoned needle
    source: COC pp. 53, 55-56
    steps:
      - {run: trap -a hardy --trap aiguille-empoisonnee --sprung --poison rapide, dice: [3, 14, 4, 4], expect: {damage: 4}}
      - {run: game set hardy conditions+=frightened}
      - {run: trap -a hardy --trap aiguille-empoisonnee --sprung --poison rapide, dice: [3, 14, 4, 4], expect: {damage: 8}}
  - name: a wound counts against a taser
    source: COC pp. 31, 43
    steps:
      - {run: game set ada wounded=yes}
      - {run: attack -a gunner -t ada -w foudroyeur, dice: [10, 2, 12], expect: {dice.2.sides: 12, resisted: false}}
  - {name: a superior CON bears recoil on two dice, source: COC p. 31, run: attack -a hardy -t dummy --braced, dice: [5, 3, 10], expect: {recoil: false}}
  - name: Survivant bears recoil on two d20, even wounded
    source: COC pp. 27, 31
    steps:
      - {run: game set survivor wounded=yes}
      - {run: attack -a survivor -t dummy --braced, dice: [5, 3, 15], expect: {dice.0.sides: 12, dice.2.sides: 20, recoil: false}}
  - name: a wound and fright count against recoil
    source: COC pp. 31, 43, 56
    steps:
      - {run: game set sniper wounded=yes conditions+=frightened}
      - {run: attack -a sniper -t dummy --braced, dice: [9, 12], expect: {dice.1.sides: 12, recoil: true}} # 12 - 5 against 10
  - name: a shooter at the wheel steers as the sheet says
    source: COC pp. 43, 49, 56
    steps:
      - {run: attack -a nimble -t dummy --driving 0, dice: [5, 3, 10], expect: {dice.2.sides: 20, crash: false}}
      - {run: game set nimble wounded=yes conditions+=frightened}
      - {run: attack -a nimble -t dummy --driving 0, dice: [9, 3, 12], expect: {dice.2.sides: 12, crash: true}}
  - name: a luck point resists magic
    source: COC p. 37
    steps:
      - {run: attack -a bo -t ada -s magic --vs-magic 0 --damage 1d6 --vs-luck needed, dice: [12, 8], expect: {def: 18, outcome: miss}}
      - {run: game show ada, expect: {luck: 1, hp: 30}}
  - name: a point that fails to resist magic is gone for the test that follows
    source: COC pp. 37, 43
    steps:
      - run: attack -a bo -t ada -s magic --vs-magic 0 --damage 10 --vs-luck always
        dice: [19, 2, 3, "..."]
        expect: {def: 12, outcome: hit, wound: unconscious}
      - {run: game show ada, expect: {luck: 1, hp: 20}}
  - name: a target with no luck is told which flag to drop
    steps:
      - {run: game set ada luck=0}
      - {run: attack -a bo -t ada --vs-luck always, error: remove --vs-luck}
  - name: a wound and fright count in resisting magic
    source: COC pp. 37, 43, 56
    steps:
      - {run: game set ada wounded=yes conditions+=frightened}
      - {run: attack -a bo -t ada -s magic --vs-magic 0 --damage 1d6, dice: [8, 12, 3], expect: {dice.1.sides: 12, def: 7, outcome: hit}}

  # Luck
  - name: luck keeps a victim awake
    source: COC pp. 37, 43
    steps:
      - {run: damage -t ada --damage 12 --luck needed, dice: [5], expect: {outcome: serious-wound}}
      - {run: game show ada, expect: {luck: 1, unconscious: false}}
  - name: a victim's luck is kept where it is needless or useless
    source: COC pp. 36-37
    steps:
      - {run: damage -t ada --damage 12 --luck needed, dice: [8], expect: {outcome: serious-wound}}
      - {run: damage -t ada --damage 12 --luck needed, dice: [1, 2], expect: {outcome: unconscious}}
      - {run: game show ada, expect: {luck: 2}}
  - name: the target of an attack spends its own luck
    source: COC pp. 37, 43
    steps:
      - {run: attack -a bo -t ada --damage 12 --vs-luck needed, dice: [10, 5], expect: {wound: serious-wound}}
      - {run: game show ada bo, expect: {ada.luck: 1, bo.luck: 2}}
  - name: luck dodges a blast
    source: COC pp. 33, 37
    steps:
      - {run: blast -w dynamite --placed -t ada --vs-luck needed, dice: [2, 3, 3, 5], expect: {targets.0.damage: 4}}
      - {run: game show ada, expect: {luck: 1, hp: 26}}
  - name: a shooter's luck bears recoil, or keeps the road
    source: COC pp. 31, 37, 49
    steps:
      - {run: attack -a sniper -t dummy --braced --luck needed, dice: [10, 2, 2, 5], expect: {recoil: false}}
      - {run: attack -a gunner -t dummy -w pistolet-moyen --driving 0 --luck needed, dice: [10, 2, 5], expect: {crash: false}}
      - {run: game show sniper gunner, expect: {sniper.luck: 1, gunner.luck: 1}}
  - name: an opponent's luck turns an opposed test
    source: COC p. 37
    run: opposed -a bo -t ada -s for --vs-luck needed
    dice: [12, 5]
    expect: {vs_total: 15, outcome: loss, changes: [{who: ada, key: luck, before: 2, after: 1}]}
  - name: a victim with no luck left faints
    source: COC p. 37
    steps:
      - {run: game set ada luck=0}
      - {run: damage -t ada --damage 12 --luck needed, dice: [5, 2], expect: {outcome: unconscious}}
  - name: one blow takes one luck point at most
    source: COC pp. 33, 37
    steps:
      - {run: blast -w dynamite --placed -t ada --vs-luck needed, dice: [6, 5, 5, 5, 5, 5, 2], expect: {targets.0.damage: 10, targets.0.wound: unconscious}}
      - {run: game show ada, expect: {luck: 1}}
