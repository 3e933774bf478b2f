abilities:
  resistance-a-l-electricite:
    name: {fr: résistance à l'électricité, en: shock resistance}
    rank: 1
    effects:
      - {on: electricite, dr: 5 * @rank}
  recharge:
    name: {fr: recharge, en: recharge}
    rank: 1
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: sous-tension, for: 5 + @con}]}
      says:
        en: at rank 1, it takes a source of power tapped in the last 1d6 rounds
        fr: au rang 1, il faut avoir puisé à une source de courant depuis 1d6 tours au plus
  decharge:
    name: {fr: décharge, en: shocking touch}
    rank: 1
    needs: [sous-tension]
    power:
      roll: {with: melee, against: def, bonus: 2}
      does:
        - {damage: ((@rank + 1) / 2)d6 + @dex, type: electricite}
  sous-tension:
    name: {fr: sous tension, en: live wire}
    rank: 2
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: sous-tension, for: 5 + @con}]}
      says:
        en: power decharge attacks meanwhile
        fr: power decharge attaque pendant ce temps
  foudre:
    name: {fr: foudre, en: lightning}
    rank: 3
    limited: true
    power:
      roll: {with: ranged, against: def}
      does:
        - {damage: 3d6 + @dex, type: electricite}
      says:
        en: a clear line of 10 m a rank
        fr: une ligne dégagée de 10 m par rang
  chaine-d-eclairs:
    name: {fr: chaîne d'éclairs, en: chain lightning}
    rank: 4
    limited: true
    power:
      aims: foes
      most: 2 + (@rank >= 5)
      roll: {with: ranged, against: def}
      does:
        - {damage: 3d6 + @dex, type: electricite}
      says:
        en: the later targets are within 10 m of the mutant, and safe if the first is missed
        fr: les cibles suivantes sont à moins de 10 m du mutant, et sauves si la première est manquée
  forme-electrique:
    name: {fr: forme électrique, en: electric form}
    rank: 5
    page: 207-208
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: en-forme-electrique, until: next-turn}]}
      says:
        en: a leap of 20 m, or 10 km a minute along cables
        fr: un bond de 20 m, ou 10 km par minute le long de câbles
