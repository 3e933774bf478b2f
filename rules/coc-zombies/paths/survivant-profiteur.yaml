abilities:
  reserve-personnelle: {rank: 1, name: {fr: réserve personnelle, en: private stash}, effects: [{on: burden, sets: {spare: "@rank"}}]}
  reserve-de-munitions:
    {rank: 1, name: {fr: réserve de munitions, en: stashed ammunition}, costs: {luck: 1}, power: {aims: self, does: [{gain: {ammunition: 1}}]}}
  reserve-de-provisions:
    {rank: 1, name: {fr: réserve de provisions, en: stashed provisions}, costs: {luck: 1}, power: {aims: self, does: [{gain: {provisions: 1}}]}}
  profiteur-debrouillard: {rank: 2, name: {fr: débrouillard, en: resourceful}, effects: [{on: scavenge, bonus: "@rank"}]}
  la-part-du-lion: {rank: 3, name: {fr: la part du lion, en: the lion's share}, effects: [{on: scavenge, is: lions-share}]}
  matos-tir:
    rank: 4
    name: {fr: "du matos : tir", en: "good gear: shot"}
    uses: {count: 1, per: scene}
    costs: {ammunition: 1}
    effects: [{on: attack+ranged, when: used, becomes: 20}]
  matos-soin:
    rank: 4
    name: {fr: "du matos : soin", en: "good gear: care"}
    uses: {count: 1, per: scene}
    costs: {provisions: 1}
    power: {aims: self, does: [{heal: 2d6}]}
  matos-conduite:
    rank: 4
    name: {fr: "du matos : conduite", en: "good gear: driving"}
    uses: {count: 1, per: scene}
    costs: {transport: 1}
    says: {fr: "seulement sur un test de conduite, une fois par poursuite", en: "only on a driving test, once a chase"}
    effects: [{on: test, when: used, becomes: 20}]
  negoce-et-prosperite: {rank: 5, name: {fr: négoce et prospérité, en: trade and prosper}, uses: {count: 1, per: adventure}}
