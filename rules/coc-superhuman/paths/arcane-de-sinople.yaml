abilities:
  perception-instinctive:
    name: {fr: perception instinctive, en: instinctive perception}
    rank: 1
    effects:
      - {on: per, bonus: "3 + 3 * (@rank >= 4)"}
      - {adds: {ranged: "1 + (@rank >= 4)"}}
  mur-d-epines:
    name: {fr: mur d'épines, en: wall of thorns}
    rank: 2
    limited: true
    power:
      aims: self
      does:
        - {inflict: [{state: mur-d-epines, for: 1d6 + @cha, unit: minutes}]}
      says:
        en: "5 metres long for each level; on whoever tries to cross: power epines"
        fr: "5 mètres de long par niveau ; sur qui tente de passer : power epines"
  epines:
    name: {fr: épines, en: thorns}
    rank: 2
    needs: [mur-d-epines]
    power:
      does:
        - {damage: 1d6, type: physique}
        - {save: {stat: for, dc: 12}, inflict: [{state: arrete-par-les-epines, for: 1}]}
  dans-un-trou:
    name: {fr: dans un trou, en: down a hole}
    rank: 3
    limited: true
    uses: {count: 1, per: scene}
    power:
      does:
        - if: "(@target_size <= 1)"
          save: {stat: dex, dc: "15 - 5 * (@target_size = 1)"}
          damage: 1d6
          type: physique
          inflict: [{state: dans-un-trou, ends: {stat: dex, dc: "15 - 5 * (@target_size = 1)"}}]
      says:
        en: "natural ground within 30 metres; each try to climb out takes the turn"
        fr: "un sol naturel à 30 mètres ; chaque essai pour sortir prend le tour"
  nuee-de-nuisibles:
    name: {fr: nuée de nuisibles, en: swarm of pests}
    rank: 4
    limited: true
    power:
      does:
        - {inflict: [{state: nuee-de-nuisibles, for: 1d4 + @cha}]}
      says: {en: "30 damage against DEF 15 scatters them", fr: "30 DM contre une DEF de 15 les dispersent"}
  perdition:
    name: {fr: perdition, en: led astray}
    rank: 5
    limited: true
    power:
      aims: area
      does:
        - {save: {stat: per, dc: 15}, inflict: [{state: perdu-entre-les-mondes, for: 2d6, unit: hours}]}
      says:
        en: "for whoever enters 50 metres of forest, during 1d6 + CHA rounds"
        fr: "pour qui entre dans 50 mètres de forêt, durant 1d6 + CHA tours"
