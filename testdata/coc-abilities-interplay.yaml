pack: coc
sheets:
  cameleon: {family: action, trait: cameleon}
  dummy: {family: action, hp_max: 90, stats: {CON: 20}}
  mecanique3: {family: action, paths: {mecanique: 3}}
  psychologie4: {family: action, paths: {psychologie: 4}}
  survie3: {family: action, paths: {survie: 3}}
  limier3: {family: action, paths: {limier: 3}}
  profiler: {family: action, paths: {psychologie: 4, limier: 5}}
  discours2: {family: action, paths: {discours: 2}}
  jinx: {like: gros-bras, paths: {pnj-recurrent: 3}}
cases:
  - {name: a chameleon lies in wait at +5, source: COC p. 10, run: surprise -a dummy -t cameleon, dice: [14], expect: {dc: 15, outcome: surprised}}
  - {name: a modern machine earns the mechanic's bonus once, source: COC p. 24, run: "test -a mecanique3 -s int -u mecanique,technologie", dice: [4], expect: {total: 10}}
  - name: "surgery lifts one wound, and not the next"
    source: COC p. 24
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, medecine3: {family: action, paths: {medecine: 3}}}
    steps:
      - {run: game set dummy wounded=true}
      - {run: power chirurgien -a medecine3 -t dummy, dice: [15], expect: {dc: 15, outcome: success}}
      - {run: test -a dummy -s for, dice: [4], expect: {dice.0.sides: 20}}
      - {run: damage -t dummy --damage 25, dice: [12]}
      - {run: test -a dummy -s for, dice: [4], expect: {dice.0.sides: 12}}
  - name: a master surgeon operates with two dice and +5
    source: COC p. 25
    sheets: {dummy: {family: action, hp_max: 90, stats: {CON: 20}}, medecine5: {family: action, paths: {medecine: 5}}}
    steps:
      - {run: game set dummy wounded=true}
      - {run: power chirurgien -a medecine5 -t dummy, dice: [3, 10], expect: {total: 15}}
  - {name: an assessment adds the listener's bonus, source: COC p. 26, run: power examen-psychologique -a psychologie4 -t dummy, dice: [4, 10], expect: {total: 12}}
  - {name: the wild adds the rank to initiative, source: COC p. 26, run: initiative -a survie3 -u survie, expect: {order.0.initiative: 13}}
  - name: "a venomous bite is a wound, which a survivor ignores on tests"
    source: COC p. 309
    sheets: {serpent-venimeux: {like: serpent-venimeux}, survie5: {family: action, paths: {survie: 5}}}
    steps:
      - {run: attack -a serpent-venimeux -t survie5, dice: [8, 2, 3, 2]}
      - {run: test -a survie5 -s for, dice: [4], expect: {dice.0.sides: 20}}
  - {name: a sleuth of rank 3 can assess someone, source: COC p. 123, run: power examen-du-limier -a limier3 -t dummy, dice: [12, 10], expect: {outcome: success}}
  - {name: a sleuth who is a psychologist assesses with two dice, source: COC p. 124, run: power examen-psychologique -a profiler -t dummy -u emotions, dice: [2, 4, 10], expect: {total: 18}}
  - name: teamwork reaches the others in the test
    source: COC p. 124
    sheets: {cleaner: {family: action, hp_max: 20, stats: {CON: 14}, paths: {nettoyeur: 3}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: test -a dummy -s for -u travail-d-equipe, dice: [4], expect: {total: 14}}
  - name: cohesion lends an ally 5 initiative
    source: COC p. 125
    sheets: {super-soldat5: {family: action, paths: {super-soldat: 5}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: initiative -a dummy -u cohesion-d-initiative, expect: {order.0.initiative: 15}}
  - name: a blinded caver loses only 2 initiative
    source: COC p. 18
    sheets: {archeologie3: {family: action, paths: {archeologie: 3}}}
    steps:
      - {run: game set archeologie3 conditions+=aveugle}
      - {run: initiative -a archeologie3, expect: {order.0.initiative: 8}}
  - name: team spirit reaches the others in the test
    source: COC p. 125
    sheets: {chief: {family: action, stats: {CHA: 12}, paths: {stratege: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: test -a dummy -s for -u esprit-d-equipe, dice: [4], expect: {total: 9}}
  - name: a leader pays for a team-mate's reroll
    source: COC p. 125
    sheets: {chief: {family: action, stats: {CHA: 12}, paths: {stratege: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: test -a dummy -s for -u leader-naturel, dice: [4, 12], expect: {total: 12, changes: [{who: chief, after: 0}]}}
  - name: "a bruiser tramples whoever falls, for twice the damage"
    source: COC p. 300
    sheets: {rammer: {like: ours-noir, paths: {cogneur: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a rammer -u charge -t dummy, dice: [3, 8, 10, 5, 2]}
      - {run: game show dummy, expect: {hp: 78}}
  - name: a flyer gains nothing on another's prey
    source: COC p. 300
    sheets: {stalker: {like: ours-noir, paths: {predateur: 2}}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}, flyer: {like: cheval, paths: {creatures-volantes: 2}}}
    steps:
      - {run: attack -a stalker -t dummy, dice: [15, 2, 1]}
      - {run: attack -a flyer -t dummy, dice: [4, 2, "..."], expect: {total: 7}}
  - {name: a taunt against a jinx keeps the worst die, source: COC p. 299, run: power provocation -a discours2 -t jinx, dice: [15, 4, 10, 10], expect: {total: 4}}
  - name: a captain's men gain 2 initiative
    source: COC p. 304
    sheets: {capitaine: {like: capitaine}, soldat: {like: soldat}}
    steps:
      - {run: initiative -a soldat -u capitaine, expect: {order.0.initiative: 15}}
  - name: a second bite adds to the venom's time
    source: COC p. 309
    sheets: {serpent-venimeux: {like: serpent-venimeux}, dummy: {family: action, hp_max: 90, stats: {CON: 20}}}
    steps:
      - {run: attack -a serpent-venimeux -t dummy, dice: [8, 9, 2]}
      - {run: attack -a serpent-venimeux -t dummy, dice: [8, 2, 3]}
      - {run: game show dummy, expect: {conditions.envenime.rounds: 5}}
  - name: a failed Culot takes 5 off CHA tests until the scene ends
    source: COC p. 121
    sheets: {x: {family: action, stats: {CHA: 16, INT: 8}, paths: {cameleon: 1}}}
    steps:
      - {run: test -a x -s int -u bagout -d 15, dice: [12], expect: {total: 15, outcome: success}}
      - {run: test -a x -s cha, dice: [10], expect: {total: 13}}
      - {run: test -a x -s int -u bagout -d 15, dice: [11], expect: {outcome: failure}}
      - {run: test -a x -s cha, dice: [10], expect: {total: 8}}
      - {run: test -a x -s int -u bagout, dice: [10], expect: {total: 8}}
      - {run: test -a x -s int, dice: [10], expect: {total: 9}}
      - {run: game end scene}
      - {run: test -a x -s cha, dice: [10], expect: {total: 13}}
  - name: a card has the DEF and the initiative in force beside the sheet's
    source: COC p. 40
    sheets: {x: {family: action, stats: {DEX: 14}}}
    steps:
      - {run: game show x, expect: {def: 12, def_now: 12, init: 14, init_now: 14}}
      - {run: game set x conditions+=aveugle states+=couvert:def+2}
      - {run: game show x, expect: {def: 12, def_now: 9, init: 14, init_now: 9}}
