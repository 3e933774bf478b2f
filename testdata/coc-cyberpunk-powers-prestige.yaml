# The prestige paths that cast no spell, worked by hand from the book.
pack: coc-cyberpunk
sheets:
  monk: {profile: chrome, level: 9, melee: 3, stats: {FOR: 12, DEX: 16}, paths: {cyber-arts-martiaux: 4}}
  sensei: {profile: chrome, level: 9, melee: 3, paths: {cyber-arts-martiaux: 5}}
  duellist: {profile: chrome, level: 9, ranged: 3, paths: {gun-fu: 5}, weapons: pistolet-moyen}
  pro: {profile: chrome, level: 9, ranged: 3, paths: {cyber-pro: 5}, weapons: pistolet-moyen}
  gunner: {profile: chrome, level: 9, ranged: 3, stats: {FOR: 12}, paths: {cyber-armes-lourdes: 5}}
  slayer: {profile: chrome, level: 9, melee: 3, stats: {PER: 16, CHA: 12}, paths: {tueur-de-meta-creatures: 5}}
  foe: {family: action, npc: true, ranged: 0, def: 12, init: 8, hp_max: 60, stats: {CON: 30}}
  foe2: {family: action, npc: true, def: 12, init: 20, hp_max: 60, stats: {CON: 30}}
cases:

  # Martial arts
  - name: "cyber-arts-martiaux/expert-martial: DEX to hit, and the rank to damage"
    source: p. 276
    steps:
      - {run: attack -a monk -t foe, dice: [10, 2], expect: {total: 15, damage: 7}}
      - {run: attack -a monk -t foe -w cybergriffes, dice: [10, 2], expect: {total: 15, damage: 7}}
  - name: "cyber-arts-martiaux/enchainement-martial: felling one foe earns an attack on the next"
    source: p. 276
    steps:
      - {run: game set foe hp=1}
      - {run: attack -a monk -t foe --then foe2 -w poignard, dice: [15, 2, 15, 3]}
      - {run: game show foe2, expect: {hp: 56}}
  - name: "cyber-arts-martiaux/enchainement-martial: it may follow a limited attack"
    source: p. 276
    sheets:
      a: {profile: adepte, level: 6, melee: 3, paths: {adepte-contact: 3, cyber-arts-martiaux: 2}}
      b: {family: action, npc: true, def: 12, hp_max: 1}
      c: {family: action, npc: true, def: 12, hp_max: 20}
    steps:
      - run: "attack -a a -t b --then c -w poignard --use deluge-de-coups,enchainement-martial"
        dice: [15, 2, 15, 1, 15, 3]
      - {run: game show c, expect: {hp: 16}}
  - name: "cyber-arts-martiaux/critique-ameliore: critical on 19, with 1d6 more"
    source: p. 276
    steps:
      - {run: attack -a monk -t foe, dice: [19, 2, 3], expect: {outcome: critical, damage: 17}}
  - name: "cyber-arts-martiaux/attaque-circulaire: felling a foe with it earns nothing"
    source: p. 277
    steps:
      - {run: game set foe hp=1}
      - {run: attack -a monk -t foe -w poignard --use attaque-circulaire, dice: [15, 2], expect: {damage: 3}}
  - name: "cyber-arts-martiaux/sensei: the best of two, bare-handed only"
    source: p. 277
    steps:
      - {run: attack -a sensei -t foe, dice: [3, 5], expect: {total: 8}}
      - {run: attack -a sensei -t foe -w poignard, dice: [3], expect: {total: 6}}

  # Gun-fu
  - name: "gun-fu/defense-au-contact: the rank to DEF against a gun in melee"
    source: p. 277
    steps:
      - {run: attack -a foe -t duellist -w pistolet-moyen --contact, dice: [5], expect: {def: 15}}
      - {run: attack -a foe -t duellist -w pistolet-moyen, dice: [5], expect: {def: 10}}
  - name: "gun-fu/gun-fu: the added shot takes no penalty, once a round"
    source: p. 277
    steps:
      - {run: attack -a duellist -t foe --use gun-fu, dice: [5], expect: {total: 8}}
      - {run: game show duellist, expect: {gun-fu: 0}}
  - name: "gun-fu/tir-a-bout-touchant: the best of two with a handgun in melee"
    source: p. 277
    steps:
      - {run: attack -a duellist -t foe --contact, dice: [3, 5], expect: {total: 11}}
  - name: "gun-fu/tir-a-bout-touchant: a sawn-off shotgun is a handgun in melee"
    source: pp. 31, 277
    steps:
      - {run: attack -a duellist -t foe -w canon-scie --strength 12 --contact, dice: [3, 5], expect: {total: 11}}
  - name: "gun-fu/gun-fu-rapide: at rank 4 it is no limited action"
    source: p. 277
    steps:
      - {run: game set duellist conditions+=ralenti}
      - {run: attack -a duellist -t foe --use gun-fu-rapide, dice: [5], expect: {total: 8}}
      - {run: game show duellist, expect: {gun-fu: 0}}

  # The pro
  - name: "cyber-pro/consommables-au-top: the cash die is a d12 at rank 5"
    source: p. 279
    steps:
      - {run: test -a pro -s for --luck always, dice: [5, 12, 6], expect: {total: 23}}
      - {run: attack -a pro -t foe --use cash-dm, dice: [15, 4, 11], expect: {damage: 15}}
  - name: "cyber-pro/reputation: it adds 10% a rank to the pay"
    source: p. 279
    steps:
      - {run: mission-pay -a pro --reward 1000, expect: {pay: 1500}}
  - name: "cyber-pro/bonne-planque: once an adventure"
    source: p. 279
    steps:
      - {run: power bonne-planque -a pro}
      - {run: game show pro, expect: {bonne-planque: 0}}
  - name: "cyber-pro/arme-signature: +2 to hit, and 1d6 more"
    source: p. 279
    steps:
      - {run: attack -a pro -t foe --use arme-signature, dice: [10, 4, 3], expect: {total: 15, damage: 7}}
  - name: "cyber-pro/ressources-insoupconnees: 3 cash points for a pro who has none"
    source: p. 279
    steps:
      - {run: game set pro luck=0}
      - {run: power ressources-insoupconnees -a pro}
      - {run: game show pro, expect: {luck: 3}}
  - name: "cyber-pro/cash-pour-un-allie: a d8 for an ally, paid by the pro"
    source: p. 279
    steps:
      - {run: test -a duellist -s for --use cash-pour-un-allie, dice: [5, 8, 2], expect: {total: 15}}
      - {run: game show pro, expect: {luck: 2}}

  # Gene therapy
  - name: "therapie-genique/sante-surhumaine: +1 CON, no score under 8, and twice the rest"
    source: p. 279
    sheets:
      a: {profile: chrome, level: 3, hp_max: 40, stats: {FOR: 4, CON: 13}, paths: {therapie-genique: 1}}
    steps:
      - {run: game show a, expect: {mods: {FOR: -1, CON: 2}}}
      - {run: game set a hp=1}
      - {run: rest -a a, dice: [4]}
      - {run: game show a, expect: {hp: 19}}
  - name: "therapie-genique/physique-augmente: +1 FOR and DEX, and no score under 10"
    source: p. 279
    sheets:
      a: {profile: chrome, level: 9, stats: {FOR: 13, DEX: 4, INT: 6}, paths: {therapie-genique: 2}}
    steps:
      - {run: game show a, expect: {mods: {FOR: 2, DEX: 0, INT: 0}, init: 10}}
  - name: "therapie-genique/sans-defauts: +2 PER and CHA, and no score under 12"
    source: p. 279
    sheets:
      a: {profile: chrome, level: 9, stats: {PER: 14, DEX: 4, CHA: 6}, paths: {therapie-genique: 3}}
    steps:
      - {run: game show a, expect: {mods: {PER: 3, CHA: 1, INT: 1}, init: 12}}
  - name: "therapie-genique/infatigable: the best of two on CON, no score under 14, and a threshold of 19"
    source: p. 279
    sheets:
      a: {profile: chrome, level: 9, hp_max: 60, stats: {DEX: 15, CON: 10}, paths: {therapie-genique: 4}}
    steps:
      - {run: game show a, expect: {mods: {INT: 2, CON: 2}, init: 17}}
      - {run: test -a a -s con, dice: [3, 10], expect: {total: 12}}
      - {run: damage --damage 18 -t a}
      - {run: game show a, expect: {hp: 42, wounded: false}}
  - name: "therapie-genique/perfection-humaine: no score under 16, less what implants take"
    source: p. 279
    sheets:
      a: {profile: chrome, level: 9, paths: {therapie-genique: 5, chrome: 1}}
    steps:
      - {run: game show a, expect: {mods: {FOR: 3, INT: 3, CHA: 2}, init: 16}}

  # Heavy weapons
  - name: "cyber-armes-lourdes/tir-en-rafale: at rank 1, spraying is at -2, with 1 more damage"
    source: p. 280
    sheets:
      a: {profile: chrome, ranged: 3, stats: {FOR: 14}, paths: {cyber-armes-lourdes: 1}}
    steps:
      - {run: attack -a a -d 10 -w fusil-d-assaut --spray, dice: [10, 4], expect: {total: 11, damage: 5}}
  - name: "cyber-armes-lourdes/tir-en-rafale: at rank 5, spraying loses nothing"
    source: p. 280
    steps:
      - {run: attack -a gunner -t foe -w fusil-d-assaut --spray, dice: [10, 4, 7], expect: {total: 13, damage: 11}}
  - name: "cyber-armes-lourdes/costaud: FOR 12 handles a gun that needs 14"
    source: p. 280
    steps:
      - {run: attack -a gunner -t foe -w fusil-chasse-gros-gibier --era modern, dice: [15, 4], expect: {total: 18}}
  - name: "cyber-armes-lourdes/boum: 1d6 more from a launcher"
    source: p. 280
    steps:
      - {run: attack -a gunner -t foe -w lance-grenade, dice: [15, 1, 2, 3, 4], expect: {damage: 10}}
  - name: "cyber-armes-lourdes/pluie-de-feu: a 2 misfires only in the wider arc"
    source: p. 280
    steps:
      - {run: attack -a gunner -t foe -w fusil-d-assaut --spray, dice: [2], expect: {outcome: miss}}
      - {run: attack -a gunner -t foe -w fusil-d-assaut --spray --use arc-large, dice: [2], expect: {outcome: misfire}}
  - name: "cyber-armes-lourdes/hacher: it misfires on a 2"
    source: p. 280
    steps:
      - {run: attack -a gunner -t foe -w fusil-d-assaut --use hacher, dice: [2, 1], expect: {outcome: misfire}}
  - name: "cyber-armes-lourdes/hacher: the best of two, and one more of the weapon's dice"
    source: p. 280
    steps:
      - run: attack -a gunner -t foe -w fusil-d-assaut --use hacher
        dice: [4, 15, 1, 2, 7]
        expect: {total: 18, damage: 10}

  # The slayer
  - name: "tueur-de-meta-creatures/connais-ton-ennemi: +5 to track a magical creature"
    source: p. 289
    steps:
      - {run: test -a slayer -s per --use traque-magique, dice: [10], expect: {total: 18}}
  - name: "tueur-de-meta-creatures/nemesis: PER to DEF, and melee passes a spirit's DR"
    source: p. 289
    steps:
      - {run: game add elementaire}
      - {run: attack -a elementaire-1 -t slayer, dice: [5], expect: {def: 13}}
      - {run: attack -a slayer -t elementaire-1 -w poignard, dice: [15, 2], expect: {damage: 2}}
  - name: "tueur-de-meta-creatures/resistance-du-tueur: +5 against a creature's power"
    source: p. 289
    steps:
      - {run: test -a slayer -s con --use pouvoir-de-creature, dice: [10], expect: {total: 15}}
  - name: "tueur-de-meta-creatures/attaque-magique-du-tueur: magic of 0 + CHA against DEF, for 2d6 + CHA"
    source: p. 289
    steps:
      - {run: power attaque-magique-du-tueur -a slayer -t foe, dice: [11, 3, 4], expect: {total: 12, damage: 8}}
  - name: "tueur-de-meta-creatures/tactique-de-la-lenteur: -5 to initiative, or -10 for a faster foe"
    source: p. 289
    steps:
      - {run: power tactique-de-la-lenteur -a slayer -t foe}
      - {run: power tactique-de-la-lenteur -a slayer -t foe2}
      - {run: roll-initiative -a foe, dice: [2], expect: {total: 5}}
      - {run: roll-initiative -a foe2, dice: [2], expect: {total: 12}}
