# Ranks borrowed from other paths, worked by hand from the book.
pack: coc
sheets:
  ada: {family: reflexion, level: 4, paths: {sciences: 4}, borrowed: {discours: 1}}
  eve: {family: reflexion, level: 4, paths: {sciences: 4}, emprunts: {discours: 3}}
  max: {family: reflexion, level: 4, borrowed: {discours: [1, 3]}}
cases:
  - {name: a borrowed rank reads the rank of the path that allows it, source: p. 26, run: test -a ada -s cha --use baratin, dice: [10], expect: {total: 14}}
  - name: a borrowed rank comes without those below it
    source: p. 26
    steps:
      - {run: test -a eve -s cha --use imposture, dice: [10], expect: {total: 15}}
      - {run: game show eve, expect: {abilities.4.name: violon-d-ingres, abilities.5.name: usurpateur}}
  - {name: a rank that nothing allows reads its own rank, run: "test -a max -s cha --use baratin --use imposture", dice: [10], expect: {total: 16}}
