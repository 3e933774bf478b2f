abilities:
  expansion:
    name: {fr: expansion, en: growth}
    rank: 1
    limited: true
    power:
      aims: self
      does:
        - {only: [not-en-titan], inflict: [{state: en-expansion, for: 1d6 + @con}]}
      says:
        en: rank + 1 metres tall; gear does not grow
        fr: taille de rang + 1 mètres ; l'équipement ne grandit pas
  encaisser:
    name: {fr: encaisser, en: soak}
    rank: 2
    effects:
      - {on: [en-expansion, en-titan], dr: "@rank"}
  frappe-massive:
    name: {fr: frappe massive, en: massive blow}
    rank: 3
    limited: true
    needs: [en-expansion, en-titan]
    effects:
      - on: attack+melee+not-extra
        when: used
        says:
          en: on 15-20, a foe of medium size at most flies the bonus die in metres; FOR or DEX against 10 + it, or prone
          fr: sur 15-20, une cible au plus moyenne vole du dé bonus en m ; FOR ou DEX contre 10 + ce dé, ou renversée
  jaggernaut:
    name: {fr: jaggernaut, en: juggernaut}
    rank: 4
    effects:
      - on: [smash, attack+melee+vs-vehicle]
        says:
          en: a structure's or a vehicle's DR counts for half
          fr: la RD d'une structure ou d'un véhicule compte pour moitié
  dechainement:
    name: {fr: déchaînement, en: unleashing}
    rank: 5
    page: 202-203
    limited: true
    power:
      aims: self
      does:
        - {only: [not-titan-epuise], lift: en-expansion, inflict: [{state: en-titan, rank: 1}]}
      says:
        en: 12 m tall; however it ends, as many rounds weakened, and an hour's rest before the next
        fr: 12 m ; quelle qu'en soit la fin, autant de tours affaibli, et une heure de repos avant de recommencer
