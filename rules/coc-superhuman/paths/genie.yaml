abilities:
  inventions-du-genie: {name: {fr: inventions du génie, en: inventions of the genius}, rank: 1, gm: true, effects: [{adds: {int: "@rank"}}]}
