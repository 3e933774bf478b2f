abilities:
  chant-des-heros:
    name: {fr: chant des héros, en: song of heroes}
    rank: 1
    limited: true
    costs: {mana: 1}
    power:
      spell: true
      aims: allies
      does: [{inflict: [{state: chant-des-heros, for: 5 + @cha}]}]
  attaque-sonore:
    name: {fr: attaque sonore, en: sonic attack}
    rank: 2
    limited: true
    costs: {mana: 2}
    power:
      aims: area
      spell: true
      roll: {with: magic, against: def, bonus: "@cha - @magic_mod"}
      does: [{damage: 1d6 + @cha, type: son}]
  zone-de-silence:
    name: {fr: zone de silence, en: zone of silence}
    rank: 3
    limited: true
    costs: {mana: 3}
    power:
      spell: true
      aims: area
      does: [{inflict: [{state: dans-le-silence, for: 1d6 + @cha}]}]
      says: {fr: "une zone fixe, large de 5 m", en: "a fixed zone, 5 m across"}
  danse-irresistible:
    name: {fr: danse irrésistible, en: irresistible dance}
    rank: 4
    limited: true
    costs: {mana: 4}
    power:
      spell: true
      roll: {with: magic, against: magic, bonus: "@cha - @magic_mod"}
      does: [{inflict: [{state: danse, for: 1d4 + @cha}]}]
  musique-fascinante:
    name: {fr: musique fascinante, en: enthralling music}
    rank: 5
    limited: true
    costs: {mana: 5}
    power:
      spell: true
      aims: foes
      does: [{if: "(@target_hp <= @level + @cha)", inflict: [{state: fascine, held: true}]}]
      says: {fr: ils suivent tant que dure la musique, en: they follow for as long as the music lasts}
