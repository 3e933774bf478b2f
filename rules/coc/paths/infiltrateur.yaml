abilities:
  defis-de-l-infiltrateur: {name: {fr: Défis de l'infiltrateur, en: Infiltrator's défis}, rank: 1,
    effects: [{on: defi, when: [intrusion, filature, piratage, persuasion], seen: infiltration, risk: 1}]}
  casse-codes: {name: {fr: Casse-codes, en: Codebreaker}, rank: 1, effects: [{on: test, when: [securite, decryptage], bonus: 5}]}
  bluff: {name: {fr: Bluff, en: Bluff}, rank: 2, effects: [{on: test, when: [mensonge, baratin, secret], bonus: 5}]}
  sur-ses-gardes: {name: {fr: Sur ses gardes, en: On guard}, rank: 3, effects: [{immune: surpris}]}
  profil-bas:
    name: {fr: Profil bas, en: Low profile}
    rank: 4
    costs: {luck: 1}
    power:
      aims: self
      does: [{unless: [traces], inflict: [ignore-des-ennemis]}]
      says:
        fr: en combat, une action de mouvement ; avec --use traces, efface plutôt une piste
        en: in a fight, a move action; with --use traces, it erases a trail instead
  discretion-surhumaine: {name: {fr: Discrétion surhumaine, en: Superhuman stealth}, rank: 5,
    effects: [{adds: {dex: 2}}, {on: test+not-defi, when: discretion, best: true}, {on: defi+infiltration, is: unruffled}]}
