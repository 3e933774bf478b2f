abilities:
  immunite-diplomatique:
    name: {fr: immunité diplomatique, en: diplomatic immunity}
    rank: 1
    effects:
      - {on: not-de-jour, immune: [lieu-saint]}
    power:
      aims: self
      says:
        fr: vaut la nuit, sauf si le démon frappe le premier
        en: it holds by night, unless the demon strikes first
  deguisement-morbide:
    name: {fr: déguisement morbide, en: morbid disguise}
    rank: 2
    power:
      does: [{save: {stat: per, dc: 12 + @cha}, inflict: [dupe]}]
      says: {fr: le démon passe pour un défunt cher à la cible, en: the demon passes for someone whom the target mourns}
  griffes-empoisonnees:
    name: {fr: griffes empoisonnées, en: poisoned claws}
    rank: 3
    effects:
      - on: attack+unarmed
        after: hit
        does:
          - if: "(@dealt > 0)"
            only: [not-ichor-noir+not-fait-a-l-ichor]
            type: poison
            save: {stat: con, dc: 12}
            inflict: [ichor-noir]
          - {if: "(@dealt > 0)", only: [not-ichor-noir+not-fait-a-l-ichor], inflict: [fait-a-l-ichor]}
  celerite-odieuse:
    name: {fr: célérité odieuse, en: odious speed}
    rank: 4
    page: 168
    says:
      fr: "un mouvement de plus par tour ; en dépenser un pour tenir aux murs et plafonds"
      en: "one more move each round; spend one to cling to walls and ceilings"
    effects:
      - {on: chase+not-driving, is: mouvement-en-plus}
  imitation-parfaite:
    name: {fr: imitation parfaite, en: perfect imitation}
    rank: 5
    page: 168
    limited: true
    power:
      aims: foes
      does: [{save: {stat: per, dc: 12 + @cha}, inflict: [dupe]}]
      says:
        fr: un témoin ne teste qu'après un faux pas ; les scanners la déjouent
        en: a witness tests only after a false note; scanners see through it
