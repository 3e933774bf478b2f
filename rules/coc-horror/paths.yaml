occulte: {name: {fr: occulte, en: occult}, kind: occulte, family: reflexion, page: 78}
