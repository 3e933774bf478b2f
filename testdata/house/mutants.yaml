pack: ./packs/pulp-superhuman.yaml
sheets:
  mu: {profile: mutant-endo, level: 3, stats: {CHA: 14}, paths: {endogene: 2}, abilities: [fatigue-mutante]}
cases:
  - name: pulp's breather gives a mutant its points back too
    source: COC p. 199
    steps:
      - {run: game set mu hp=3 points-de-mutant=1}
      - {run: breather -a mu}
      - {run: game show mu, expect: {points-de-mutant: 5}} # the level, and CHA
