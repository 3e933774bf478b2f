# What shock and madness change in the core's path.
abilities:
  meme-pas-peur: {page: 76, effects: [{on: shock, bonus: "@rank"}, {on: test+not-shock, when: danger-mortel, bonus: "@rank"}]}
