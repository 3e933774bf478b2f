# The paths where one kind of being meets another, each figure worked out from the book.
pack: coc-superhuman
cases:
  - name: "sainte/volonte-divine: +5 in an opposition to mind control"
    source: COC p. 158
    sheets:
      a: {profile: ange, hp_max: 60, paths: {sainte: 5}}
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 2, dominateur: 2}}
    steps:
      - {run: power injonction -a p -t a, dice: [10, 10], expect: {dc: 19}}
  - name: "sainte/volonte-divine: a vampire's dread does not slow it"
    source: COC p. 158
    sheets:
      a: {profile: ange, hp_max: 60, paths: {sainte: 5}}
      v: {profile: vampire, hp_max: 60, paths: {vampire: 5}}
    steps:
      - {run: power presence-abominable -a v -t a}
      - {run: game show a, expect: {conditions: []}}
  - name: "sainte/volonte-divine: a howl does not put it to flight"
    source: COC p. 158
    sheets:
      a: {profile: ange, hp_max: 60, paths: {sainte: 5}}
      w: {profile: loup-garou, hp_max: 60, level: 5, paths: {loup-garou: 3, coeur-de-la-nuit: 3}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power grand-hurlement -a w -t a, dice: ["..."]}
      - {run: attack -a a -t w, dice: [5], expect: {total: 6}}
  - name: "sainte/dur-au-mal: it lessens the blow of vampirien"
    source: COC p. 157
    sheets:
      a: {profile: ange, hp_max: 60, stats: {CON: 18}, paths: {sainte: 3}}
    steps:
      - {run: game add vampirien}
      - {run: attack -a vampirien-1 -t a, dice: [8, 3], expect: {damage: 5}}
  - name: "sainte/dur-au-mal: it lessens the blow of garou-infecte-rang-5"
    source: COC p. 157
    sheets:
      a: {profile: ange, hp_max: 60, stats: {CON: 18}, paths: {sainte: 3}}
    steps:
      - {run: game add garou-infecte-rang-5}
      - {run: attack -a garou-infecte-rang-5-1 -t a, dice: [8, 3], expect: {damage: 5}}
  - name: "sainte/dur-au-mal: it lessens the blow of forme-monstrueuse"
    source: COC p. 157
    sheets:
      a: {profile: ange, hp_max: 60, stats: {CON: 18}, paths: {sainte: 3}}
    steps:
      - {run: game add forme-monstrueuse}
      - {run: attack -a forme-monstrueuse-1 -t a, dice: [8, 2, 1], expect: {damage: 5}}
  - name: "sainte/dur-au-mal: a dire wolf's bite is lessened, and a bullet is not"
    source: COC p. 157
    sheets:
      a: {profile: ange, hp_max: 60, stats: {CON: 18}, paths: {sainte: 3}}
      v: {profile: vampire, hp_max: 60, paths: {vampire: 4, esprit-farouche: 4}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power forme-de-la-bete -a v}
      - {run: attack -a v -t a, dice: [12, 2, 2], expect: {damage: 6}}
      - {run: attack -a x -t a -w pistolet-leger, dice: [12, 4], expect: {damage: 4}}
  - name: "bouclier-de-la-foi/ordalie-des-elements: half of a fireball, then DR"
    source: COC p. 161
    sheets:
      a: {profile: ange, hp_max: 60, paths: {sainte: 3, bouclier-de-la-foi: 3}}
      m: {profile: mutant-exo, hp_max: 60, paths: {exogene: 4, incendieur: 4}}
    steps:
      - {run: power sphere-explosive -a m -t a, dice: [3, 3, 3, 3, 5], expect: {targets.0.damage: 4}}
      - {run: damage -t a --damage 9 --type froid, expect: {damage: 0}}
  - name: "bouclier-de-la-foi/injuste-retribution: three faults cost 6"
    source: COC p. 161
    sheets:
      a: {profile: ange, hp_max: 60, paths: {sainte: 4, bouclier-de-la-foi: 4}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power injuste-retribution -a a}
      - {run: power injuste-retribution -a a}
      - {run: power injuste-retribution -a a}
      - {run: attack -a x -t a, dice: [2], expect: {def: 4}}
      - {run: attack -a a -t x, dice: [10], expect: {total: 5}}
  - name: "colere-divine/glaive-de-la-foi: silver to a werewolf"
    source: COC p. 159
    sheets:
      a: {profile: ange, hp_max: 60, paths: {sainte: 3, colere-divine: 3}}
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: attack -a a -t w -w epee -u glaive, dice: [12, 3, 3], expect: {total: 15, damage: 7}}
  - name: "inquisition-mentale/injonction-inquisition: iron will adds 5 against it"
    source: COC p. 159, 199
    sheets:
      w: {profile: ange, hp_max: 60, paths: {sainte: 2, inquisition-mentale: 2}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: power injonction-inquisition -a w -t e, dice: [5, 12, "..."], expect: {dc: 17}}
  - name: "corruption/illusion-morbide: iron will adds 5 against it"
    source: COC p. 165, 199
    sheets:
      w: {profile: demon, hp_max: 60, paths: {demon: 5, corruption: 5}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: power illusion-morbide -a w -t e, dice: [5, 12, "..."], expect: {dc: 17}}
  - name: "tentation/plus-c-est-gros: iron will adds 5 against it"
    source: COC p. 168, 199
    sheets:
      w: {profile: demon, hp_max: 60, paths: {demon: 3, tentation: 3}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: power plus-c-est-gros -a w -t e, dice: [5, 12, "..."], expect: {dc: 17}}
  - name: "dragon/suggestion: iron will adds 5 against it"
    source: COC p. 172, 199
    sheets:
      w: {profile: dryade, hp_max: 60, paths: {voile: 4, dragon: 4}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: power suggestion -a w -t e, dice: [5, 12, "..."], expect: {dc: 17}}
  - name: "arcane-d-azur/trouble-memoriel: iron will adds 5 against it"
    source: COC p. 175, 199
    sheets:
      w: {profile: dryade, hp_max: 60, paths: {voile: 2, arcane-d-azur: 2}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: power trouble-memoriel -a w -t e, dice: [5, 12, "..."], expect: {dc: 17}}
  - name: "arcane-d-azur/effacer-la-memoire: iron will adds 5 against it"
    source: COC p. 175, 199
    sheets:
      w: {profile: dryade, hp_max: 60, paths: {voile: 5, arcane-d-azur: 5}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: power effacer-la-memoire -a w -t e, dice: [5, 12, "..."], expect: {dc: 17}}
  - name: "coeur-de-la-nuit/hanter-les-reves: iron will adds 5 against it"
    source: COC p. 183, 199
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 5, coeur-de-la-nuit: 5}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power hanter-les-reves -a w -t e, dice: [5, 12, "..."], expect: {dc: 17}}
  - name: "endogene/volonte-de-fer-endo: nothing against a spell of the body"
    source: COC p. 199
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 2, arcane-d-or: 2}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: power le-silence-est-d-or -a f -t e, dice: [5, 12], expect: {dc: 12}}
  - name: "endogene/volonte-de-fer-endo: +5 against a vampire's dread"
    source: COC p. 192, 199
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 5}}
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
    steps:
      - {run: power presence-abominable -a v -t e, dice: [6, "..."], expect: {targets.0.saved: true}}
  - name: "ogre/intimidant: +5 against a howl"
    source: COC p. 174, 183
    sheets:
      w: {profile: loup-garou, hp_max: 60, level: 5, paths: {loup-garou: 3, coeur-de-la-nuit: 3}}
      o: {profile: dryade, hp_max: 60, paths: {voile: 1, ogre: 1}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power grand-hurlement -a w -t o, dice: [5, "..."], expect: {targets.0.saved: true}}
  - name: "demon/mepris-pour-les-jouets: an arrow is halved, a lightning bolt is not"
    source: COC p. 164
    sheets:
      d: {profile: demon, hp_max: 60, paths: {demon: 4}}
      m: {profile: mutant-exo, hp_max: 60, paths: {exogene: 3, foudroyeur: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a x -t d -w arc, dice: [12, 5], expect: {damage: 2}}
      - {run: power foudre -a m -t d, dice: [10, 2, 2, 2], expect: {damage: 7}}
  - name: "demon/vitalite-impie: no slow death from rank 3"
    source: COC p. 164
    sheets:
      d: {profile: demon, hp_max: 60, paths: {demon: 3, corruption: 3}}
      e: {profile: demon, hp_max: 60, paths: {demon: 3}}
    steps:
      - {run: power mort-lente -a d -t e, dice: [2]}
      - {run: game show e, expect: {conditions: []}}
  - name: "demon/vision-nocturne: the dark is dim light"
    source: COC p. 164
    sheets:
      d: {profile: demon, hp_max: 60, paths: {demon: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a d -t x --light dark, dice: [5], expect: {total: 6}}
      - {run: attack -a d -t x -w arc --light dark, dice: [10], expect: {total: 5}}
  - name: "peur-des-tenebres/tenebres-insondables: nothing for a human"
    source: COC p. 166
    sheets:
      d: {profile: demon, hp_max: 60, paths: {demon: 2, peur-des-tenebres: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: "power tenebres-insondables -a d -t d,x"}
      - {run: game show d, expect: {def_now: 12}}
      - {run: game show x, expect: {def_now: 10}}
  - name: "peur-des-tenebres/pas-de-l-ombre: nothing binds a demon in a shadow"
    source: COC p. 166
    sheets:
      d: {profile: demon, hp_max: 60, paths: {demon: 4, peur-des-tenebres: 4}}
      m: {profile: mutant-exo, hp_max: 60, paths: {exogene: 1, bloqueur: 1}}
    steps:
      - {run: power pas-de-l-ombre -a d}
      - {run: power entraver -a m -t d, dice: [12], error: true}
  - name: "voile/vision-dans-le-noir: dim light does not hinder a shot"
    source: COC p. 171
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a f -t x -w arc --light dim, dice: [7], expect: {total: 7}}
  - name: "voile/refractaire-a-la-technologie: the d12 in mechanics and hacking"
    source: COC p. 171
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 1}}
    steps:
      - {run: test -a f -s int -u mecanique, dice: [7], expect: {dice.0.sides: 12}}
      - {run: test -a f -s int -u piratage, dice: [7], expect: {dice.0.sides: 12}}
  - name: "voile/refractaire-aux-armes: a taser is a modern weapon"
    source: COC p. 171
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a f -t x -w taser, dice: [5], expect: {dice.0.sides: 12}}
      - {run: attack -a f -t x -w arc, dice: [5], expect: {dice.0.sides: 20}}
  - name: "voile/resistance-au-progres: it lessens a taser"
    source: COC p. 171
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a x -t f -w taser, dice: [12, 5, 19], expect: {temporary: 2}}
  - name: "voile/resistance-au-progres: it lessens a grenade"
    source: COC p. 171
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: blast -a x -t f -w grenade-offensive-letale, dice: [15, 3, 3, 19, 1], expect: {targets.0.damage: 3}}
  - name: "ogre/monolithe: the better of two DRs against a bullet"
    source: COC p. 174
    sheets:
      o: {profile: dryade, hp_max: 60, paths: {voile: 4, ogre: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a x -t o -w pistolet-moyen, dice: [12, 7], expect: {damage: 3}}
      - {run: attack -a x -t o -w epee, dice: [12, 7], expect: {damage: 5}}
  - name: "gobelin/attaque-perfide: a die on someone cocooned"
    source: COC p. 173
    sheets:
      g: {profile: dryade, hp_max: 60, paths: {voile: 4, gobelin: 4}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set x conditions+=en-cocon}
      - {run: attack -a g -t x -w epee, dice: [3, 3], expect: {dice.1.sides: 6}}
  - name: "gobelin/attaque-perfide: a die on someone unconscious"
    source: COC p. 173
    sheets:
      g: {profile: dryade, hp_max: 60, paths: {voile: 4, gobelin: 4}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set x unconscious=true}
      - {run: attack -a g -t x -w epee, dice: [3, 3], expect: {damage: 12}}
  - name: "arcane-de-sable/offrande-de-sang: the bonus waits for the next turn"
    source: COC p. 177
    sheets:
      f: {profile: dryade, hp_max: 60, stats: {DEX: 18}, paths: {voile: 4, arcane-de-sable: 4}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a f -t x -w epee -u offrande-de-sang, dice: [12, 3]}
      - {run: game next}
      - {run: game next}
      - {run: attack -a f -t x -w epee, dice: [8, 3, 2], expect: {total: 13, damage: 5}}
      - {run: attack -a f -t x -w epee, dice: [8], expect: {total: 8}}
  - name: "arcane-d-or/priver-de-lumiere: -10 to magic attacks"
    source: COC p. 177
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 4, arcane-d-or: 4}}
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power priver-de-lumiere -a f -t p, dice: [12, 10, 3]}
      - {run: power attaque-mentale -a p -t x, dice: [12], expect: {total: 4}}
  - name: "arcane-d-argent/transmutation-en-argent: a die on a fey"
    source: COC p. 175
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 3, arcane-d-argent: 3}}
      s: {profile: dryade, hp_max: 60, paths: {voile: 1}}
    steps:
      - {run: power transmutation-en-argent -a f, dice: [3]}
      - {run: attack -a f -t s -w epee, dice: [12, 2, 2, "..."], expect: {damage: 4}}
  - name: "arcane-d-argent/transmutation-en-argent: a die on a werewolf in human shape"
    source: COC p. 175
    sheets:
      f: {profile: dryade, hp_max: 60, paths: {voile: 3, arcane-d-argent: 3}}
      s: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 1}}
    steps:
      - {run: power transmutation-en-argent -a f, dice: [3]}
      - {run: attack -a f -t s -w epee, dice: [12, 2, 2, "..."], expect: {damage: 4}}
  - name: "loup-garou/vision-dans-le-noir: dim light does not hinder a shot"
    source: COC p. 180
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a w -t x -w arc --light dim, dice: [7], expect: {total: 7}}
  - name: "loup-garou/forme-hybride: the d12 with a taser or a sword"
    source: COC p. 181
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: attack -a w -t x -w taser, dice: [2], expect: {dice.0.sides: 12}}
      - {run: attack -a w -t x -w epee, dice: [2], expect: {dice.0.sides: 12}}
  - name: "esprits-de-la-nuit/protection-contre-les-esprits: it counts against a demon"
    source: COC p. 183
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2, esprits-de-la-nuit: 2}}
      d: {profile: demon, hp_max: 60, paths: {demon: 3, corruption: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
      y: {family: action, hp_max: 90}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power protection-contre-les-esprits -a w -t y}
      - {run: attack -a d -t y, dice: [5], expect: {def: 13}}
      - {run: attack -a x -t y, dice: [5], expect: {def: 10}}
  - name: "esprits-de-la-nuit/protection-contre-les-esprits: +3 to resist a demon's power"
    source: COC p. 183
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2, esprits-de-la-nuit: 2}}
      d: {profile: demon, hp_max: 60, paths: {demon: 5, corruption: 5}}
      y: {family: action, hp_max: 90}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power protection-contre-les-esprits -a w -t y}
      - {run: power illusion-morbide -a d -t y --vs-use esprits, dice: [5, 10], expect: {dc: 13}}
  - name: "mere-terre/aspirer-le-venin: it draws out ichor"
    source: COC p. 186
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 3, mere-terre: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: game set x conditions+=ichor-noir}
      - {run: power aspirer-le-venin -a w -t x}
      - {run: game show x, expect: {conditions: []}}
  - name: "mere-terre/aspirer-le-venin: no disease takes hold"
    source: COC p. 186
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 3, mere-terre: 3}}
      d: {profile: demon, hp_max: 60, paths: {demon: 3, corruption: 3}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power mort-lente -a d -t w, dice: [2]}
      - {run: game show w, expect: {conditions: [{name: hybride}]}}
  - name: "mere-terre/protection-de-la-terre: half of a venom's damage"
    source: COC p. 186
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2, mere-terre: 2}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: damage -t w --damage 20 --type poison --vs-use element-naturel, dice: ["..."], expect: {damage: 3}}
  - name: "lune-pourpre/sang-mordant: silver to an infected werewolf"
    source: COC p. 186
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 5, lune-pourpre: 5}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: game add garou-infecte-rang-1}
      - {run: attack -a garou-infecte-rang-1-1 -t w, dice: [12, 1, 4]}
      - {run: game show garou-infecte-rang-1-1, expect: {hp: 11}}
  - name: "lune-pourpre/sang-mordant: fire to a spawn"
    source: COC p. 186
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 5, lune-pourpre: 5}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: game add vampirien}
      - {run: attack -a vampirien-1 -t w, dice: [10, 1, 4]}
      - {run: game show vampirien-1, expect: {hp: 31}}
  - name: "vampirien/absorption-du-vampirien: a blow that does no harm heals nothing"
    source: COC p. 191
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 5}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: game add vampirien}
      - {run: game set vampirien-1 hp=10}
      - {run: attack -a vampirien-1 -t w, dice: [10, 1], expect: {damage: 0}}
      - {run: game show vampirien-1, expect: {hp: 10}}
  - name: "lune-pourpre/ignorer-les-blessures: 20 points of silver at rank 2"
    source: COC p. 185
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2, lune-pourpre: 2}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power ignorer-les-blessures -a w}
      - {run: damage -t w --damage 15 --type argent, expect: {damage: 0}}
      - {run: damage -t w --damage 8 --type argent, dice: ["..."], expect: {damage: 3}}
  - name: "lune-d-argent/resistance-a-l-argent: the rank alone against silver"
    source: COC p. 185
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 3, lune-d-argent: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set w conditions+=loup}
      - {run: damage -t w --damage 8 --type argent, dice: ["..."], expect: {damage: 5}}
      - {run: attack -a x -t w, dice: [3], expect: {def: 19}}
  - name: "lune-d-argent/egorger: three turns of bleeding"
    source: COC p. 185
    sheets:
      w: {profile: loup-garou, hp_max: 60, stats: {DEX: 18}, paths: {loup-garou: 5, lune-d-argent: 5}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set w conditions+=loup}
      - {run: attack -a w -t x -u egorger, dice: [5, 1, 1, 2, 2], expect: {total: 12, damage: 11}}
      - {run: game next, dice: [2]}
      - {run: game next}
      - {run: game next, dice: [2]}
      - {run: game next}
      - {run: game next, dice: [2]}
      - {run: game next}
      - {run: game next}
      - {run: game show x, expect: {hp: 73}}
  - name: "esprits-totemiques/totem-ours: it ends the cat"
    source: COC p. 187
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 5, esprits-totemiques: 5}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set w conditions+=loup}
      - {run: power totem-chat -a w}
      - {run: attack -a w -t x -d 30, dice: [5], expect: {total: 14}}
      - {run: power totem-ours -a w}
      - {run: attack -a w -t x, dice: [5, 1, 1, 2], expect: {total: 12, damage: 9}}
  - name: "adaptation-au-monde/resistance-aux-armes-a-feu: half of a silver bullet"
    source: COC p. 187
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 4, adaptation-au-monde: 4}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: damage -t w --damage 12 --firearm --type argent, dice: ["..."], expect: {damage: 6}}
  - name: "nuit-noire/attaque-perfide: a critical does not double its dice"
    source: COC p. 182
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2, nuit-noire: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set w conditions+=loup}
      - {run: attack -a w -t x -u dans-le-dos, dice: [20, 1, 2, 2], expect: {damage: 10}}
  - name: "nuit-noire/enfant-de-la-nuit: the dark is as day"
    source: COC p. 182
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2, nuit-noire: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set w conditions+=loup}
      - {run: attack -a w -t x --light dark -d 30, dice: [5], expect: {total: 9}}
  - name: "vampire/presence-abominable: 10 for a fey with a human profile"
    source: COC p. 192
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 5}}
      f: {family: action, paths: {voile: 1}}
    steps:
      - {run: power presence-abominable -a v -t f, dice: [10, "..."], expect: {targets.0.saved: true}}
  - name: "rage-primordiale/furie-ecarlate: +5 in an opposition to a mind power"
    source: COC p. 192
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 4, rage-primordiale: 4}}
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 2, dominateur: 2}}
    steps:
      - {run: power furie-ecarlate -a v}
      - {run: power injonction -a p -t v, dice: [5, 10], expect: {dc: 16}}
  - name: "rage-primordiale/furie-ecarlate: no dread reaches it"
    source: COC p. 192
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 4, rage-primordiale: 4}}
      u: {profile: vampire, hp_max: 60, paths: {vampire: 5}}
    steps:
      - {run: power furie-ecarlate -a v}
      - {run: power presence-abominable -a u -t v}
      - {run: game show v, expect: {conditions: [{name: en-furie-ecarlate}]}}
  - name: "rage-primordiale/puissance-de-la-tombe: two d12 by day"
    source: COC p. 192
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 3, rage-primordiale: 3}}
    steps:
      - {run: game set v conditions+=plein-jour}
      - {run: test -a v -s for, dice: [3, 9], expect: {total: 15, dice.1.sides: 12}}
  - name: "resilience-sepulcrale/enfouissement: no command reaches the buried"
    source: COC p. 194
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 5, resilience-sepulcrale: 5}}
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 2, dominateur: 2}}
    steps:
      - {run: power enfouissement -a v}
      - {run: power injonction -a p -t v, dice: [15, 10]}
      - {run: game show v, expect: {conditions: [{name: enfoui}]}}
  - name: "resilience-sepulcrale/corps-de-brume: a mind attack still hurts"
    source: COC p. 194
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 4, resilience-sepulcrale: 4}}
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power corps-de-brume -a v}
      - {run: attack -a x -t v -w epee, dice: [15, 7], expect: {damage: 0}}
      - {run: power attaque-mentale -a p -t v, dice: [10, 5, 5], expect: {damage: 2}}
  - name: "sombre-savoir/vieux-comme-le-temps: INT turns a mind attack aside"
    source: COC p. 194
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 5, sombre-savoir: 5}}
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 3}}
    steps:
      - {run: power attaque-mentale -a p -t v, dice: [14, 3, 18]}
      - {run: game show v, expect: {hp: 60}}
  - name: "genie/prototype: a fumble by the margin breaks it too"
    source: COC p. 221
    sheets:
      g: {profile: genie, hp_max: 60, paths: {genie: 2}}
    steps:
      - {run: test -a g -s for -d 20, dice: [5, 3]}
      - {run: game show g, expect: {conditions: [{name: en-panne}]}}
  - name: "genie/prototype: a plain failure does not"
    source: COC p. 221
    sheets:
      g: {profile: genie, hp_max: 60, paths: {genie: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: test -a g -s for -d 14, dice: [5]}
      - {run: attack -a g -t x -d 14, dice: [5]}
      - {run: game show g, expect: {conditions: []}}
  - name: "nageur/habitant-des-grands-fonds: a bat is blunt, a wolf's bite is not"
    source: COC p. 204
    sheets:
      m: {profile: mutant-endo, hp_max: 60, paths: {endogene: 3, nageur: 3}}
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set w conditions+=loup}
      - {run: attack -a x -t m -w batte, dice: [12, 3], expect: {damage: 0}}
      - {run: attack -a w -t m, dice: [12, 4], expect: {damage: 5}}
  - name: "morpheur/forme-elastique: an angel's lightning is energy"
    source: COC p. 204
    sheets:
      m: {profile: mutant-endo, hp_max: 60, paths: {endogene: 4, morpheur: 4}}
      a: {profile: ange, hp_max: 60, paths: {sainte: 4, colere-divine: 4}}
    steps:
      - {run: power foudre-de-dieu -a a -t m, dice: [10, 2, 2, 2, 2, 2], expect: {damage: 10}}
      - {run: attack -a a -t m -w epee -u glaive, dice: [10, 5], expect: {damage: 2}}
  - name: "reducteur/microscopique: no attack can bind it"
    source: COC p. 205
    sheets:
      m: {profile: mutant-endo, hp_max: 60, paths: {endogene: 5, reducteur: 5}}
      b: {profile: mutant-exo, hp_max: 60, paths: {exogene: 1, bloqueur: 1}}
    steps:
      - {run: power microscopique -a m}
      - {run: power entraver -a b -t m, dice: [15], error: true}
  - name: "phaseur/bond-quantique: no power reaches it"
    source: COC p. 217
    sheets:
      m: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 2, phaseur: 2}}
      b: {profile: mutant-exo, hp_max: 60, paths: {exogene: 1, bloqueur: 1}}
    steps:
      - {run: power bond-quantique -a m, dice: [3]}
      - {run: power entraver -a b -t m, dice: [15], error: true}
  - name: "givreur/zone-glaciale: it spares those who resist cold"
    source: COC p. 208
    sheets:
      m: {profile: mutant-exo, hp_max: 60, paths: {exogene: 2, givreur: 2}}
      d: {profile: demon, hp_max: 60, paths: {demon: 1}}
      a: {profile: ange, hp_max: 60, paths: {sainte: 3, bouclier-de-la-foi: 3}}
      y: {family: action, hp_max: 90}
    steps:
      - {run: "power zone-glaciale -a m -t d,a,y", dice: [2, 2, "..."]}
      - {run: game show d, expect: {conditions: []}}
      - {run: game show a, expect: {conditions: []}}
      - {run: game show y, expect: {conditions: [{name: affaibli}]}}
  - name: "incendieur/projectile-de-feu: a burner does not burn"
    source: COC p. 209
    sheets:
      m: {profile: mutant-exo, hp_max: 60, paths: {exogene: 2, incendieur: 2}}
      n: {profile: mutant-exo, hp_max: 60, paths: {exogene: 2, incendieur: 2}}
    steps:
      - {run: power projectile-de-feu -a m -t n, dice: [12, 5], expect: {damage: 0}}
  - name: "dominateur/injonction: whoever resists is safe for a day"
    source: COC p. 215
    sheets:
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 2, dominateur: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power injonction -a p -t x, dice: [5, 12]}
      - {run: power injonction -a p -t x, dice: [15, 10]}
      - {run: game show x, expect: {conditions: [{name: rebelle-a-l-injonction}]}}
      - {run: game end day}
      - {run: power injonction -a p -t x, dice: [15, 10]}
      - {run: game show x, expect: {conditions: [{name: sous-injonction}]}}
  - name: "sondeur/inquisition-mentale: each probe gives 5 against the next"
    source: COC p. 218
    sheets:
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 5, sondeur: 5}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power inquisition-mentale -a p -t x, dice: [12, 10], expect: {margin: 4}}
      - {run: power inquisition-mentale -a p -t x, dice: [12, 10], expect: {margin: -1}}
      - {run: power inquisition-mentale -a p -t x, dice: [12, 10], expect: {margin: -6}}
      - {run: power lire-les-pensees -a p -t x, dice: [5, 10], expect: {margin: -3}}
  - name: "suppresseur/immunite: no power blinds or binds it"
    source: COC p. 218
    sheets:
      s: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 5, suppresseur: 5}}
      f: {profile: dryade, hp_max: 60, paths: {voile: 4, arcane-d-or: 4}}
    steps:
      - {run: power priver-de-lumiere -a f -t s, dice: [15, 10, "..."]}
      - {run: game show s, expect: {conditions: []}}
  - name: "suppresseur/immunite: a fireball does nothing"
    source: COC p. 218
    sheets:
      s: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 5, suppresseur: 5}}
      m: {profile: mutant-exo, hp_max: 60, paths: {exogene: 4, incendieur: 4}}
    steps:
      - {run: power sphere-explosive -a m -t s, expect: {targets.0.damage: 0}}
  - name: "vitaliseur/epuration: it ends a demon's ichor and disease"
    source: COC p. 219
    sheets:
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 3, vitaliseur: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set x conditions+=ichor-noir conditions+=mort-lente}
      - {run: power epuration -a p -t x}
      - {run: game show x, expect: {conditions: []}}
  - name: "vitaliseur/eveil: it breaks an angel's command"
    source: COC p. 219
    sheets:
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 4, vitaliseur: 4}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set x conditions+=sous-injonction-divine}
      - {run: power eveil -a p -t x}
      - {run: game show x, expect: {conditions: []}}
  - name: "mystificateur/realite-virtuelle: +2 once on an attack"
    source: COC p. 216
    sheets:
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 5, mystificateur: 5}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power realite-virtuelle -a p}
      - {run: power attaque-mentale -a p -t x, dice: [3], expect: {total: 7}}
  - name: "sainte/volonte-divine: its 5 does not add to the angel's own command"
    source: COC p. 158
    sheets:
      a: {profile: ange, hp_max: 60, paths: {sainte: 5, inquisition-mentale: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power injonction-inquisition -a a -t x, dice: [5, 15], expect: {total: 9}}
  - name: "esprits-de-la-nuit/protection-contre-les-esprits: nothing for the bearer's own power"
    source: COC p. 183
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 5, esprits-de-la-nuit: 5}}
      d: {profile: demon, hp_max: 60, paths: {demon: 1}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power protection-contre-les-esprits -a w}
      - {run: power esprits-grondants -a w -t d, dice: [5, 15], expect: {total: 7}}
  - name: "danger/meme-pas-peur: its rank counts against a vampire's dread"
    source: COC p. 192
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 5}}
      h: {family: action, paths: {danger: 2}}
    steps:
      - {run: power presence-abominable -a v -t h, dice: [13, "..."], expect: {targets.0.saved: true}}
  - name: "vampire/vision-du-vampire: the dark is as day"
    source: COC p. 188
    sheets:
      v: {profile: vampire, hp_max: 60, paths: {vampire: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a v -t x --light dark, dice: [5], expect: {total: 6}}
      - {run: attack -a v -t x -w arc --light dark, dice: [5], expect: {total: 5}}
      - {run: attack -a v -t x -w arc --light dim, dice: [5], expect: {total: 5}}
      - {run: attack -a v -t x -w arc --light day, dice: [5], expect: {total: 5}}
  - name: "voile/vision-dans-le-noir: a shot in the dark is at -5"
    source: COC p. 171
    sheets:
      m: {profile: dryade, hp_max: 60, paths: {voile: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a m -t x -w arc --light dark, dice: [10], expect: {total: 5}}
  - name: "loup-garou/vision-dans-le-noir: a shot in the dark is at -5"
    source: COC p. 180
    sheets:
      m: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a m -t x -w arc --light dark, dice: [10], expect: {total: 5}}
  - name: "lumiere-celeste/dissiper-les-tenebres: a shot in the dark is at -5"
    source: COC p. 160
    sheets:
      m: {profile: ange, hp_max: 60, paths: {sainte: 2, lumiere-celeste: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a m -t x -w arc --light dark, dice: [10], expect: {total: 5}}
  - name: "exogene/sens-mutant: a shot in the dark is at -5"
    source: COC p. 206
    sheets:
      m: {profile: mutant-exo, hp_max: 60, paths: {exogene: 3}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a m -t x -w arc --light dark, dice: [10], expect: {total: 7}}
  - name: "psychogene/perception-extra-sensorielle: a shot in the dark is at -5"
    source: COC p. 212
    sheets:
      m: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 1}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a m -t x -w arc --light dark, dice: [10], expect: {total: 5}}
  - name: "nageur/nage-rapide: a shot in the dark is at -5"
    source: COC p. 204
    sheets:
      m: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2, nageur: 2}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a m -t x -w arc --light dark, dice: [10], expect: {total: 5}}
  - name: "endogene/volonte-de-fer-endo: +5 to the score that a mind attack aims at"
    source: COC p. 199
    sheets:
      e: {profile: mutant-endo, hp_max: 60, paths: {endogene: 2}}
      p: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 3}}
    steps:
      - {run: power attaque-mentale -a p -t e, dice: [5], expect: {dc: 15}}
  - name: "esprits-de-la-nuit/protection-contre-les-esprits: nothing for the bearer's own test"
    source: COC p. 183
    sheets:
      w: {profile: loup-garou, hp_max: 60, paths: {loup-garou: 2, esprits-de-la-nuit: 2}}
      d: {profile: demon, hp_max: 60, paths: {demon: 1}}
    steps:
      - {run: game set w conditions+=hybride}
      - {run: power protection-contre-les-esprits -a w}
      - {run: opposed -a w -t d -s int, dice: [5, 10], expect: {total: 5}}
  - name: "dominateur/domination: whoever resists is safe for a day"
    source: COC p. 216
    sheets:
      p: {profile: mutant-psycho, hp_max: 60, level: 6, paths: {psychogene: 5, dominateur: 5}}
      x: {family: action, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power domination -a p -t x, dice: [2, 19]}
      - {run: power domination -a p -t x, dice: [19, 2]}
      - {run: game show x, expect: {conditions: [{name: rebelle-a-la-domination}]}}
  - name: "loup-garou/vision-dans-le-noir: the dark is dim light to 30 m, and no help to the truly blind"
    source: COC p. 180
    sheets:
      w: {profile: loup-garou, base_attack: {ranged: 0}, paths: {loup-garou: 1}}
    steps:
      - {run: attack -a w -w fusil-d-assaut --def 30 --light dark --distance 30, dice: [12], expect: {total: 7}}
      - {run: attack -a w -w fusil-d-assaut --def 30 --light dark --distance 31, dice: [12], expect: {total: 2}}
      - {run: game set w conditions+=aveugle}
      - {run: attack -a w -w fusil-d-assaut --def 30 --light dark --distance 30, dice: [12], expect: {total: 2}}
  - name: "genie/prototype: an attack that misses by 10 breaks it"
    source: COC p. 221
    sheets:
      g: {family: action, base_attack: {melee: 0}, paths: {genie: 2}}
    steps:
      - {run: attack -a g -w couteau --def 14, dice: [5], expect: {changes: []}}
      - {run: attack -a g -w couteau --def 15, dice: [5, 2]}
      - {run: game show g, expect: {conditions.0.name: en-panne}}
  - name: "humilite/oubli: an iron will adds 5 to the score that it must reach"
    source: COC pp. 162, 199
    sheets:
      a: {profile: ange, paths: {sainte: 1, humilite: 3}}
      m: {profile: mutant-endo, paths: {endogene: 2}}
    steps:
      - {run: power oubli -a a -t m, dice: [2], expect: {dc: 15}}
  - name: "esprits-de-la-nuit/protection-contre-les-esprits: the game sees that the power is a demon's"
    source: COC p. 183
    sheets:
      w: {family: action, base_attack: {magic: 0}}
      d: {profile: demon, paths: {demon: 1, corruption: 5}}
    steps:
      - {run: game set w conditions+=protege-des-esprits}
      - {run: power illusion-morbide -a d -t w, dice: [5, 10], expect: {dc: 13}}
  - name: "ogre/brise-fer: a weapon deals double to a door before its DR, and bare hands hurt it"
    source: COC p. 174
    sheets:
      o: {family: action, paths: {ogre: 3}}
    steps:
      - {run: smash -a o -w epee --structure porte-simple-en-bois --damage-bonus 1, dice: [4], expect: {damage: 5}}
      - {run: smash -a o -w mains-nues --structure porte-simple-en-bois --damage-bonus 3, dice: [5], expect: {damage: 3}}
  - name: "sculpteur/effondrement: bare hands deal double to a wall, and nothing more to a door"
    source: COC p. 214
    sheets:
      s: {family: action, paths: {sculpteur: 3}}
    steps:
      - {run: smash -a s -w mains-nues --structure mur-de-briques --damage-bonus 6, dice: [2], expect: {damage: 6}}
      - {run: smash -a s -w mains-nues --structure porte-simple-en-bois --damage-bonus 6, expect: {damage: 0}}
  - name: "arcane-d-argent/arme-d-argent: its die comes by itself against a mutant"
    source: COC p. 175
    sheets:
      f: {family: action, base_attack: {melee: 0}}
      m: {profile: mutant-exo, def: 12, hp_max: 60, stats: {CON: 18}, paths: {exogene: 1}}
    steps:
      - {run: game set f conditions+=arme-argentee}
      - {run: attack -a f -t m -w epee, dice: [14, 3, 4], expect: {damage: 7}}
  - name: "colere-divine/fleau-des-tenebres: the die, against a foe that only the GM knows to be of the darkness"
    source: COC p. 159
    sheets:
      a: {profile: ange, base_attack: {melee: 0}, paths: {sainte: 1, colere-divine: 3}}
      t: {def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w epee --use creature-des-tenebres, dice: [12, 3, 4], expect: {damage: 8}}
  - name: "voile/deceler-un-surhumain: PER against 10 + the target's level"
    source: COC p. 172
    sheets:
      f: {profile: dryade, stats: {PER: 14}, paths: {voile: 2}}
      v: {profile: vampire, level: 6, paths: {vampire: 1}}
    steps:
      - {run: power deceler-un-surhumain -a f -t v, dice: [13], expect: {total: 15, dc: 16, outcome: failure}}
  - name: a fey's gift of forgetting spares a superhuman witness, and so does a werewolf's
    source: COC p. 171, 187
    sheets:
      f: {profile: dryade, paths: {voile: 1}}
      w: {profile: loup-garou, paths: {loup-garou: 3, adaptation-au-monde: 3}}
      m: {profile: mutant-endo, paths: {endogene: 1}}
      h: {family: action}
    steps:
      - {run: "power don-d-oubli -a f -t m,h", dice: [2]}
      - {run: "power embrouiller-les-souvenirs -a w -t m,h", dice: [2]}
      - {run: game show m, expect: {conditions: []}}
      - {run: game show h, expect: {conditions.0.name: memoire-confuse}}
  - name: a velvet voice makes no old friend of a superhuman
    source: COC p. 195
    sheets:
      v: {profile: vampire, paths: {vampire: 2, attrait-de-la-nuit: 2}}
      m: {profile: mutant-endo, paths: {endogene: 1}}
    steps:
      - {run: power de-velours-est-ma-voix -a v -t m}
      - {run: game show m, expect: {conditions: []}}
  - name: iron will raises the DEF that a vampire's order must reach
    source: COC p. 195, 199
    sheets:
      v: {profile: vampire, paths: {vampire: 1, attrait-de-la-nuit: 1}}
      m: {profile: mutant-endo, paths: {endogene: 2}}
    steps:
      - {run: power le-fouet-de-la-langue -a v -t m, dice: [11], expect: {dc: 15}}
  - name: a genius is a superhuman to a kaleidoscope and to a silvered blade
    source: COC p. 175, 219
    sheets:
      f: {profile: dryade, paths: {voile: 4, arcane-d-azur: 4}}
      g: {profile: genie, hp_max: 40, stats: {CON: 18}, paths: {genie: 1}}
    steps:
      - {run: power kaleidoscope -a f -t g, dice: [15]}
      - {run: game show g, expect: {conditions: []}}
      - {run: game set f conditions+=arme-argentee}
      - {run: attack -a f -t g -w epee, dice: [14, 3, 4], expect: {damage: 7}}
  - name: "sainte/punir-le-parjure: +2 and a die against a demon who broke a contract"
    source: COC p. 164
    sheets:
      a: {profile: ange, paths: {sainte: 1}}
      d: {profile: demon, hp_max: 60, stats: {CON: 18}, paths: {demon: 1}}
    steps:
      - {run: attack -a a -t d -w epee --use contrat-rompu, dice: [10, 3, 4], expect: {total: 13, damage: 7}}
  - name: "suppresseur/resistance-du-suppresseur: opposed magic cancels a power, and a loss does not"
    source: COC p. 218
    sheets:
      s: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 2, suppresseur: 2}}
      b: {profile: mutant-exo, paths: {exogene: 1, bloqueur: 1}}
    steps:
      - {run: power entraver -a b -t s --vs-use resistance-du-suppresseur, dice: [12, 15]}
      - {run: game show s, expect: {conditions: []}}
      - {run: power entraver -a b -t s --vs-use resistance-du-suppresseur, dice: [12, 5]}
      - {run: game show s, expect: {conditions.0.name: ralenti}}
  - name: "suppresseur/immunite: no snare, wind, dread, vermin or holy pain takes hold"
    source: COC p. 218
    sheets:
      s: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 5, suppresseur: 5}}
      m: {profile: mutant-exo, paths: {exogene: 1, bloqueur: 1, souffleur: 1}}
      v: {profile: vampire, paths: {vampire: 5}}
      f: {profile: dryade, paths: {voile: 5, arcane-de-sable: 5}}
      a: {profile: ange, paths: {sainte: 5, inquisition-mentale: 5}}
    steps:
      - {run: power entraver -a m -t s, dice: [15]}
      - {run: power tornade -a m -t s}
      - {run: power presence-abominable -a v -t s}
      - {run: power la-proie-des-mouches -a f -t s, dice: [19, 2]}
      - {run: power tuez-les-tous -a a -t s}
      - {run: game show s, expect: {hp: 60, conditions: []}}
  - name: an object that a mind throws still hurts a suppressor, and an ogre's hide lessens it
    source: COC p. 174, 210, 218
    sheets:
      s: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 5, suppresseur: 5}}
      o: {profile: ogre, hp_max: 60, paths: {voile: 3, ogre: 3}}
      m: {profile: mutant-exo, paths: {exogene: 3, manipulateur: 3, magnetiseur: 3}}
    steps:
      - {run: power controle-du-manipulateur -a m -t s, dice: [12, 3, 4], expect: {damage: 7}}
      - {run: power controle-du-manipulateur -a m -t o, dice: [12, 3, 4], expect: {damage: 4}}
      - {run: power projection -a m -t o --use objet-leger, dice: [12, 3, 4], expect: {damage: 5}}
  - name: greater invisibility hinders a mind attack, and not one who sees the unseen
    source: COC p. 183, 214
    sheets:
      b: {profile: mutant-psycho, hp_max: 60, paths: {psychogene: 4, brouilleur: 4}}
      p: {profile: mutant-psycho, paths: {psychogene: 3}}
      w: {profile: loup-garou, paths: {loup-garou: 4, esprits-de-la-nuit: 4}}
    steps:
      - {run: power invisibilite-majeure -a b, dice: [3]}
      - {run: power attaque-mentale -a p -t b, dice: [19, "..."], expect: {total: 16}}
      - {run: game set w conditions+=hybride}
      - {run: attack -a w -t b, dice: [10, 3], expect: {total: 15, damage: 6}}
  - name: the mark of darkness shows the invisible to any werewolf, and to nobody else
    source: COC p. 183
    sheets:
      b: {profile: mutant-psycho, paths: {psychogene: 3, brouilleur: 3}}
      w: {profile: loup-garou, paths: {loup-garou: 1}}
      h: {family: action}
    steps:
      - {run: power disparition -a b, dice: [3]}
      - {run: attack -a w -t b, error: true}
      - {run: game set b conditions+=marque-des-tenebres}
      - {run: attack -a w -t b, dice: [3], expect: {total: 5}}
      - {run: attack -a h -t b, error: true}
  - name: a mouse-sized mutant hurts nobody with a power
    source: COC p. 204
    sheets:
      m: {profile: mutant-endo, paths: {endogene: 5, reducteur: 1, densifieur: 5}}
      h: {family: action}
    steps:
      - {run: power tout-petit -a m, dice: [3]}
      - {run: power inversion-de-gravite -a m -t h, error: true}
  - name: "nageur/habitant-des-grands-fonds: +5 to break out of a snake's coils"
    source: COC p. 204
    sheets:
      n: {profile: mutant-endo, hp_max: 60, stats: {CON: 18}, paths: {endogene: 3, nageur: 3}}
      s: {mods: {FOR: 0}, def: 10, hp_max: 9, attacks: {morsure: {mod: 0, damage: 1}}, abilities: etreinte}
    steps:
      - {run: attack -a s -t n, dice: [12, 19, 2]}
      - {run: power break-free -a n, dice: [4], expect: {total: 9}}
  - name: "psychogene/dresser-le-bouclier-psy: no mental power reaches an ally under it"
    source: COC p. 212
    sheets:
      p: {profile: mutant-psycho, paths: {psychogene: 2}}
      d: {profile: mutant-psycho, paths: {psychogene: 3, sondeur: 3}}
      h: {family: action, hp_max: 40}
    steps:
      - {run: "power dresser-le-bouclier-psy -a p -t p,h"}
      - {run: power lire-les-pensees -a d -t h, dice: [19, 2]}
      - {run: power attaque-mentale -a d -t h, dice: [15]}
      - {run: game show h, expect: {hp: 40, conditions: [{name: sous-bouclier-psy}]}}
  - name: the surprised get no test against a dropped car
    source: COC p. 210
    sheets:
      m: {profile: mutant-exo, paths: {exogene: 4, magnetiseur: 4}}
      h: {family: action, hp_max: 40, stats: {CON: 18}}
    steps:
      - {run: game set h conditions+=surpris}
      - {run: power controle -a m -t h --use voiture, dice: [1, 2, 3, 4]}
      - {run: game show h, expect: {hp: 30}}
  - name: "gobelin/enfant-de-la-nuit: its DEF rises in the dark, as in dim light"
    source: COC p. 173
    sheets: {g: {family: action, paths: {gobelin: 2}}}
    steps:
      - {run: attack -m 0 -w couteau -t g --light dark, dice: [2], expect: {def: 12}}
  - name: a bolt that is escaped by a hair deals nothing, not even the half of a miss
    source: COC pp. 159, 219
    sheets:
      a: {profile: ange, paths: {sainte: 1, colere-divine: 4}}
      t: {profile: mutant-psycho, hp_max: 40, paths: {psychogene: 1, truqueur: 4}}
    steps:
      - {run: power foudre-de-dieu -a a -t t, dice: [12, 18], expect: {damage: 0}}
  - name: a miss on a master of minions costs it no use, and still counts for the attacker
    source: COC pp. 221, 305
    sheets:
      g: {family: action, paths: {genie: 2}}
      p: {def: 15, hp_max: 30, abilities: [chair-a-canon]}
    steps:
      - {run: attack -a g -t p -w couteau --vs-use chair-a-canon, dice: [1, 3]}
      - {run: game show g, expect: {conditions.0.name: en-panne}}
      - {run: game show p, expect: {chair-a-canon: 1}}
  - name: a blocker's shield takes 15 off a power, as off a blow
    source: COC pp. 159, 207
    sheets:
      a: {profile: ange, paths: {sainte: 1, colere-divine: 4}}
      b: {profile: mutant-exo, hp_max: 60, stats: {CON: 18}, paths: {exogene: 1, bloqueur: 4}}
    steps:
      - {run: power foudre-de-dieu -a a -t b, dice: [12, 19, 4, 4, 4, 4, 4], expect: {damage: 5}}
  - name: a stolen power comes back as its copy ends
    source: COC p. 215
    sheets:
      c: {profile: mutant-psycho, paths: {psychogene: 1, copieur: 4}}
      t: {family: action}
    steps: # the path gives CHA 14, so the copy lasts 3 + 2 rounds
      - {run: power vol-de-pouvoir -a c -t t, dice: [12, 3, 2]}
      - {run: game show c, expect: {conditions.pouvoir-copie.rounds: 5}}
      - {run: game show t, expect: {conditions.pouvoir-vole.rounds: 5}}
  - name: a morbid illusion has 1d6 rounds left once its demon is down
    source: COC p. 165
    sheets:
      d: {profile: demon, hp_max: 5, paths: {demon: 1, corruption: 5}}
      t: {family: action, init: 30}
    steps:
      - {run: power illusion-morbide -a d -t t, dice: [15, 2]}
      - {run: damage -t d --damage 40}
      - {run: game remove d}
      - {run: game next, dice: [2]} # this turn is the first of the 2
      - {run: game next}
      - {run: test -a t -s for, dice: [5], expect: {dice.0.sides: 12}}
      - {run: game next}
      - {run: test -a t -s for, dice: [5], expect: {dice.0.sides: 20}}
  - name: the sun does not reach a buried vampire
    source: COC p. 194
    sheets: {v: {profile: vampire, hp_max: 30, paths: {vampire: 1}}}
    steps:
      - {run: game set v conditions+=enfoui}
      - {run: sunlight -a v, error: does not reach}
