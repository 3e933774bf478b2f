pack: coc-pulp
sheets:
  john: {profile: baroudeur, superior: [FOR, CON], stats: {CON: 16}, weapons: pistolet-moyen}
  pumli: {family: aventure, level: 2, stats: {CON: 13, DEX: 14}}
  stromberg: {family: reflexion, level: 7, stats: {CHA: 14}}
  loraine: {profile: ecrivain, level: 4, stats: {CHA: 14}, paths: {voyages: 3, magie-des-illusions: 3}}
  docephal: {profile: herboriste, level: 6, stats: {INT: 16, CHA: 12}, paths: {medecine: 4, magie-des-elixirs: 4}}
  orphee: {profile: musicien, stats: {INT: 8, CHA: 16}}
  mage: {profile: sorcier, level: 3, paths: {heros-pulp: 0, magie-universelle: 3}}
  cultiste: {like: figurant-pulp}
  brute: {like: gros-bras-pulp}
  demon: {like: demon-invoque}
  pretre: {mods: {CON: 1}, def: 12, hp_max: 24, paths: {mechant-pulp: 3}, attacks: {pistolet: {mod: 2, damage: 1d8, kind: firearm}, dague: {mod: 2, damage: 1d4}}}
cases:
  - {name: a superior characteristic keeps the best die, source: COC p. 85, run: test --as john --stat for, dice: [4, 15], expect: {total: 15}}
  - {name: a superior characteristic leaves attacks alone, source: COC p. 85, run: attack --as john -w mains-nues --def 12, dice: [4], expect: {outcome: miss}}
  - {name: superior and heroic never gives under 10, source: COC p. 85, run: test --heroic --mod 2 --dc 12, dice: [1, 7], expect: {total: 12, outcome: success}}
  - {name: superior and heroic fails on a double 1, source: COC p. 85, run: test --heroic --mod 9, dice: [1, 1], expect: {outcome: critical-failure}}
  - {name: only a double 1 fails a heroic medium test, run: test --heroic, odds: {critical-failure: 1/400, failure: 0}}
  - name: the pulp standards of living
    source: COC p. 85
    run: table niveau-de-vie
    odds: {misereux: 3/36, pauvre: 7/36, modeste: 5/36, aise: 11/36, fortune: 7/36, tres-fortune: 3/36}

  - {name: pulp hit points are the die and half of CON, source: COC p. 85, run: roll @hp_max --as john, expect: {total: 18}}
  - {name: half of an odd CON rounds down, run: roll @hp_max --as pumli, expect: {total: 19}} # 8 + 6, then 5
  - {name: an action hero has 4 recovery points, source: COC p. 85, run: roll @pr --as john, expect: {total: 4}}
  - {name: an adventure hero has 5 recovery points, source: COC p. 85, run: roll @pr --as pumli, expect: {total: 5}}
  - {name: a thought hero has 3 recovery points, source: COC p. 85, run: roll @pr --as stromberg, expect: {total: 3}}
  - {name: a breather gives every hit point back, source: COC p. 85, run: breather --recovery 2 --hp 1 --hp-max 18, expect: {regained: 17, hp: 18, spent: 1}}
  - {name: a breather needs a recovery point, run: breather --recovery 0 --hp 1 --hp-max 18, error: with 0 left}
  - {name: a breather is not for the dying, run: breather --hp 0 --hp-max 18, error: first-aid}
  - {name: an ordeal costs a recovery point, source: COC p. 85, run: ordeal --recovery 1 --weakened, expect: {outcome: endured, spent: 1}}
  - {name: an unpaid ordeal weakens, source: COC p. 85, run: ordeal --recovery 0, expect: {outcome: weakened, spent: 0}}
  - {name: an unpaid ordeal slows the weakened, source: COC p. 85, run: ordeal --recovery 0 --condition affaibli, expect: {outcome: slowed}}

  - {name: the hero's path adds a luck point a level, source: COC p. 86, run: roll @luck --as pumli, expect: {total: 6}} # 4 + 2
  - {name: the hero's path stops at rank 5, source: COC p. 86, run: roll @luck --as stromberg, expect: {total: 9}} # 2 + 2 + 5
  - {name: universal magic may replace the hero's path, source: COC p. 91, run: roll @luck --as mage, expect: {total: 2}}
  - {name: an out-armed hero gains 2 DEF, source: COC p. 86, run: attack --as pretre -w dague --target pumli --vs-use out-armed, dice: [11], expect: {def: 14, outcome: miss}}
  - {name: being out-armed counts in melee only, run: attack --as pretre -w pistolet --target pumli --vs-use out-armed, error: does nothing}
  - {name: an unarmed hero dodges a shot, source: COC p. 85, run: attack --as pretre -w pistolet --target pumli --vs-use desarme, dice: [14], expect: {def: 17, outcome: miss}}
  - {name: a villain's own attacks keep one die, run: attack --as pretre -w dague --def 15, dice: [9], expect: {total: 11}}
  - {name: a close shave ignores even a critical, source: COC p. 86, run: attack --as pretre -w dague --target stromberg --vs-use d-un-cheveu, dice: [20, 3], expect: {damage: 0}}
  - {name: luck halves a hero's damage, source: COC p. 86, run: damage --target stromberg --damage 9 --vs-use demi-mal, expect: {damage: 4}}
  - {name: a last stand lasts a d6 and CHA, source: COC p. 87, run: last-stand --mod 2, dice: [3], expect: {rounds: 5, spent: 1}}
  - {name: a last stand is for someone who is down, run: last-stand --as stromberg, error: neither unconscious}
  - {name: holding on is against 10 and the damage, source: COC p. 87, run: hold-on --mod 2 --taken 6, dice: [13], expect: {dc: 16, outcome: collapses}}
  - {name: nothing weakens a last stand, source: COC p. 87, run: hold-on --taken 1 --weakened --condition effraye, odds: {holds: 1/2}}

  - {name: Miss Pumli fells three cultists, source: COC p. 84, run: heroic-success --as pumli, dice: [3], expect: {removed: 3, changes: [{who: pumli, key: luck, before: 6, after: 5}]}}
  - {name: a heroic success drops a major foe, source: COC p. 87, run: heroic-success --as pumli --target pretre, expect: {removed: 1, hp: 0}}
  - {name: a heroic success on a minor NPC takes others too, run: heroic-success --as pumli --target cultiste, dice: [5], expect: {removed: 5, hp: 0}}
  - {name: a heroic success needs a luck point, run: heroic-success --points 0, error: with 0 left}
  - {name: a heroic success needs luck in the pack, run: heroic-success --set luck.enabled=false, error: luck.enabled}
  - {name: a scratch gives no hit point back, source: COC p. 87, run: scratch --wounded --hp 4, expect: {cured: true, regained: 0, awake: true}}
  - {name: a scratch at 0 HP leaves its hero out, source: COC p. 87, run: scratch --hp 0, expect: {out: true, regained: 1}}
  - {name: a scratch needs a wound, run: scratch --as john, error: no serious wound}
  - {name: cheating death takes days, source: COC p. 87, run: cheat-death, dice: [4], expect: {time: 4, time_unit: days, hp: 1}}
  - {name: the living do not cheat death, run: cheat-death --as john, error: neither dead}

  - {name: a pulp extra has 4 HP, source: COC p. 87, run: roll @hp --as cultiste, expect: {total: 4}}
  - {name: a pulp tough has 6 HP, source: COC p. 87, run: roll @hp --as brute, expect: {total: 6}}
  - {name: a critical takes a minor NPC out, source: COC p. 87, run: take-out --target brute, expect: {hp: 0}}
  - {name: a major NPC is not taken out, run: take-out --target pretre, error: for minor NPCs}
  - {name: a brawl pushes a d4, source: COC p. 88, run: brawl --natural 15 --effect pushed, dice: [3], expect: {metres: 3}}
  - {name: a brawl needs a natural 15, source: COC p. 88, run: brawl --natural 14 --effect prone, error: 15 or more}
  - {name: a brawl spares major NPCs, source: COC p. 88, run: brawl --target pretre --natural 18 --effect prone, error: for minor NPCs}

  - {name: attacks on a jinx bearer keep the worst die, source: COC p. 88, run: attack --as john --target pretre, dice: [19, 5], expect: {total: 6, outcome: miss}}
  - {name: tests against a jinx bearer keep the worst die, source: COC p. 88, run: opposed --as pumli --target pretre --stat int, dice: [19, 5, 8], expect: {total: 5}}
  - {name: minions add 5 to a villain's DEF, source: COC p. 88, run: attack --as john --target pretre --vs-use minions, dice: [15, 15], expect: {def: 17, outcome: miss}}
  - {name: a villain starts with no jinx point, run: attack --as john --target pretre --vs-use poisse, error: does not have}
  - {name: a jinx point takes 10 off, source: COC p. 88, run: jinx --points 2, expect: {points: 1, penalty: -10}}

  - name: captors gain 3 and deal temporary damage
    source: COC p. 88
    run: attack --as pretre -w pistolet --target john --vs-use capture
    dice: [5, 6]
    expect: {total: 10, outcome: hit, hp: 18, temporary: 6}
  - {name: captors are 3 harder to hit, source: COC p. 88, run: attack --as john --target cultiste --use capture, dice: [11], expect: {margin: -1, outcome: miss}}
  - {name: a captor's critical knocks out for minutes, source: COC p. 88, run: knockout --mod 1, dice: [13, 5], expect: {outcome: knocked-out, time: 5}}
  - {name: the odds of a captor's knockout, run: knockout, odds: {standing: 6/20}}
  - {name: no luck against captors, source: COC p. 89, run: knockout --luck needed, error: no luck is spent}

  - {name: mana is the level and CHA, source: COC p. 89, run: roll @mana --as orphee, expect: {total: 4}}
  - {name: a path of magic gives any family mana, source: COC p. 91, run: roll @mana --as loraine, expect: {total: 6}}
  - {name: someone with no magic has no mana, run: fantasy-spell --as stromberg --rank 1, error: with 0 left}
  - {name: the magic family has a d6 and +1, source: COC p. 89, run: roll 100*@hp_max+@magic --as orphee, expect: {total: 1104}} # 6 + 5; 1 + CHA
  - {name: a spell costs its rank, source: COC p. 89, run: fantasy-spell --as loraine --rank 3, expect: {changes: [{who: loraine, key: mana, before: 6, after: 3}]}}
  - {name: a spell needs its mana, source: COC p. 89, run: fantasy-spell --rank 3 --mana 2, error: costs 3}
  - {name: a spell's damage does not explode, source: COC p. 89, run: fantasy-spell --as orphee --target pretre --rank 2 --damage 1d6+3, dice: [6], expect: {damage: 9, hp: 15}}
  - {name: a critical doubles a spell's damage, run: fantasy-spell --rank 1 --damage 1d6 --critical, dice: [6], expect: {damage: 12}}
  - {name: Docéphal brews six elixirs, source: COC p. 93, run: elixirs --as docephal --doses 6, expect: {changes: [{key: elixirs, after: 6}, {who: docephal, key: mana, before: 7, after: 1}, {key: fortifiant, after: 6}]}}
  - {name: Docéphal could brew eight at most, source: COC p. 93, run: elixirs --rank 4 --doses 9, error: 8 a day}
  - {name: the summoned demon's attack, source: COC p. 93, run: attack --as demon --def 15, dice: [7, 2], expect: {total: 15, damage: 7}}
