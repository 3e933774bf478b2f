# Paths and implants where they meet each other, worked out by hand from the book.
pack: coc-cyberpunk
cases:
  - name: "chrome-commando/sniper: it doubles precision, and not the assassin's dice"
    source: COC p. 235
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome-commando: 5, chrome-tireur: 2}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --aim attack, dice: [10, 3], expect: {damage: 10}}
      - {run: attack -a a -t t -w pistolet-moyen --aim attack, dice: [20, 3], expect: {damage: 15}}
      - {run: attack -a a -t t -w pistolet-moyen --aim attack --use cible-surprise, dice: [10, 3, 2, 2, 2, 2, 2], expect: {damage: 20}}
  - name: "chrome-commando/assassin: the commando's own claws need no word against the surprised"
    source: COC p. 234
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome-commando: 4}, abilities: griffes-du-commando}
      b: {profile: chrome, hp_max: 60, paths: {chrome-commando: 4}, abilities: digilames-du-commando}
      n: {profile: chrome, hp_max: 60, paths: {chrome-commando: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=surpris}
      - {run: attack -a n -t t -w mains-nues, dice: [10, 3], expect: {damage: 3}}
      - {run: attack -a a -t t -w mains-nues, dice: [10, 3, 1, 1, 1, 1], expect: {damage: 7}}
      - {run: attack -a b -t t -w mains-nues --use corps-a-corps, dice: [10, 3, 1, 1, 1, 1, 10, 2], expect: {damage: 9}}
  - name: "chrome-commando/assassin: only the first of two guns, and never a sword"
    source: COC p. 234
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome-commando: 2, chrome-tireur: 4}, stats: {FOR: 14}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=surpris}
      - {run: attack -a a -t t -w epee, dice: [10, 3], expect: {damage: 5}}
      - {run: attack -a a -t t -w pistolet-mitrailleur --use tir-a-2-mains, dice: [10, 1, 1, 2, 2, 10, 1, 1], expect: {damage: 12}}
  - name: "chrome/armure-dermale: it does not add to armour, against a gun or either taser"
    source: COC p. 234
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome: 3}, armour: vetements-balistiques, stats: {CON: 20}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w colt, dice: [15, 7], expect: {damage: 4}}
      - {run: attack -a g -t a -w lame, dice: [15, 7], expect: {damage: 4}}
      - {run: attack -a g -t a -w foudroyeur, dice: [15, 5, 15], expect: {damage: 2}}
      - {run: attack -a g -t a -w cyberfoudroyeur, dice: [15, 5, 15], expect: {damage: 2}}
  - name: "chrome/remplacement-vital: a wound is serious from CON + 10"
    source: COC p. 234
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome: 4}}
    steps:
      - {run: damage -t a --damage 25, dice: [], expect: {damage: 21, outcome: hurt}}
      - {run: damage -t a --damage 26, dice: [2, 12], expect: {outcome: serious-wound}}
  - name: "chrome/perception-cybernetique: 10 m more of range keep precision's damage"
    source: COC p. 234
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome: 1, chrome-tireur: 2}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --distance 30, dice: [10, 3], expect: {total: 13, damage: 5}}
  - name: "ganger-tribu/blouson-noir: a jacket stops 6 of a bullet or of either taser, and nothing of a blade"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-tribu: 3}, armour: veste-blindee, stats: {CON: 20}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w colt, dice: [15, 7], expect: {def: 14, damage: 1}}
      - {run: attack -a g -t a -w lame, dice: [15, 7], expect: {damage: 7}}
      - {run: attack -a g -t a -w foudroyeur, dice: [15, 6, 2, 15], expect: {damage: 2}}
      - {run: attack -a g -t a -w cyberfoudroyeur, dice: [15, 6, 2, 15], expect: {damage: 2}}
  - name: "ganger-tribu/blouson-noir: dermal armour does not add to the better jacket"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-tribu: 3, cyber-implants: 4}, armour: veste-blindee, implants: {armure-dermale: 2}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w colt, dice: [15, 7], expect: {damage: 1}}
  - name: "ganger-baston/arroser: it is no sneak attack, so a ganger on guard takes it all"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-baston: 4}, stats: {FOR: 14}}
      t: {profile: ganger, hp_max: 60, paths: {ganger-survie: 4}, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-mitrailleur --use arroser, dice: [12, 3, 3, 4], expect: {total: 15, damage: 10}}
  - name: "ganger-baston/jeter-a-terre: a lone action is a full sneak attack on someone prone"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-baston: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=renverse}
      - {run: attack -a a -t t -w poignard, dice: [10, 2, 1, 1, 1], expect: {damage: 5}}
      - {run: game set a conditions+=ralenti}
      - {run: attack -a a -t t -w poignard, dice: [10, 2, 1, 1, 1], expect: {damage: 5}}
  - name: "ganger-baston/attaque-sournoise: a lone action is not enough against the surprised"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-baston: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=surpris}
      - {run: attack -a a -t t -w poignard, dice: [10, 2, 1, 1], expect: {damage: 4}}
      - {run: game set a conditions+=ralenti}
      - {run: attack -a a -t t -w poignard, dice: [10, 2], expect: {damage: 2}}
  - name: "ganger-baston/attaque-sanglante: it takes the turn, so the surprised suffer no sneak attack as well"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-baston: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=surpris}
      - {run: attack -a a -t t -w poignard --use attaque-sanglante, dice: [10, 2, 1, 1], expect: {damage: 4}}
  - name: "ganger-baston/attaque-sanglante: someone prone suffers the sneak attack as well"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-baston: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=renverse}
      - {run: attack -a a -t t -w poignard --use attaque-sanglante, dice: [10, 2, 1, 1, 1, 1, 1], expect: {damage: 7}}
  - name: "ganger-baston/jeter-a-terre: neither a 15 nor a shot throws down"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-baston: 2}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard, dice: [15, 2], expect: {damage: 2}}
      - {run: attack -a a -t t -w pistolet-moyen, dice: [17, 2], expect: {damage: 2}}
      - {run: game show t, expect: {conditions: []}}
  - name: "ganger-survie/avancer-a-couvert: two moves give 6 against a shot, and nothing against a blade"
    source: COC p. 239
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-survie: 3}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: power avancer-a-couvert -a a}
      - {run: power avancer-a-couvert -a a}
      - {run: attack -a g -t a -w colt, dice: [10], expect: {def: 17}}
      - {run: attack -a g -t a -w lame, dice: [10], expect: {def: 11}}
  - name: "fixer-terrain/consommables-a-gogo: the half price outlasts the gift"
    source: COC p. 236
    sheets:
      a: {profile: fixer, hp_max: 60, paths: {fixer-terrain: 5}}
      b: {profile: ganger, hp_max: 60, paths: {}}
    steps:
      - {run: power consommables-a-gogo -a a -t b}
      - {run: buy-cash -a a --points 2}
      - {run: game show a, expect: {nyuans: 350}}
  - name: "matrice/heros-matriciel: two dice for a mental attack, and one for a spell"
    source: COC p. 240
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {matrice: 5, mage-combat: 1}}
      m: {profile: mage, hp_max: 60, paths: {matrice: 5, mage-combat: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: test -a a -s magic, dice: [3, 10], expect: {total: 14}}
      - {run: power mana-blast -a a -t t, dice: [12, 1, 1], expect: {total: 12, damage: 3}}
      - {run: power mana-blast -a m -t t, dice: [12, 1, 1], expect: {total: 15, damage: 3}}
  - name: "hacker-infiltration/pirater-les-defenses: its DEF holds for a slowed hacker"
    source: COC p. 240
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {hacker-infiltration: 5}}
      d: {like: drone-arme}
    steps:
      - {run: game set a conditions+=ralenti}
      - {run: attack -a d -t a, dice: [12], expect: {def: 20}}
  - name: "hacker-infiltration/pirater-les-defenses: its DEF holds against a missile drone"
    source: COC p. 240
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {hacker-infiltration: 5}}
      r: {profile: rigger, hp_max: 60, paths: {rigger-drones: 3}}
    steps:
      - {run: power drone-missile -a r -t a, dice: [10, "..."], expect: {total: 17, outcome: failure}}
  - name: "hacker-infiltration/inebranlable: nothing at half exactly, then 2 in an attack and in initiative"
    source: COC p. 240
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {hacker-infiltration: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set a hp=30}
      - {run: test -a a -s for, dice: [10], expect: {total: 10}}
      - {run: game set a hp=29}
      - {run: attack -a a -t t -w poignard, dice: [5], expect: {total: 7}}
      - {run: roll-initiative -a a, dice: [2], expect: {total: 14}}
      - {run: power deverrouiller-les-acces -a a, dice: [5], expect: {total: 10}}
  - name: "hacker-tacticien/technomancien: the jammed lose 2 in a mental attack, in DEF and in initiative"
    source: COC p. 241
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {hacker-tacticien: 5}}
      r: {profile: rigger, hp_max: 60, paths: {}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: power technomancien -a a -t r --use brouillage, dice: [12, 10, 3], expect: {outcome: success}}
      - {run: test -a r -s magic, dice: [10], expect: {total: 10}}
      - {run: attack -a g -t r -w lame, dice: [5], expect: {def: 8}}
      - {run: roll-initiative -a r, dice: [2], expect: {total: 10}}
  - name: "rigger-drones/drone-missile: a spirit resists it as any ordinary weapon"
    source: COC p. 242
    sheets:
      r: {profile: rigger, hp_max: 60, paths: {rigger-drones: 3}}
      e: {like: elementaire, hp_max: 90, mods: {CON: 9}}
    steps:
      - {run: power drone-missile -a r -t e, dice: [10, 3, 3, 3, 3], expect: {damage: 2}}
      - {run: power souffle-du-missile -a r -t e, dice: [5], expect: {targets.e.damage: 0}}
  - name: "rigger-drones/drone-missile: it is no spell, for an adept's soul or for a ward against magic"
    source: COC p. 242
    sheets:
      r: {profile: rigger, hp_max: 60, paths: {rigger-drones: 3}}
      q: {profile: rigger, hp_max: 60, paths: {rigger-drones: 3}}
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 4}, stats: {CON: 30}}
      w: {profile: mage, hp_max: 60, paths: {}, trait: resistant-a-la-magie}
    steps:
      - {run: power drone-missile -a r -t a, dice: [10, 3, 3, 3, 3], expect: {damage: 12}}
      - {run: power drone-missile -a q -t w, dice: [3, 1, 1, 1, 1], expect: {damage: 4}}
  - name: "rigger-drones/drone-missile: a shaman's PER counts against it"
    source: COC p. 260
    sheets:
      r: {profile: rigger, hp_max: 60, paths: {rigger-drones: 3}}
      s: {profile: chaman, hp_max: 60, paths: {chaman-gaia: 4}, stats: {PER: 16}}
    steps:
      - {run: power drone-missile -a r -t s, dice: [5, "..."], expect: {total: 12, outcome: failure}}
  - name: "rigger-drones/drone-missile: an adept may dodge it as a shot"
    source: COC p. 256
    sheets:
      r: {profile: rigger, hp_max: 60, paths: {rigger-drones: 3}}
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-physiques: 4}}
    steps:
      - {run: power drone-missile -a r -t a, dice: [5, 15], expect: {damage: 0}}
  - name: "rigger-drones/drone-arme: an awakened pilot steers with INT alone"
    source: COC p. 242
    sheets:
      a: {profile: mage, hp_max: 60, paths: {rigger-drones: 2}, stats: {INT: 18}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power drone-arme -a a}
      - {run: attack -a drone-arme-1 -t t --use drone-pilote, dice: [3], expect: {total: 7}}
  - name: "rigger-drones/controle-avance: an awakened one's drones shoot with INT alone"
    source: COC p. 242
    sheets:
      a: {profile: mage, hp_max: 60, paths: {rigger-drones: 5}, stats: {INT: 18}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power drone-volant -a a}
      - {run: attack -a drone-volant-1 -t t, dice: [3], expect: {total: 7}}
      - {run: game show drone-volant-1, expect: {def: 20, hp: 11}}
  - name: "adepte-contact/maitre-d-arme-de-l-adepte: a whip is still critical from 19"
    source: COC p. 255
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-contact: 2}}
    steps:
      - {run: attack -a a -d 20 -w fouet-monofilament --use arme-de-predilection, dice: [18, "..."], expect: {outcome: hit}}
  - name: "medecine/frappe-chirurgicale: a whip is critical from 18, and no lower"
    source: COC p. 25
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {medecine: 5}}
    steps:
      - {run: attack -a a -d 18 -w fouet-monofilament, dice: [18, "..."], expect: {outcome: critical}}
      - {run: attack -a a -d 18 -w fouet-monofilament, dice: [17, "..."], expect: {outcome: hit}}
  - name: "cyber-arts-martiaux/critique-ameliore: a weapon master's fists are still critical from 19"
    source: COC p. 276
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-contact: 2, cyber-arts-martiaux: 3}}
    steps:
      - {run: attack -a a -d 20 -w mains-nues --use arme-de-predilection, dice: [19, "..."], expect: {outcome: critical}}
      - {run: attack -a a -d 20 -w mains-nues --use arme-de-predilection, dice: [18, "..."], expect: {outcome: hit}}
  - name: "cyber-arts-martiaux/critique-ameliore: a commando's implanted claws are still critical from 18"
    source: COC p. 276
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome-commando: 4, cyber-arts-martiaux: 3, cyber-implants: 1},
        implants: {arme-de-contact: 1}}
    steps:
      - {run: attack -a a -d 18, dice: [18, "..."], expect: {outcome: critical}}
      - {run: attack -a a -d 18, dice: [17, "..."], expect: {outcome: hit}}
  - name: "adepte-contact/riposte-de-l-adepte: a missed shot earns nothing, and a missed blow a lethal d8"
    source: COC p. 255
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-contact: 4}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w colt, dice: [10], expect: {outcome: miss}}
      - {run: attack -a g -t a -w lame, dice: [10, 12, 7]}
      - {run: game show g, expect: {hp: 83}}
  - name: "adepte-contact/moment-de-perfection: each blow of a flurry lands"
    source: COC p. 255
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-contact: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power moment-de-perfection -a a}
      - {run: attack -a a -t t -w mains-nues --use deluge-de-trois-coups, dice: [2, 3, 2, 3, 2, 3], expect: {hits: 3}}
  - name: "adepte-prouesses-physiques/vif-argent: distraction does not halve the swap of DEX for FOR"
    source: COC p. 256
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-physiques: 1}, stats: {DEX: 18}}
      b: {profile: adepte, hp_max: 60, paths: {cyber-arts-martiaux: 1}, stats: {DEX: 18}}
    steps:
      - {run: attack -a a -d 20 -w katana --condition distrait, dice: [10], expect: {total: 16}}
      - {run: attack -a b -d 20 -w mains-nues --condition distrait, dice: [10], expect: {total: 16}}
  - name: "adepte-prouesses-physiques/vif-argent: in astral form it weighs PER against CHA"
    source: COC p. 283
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-physiques: 1, monde-astral: 5}, stats: {DEX: 18, CHA: 12, PER: 14}}
      b: {profile: adepte, hp_max: 60, paths: {cyber-arts-martiaux: 1, monde-astral: 5}, stats: {DEX: 18, CHA: 12, PER: 14}}
    steps:
      - {run: game set all conditions+=en-forme-astrale}
      - {run: attack -a a -d 20 -w mains-nues, dice: [10], expect: {total: 14}}
      - {run: attack -a b -d 20 -w mains-nues, dice: [10], expect: {total: 14}}
  - name: "adepte-prouesses-physiques/bullet-time: a blade is not dodged, and an area spell is halved"
    source: COC p. 256
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-physiques: 4}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
      m: {profile: mage, hp_max: 60, paths: {mage-combat: 3}, level: 5}
    steps:
      - {run: attack -a g -t a -w lame, dice: [12, 3], expect: {damage: 3}}
      - {run: power mana-blast-de-zone -a m -t a, dice: [4, 4, 5], expect: {targets.a.damage: 4}}
  - name: "adepte-prouesses-physiques/insensible-a-la-douleur: the blow lands as the scene ends"
    source: COC p. 256
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-physiques: 3}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w lame --vs-use insensible-a-la-douleur, dice: [12, 5]}
      - {run: game show a, expect: {hp: 60}}
      - {run: game end scene}
      - {run: game show a, expect: {hp: 55}}
  - name: "adepte-prouesses-mentales/attaque-magique: CHA adds to a shot at a magical creature too"
    source: COC p. 257
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 1}, stats: {CHA: 16}}
      m: {def: 10, hp_max: 90, paths: {meta-creatures: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen, dice: [15, 3], expect: {damage: 3}}
      - {run: attack -a a -t m -w pistolet-moyen, dice: [15, 3], expect: {damage: 6}}
  - name: "adepte-prouesses-mentales/attaque-magique: for the unawakened, the +1 goes to spells and not to the mental attack"
    source: COC p. 256
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {adepte-prouesses-mentales: 1, mage-combat: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: test -a a -s magic, dice: [10], expect: {total: 13}}
      - {run: power mana-blast -a a -t t, dice: [5, 1], expect: {total: 6}}
  - name: "chaman-esprits/totem: for the unawakened, the +1 goes to spells and not to the mental attack"
    source: COC p. 259
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {chaman-esprits: 2, mage-combat: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: test -a a -s magic, dice: [10], expect: {total: 13}}
      - {run: power mana-blast -a a -t t, dice: [5, 1], expect: {total: 6}}
  - name: "adepte-prouesses-mentales/levitation: a slowed adept still falls unhurt"
    source: COC p. 257
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 3}}
    steps:
      - {run: game set a conditions+=ralenti}
      - {run: fall -a a --height 9 --no-test, dice: ["..."], expect: {damage: 0}}
  - name: "adepte-prouesses-mentales/force-d-ame-de-l-adepte: fear has no hold once the round's test is spent"
    source: COC p. 257
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 4}}
    steps:
      - {run: game set a force-d-ame-de-l-adepte=0 conditions+=effraye}
      - {run: test -a a -s for, dice: [10], expect: {total: 10}}
  - name: "adepte-prouesses-mentales/force-d-ame-de-l-adepte: a pass spares even the sure die of a mana blast"
    source: COC p. 257
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 4}}
      m: {profile: mage, hp_max: 60, paths: {mage-combat: 1}}
    steps:
      - {run: power mana-blast -a m -t a, dice: [10, 18, "..."]}
      - {run: game show a, expect: {hp: 60}}
  - name: "mage-combat/magnetisme-du-mage: a fist and a spell are not halved"
    source: COC p. 257
    sheets:
      a: {profile: mage, hp_max: 60, paths: {mage-combat: 2}, level: 3}
      m: {profile: mage, hp_max: 60, paths: {mage-combat: 1}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: power magnetisme -a a, dice: [3]}
      - {run: attack -a g -t a -w katana, dice: [13, 8], expect: {damage: 4}}
      - {run: attack -a g -t a -w mains-nues, dice: [13, 3], expect: {damage: 3}}
      - {run: power mana-blast -a m -t a, dice: [10, 3, 3], expect: {damage: 6}}
  - name: "mage-combat/invocation-d-un-elementaire: it resists a blade and a grenade, and no spell"
    source: COC p. 258
    sheets:
      m: {profile: mage, hp_max: 60, paths: {mage-combat: 3}, level: 5}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
      e: {like: elementaire, hp_max: 90, mods: {CON: 9}}
    steps:
      - {run: attack -a g -t e -w lame, dice: [17, 8, 4], expect: {damage: 2}}
      - {run: power mana-blast-de-zone -a m -t e --use feu, dice: [4, 4, 5], expect: {targets.e.damage: 8}}
  - name: "fixer-avantages/tir-des-mercenaires: a spirit resists it as any ordinary weapon"
    source: COC p. 236
    sheets:
      a: {profile: fixer, hp_max: 60, paths: {fixer-avantages: 5}}
      e: {like: elementaire, hp_max: 90, mods: {CON: 9}}
    steps:
      - {run: power groupe-de-mercenaires -a a}
      - {run: power tir-des-mercenaires -a a -t e, dice: [5, 4], expect: {damage: 0}}
  - name: "mage-mentale/injonction-du-mage: a hacker resists with CHA"
    source: COC p. 258
    sheets:
      m: {profile: mage, hp_max: 60, paths: {mage-mentale: 1}}
      h: {profile: hacker, hp_max: 60, paths: {}, stats: {INT: 18}}
    steps:
      - {run: power injonction -a m -t h, dice: [10, 12], expect: {outcome: success}}
  - name: "mage-mentale/sommeil-du-mage: a drone neither sleeps nor counts, and a wound wakes"
    source: COC p. 258
    sheets:
      m: {profile: mage, hp_max: 60, paths: {mage-mentale: 2}, level: 3, magic: 3}
      d: {like: drone-arme}
      t: {hp_max: 20}
    steps:
      - {run: "power sommeil -a m -t d,t", dice: [7, 2]}
      - {run: game show d, expect: {conditions: []}}
      - {run: game show t, expect: {conditions: [{name: sommeil-de-mage, rounds: 12}]}}
      - {run: damage -t t --damage 1}
      - {run: game show t, expect: {conditions: []}}
  - name: "mage-mana/mana-choc: FOR lessens it, and the shocked cast at -2"
    source: COC p. 283
    sheets:
      m: {profile: mage, hp_max: 60, paths: {mage-mana: 2, monde-astral: 1}, level: 3, magic: 3}
      t: {profile: mage, hp_max: 60, paths: {mage-combat: 1}, stats: {FOR: 14}}
    steps:
      - {run: power mana-choc -a m -t t, dice: [7, 5, 3]}
      - {run: game show t, expect: {temporary: 3}}
      - {run: power mana-blast -a t -t m, dice: [5, 1], expect: {total: 6}}
  - name: "mage-mana/mana-choc: dermal armour raises the total that it needs"
    source: COC p. 283
    sheets:
      m: {profile: mage, hp_max: 60, paths: {mage-mana: 2, monde-astral: 1}, level: 3, magic: 3}
      t: {profile: chrome, hp_max: 60, paths: {chrome: 2}}
    steps:
      - {run: power mana-choc -a m -t t, dice: [11], expect: {outcome: failure}}
  - name: "mage-drain/magie-puissante: its die adds to a missed blast and to an area, and does not explode"
    source: COC p. 285
    sheets:
      m: {profile: mage, hp_max: 60, paths: {mage-combat: 3, mage-drain: 2}, level: 8, magic: 3}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power mana-blast -a m -t t --use magie-puissante, dice: [5, 2, 6], expect: {damage: 8}}
      - {run: power mana-blast-de-zone -a m -t t --use magie-puissante, dice: [2, 2, 6, 15], expect: {targets.t.damage: 5}}
      - {run: game show m, expect: {mana: 2}}
  - name: "chaman-esprits/karma: readied a round before, it may serve a spell or initiative"
    source: COC p. 259
    sheets:
      a: {profile: chaman, hp_max: 60, paths: {chaman-esprits: 3, mage-combat: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power mana-blast -a a -t t --use karma, dice: [3, 1], expect: {total: 9}}
      - {run: roll-initiative -a a --use karma, dice: [2], expect: {total: 18}}
  - name: "chaman-gaia/combattre-la-corruption: PER counts against either taser, and not against a bow"
    source: COC p. 260
    sheets:
      a: {profile: chaman, hp_max: 60, paths: {chaman-gaia: 4}, stats: {PER: 16}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w arc, dice: [5], expect: {def: 10}}
      - {run: attack -a g -t a -w foudroyeur, dice: [5], expect: {def: 13}}
      - {run: attack -a g -t a -w cyberfoudroyeur, dice: [5], expect: {def: 13}}
  - name: "chaman-gaia/adaptation-naturelle: a blaze is halved, and a poison does nothing"
    source: COC p. 284
    sheets:
      a: {profile: chaman, hp_max: 60, paths: {chaman-gaia: 3, monde-astral: 1}, level: 5}
    steps:
      - {run: power adaptation-naturelle -a a}
      - {run: fire -a a --no-smoke, dice: [4], expect: {damage: 2}}
      - {run: poison -a a --poison violent, dice: ["..."], expect: {damage: 0}}
  - name: "chaman-guerisseur/delivrance-du-chaman: it ends a jamming and a strangling"
    source: COC p. 261
    sheets:
      a: {profile: chaman, hp_max: 60, paths: {chaman-guerisseur: 2}, level: 3}
      m: {profile: mage, hp_max: 60, paths: {magie-toxique: 3}, level: 5, magic: 3}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power strangulation -a m -t t, dice: [10]}
      - {run: game set t conditions+=brouille-par-technomancie}
      - {run: power delivrance -a a -t t}
      - {run: game show t, expect: {conditions: []}}
  - name: "chaman-guerisseur/protection-des-esprits: a mage's blast is not a magical creature's"
    source: COC p. 261
    sheets:
      a: {profile: chaman, hp_max: 60, paths: {chaman-guerisseur: 4}, level: 5}
      m: {profile: mage, hp_max: 60, paths: {mage-combat: 1}}
    steps:
      - {run: power protection-des-esprits -a a}
      - {run: power mana-blast -a m -t a, dice: [9, 3, 3], expect: {damage: 6}}
  - name: "monde-astral/projection-astrale-du-monde-astral: before rank 5 the spirit cannot attack"
    source: COC p. 283
    sheets:
      a: {profile: chaman, hp_max: 60, paths: {monde-astral: 4}, level: 5}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power projection-astrale-du-monde-astral -a a, dice: [3]}
      - {run: attack -a a -t t -w mains-nues, error: true}
  - name: "magie-toxique/nuage-empoisonne: a drone takes nothing"
    source: COC p. 289
    sheets:
      m: {profile: mage, hp_max: 60, paths: {magie-toxique: 4}, level: 5, init: 40}
      d: {like: drone-arme}
    steps:
      - {run: power nuage-empoisonne -a m -t d}
      - {run: game next, dice: ["..."]}
      - {run: game show d, expect: {hp: 11}}
  - name: "magie-toxique/peur: a hacker's mental attack is no help against it"
    source: COC p. 289
    sheets:
      m: {profile: mage, hp_max: 60, paths: {magie-toxique: 1}}
      h: {profile: hacker, hp_max: 60, paths: {}, stats: {INT: 18}}
    steps:
      - {run: power peur -a m -t h, dice: [10, 9, 2]}
      - {run: game show h, expect: {conditions.fuit-le-sorcier.rounds: 3}}
  - name: "magie-toxique/mot-de-mort: no DR softens it"
    source: COC p. 289
    sheets:
      m: {profile: mage, hp_max: 60, paths: {magie-toxique: 5}, level: 5, magic: 3}
      t: {profile: chrome, hp_max: 60, paths: {chrome: 2}}
    steps:
      - {run: game set t hp=12}
      - {run: power mot-de-mort -a m -t t, dice: [10, 3, "..."], expect: {targets.t.hp: 0}}
  - name: "tueur-de-meta-creatures/connais-ton-ennemi: a magical creature's ambush needs no word"
    source: COC p. 289
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {tueur-de-meta-creatures: 1}}
      e: {like: elementaire, hp_max: 90, mods: {CON: 9}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: surprise -a a -t t, dice: [10, "..."], expect: {total: 10}}
      - {run: surprise -a a -t e, dice: [10, "..."], expect: {total: 15}}
  - name: "tueur-de-meta-creatures/nemesis: a shot is still resisted"
    source: COC p. 289
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {tueur-de-meta-creatures: 2}}
      e: {like: elementaire, hp_max: 90, mods: {CON: 9}}
    steps:
      - {run: attack -a a -t e -w pistolet-moyen, dice: [16, 7], expect: {damage: 0}}
  - name: "passe-scientifique/tacticien-aux-dm: a pro's free point has the larger die"
    source: COC p. 275
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {passe-scientifique: 4, cyber-pro: 1}, stats: {INT: 14}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard --use tacticien-aux-dm, dice: [12, 2, 7], expect: {damage: 9}}
  - name: "passe-mafieux/argent-sale-aux-dm: each cash die explodes"
    source: COC p. 274
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {passe-mafieux: 4}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w poignard --use argent-sale-aux-dm, dice: [12, 2, 6, 3, 4], expect: {damage: 11}}
  - name: "passe-connecte/deconnecte: a wound and low hit points give 2, not 4"
    source: COC p. 272
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {passe-connecte: 3}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: game set a hp=10 wounded=yes}
      - {run: attack -a a -t g -w poignard, dice: [5], expect: {total: 9}}
      - {run: attack -a g -t a -w lame, dice: [5], expect: {def: 12}}
  - name: "passe-addict/dans-une-autre-vie: a poison cloud's save has the +5"
    source: COC p. 271
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {passe-addict: 4}}
      m: {profile: mage, hp_max: 60, paths: {magie-toxique: 4}, level: 5, init: 40}
    steps:
      - {run: power nuage-empoisonne -a m -t a}
      - {run: game next, dice: [4, 4, 5]}
      - {run: game show a, expect: {hp: 56}}
  - name: "passe-zonard/reactif: PER helps to dodge an area spell"
    source: COC p. 275
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {passe-zonard: 3}, stats: {PER: 16}}
      m: {profile: mage, hp_max: 60, paths: {mage-combat: 3}, level: 5}
    steps:
      - {run: power mana-blast-de-zone -a m -t a, dice: [4, 4, 12], expect: {targets.a.damage: 4}}
  - name: "passe-puissant/force-de-caractere: +5 against a mage's command"
    source: COC p. 274
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {passe-puissant: 4}}
      m: {profile: mage, hp_max: 60, paths: {mage-mentale: 1}}
    steps:
      - {run: power injonction -a m -t a --vs-use influence-mentale, dice: [10, 8], expect: {outcome: failure}}
  - name: "cyber-armes-lourdes/costaud: it eases a heavy cyberpistol too"
    source: COC p. 280
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {cyber-armes-lourdes: 2}, stats: {FOR: 14}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w cyberpistolet-lourd, dice: [15, 3], expect: {total: 17, damage: 3}}
  - name: "implants/bras-cybernetiques: a thrown weapon has twice its range"
    source: COC p. 267
    sheets:
      a: {profile: fixer, hp_max: 60, paths: {cyber-implants: 5}, implants: {bras-cybernetiques: 1}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w shuriken --distance 10, dice: [9, "..."], expect: {total: 10}}
      - {run: attack -a a -t t -w sagaie --distance 20, dice: [9, "..."], expect: {total: 10}}
  - name: "implants/systeme-filtrant: a venom does not weaken"
    source: COC p. 269
    sheets:
      a: {profile: fixer, hp_max: 60, paths: {cyber-implants: 1}, implants: {systeme-filtrant: 1}}
    steps:
      - {run: test -a a -s for --condition mordu, dice: [10], expect: {dice.0.sides: 20}}
  - name: "implants/armure-dermale: it stops nothing in the matrix"
    source: COC p. 267
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {cyber-implants: 3}, implants: {armure-dermale: 1}}
      h: {profile: hacker, hp_max: 60, paths: {}}
    steps:
      - {run: matrix-attack -a h -t a, dice: [15, 5], expect: {damage: 5}}
      - {run: hack -a a --security serieux, dice: [8, 5], expect: {damage: 5}}
      - {run: intrusion -a a --security serieux, dice: [8, 5, 15], expect: {hp: 45}}
  - name: "implants/renforcement-vital: grade 2 keeps the d12 of a deadly shot"
    source: COC p. 268
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {cyber-implants: 5, chrome-tireur: 5}, implants: {renforcement-vital: 2}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --use tir-mortel, dice: [5], expect: {dice.0.sides: 12}}
  - name: "implants/reflexologiciels: nothing is added to initiative in the matrix"
    source: COC p. 268
    sheets:
      a: {profile: hacker, hp_max: 60, paths: {cyber-implants: 3, hacker-tacticien: 2}, implants: {reflexologiciels: 1}}
    steps:
      - {run: game set a conditions+=dans-la-matrice}
      - {run: roll-initiative -a a, dice: [2], expect: {total: 15}}
  - name: "traits/nerd: a mage's +1 goes to the matrix, and not to spells"
    source: COC p. 229
    sheets:
      a: {profile: mage, hp_max: 60, paths: {}, trait: nerd}
    steps:
      - {run: game show a, expect: {magic: 3}}
      - {run: hack -a a --security ordinaire, dice: [11], expect: {total: 12}}
  - name: "traits/artisan-de-focus: the better of two cash dice on a spell"
    source: COC p. 285
    sheets:
      a: {profile: mage, hp_max: 60, paths: {mage-combat: 1}, trait: artisan-de-focus}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: power mana-blast -a a -t t --use artisan-de-focus, dice: [5, 2, 4, 1, 1], expect: {total: 12}}
      - {run: game show a, expect: {luck: 2}}
  - name: "traits/magie-salvatrice: 1d4 mana undoes a serious wound"
    source: COC p. 285
    sheets:
      a: {profile: mage, hp_max: 60, paths: {}, level: 6, trait: magie-salvatrice}
    steps:
      - {run: power magie-salvatrice -a a, error: would do nothing}
      - {run: damage -t a --damage 12, dice: [12]}
      - {run: power magie-salvatrice -a a, dice: [3]}
      - {run: game show a, expect: {hp: 48, wounded: false, mana: 3}}
  - name: "passe-scientifique/tacticien-en-def: a free cash die on DEF"
    source: COC p. 275
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {passe-scientifique: 4}, stats: {INT: 12}}
      g: {def: 12, hp_max: 90, stats: {CON: 30}, attacks: {colt: {mod: 0, damage: 1d8, kind: firearm}, lame: {mod: 0, damage: 1d8}}}
    steps:
      - {run: attack -a g -t a -w lame --vs-use tacticien-en-def, dice: [12, 3], expect: {outcome: miss}}
      - {run: game show a, expect: {luck: 3, tacticien-du-chercheur: 0}}
  - name: "tueur-de-meta-creatures/resistance-du-tueur: it helps to resist a command, and not to give one"
    source: COC p. 289
    sheets:
      a: {profile: mage, hp_max: 60, paths: {tueur-de-meta-creatures: 3, mage-mentale: 1}}
      e: {profile: mage, hp_max: 60, paths: {mage-mentale: 1, meta-creatures: 1}}
    steps:
      - {run: power injonction -a e -t a --vs-use pouvoir-de-creature, dice: [12, 8], expect: {outcome: failure}}
      - {run: power injonction -a a -t e, dice: [8, 12], expect: {total: 11}}
  - name: "adepte-prouesses-mentales/force-d-ame-de-l-adepte: it meets the total of a command that has won"
    source: COC p. 257
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 4}}
      m: {profile: mage, hp_max: 60, paths: {mage-mentale: 1}}
    steps:
      - {run: power injonction -a m -t a, dice: [12, 8, 19], expect: {outcome: failure}}
      - {run: game show a, expect: {force-d-ame-de-l-adepte: 0, conditions: []}}
  - name: "meta-creatures/esprit-majeur: it resists 10 of a missile and of its blast, once"
    source: COC p. 261
    sheets:
      r: {profile: rigger, hp_max: 60, paths: {rigger-drones: 3}}
      e: {def: 10, hp_max: 90, paths: {meta-creatures: 3}}
    steps:
      - {run: power drone-missile -a r -t e, dice: [10, 3, 3, 3, 3], expect: {damage: 2}}
      - {run: power souffle-du-missile -a r -t e, dice: [6, 5], expect: {targets.e.damage: 1}}
  - name: "mage-combat/mana-blast-elementaire: a miss deals its die, even on a 1 that reaches the DEF"
    source: COC p. 257
    sheets:
      m: {profile: mage, hp_max: 60, paths: {mage-combat: 2}, level: 5, magic: 12}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
      u: {def: 18, hp_max: 90}
    steps:
      - {run: power mana-blast-elementaire -a m -t t --use froid, dice: [1, 4], expect: {damage: 4}}
      - {run: power mana-blast-elementaire -a m -t u, dice: [5, 4], expect: {damage: 4}}
  - name: "chrome-commando/assassin: named, it serves the commando's claws once"
    source: COC p. 234
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome-commando: 4}, abilities: griffes-du-commando}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w mains-nues --use assassin, dice: [12, 3, 1, 1, 1, 1], expect: {damage: 7}}
  - name: "ganger-baston/attaque-sournoise: named, it serves against the surprised, and an aimed shot has none"
    source: COC p. 238
    sheets:
      a: {profile: ganger, hp_max: 60, paths: {ganger-baston: 3}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: game set t conditions+=surpris}
      - {run: attack -a a -t t -w poignard --use attaque-sournoise, dice: [10, 2, 1, 1], expect: {damage: 4}}
      - {run: attack -a a -t t -w pistolet-moyen --aim attack, dice: [10, 2], expect: {damage: 2}}
  - name: "adepte-prouesses-mentales/force-d-ame-de-l-adepte: against a spell with no roll, both roll magic"
    source: COC p. 257
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 4}}
      b: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 4}}
      m: {profile: mage, level: 8, hp_max: 60, paths: {mage-combat: 3}}
    steps:
      - {run: "power mana-blast-de-zone -a m -t a,b", dice: [2, 19, 19, 2, 3, 4, 2]}
      - {run: game show a, expect: {hp: 60}}
      - {run: game show b, expect: {hp: 53}}
  - name: "chrome-commando/sniper: it doubles an ability's dice, as a critical would"
    source: COC p. 235
    sheets:
      a: {profile: chrome, hp_max: 60, paths: {chrome-commando: 5, chrome-tireur: 5}}
      t: {npc: true, def: 12, hp_max: 90, stats: {CON: 30}}
    steps:
      - {run: attack -a a -t t -w pistolet-moyen --aim attack --use tir-mortel, dice: [10, 3, 2, 2], expect: {damage: 18}}
  - name: "chrome/perception-cybernetique: the dark costs nothing within 30 m, and blinds beyond"
    source: COC p. 234
    sheets:
      a: {profile: chrome, base_attack: {ranged: 0}, paths: {chrome: 1}}
    steps:
      - {run: attack -a a -w fusil-d-assaut --def 30 --light dark --distance 30, dice: [12], expect: {total: 12}}
      - {run: attack -a a -w fusil-d-assaut --def 30 --light dark --distance 31, dice: [12], expect: {total: 2}}
  - name: "tueur-de-meta-creatures/resistance-du-tueur: +5 to dodge a magical creature's spell, and not a human's"
    source: COC p. 289
    sheets:
      k: {profile: chrome, hp_max: 60, paths: {tueur-de-meta-creatures: 3}}
      m: {profile: mage, level: 8, hp_max: 60, paths: {mage-combat: 3}}
      c: {profile: mage, level: 8, hp_max: 60, paths: {mage-combat: 3, meta-creatures: 1}}
    steps:
      - {run: power mana-blast-de-zone -a c -t k, dice: [3, 3, 10], expect: {targets.0.saved: true}}
      - {run: power mana-blast-de-zone -a m -t k, dice: [3, 3, 10], expect: {targets.0.saved: false}}
  - name: "passe-puissant/force-de-caractere: +5 against a mage's command, and not against another opposed spell"
    source: COC pp. 258, 274
    sheets:
      a: {profile: fixer, hp_max: 60, paths: {passe-puissant: 4}}
      m: {profile: mage, level: 9, base_attack: {magic: 0}, paths: {mage-mentale: 1, monde-astral: 1}}
    steps:
      - {run: power injonction-du-mage -a m -t a, dice: [10, 10], expect: {dc: 16}}
      - {run: power voile-d-aura -a m -t a, dice: [10, 10], expect: {dc: 11}}
  - name: "magie-toxique/peur: an iron will adds 5 to the test against it"
    source: COC pp. 11, 289
    sheets:
      m: {profile: mage, level: 9, base_attack: {magic: 0}, paths: {magie-toxique: 1}}
      bold: {family: reflexion, base_attack: {magic: 0}, trait: volonte-de-fer}
    steps:
      - {run: power peur -a m -t bold, dice: [12, 5]}
      - {run: game show bold, expect: {conditions: []}}
      - {run: power peur -a m -t bold, dice: [12, 4, 2]}
      - {run: game show bold, expect: {conditions.fuit-le-sorcier.rounds: 3}}
  - name: "chaman-guerisseur/delivrance-du-chaman: it ends a mage's sleep and a mage's command"
    source: COC p. 260
    sheets:
      a: {profile: chaman, level: 9, paths: {chaman-guerisseur: 2}}
      t: {family: action}
    steps:
      - {run: "game set t conditions+=sommeil-de-mage,aux-ordres-du-mage"}
      - {run: power delivrance-du-chaman -a a -t t}
      - {run: game show t, expect: {conditions: []}}
  - name: "hacker-infiltration/neutraliser-les-securites: a critical stops the alarm for good"
    source: COC p. 240
    sheets:
      a: {profile: hacker, paths: {hacker-infiltration: 2}}
    steps:
      - {run: power neutraliser-les-securites -a a, dice: [19], expect: {total: 22}}
      - {run: game show a, expect: {conditions: [{name: alarme-bloquee}]}}
  - name: "passe-puissant/entrevue: it comes in 2d6 hours"
    source: COC p. 274
    sheets:
      a: {profile: fixer, paths: {passe-puissant: 5}}
    steps:
      - {run: power entrevue -a a, dice: [6, 2]}
      - {run: game show a, expect: {conditions.entrevue-a-venir.rounds: 2880}}
  - name: within 30 m, darkness is only dim light to each race
    source: COC p. 254
    sheets:
      elf: {family: action, abilities: race-elfe, ranged: 0}
      dwarf: {family: action, abilities: race-nain, ranged: 0}
      ork: {family: action, abilities: race-orque, ranged: 0}
      troll: {family: action, abilities: race-troll, ranged: 0}
    steps:
      - {run: attack -a elf -d 15 -w fusil-de-chasse --strength 10 --light dark --distance 30, dice: [12], expect: {total: 7}}
      - {run: attack -a elf -d 15 -w fusil-de-chasse --strength 10 --light dark --distance 31, dice: [12], expect: {total: 2}}
      - {run: attack -a dwarf -d 15 -w fusil-de-chasse --light dark --distance 30, dice: [12], expect: {total: 7}}
      - {run: attack -a ork -d 15 -w fusil-de-chasse --light dark --distance 30, dice: [12], expect: {total: 7}}
      - {run: attack -a troll -d 15 -w fusil-de-chasse --light dark --distance 30, dice: [12], expect: {total: 7}}
  - name: "adepte-prouesses-mentales/force-d-ame-de-l-adepte: it also meets a mana blast that has missed"
    source: COC p. 257
    sheets:
      a: {profile: adepte, hp_max: 60, paths: {adepte-prouesses-mentales: 4}}
      m: {profile: mage, level: 8, hp_max: 60, base_attack: {magic: 0}, stats: {CHA: 16}, paths: {mage-combat: 1}}
    steps:
      - {run: power mana-blast -a m -t a, dice: [2, 15], expect: {damage: 0}}
      - {run: power mana-blast -a m -t a, dice: [2, 5], expect: {damage: 5}}
  - name: "mage-mana/sort-eclair: a slowed mage can still cast, as with sort-rapide"
    source: COC p. 259
    sheets:
      t: {def: 30, hp_max: 60}
      m: {profile: mage, level: 8, hp_max: 60, paths: {mage-combat: 1, mage-mana: 5}}
    steps:
      - {run: game set m conditions+=ralenti}
      - {run: power mana-blast -a m -t t, error: slowed}
      - {run: power mana-blast -a m -t t --use sort-rapide, dice: [2, 5], expect: {damage: 5}}
      - {run: power mana-blast -a m -t t --use sort-eclair, dice: [2, 4], expect: {damage: 4}}
  - name: an iron will adds 5 against a mage's command
    source: COC pp. 11, 258
    sheets:
      t: {family: reflexion, base_attack: {magic: 0}, traits: [volonte-de-fer]}
      m: {profile: mage, paths: {mage-mentale: 1}}
    steps:
      - {run: power injonction -a m -t t, dice: [5, 10], expect: {dc: 15}}
  - name: karma that was readied serves a shaman who is now slowed
    source: COC p. 259
    sheets: {s: {profile: chaman, paths: {chaman-esprits: 3}}}
    steps:
      - {run: game set s conditions+=ralenti}
      - {run: test -a s -s for --use karma, dice: [10], expect: {total: 13}}
