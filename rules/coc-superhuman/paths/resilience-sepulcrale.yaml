abilities:
  chair-morte:
    name: {fr: chair morte, en: dead flesh}
    rank: 1
    effects:
      - {dr: "@rank"}
      - {when: argent, seen: argent, against: true, is: exposed}
  maitre-du-tombeau:
    name: {fr: maître du tombeau, en: master of the tomb}
    rank: 2
  peau-de-marbre:
    name: {fr: peau de marbre, en: marble skin}
    rank: 3
    effects:
      - {def: 2}
      - {on: firearm, softens: true}
  corps-de-brume:
    name: {fr: corps de brume, en: body of mist}
    rank: 4
    page: 194
    limited: true
    power:
      aims: self
      does:
        - {unless: [fin], inflict: [en-brume]}
        - {when: [fin], lift: en-brume}
  enfouissement:
    name: {fr: enfouissement, en: burrowing}
    rank: 5
    page: 194
    limited: true
    power:
      aims: self
      does:
        - {unless: [fin], inflict: [{state: enfoui, for: "@level", unit: hours}]}
        - {when: [fin], lift: enfoui}
      says:
        en: "in soil only, hidden and out of the sun; an hour a day for each level in all"
        fr: "en terre seulement, caché et hors du soleil ; en tout, une heure par niveau et par jour"
