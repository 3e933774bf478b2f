pack: coc-superhuman
sheets:
  reth: {profile: vampire, hp_max: 30, paths: {vampire: 2}}
  garou: {profile: loup-garou, hp_max: 30, stats: {CON: 14}, paths: {loup-garou: 3, nuit-noire: 2}}
  lutin: {profile: lutin, hp_max: 20, stats: {CON: 16}, paths: {voile: 2, lutin: 1}, weapons: pistolet-moyen}
  malin: {profile: demon, hp_max: 20, paths: {demon: 1}}
  pretre: {profile: commando, stats: {CHA: 16, INT: 8}, paths: {sainte: 2}}
  keops: {profile: superheros-endo, level: 3, stats: {FOR: 17, CON: 14}, paths: {endogene: 1}}
  titan: {family: action, hp_max: 60, stats: {CON: 30}, abilities: puissance-majeure}
  cadet: {family: action, hp_max: 60, stats: {CON: 30}, abilities: puissance-mineure}
  spawn: {like: vampirien}
cases:
  # Werewolves
  - {name: rage forces a change by night, source: COC p. 180, run: werewolf-rage -m 1, dice: [11], expect: {outcome: shifts, rage: 0}}
  - {name: a werewolf who passes keeps the point, run: werewolf-rage -m 1, dice: [12], expect: {outcome: calm, rage: 1}}
  - {name: one rage point forces nothing by day, run: werewolf-rage --werewolf 2 --day, dice: [], expect: {outcome: calm, rage: 1}}
  - {name: two rage points go by day, run: werewolf-rage --werewolf 2 --rage 1 --day, dice: [5], expect: {outcome: shifts, rage: 0}}
  - {name: the full moon's change is free, run: werewolf-rage --full-moon, dice: [5], expect: {outcome: shifts, rage: 1}}
  - {name: feral rage from rank 3, run: werewolf-rage --werewolf 3 --shifted, odds: {frenzy: 3/5, calm: 2/5}}
  - {name: no feral rage below rank 3, run: werewolf-rage --werewolf 2 --shifted, odds: {calm: 1}}
  - {name: rage above the rank is refused, run: werewolf-rage --rage 2, error: above the rank}
  - {name: only a werewolf rages, run: werewolf-rage --as reth, error: first path}
  - {name: changing shape by day costs 2, source: COC p. 179, run: shapeshift --werewolf 3 --rage 3 --day, dice: [], expect: {spent: 2, rage: 1}}
  - {name: changing shape needs rage, run: shapeshift, error: this costs 1}
  - {name: a werewolf of rank 3 takes 5 of 13, source: COC p. 180, run: damage --target garou --vs-use loup --damage 13, dice: [13], expect: {damage: 5}}
  - {name: a werewolf in human shape has no DR, run: damage --target garou --damage 13, dice: [13], expect: {damage: 13}}
  - {name: a lunar path adds to its score, run: test --as garou --stat dex, dice: [9], expect: {total: 10}}
  - {name: a werewolf heals dice by day, run: regenerate --werewolf 1 --hp 4 --hp-max 14 --day --time 2, dice: [6, 1], expect: {hp: 11, cured: false}}
  - {name: a werewolf at full HP loses the wound, run: regenerate --werewolf 1 --hp 4 --hp-max 14 --time 2, dice: [], expect: {hp: 14, cured: true}}
  - {name: the lunar aspects, source: COC p. 179, run: table aspect-lunaire, odds: {nouvelle-lune: 1/8, lune-gibbeuse: 1/4, pleine-lune: 1/8}}
  - {name: a werewolf's 2 stalls a machine, run: table panne-de-garou --natural 2, dice: [4], expect: {outcome: tours-de-panne, amount: 4}}
  # Vampires
  - {name: Reth burns for 5, source: COC p. 190, run: sunlight --hp-max 30, dice: [2, 3], expect: {hp: 25, hp_max: 25}}
  - {name: Reth regenerates only to 25, source: COC p. 190, run: regenerate --vampire 2 --hp 18 --hp-max 30 --burns 5 --time 10, dice: [], expect: {hp: 25}}
  - {name: a covered vampire burns by one die, run: sunlight --hp-max 30 --covered, dice: [6, 1], expect: {damage: 7}}
  - {name: the coffin heals the rank each day, run: regenerate --vampire 2 --hp 0 --hp-max 30 --burns 5 --coffin --time 2, dice: [], expect: {hp: 29, burns: 1}}
  - {name: no regeneration at 0 HP, run: regenerate --vampire 2 --hp 0 --hp-max 30, error: does not regenerate}
  - {name: the first night of thirst, source: COC p. 190, run: blood-thirst --blood 1, dice: [9], expect: {dc: 10, outcome: thirsts, blood: 0, penalty: 2, nights: 1}}
  - {name: thirst grows harder each night, run: blood-thirst --nights 3 --penalty 4, dice: [13], expect: {dc: 13, outcome: endures, penalty: 4}}
  - {name: thirst stops at 10, run: blood-thirst --penalty 9, dice: [2], expect: {penalty: 10}}
  - {name: animal blood stops at 5, run: blood-thirst --penalty 5 --animal, dice: [2], expect: {penalty: 5}}
  - {name: animal blood lifts no penalty, run: blood-thirst --penalty 8 --animal, dice: [2], expect: {penalty: 8}}
  - {name: thirst spares its own test, run: blood-thirst --penalty 4 --condition soif-4, dice: [10], expect: {total: 10}}
  - {name: a victim is drained dead, source: COC pp. 188-189, run: drink-blood --strength 10, dice: [6, 1, 4], expect: {outcome: drained, rounds: 2, gained: 1}}
  - {name: a victim who lives gives no blood point, run: drink-blood --strength 10 --rounds 1, dice: [4], expect: {outcome: tainted, strength: 6, gained: 0}}
  - {name: the odds of a short drink, run: drink-blood --strength 4 --rounds 1, odds: {drained: 1/2}}
  - {name: blood heals burns too, run: draw-on --gift sang-soigne --blood 2 --hp 8 --hp-max 30 --burns 12, dice: [], expect: {hp: 18, burns: 2, blood: 1}}
  - {name: siring costs three blood points, run: draw-on --gift baiser-vampirique --blood 2, error: this costs 3}
  - {name: a vampire's DR is the rank, run: damage --target reth --damage 7, dice: [], expect: {damage: 5}}
  - {name: holy damage ignores a vampire's DR, run: damage --target reth --damage 7 --vs-use sacre, dice: [], expect: {damage: 7}}
  - {name: a vampire makes no test to stay awake, run: damage --target reth --damage 15, dice: [], expect: {outcome: serious-wound}}
  - {name: silver cuts a vampire spawn, run: damage --target spawn --damage 7 --vs-use argent, dice: [], expect: {damage: 7}}
  # Angels, demons and fey
  - {name: an angel with a human profile casts by CHA, run: test --as pretre --stat magic, dice: [5], expect: {total: 9}}
  - {name: a demon regains 1 HP a minute, run: regenerate --demon 3 --hp 2 --hp-max 20 --time 5, dice: [], expect: {hp: 7, cured: true}}
  - {name: a demon does not regenerate by day, run: regenerate --as malin --day, error: only by night}
  - {name: a demon halves fire, run: damage --target malin --damage 9 --vs-use feu, dice: [], expect: {damage: 4}}
  - {name: a fey resists firearms, run: damage --target lutin --damage 6 --firearm, dice: [], expect: {damage: 4}}
  - {name: a fey does not resist swords, run: damage --target lutin --damage 6, dice: [], expect: {damage: 6}}
  - {name: a fey shoots with the d12, run: attack --as lutin -d 10, dice: [13], error: cannot show 13}
  # Superheroes
  - {name: a superhero shrugs off CON in damage, source: COC p. 222, run: damage --target keops --damage 20, dice: [], expect: {outcome: hurt, hp: 26}}
  - {name: a superhero stays up at 0 HP, run: damage --superhero --damage 9 --hp 5 --hp-max 40 --con-mod 2, dice: [8], expect: {outcome: serious-wound, hp: 1}}
  - {name: a superhero faints for rounds, run: damage --superhero --damage 9 --hp 5 --hp-max 40 --con-mod 2, dice: [7, 3, 4], expect: {outcome: unconscious, rounds: 7, hp: 1}}
  - {name: a natural 2 fells any superhero, run: damage --superhero --damage 9 --hp 5 --hp-max 40 --con-mod 10, odds: {unconscious: 1/6}}
  - {name: a massive blow knocks out for minutes, run: damage --superhero --damage 40 --hp 40 --hp-max 40 --con-mod 2, dice: [1, 2], expect: {outcome: unconscious, minutes: 3}}
  - {name: twice the full HP kills a superhero, run: damage --superhero --damage 80 --hp 40 --hp-max 40 --con-mod 2, dice: [], expect: {outcome: dead}}
  - {name: a superhero needs full HP, run: damage --superhero --damage 8 --hp 4 --con-mod 2, error: --hp-max}
  - {name: a bus of lives, source: COC p. 222, run: lives-saved --lives 50, dice: [], expect: {earned: 3}}
  - {name: 99 lives count as a bus, run: lives-saved --lives 99, dice: [], expect: {earned: 3}}
  - {name: a train of lives, run: lives-saved --lives 100 --celebrity 3 --celebrity-max 5, dice: [], expect: {earned: 4, celebrity: 5}}
  - {name: saving the planet, run: lives-saved --place planet, dice: [], expect: {earned: 25, raised: 1}}
  - {name: the stronger class adds the difference, source: COC p. 225, run: attack --as titan --target cadet --damage 1d6, dice: [10, 4], expect: {damage: 9}}
  - {name: the stronger class takes the difference off, run: attack --as cadet --target titan --damage 1d8, dice: [10, 7], expect: {damage: 2}}
  - {name: a critical does not double the class, run: attack --as titan --target cadet --damage 1d6, dice: [20, 4], expect: {damage: 13}}
  - {name: a miss gains nothing from the class, run: attack --as titan --target cadet --damage 1d6, dice: [5], expect: {damage: 0}}
  - {name: ten veterans as one, source: COC p. 224, run: creature-group --count 10 --nc 2, dice: [], expect: {bonus: 5, damage_bonus: 10}}
  - {name: five veterans round up, run: creature-group --count 5 --nc 2, dice: [], expect: {bonus: 3, damage_bonus: 6}}
  - {name: a group of half an NC, run: creature-group --count 5 --like jeune-voyou, dice: [], expect: {bonus: 3, damage_bonus: 2}}
  - {name: a group takes the NC that npc prints, run: creature-group --count 6 --nc 2.5, dice: [], expect: {damage_bonus: 8}} # 3 × 2.5
  - {name: a group's whole product is not rounded up, run: creature-group --count 200 --nc 0.07, dice: [], expect: {damage_bonus: 7}}
  - {name: a group's NC is checked, run: creature-group --count 5 --nc 1/0, error: is not an NC}
  - name: Keops goes through one wall
    source: COC p. 224
    run: knock-back --target keops --blow 42 --obstacle 3:5 --obstacle 6:cloison-de-bois-et-platre
    dice: [4, 4, 4, 2, 3]
    expect: {metres: 6, impacts: 2, broken: 1, damage: 5}
  - {name: Keops has 4 m left past the wall, source: COC p. 224, run: knock-back --blow 42 --strength 17 --obstacle 3:5, dice: [4, 4, 4, 2], expect: {metres: 7}}
  - {name: a blow of just FOR throws nobody, run: knock-back --blow 17 --strength 17, dice: [], expect: {metres: 0}}
  - {name: FOR and 10 throws two dice, run: knock-back --blow 27 --strength 17, mean: 7}
  - {name: metres equal to the DR do not go through, run: knock-back --blow 18 --strength 17 --obstacle 1:5, dice: [6, 1], expect: {metres: 1, broken: 0}}
  - {name: a flight that ends at a wall hits it, run: knock-back --blow 18 --strength 17 --obstacle 3:5, dice: [3, 2], expect: {metres: 3, impacts: 1, damage: 2}}
  - {name: an obstacle needs its DR, run: knock-back --blow 18 --strength 17 --obstacle 3, error: is not an obstacle}
  - {name: the sixth psychic power, source: COC p. 198, run: table pouvoir-psychogene, dice: [6], expect: {outcome: suppresseur}}
  - {name: a superhero's wounds under --as, run: damage --as keops --damage 20, dice: [], expect: {outcome: hurt}}
  - {name: a superhero's victim is wounded as usual, run: attack --as keops --target garou --damage 14, dice: [11, 12, 12], expect: {wound: serious-wound}}
  - {name: a hybrid's hide is not its victim's, run: attack --as garou --target reth --damage 5 --use hybride, dice: [9], expect: {def: 10, total: 13, damage: 5}}
  - name: a superhero in a blast has no serious wound above 0 HP
    source: COC p. 222
    run: blast --weapon grenade-defensive --placed --target keops --set damage.explode=false
    dice: [4, 4, 4, 3, 2, 19, 1]
    expect: {targets.keops: {damage: 15, wound: hurt}}
