abilities:
  esprit-limpide:
    name: {fr: esprit limpide, en: clear mind}
    rank: 1
    says: {fr: "cache ses pensées, ou en montre de fausses à un intrus", en: "hides their thoughts, or shows an intruder false ones"}
    effects:
      - {on: magic, def: "@rank"}
  penitence:
    name: {fr: pénitence, en: penance}
    rank: 2
    effects:
      - {adds: {penitence: 1000}}
      - {after: fumble, does: [{gain: {penitence: 1}}]}
      - {on: test, after: failed, natural: 2, up_to: 2, does: [{gain: {penitence: 1}}]}
      - {on: test, after: passed, natural: 2, up_to: 2, does: [{gain: {penitence: 1}}]}
      - {on: attack, after: miss, does: [{self: true, if: "(@natural == 2)", gain: {penitence: 1}}]}
      - {on: attack, after: hit, does: [{self: true, if: "(@natural == 2)", gain: {penitence: 1}}]}
  repentance:
    name: {fr: repentance, en: repentance}
    rank: 2
    costs: {penitence: 1}
    power:
      aims: self
      does: [{gain: {luck: 1}, beyond: true}]
      says:
        fr: une heure de prière
        en: an hour's prayer
  oubli:
    name: {fr: oubli, en: oblivion}
    rank: 3
    limited: true
    power:
      aims: foes
      most: "@rank"
      roll: {with: magic, against: per-score, is: mental}
      does: [{if: "(2 * @target_nc <= @level)", inflict: [{state: oublieux, for: 1}]}]
      says:
        fr: la cible ignore l'ange, et oublie ses actes des dix derniers tours
        en: it ignores the angel, and forgets its last ten rounds of deeds
  en-pleine-lumiere:
    name: {fr: en pleine lumière, en: in broad light}
    rank: 4
    limited: true
    power:
      aims: self
      does: [{inflict: [en-pleine-lumiere]}]
      says: {fr: tout acte insolite devant témoin y met fin, en: any odd deed before a witness ends it}
  au-dela-des-apparences:
    name: {fr: au-delà des apparences, en: beyond appearances}
    rank: 5
    limited: true
    power:
      aims: self
      says:
        fr: à 20 m, aucune illusion ne tient, ni un déguisement de moindre niveau
        en: to 20 m, no illusion holds, nor a disguise of a lower level
