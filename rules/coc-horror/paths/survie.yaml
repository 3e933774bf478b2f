# What shock and madness change in the core's path.
abilities:
  survivant: {page: 76-77,
    effects: [{on: con, best: true}, {on: wounded+test, ignores: wound}, {on: shock, bonus: "max(0, @con)"}]}
