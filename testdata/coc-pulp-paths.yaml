# The paths, worked from the book: low ranks, what ends a spell, and how spells meet.
# A caster has INT +2, CHA +3, magic +6, DEF 10 and 11 mana. `t` has DEF 12 and no modifier but CON.
pack: coc-pulp
cases:
  - name: "heros-pulp/baroud-d-honneur: no spell's penalty counts in a last stand"
    source: COC p. 87
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      hero: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
    steps:
      - {run: game set hero hp=0 conditions+=danse conditions+=maudit conditions+=armure-tordue}
      - {run: last-stand -a hero, dice: [3]}
      - {run: attack -a hero -t t -w couteau, dice: [5], expect: {total: 5}}
  - name: "heros-pulp/baroud-d-honneur: one action a round allows no limited spell"
    source: COC p. 87
    sheets:
      elem: {family: magie, level: 8, paths: {magie-elementaire: 5}}
    steps:
      - {run: game set elem hp=0}
      - {run: last-stand -a elem, dice: [3]}
      - {run: power peau-de-pierre -a elem, error: true}
  - name: "heros-pulp/d-un-cheveu: it stops a spell's damage"
    source: COC p. 86
    sheets:
      hero: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: power attaque-sonore -a bard -t hero --vs-use d-un-cheveu, dice: [10, 3]}
      - {run: game show hero, expect: {hp: 30, d-un-cheveu: 0}}
  - name: "heros-pulp/d-un-cheveu: it does not stop a curse"
    source: COC p. 86
    sheets:
      hero: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power malediction -a lock -t hero --vs-use d-un-cheveu, error: does nothing}
  - name: "heros-pulp/demi-mal: it halves a spell's damage"
    source: COC p. 86
    sheets:
      hero: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: power attaque-sonore -a bard -t hero --vs-use demi-mal, dice: [10, 5]}
      - {run: game show hero, expect: {hp: 26, luck: 6}}
  - name: esquive-desarmee gives nothing against a spell
    source: COC p. 86
    sheets:
      hero: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power malediction -a lock -t hero, dice: [2], expect: {dc: 10}}
  - name: "mechant-pulp/poudre-d-escampette: it ignores a curse too"
    source: COC p. 88
    sheets:
      chief: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 2}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power malediction -a lock -t chief --vs-use poudre-d-escampette, dice: [10]}
      - {run: game show chief, expect: {conditions: [], insaisissable: 0}}
  - name: "mechant-pulp/poudre-d-escampette: it ignores a taser's stun"
    source: COC p. 88
    sheets:
      chief: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 2}}
      hero: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
    steps:
      - {run: attack -a hero -w foudroyeur -t chief --vs-use poudre-d-escampette, dice: [15]}
      - {run: game show chief, expect: {conditions: [], insaisissable: 0}}
  - name: "mechant-pulp/chair-a-canon: the minion takes the strangling"
    source: COC p. 88
    sheets:
      chief: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 2}}
      dark: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {sombre-magie: 4}}
    steps:
      - {run: power strangulation -a dark -t chief --vs-use chair-a-canon, dice: [10]}
      - {run: game show chief, expect: {conditions: []}}
  - name: "mechant-pulp/bien-entoure: +5 DEF against a spell"
    source: COC p. 88
    sheets:
      chief: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 2}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power malediction -a lock -t chief --vs-use sbires, dice: [10], expect: {dc: 17}}
  - name: "mechant-pulp/porteur-de-poisse: an opposed spell keeps the worse die"
    source: COC p. 88
    sheets:
      boss: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 3}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power injonction -a ench -t boss, dice: [15, 3, 12], expect: {total: 9}}
  - name: "mechant-pulp/porteur-de-poisse: whoever opposes the villain keeps the worse die"
    source: COC p. 88
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      boss: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 3}}
    steps:
      - {run: opposed -a boss -t t -s dex, dice: [10, 15, 3], expect: {outcome: win}}
  - name: "mechant-pulp/porteur-de-poisse: luck in a spell gives jinx"
    source: COC p. 88
    sheets:
      boss: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 3}}
      lock: {family: magie, level: 8, magic: 6, paths: {magie-du-demon: 1}}
    steps:
      - {run: power malediction -a lock -t boss --luck needed, dice: [15, 3]}
      - {run: game show boss, expect: {poisse: 1}}
  - name: against a second-role, a wide margin is no critical for a spell
    source: COC p. 87
    sheets:
      thug: {like: gros-bras-pulp}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power malediction -a lock -t thug, dice: [7]}
      - {run: game show thug, expect: {hp: 6}}
  - name: "magie-de-la-divination/sixieme-sens: a spell meets the +2 DEF"
    source: COC p. 92
    sheets:
      seer: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-la-divination: 5}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power malediction -a lock -t seer, dice: [2], expect: {dc: 12}}
  - name: "magie-de-la-divination/sixieme-sens: nothing on another test of PER"
    source: COC p. 92
    sheets:
      seer: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-la-divination: 5}}
    steps:
      - {run: test -a seer -s per, dice: [10], expect: {total: 10}}
  - name: "magie-de-la-divination/prescience: it ends with the round"
    source: COC p. 92
    sheets:
      gun: {def: 12, init: 10, hp_max: 60, mods: {CON: 5}, attacks: {epee: {mod: 5, damage: 1d8}, foudroyeur: {mod: 5, damage: 1d6}}}
      seer: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-la-divination: 5}}
    steps:
      - {run: game start}
      - {run: power prescience -a seer}
      - {run: attack -a gun -w epee -t seer, dice: [2], expect: {def: 22}}
      - {run: game next}
      - {run: game next}
      - {run: attack -a gun -w epee -t seer, dice: [2], expect: {def: 12}}
  - name: "magie-de-la-divination/vision-vraie: a displaced image does not fool it"
    source: COC p. 92, 96
    sheets:
      seer: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-la-divination: 5}}
      illu: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-illusions: 5}}
    steps:
      - {run: power image-decalee -a illu}
      - {run: power vision-vraie -a seer}
      - {run: attack -a seer -w epee -t illu, dice: [12, 5], expect: {damage: 5}}
  - name: "magie-de-la-divination/detection-de-l-invisible: a displaced image still fools it"
    source: COC p. 92, 96
    sheets:
      seer: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-la-divination: 5}}
      illu: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-illusions: 5}}
    steps:
      - {run: power image-decalee -a illu}
      - {run: power detection-de-l-invisible -a seer}
      - {run: attack -a seer -w epee -t illu, dice: [12, 5], expect: {outcome: miss}}
  - name: "magie-du-demon/malediction: three missed spells end it"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: power malediction -a lock -t elem, dice: [10]}
      - {run: power asphyxie -a elem -t t, dice: [15, 2], expect: {total: 8}}
      - {run: power asphyxie -a elem -t t, dice: [15, 2], expect: {total: 8}}
      - {run: power asphyxie -a elem -t t, dice: [15, 2], expect: {total: 8}}
      - {run: game show elem, expect: {conditions: []}}
  - name: "magie-du-demon/malediction: three lost opposed spells end it"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power malediction -a lock -t ench, dice: [10]}
      - {run: power injonction -a ench -t t, dice: [15, 2, 12], expect: {total: 8}}
      - {run: power injonction -a ench -t t, dice: [15, 2, 12], expect: {total: 8}}
      - {run: power injonction -a ench -t t, dice: [15, 2, 12], expect: {total: 8}}
      - {run: game show ench, expect: {conditions: []}}
  - name: "magie-du-demon/malediction: three lost opposed tests end it"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      gun: {def: 12, init: 10, hp_max: 60, mods: {CON: 5}, attacks: {epee: {mod: 5, damage: 1d8}, foudroyeur: {mod: 5, damage: 1d6}}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power malediction -a lock -t t, dice: [10]}
      - {run: opposed -a gun -t t -s dex, dice: [10, 15, 5]}
      - {run: opposed -a gun -t t -s dex, dice: [10, 15, 5]}
      - {run: opposed -a gun -t t -s dex, dice: [10, 15, 5]}
      - {run: game show t, expect: {conditions: []}}
  - name: "magie-du-demon/malediction: a superior characteristic rolls one die"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, def: 12, superior: [DEX, CON]}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power malediction -a lock -t t, dice: [10]}
      - {run: test -a t -s dex, dice: [7], expect: {total: 7}}
  - name: "magie-du-demon/aspect-du-demon: the claws add 4 whatever the FOR"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, level: 8, base_attack: {melee: 0}, stats: {FOR: 16}, paths: {magie-du-demon: 4}}
    steps:
      - {run: power aspect-du-demon -a lock}
      - {run: attack -a lock -t t, dice: [10, 6], expect: {total: 15, damage: 10}}
      - {run: attack -a lock -t t -w epee, dice: [10, 2], expect: {total: 15, damage: 5}}
      - {run: test -a lock -s int, dice: [10], expect: {total: 10}}
  - name: "magie-du-demon/aspect-du-demon: it ends the succubus"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power aspect-de-la-succube -a lock}
      - {run: power aspect-du-demon -a lock}
      - {run: test -a lock -s cha, dice: [10], expect: {total: 13}}
      - {run: power toucher-de-la-succube -a lock -t t, error: true}
  - name: "magie-du-demon/toucher-de-la-succube: a critical doubles both figures"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: game set lock hp=10}
      - {run: power aspect-de-la-succube -a lock}
      - {run: power toucher-de-la-succube -a lock -t t, dice: [20, 2]}
      - {run: game show lock, expect: {hp: 20}}
  - name: "magie-du-demon/faveur-du-pacte: +3 to resist a spell"
    source: COC p. 92
    sheets:
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power pacte-sanglant -a lock, dice: [1]}
      - {run: power injonction -a ench -t lock --vs-use faveur-du-pacte, dice: [10, 8], expect: {outcome: failure}}
  - name: "magie-du-demon/faveur-du-pacte: a spell against DEF gains 3 once"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power pacte-sanglant -a lock, dice: [1]}
      - {run: power malediction -a lock -t t --use faveur-du-pacte, dice: [5], expect: {total: 14}}
  - name: "magie-du-demon/invocation-d-un-demon: a flaming weapon's blow is whole, and a shot is still halved"
    source: COC p. 93, 97
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      gun: {def: 12, init: 10, hp_max: 60, mods: {CON: 5}, attacks: {epee: {mod: 5, damage: 1d8}, foudroyeur: {mod: 5, damage: 1d6}}}
      fiend: {like: demon-invoque, init: 10}
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: power arme-enflammee -a elem -t gun}
      - {run: attack -a gun -w epee -t fiend, dice: [13, 4, 6], expect: {damage: 10}}
      - {run: power arme-enflammee -a elem -t t}
      - {run: attack -a t -w pistolet-leger -t fiend, dice: [18, 4], expect: {damage: 2}}
  - name: "magie-du-demon/invocation-d-un-demon: it leaves after 5 + INT rounds"
    source: COC p. 92
    sheets:
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
    steps:
      - {run: power invocation-d-un-demon -a lock, dice: [1]}
      - {run: game show demon-invoque, expect: {conditions.invoque.rounds: 7}}
      - {run: test -a demon-invoque -s for, dice: [3, 10], expect: {total: 15}}
  - name: "magie-des-elixirs/fortifiant: rank 2 heals 1d4 + 2 and serves for three spells"
    source: COC p. 93
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      herb: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-elixirs: 2}}
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: game set elem hp=10}
      - {run: power fortifiant -a herb -t elem, dice: [4]}
      - {run: power asphyxie -a elem -t t, dice: [2], expect: {total: 10}}
      - {run: power asphyxie -a elem -t t, dice: [10], expect: {total: 18}}
      - {run: power asphyxie -a elem -t t, dice: [2], expect: {total: 10}}
      - {run: power asphyxie -a elem -t t, dice: [2], expect: {total: 8}}
      - {run: game show elem, expect: {hp: 16}}
  - name: "magie-des-elixirs/fortifiant: opposed spells use it up"
    source: COC p. 93
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      herb: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-elixirs: 2}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: power fortifiant -a herb -t ench, dice: [4]}
      - {run: power injonction -a ench -t t, dice: [10, 5], expect: {total: 18}}
      - {run: power injonction -a ench -t t, dice: [2, 15], expect: {total: 10}}
      - {run: power injonction -a ench -t t, dice: [2, 15], expect: {total: 10}}
      - {run: power injonction -a ench -t t, dice: [2, 15], expect: {total: 8}}
  - name: "magie-des-elixirs/feu-gregeois: the protection from the elements comes off it"
    source: COC p. 93, 97
    sheets:
      herb: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-elixirs: 2}}
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: power protection-contre-les-elements -a elem}
      - {run: power feu-gregeois -a herb -t elem, dice: [6, 6, 5]}
      - {run: game show elem, expect: {hp: 28}}
  - name: "magie-des-elixirs/potion-de-forme-gazeuse: Greek fire hurts a gas, and a touch does not"
    source: COC p. 93
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
      brewer: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-elixirs: 5}}
    steps:
      - {run: elixirs -a brewer --doses 2}
      - {run: power potion-de-forme-gazeuse -a brewer -t t, dice: [3]}
      - {run: power aspect-de-la-succube -a lock}
      - {run: power toucher-de-la-succube -a lock -t t, dice: [10, 2]}
      - {run: power feu-gregeois -a brewer -t t, dice: [1, 1, 1, 1, 1, 5]}
      - {run: game show t, expect: {hp: 35}}
  - name: "magie-des-elixirs/fortifiant: the mana stays held after a scene"
    source: COC p. 93
    sheets:
      herb: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-elixirs: 2}}
    steps:
      - {run: elixirs -a herb --doses 2}
      - {run: power fortifiant -a herb, dice: [1]}
      - {run: game end scene}
      - {run: game show herb, expect: {mana: 9, fortifiant: 1}}
      - {run: elixirs -a herb --doses 2}
      - {run: game show herb, expect: {mana: 7, fortifiant: 3}}
  - name: "magie-de-l-envouteur/sommeil: it lasts 5 + INT minutes"
    source: COC p. 95
    sheets:
      weak: {def: 12, init: 5, hp_max: 6}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power sommeil -a ench -t weak, dice: ["..."]}
      - {run: game show weak, expect: {conditions.endormi.rounds: 42}}
  - name: "magie-de-l-envouteur/injonction: whoever resisted takes no order"
    source: COC p. 94
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power injonction -a ench -t t, dice: [2, 15]}
      - {run: power injonction -a ench -t t, dice: [15, 2]}
      - {run: game show t, expect: {conditions: [{name: rebelle-a-l-injonction}]}}
  - name: "magie-de-l-envouteur/injonction: a creature with no magic attack resists by INT"
    source: COC p. 94
    sheets:
      t: {def: 12, hp_max: 20, mods: {INT: 4}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power injonction -a ench -t t, dice: [7, 10], expect: {outcome: failure}}
  - name: "magie-de-l-envouteur/amitie: a spell that hurts ends it"
    source: COC p. 95
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      herb: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-elixirs: 2}}
    steps:
      - {run: elixirs -a herb --doses 1}
      - {run: game set t conditions+=amical}
      - {run: power feu-gregeois -a herb -t t, dice: [2, 2, 5]}
      - {run: game show t, expect: {conditions: []}}
  - name: "magie-de-l-envouteur/amitie: a new day allows a new test"
    source: COC p. 95
    sheets:
      weak: {def: 12, init: 5, hp_max: 6}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power amitie -a ench -t weak, dice: [5, 5]}
      - {run: game end day}
      - {run: power break-free -a weak, dice: [13], expect: {dc: 14, outcome: failure}}
      - {run: game end day}
      - {run: power break-free -a weak, dice: [14]}
      - {run: game show weak, expect: {conditions: []}}
  - name: "magie-de-l-envouteur/domination: a wound while proof calls for no test"
    source: COC p. 94-95
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power domination -a ench -t t, dice: [2, 15]}
      - {run: power domination -a ench -t t, dice: [15, 2, "..."]}
      - {run: game show t, expect: {conditions: [{name: rebelle-a-la-domination}]}}
  - name: "magie-de-l-exorcisme/symbole-sacre: nothing in armour"
    source: COC p. 95
    sheets:
      gun: {def: 12, init: 10, hp_max: 60, mods: {CON: 5}, attacks: {epee: {mod: 5, damage: 1d8}, foudroyeur: {mod: 5, damage: 1d6}}}
      exo: {family: magie, armour: gilet-pare-balle-lourd, def: 10, paths: {magie-de-l-exorcisme: 1}}
    steps:
      - {run: attack -a gun -w epee -t exo, dice: [2], expect: {def: 10}}
  - name: "magie-de-l-exorcisme/protection-contre-le-mal: the game sees a demon, until the scene ends"
    source: COC p. 95
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      fiend: {like: demon-invoque, init: 10}
      exo: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-exorcisme: 5}}
    steps:
      - {run: power protection-contre-le-mal -a exo -t t}
      - {run: attack -a fiend -t t, dice: [2], expect: {def: 14}}
      - {run: game end scene}
      - {run: attack -a fiend -t t, dice: [2], expect: {def: 12}}
  - name: "magie-de-l-exorcisme/protection-contre-le-mal: no bonus to attack a demon"
    source: COC p. 95
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      fiend: {like: demon-invoque, init: 10}
      exo: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-exorcisme: 5}}
    steps:
      - {run: power protection-contre-le-mal -a exo -t t}
      - {run: attack -a t -t fiend, dice: [5], expect: {total: 5}}
  - name: "magie-de-l-exorcisme/delivrance: it lifts what metal and shadow spells leave"
    source: COC p. 95
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      exo: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-exorcisme: 5}}
    steps:
      - {run: game set t conditions+=arme-brulante conditions+=armure-brulante conditions+=ombre-mortelle conditions+=sonne}
      - {run: power delivrance -a exo -t t}
      - {run: game show t, expect: {conditions: []}}
  - name: "magie-de-l-exorcisme/choc-de-l-interdiction: whoever fails is kept off for an hour"
    source: COC p. 95
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      exo: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-exorcisme: 5}}
    steps:
      - {run: power interdiction -a exo}
      - {run: power choc-de-l-interdiction -a exo -t t, dice: [6, 2, 10, 10]}
      - {run: game show t, expect: {hp: 30, conditions.0.rounds: 360}}
  - name: "magie-de-l-exorcisme/liberte-d-action: no dance"
    source: COC p. 95
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      exo: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-exorcisme: 5}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: power liberte-d-action -a exo}
      - {run: power danse-irresistible -a bard -t exo, dice: [15, 5, 2]}
      - {run: attack -a exo -t t, dice: [5], expect: {total: 5}}
  - name: "magie-de-l-exorcisme/liberte-d-action: confusion costs no turn"
    source: COC p. 95
    sheets:
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
      exo: {family: magie, level: 8, init: 5, magic: 0, paths: {magie-de-l-exorcisme: 5}}
    steps:
      - {run: power liberte-d-action -a exo}
      - {run: power confusion -a ench -t exo, dice: [10, 5]}
      - {run: game show exo, expect: {conditions: [{name: libre-d-agir}]}}
  - name: "magie-du-golem/golem: rank 4 gives 20 HP, +5 and its maker's initiative"
    source: COC p. 96
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      sav: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-golem: 4}}
    steps:
      - {run: power golem -a sav}
      - {run: game show golem-de-savant, expect: {hp: 20, init: 20}}
      - {run: attack -a golem-de-savant -t t, dice: [5], expect: {total: 10}}
      - {run: game end day}
      - {run: game show golem-de-savant, expect: {hp: 20}}
  - name: "magie-du-golem/golem-superieur: a golem built in the game takes an option"
    source: COC p. 96
    sheets:
      gun: {def: 12, init: 10, hp_max: 60, mods: {CON: 5}, attacks: {epee: {mod: 5, damage: 1d8}, foudroyeur: {mod: 5, damage: 1d6}}}
      sav: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-golem: 4}}
    steps:
      - {run: power golem -a sav}
      - {run: power golem-superieur -a sav -t golem-de-savant --use armure}
      - {run: attack -a gun -w epee -t golem-de-savant, dice: [2], expect: {def: 19}}
  - name: "magie-du-golem/intelligence-heroique-golem: on a superior INT, never under 10"
    source: COC p. 85, 96
    sheets:
      sav: {profile: savant, level: 8, superior: [INT, PER], stats: {INT: 16}, paths: {magie-du-golem: 5}}
    steps:
      - {run: test -a sav -s int, dice: [4, 3], expect: {total: 14}}
  - name: "magie-des-illusions/dedoublement: once a fight on one creature"
    source: COC p. 96
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      illu: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-illusions: 5}}
    steps:
      - {run: power dedoublement -a illu -t t, dice: [10]}
      - {run: game set t conditions-=dedouble}
      - {run: power dedoublement -a illu -t t, dice: [10]}
      - {run: game show t, expect: {conditions: [{name: deja-dedouble}]}}
  - name: "magie-des-illusions/dedoublement: the double deals half damage"
    source: COC p. 96
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      gun: {def: 12, init: 10, hp_max: 60, mods: {CON: 5}, attacks: {epee: {mod: 5, damage: 1d8}, foudroyeur: {mod: 5, damage: 1d6}}}
    steps:
      - {run: game set gun conditions+=double-translucide}
      - {run: attack -a gun -w epee -t t, dice: [10, 6], expect: {damage: 3}}
  - name: "magie-des-illusions/tueur-fantasmagorique: once a day on one creature"
    source: COC p. 96
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      illu: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-illusions: 5}}
    steps:
      - {run: power tueur-fantasmagorique -a illu -t t, dice: [2, 15]}
      - {run: power tueur-fantasmagorique -a illu -t t, dice: [15, 10]}
      - {run: game show t, expect: {hp: 40}}
  - name: "magie-des-illusions/tueur-fantasmagorique: an equal level is not spared"
    source: COC p. 96
    sheets:
      illu: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-illusions: 5}}
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: power tueur-fantasmagorique -a illu -t elem, dice: [15, 10, 9, "..."]}
      - {run: game show elem, expect: {hp: 0}}
  - name: "magie-des-illusions/imitation: a spell's touch ends it"
    source: COC p. 96
    sheets:
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
      illu: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-illusions: 5}}
    steps:
      - {run: power imitation -a illu}
      - {run: power aspect-de-la-succube -a lock}
      - {run: power toucher-de-la-succube -a lock -t illu, dice: [10, 1]}
      - {run: game show illu, expect: {conditions: []}}
  - name: "magie-elementaire/asphyxie: 1 + INT dice in all"
    source: COC p. 96
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: power asphyxie -a elem -t t, dice: [10]}
      - {run: game next, dice: [1]}
      - {run: game next}
      - {run: game next, dice: [2]}
      - {run: game next}
      - {run: game next, dice: [3]}
      - {run: game next}
      - {run: game next}
      - {run: game show t, expect: {hp: 34, conditions: []}}
  - name: "magie-elementaire/asphyxie: a vest does not help"
    source: COC p. 96
    sheets:
      vest: {family: action, def: 12, init: 10, hp_max: 40, armour: gilet-pare-balle-lourd, stats: {CON: 18}}
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: power asphyxie -a elem -t vest, dice: [10]}
      - {run: game next, dice: [5]}
      - {run: game show vest, expect: {hp: 35}}
  - name: "magie-elementaire/protection-contre-les-elements: 4 at rank 2, and nothing against sound"
    source: COC p. 97
    sheets:
      elem: {family: magie, level: 3, hp_max: 30, paths: {magie-elementaire: 2}}
    steps:
      - {run: power protection-contre-les-elements -a elem}
      - {run: damage -t elem --damage 6 --type froid, expect: {damage: 2}}
      - {run: damage -t elem --damage 6 --type son, expect: {damage: 6}}
  - name: "magie-elementaire/peau-de-pierre: a small blow wears it only by its own damage"
    source: COC p. 97
    sheets:
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: power peau-de-pierre -a elem}
      - {run: damage -t elem --damage 2, expect: {damage: 0}}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7, expect: {damage: 4}}
  - name: "magie-elementaire/peau-de-pierre: a new casting gives 40 again"
    source: COC p. 97
    sheets:
      elem: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-elementaire: 5}}
    steps:
      - {run: power peau-de-pierre -a elem}
      - {run: damage -t elem --damage 7}
      - {run: power peau-de-pierre -a elem}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7}
      - {run: damage -t elem --damage 7, expect: {damage: 2}}
  - name: "magie-universelle/invisibilite: throwing Greek fire ends it"
    source: COC p. 97
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      mage: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-universelle: 3, magie-des-elixirs: 2}}
    steps:
      - {run: elixirs -a mage --doses 1}
      - {run: power invisibilite -a mage, dice: [2]}
      - {run: power feu-gregeois -a mage -t t, dice: [1, 1, 5]}
      - {run: game show mage, expect: {conditions: []}}
  - name: "magie-universelle/invisibilite: drinking a tonic does not end it"
    source: COC p. 97
    sheets:
      mage: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-universelle: 3, magie-des-elixirs: 2}}
    steps:
      - {run: elixirs -a mage --doses 1}
      - {run: power invisibilite -a mage, dice: [2]}
      - {run: power fortifiant -a mage, dice: [1]}
      - {run: game show mage, expect: {conditions.sous-invisibilite.name: sous-invisibilite}}
  - name: "magie-du-metal/flamme-du-forgeron: +4 at rank 4, and nothing on a shot"
    source: COC p. 98
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      smith: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-metal: 4}}
    steps:
      - {run: power flamme-du-forgeron -a smith}
      - {run: attack -a smith -w epee -t t, dice: [12, 2], expect: {damage: 6}}
      - {run: attack -a smith -w pistolet-leger -t t, dice: [15, 2], expect: {damage: 2}}
  - name: "magie-du-metal/metal-brulant: burning armour does not shield from its own heat"
    source: COC p. 98
    sheets:
      vest: {family: action, def: 12, init: 10, hp_max: 40, armour: gilet-pare-balle-lourd, stats: {CON: 18}}
      smith: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-metal: 4}}
    steps:
      - {run: power metal-brulant -a smith -t vest --use armure, dice: [10]}
      - {run: game next, dice: [3]}
      - {run: game show vest, expect: {hp: 37}}
  - name: "magie-du-metal/magnetisme: a demon's blow and a fist are not halved"
    source: COC p. 98
    sheets:
      fiend: {like: demon-invoque, init: 10}
      smith: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-metal: 4}}
    steps:
      - {run: power magnetisme -a smith}
      - {run: attack -a fiend -t smith, dice: [8, 3], expect: {damage: 8}}
  - name: "magie-du-metal/metal-hurlant: a magic item is safe for a day"
    source: COC p. 98
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      smith: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-metal: 4}}
    steps:
      - {run: power metal-hurlant -a smith -t t --use armure-magique, dice: [10, 1]}
      - {run: game set t conditions-=armure-tordue}
      - {run: power metal-hurlant -a smith -t t --use armure-magique, dice: [10, "..."]}
      - {run: test -a t -s dex, dice: [10], expect: {total: 10}}
  - name: "magie-du-metal/metal-hurlant: the -5 counts against a spell"
    source: COC p. 98
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
      smith: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-metal: 4}}
    steps:
      - {run: power metal-hurlant -a smith -t t --use armure, dice: [10]}
      - {run: power injonction -a ench -t t, dice: [5, 15], expect: {outcome: success}}
  - name: "magie-du-musicien/chant-des-heros: +2 once on a spell against DEF"
    source: COC p. 98
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: power chant-des-heros -a bard -t lock}
      - {run: power malediction -a lock -t t, dice: [5], expect: {total: 13}}
  - name: "magie-du-musicien/chant-des-heros: +2 to resist a spell"
    source: COC p. 98
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: power chant-des-heros -a bard -t t}
      - {run: power injonction -a ench -t t, dice: [5, 10], expect: {outcome: failure}}
  - name: "magie-du-musicien/chant-des-heros: +2 to dodge a grenade"
    source: COC p. 98
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      herb: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-elixirs: 2}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: power chant-des-heros -a bard -t t}
      - {run: elixirs -a herb --doses 1}
      - {run: power feu-gregeois -a herb -t t, dice: [4, 4, 10]}
      - {run: game show t, expect: {hp: 36}}
  - name: "magie-du-musicien/attaque-sonore: each target has its own DEF"
    source: COC p. 98
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      fiend: {like: demon-invoque, init: 10}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: "power attaque-sonore -a bard -t t,fiend", dice: [6, 6]}
      - {run: game show t, expect: {hp: 31}}
      - {run: game show fiend, expect: {hp: 30}}
  - name: "magie-du-musicien/zone-de-silence: -2 to the magic attack that resists"
    source: COC p. 98
    sheets:
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 5}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: power zone-de-silence -a bard -t lock, dice: [2]}
      - {run: power injonction -a ench -t lock, dice: [9, 10], expect: {outcome: success}}
  - name: "magie-du-musicien/danse-irresistible: tests of DEX are spared"
    source: COC p. 98
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: power danse-irresistible -a bard -t t, dice: [10, 10, 2]}
      - {run: test -a t -s dex, dice: [10], expect: {total: 10}}
      - {run: game show t, expect: {conditions.danse.rounds: 5}}
  - name: "sombre-magie/strangulation: the penalty counts against a spell"
    source: COC p. 99
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      ench: {family: magie, level: 3, init: 1, magic: 6, paths: {magie-de-l-envouteur: 1}}
      dark: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {sombre-magie: 4}}
    steps:
      - {run: power strangulation -a dark -t t, dice: [10]}
      - {run: game next, dice: [1]}
      - {run: power injonction -a ench -t t, dice: [5, 12], expect: {outcome: success}}
  - name: "sombre-magie/strangulation: nothing on a golem"
    source: COC p. 99
    sheets:
      dark: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {sombre-magie: 4}}
      clay: {like: golem-de-savant}
    steps:
      - {run: power strangulation -a dark -t clay, dice: [10]}
      - {run: game show clay, expect: {conditions: []}}
  - name: "sombre-magie/ombre-mortelle: the shadow strikes with its owner's attack, for half"
    source: COC p. 99
    sheets:
      gun: {def: 12, init: 10, hp_max: 60, mods: {CON: 5}, attacks: {epee: {mod: 5, damage: 1d8}, foudroyeur: {mod: 5, damage: 1d6}}}
      dark: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {sombre-magie: 4}}
    steps:
      - {run: power ombre-mortelle -a dark -t gun}
      - {run: attack -a gun -w epee -t gun --use ombre, dice: [10, 6], expect: {total: 15, damage: 3}}
  - name: "magie-des-soins/soins-legers: twice a day at rank 2, whatever the mana"
    source: COC p. 99
    sheets:
      doc: {family: magie, level: 3, hp_max: 30, stats: {CHA: 16}, paths: {magie-des-soins: 2}}
    steps:
      - {run: game set doc hp=1}
      - {run: power soins-legers -a doc, dice: [8]}
      - {run: power soins-legers -a doc, dice: [1]}
      - {run: game end scene}
      - {run: power soins-legers -a doc, error: true}
      - {run: power soins-moderes -a doc, dice: [1, 1]}
      - {run: game show doc, expect: {hp: 21}}
  - name: "magie-des-soins/soins-legers: the dead stay dead"
    source: COC p. 99
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      doc: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-soins: 5}}
    steps:
      - {run: game set t hp=0 dead=true}
      - {run: power soins-legers -a doc -t t, error: true}
  - name: "magie-des-soins/rappel-a-la-vie: it heals nobody alive"
    source: COC p. 99
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      doc: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-soins: 5}}
    steps:
      - {run: game set t hp=10}
      - {run: power rappel-a-la-vie -a doc -t t, dice: ["..."]}
      - {run: game show t, expect: {hp: 10}}
  - name: "magie-des-soins/rappel-a-la-vie: a 1 brings back conscious at 1 HP"
    source: COC p. 99
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      doc: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-soins: 5}}
    steps:
      - {run: game set t hp=0 dead=true}
      - {run: power rappel-a-la-vie -a doc -t t, dice: [1]}
      - {run: game show t, expect: {hp: 1, dead: false}}
      - {run: attack -a t -t doc, dice: [2], expect: {outcome: miss}}
  - name: "mechant-pulp/poudre-d-escampette: a miss keeps it"
    source: COC p. 88
    sheets:
      chief: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 2}}
      hero: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
    steps:
      - {run: attack -a hero -w epee -t chief --vs-use poudre-d-escampette, dice: [5]}
      - {run: game show chief, expect: {insaisissable: 1}}
  - name: "mechant-pulp/poudre-d-escampette: it spares him alone from a sonic attack"
    source: COC p. 88
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      chief: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 2}}
      bard: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-musicien: 5}}
    steps:
      - {run: "power attaque-sonore -a bard -t chief,t --vs-use poudre-d-escampette", dice: [10, 3]}
      - {run: game show chief, expect: {hp: 40, insaisissable: 0}}
      - {run: game show t, expect: {hp: 34}}
  - name: "mechant-pulp/poudre-d-escampette: it ignores a critical"
    source: COC p. 88
    sheets:
      chief: {def: 12, init: 5, hp_max: 40, mods: {CON: 5}, paths: {mechant-pulp: 2}}
      hero: {family: action, level: 5, hp_max: 30, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
    steps:
      - {run: attack -a hero -w epee -t chief --vs-use poudre-d-escampette, dice: [20, "..."]}
      - {run: game show chief, expect: {hp: 40, insaisissable: 0}}
  - name: "magie-de-l-envouteur/sommeil: never more than 6 + INT targets"
    source: COC p. 94
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      gun: {def: 12, init: 10, hp_max: 60, mods: {CON: 5}, attacks: {epee: {mod: 5, damage: 1d8}, foudroyeur: {mod: 5, damage: 1d6}}}
      weak: {def: 12, init: 5, hp_max: 6}
      ench: {family: magie, level: 3, stats: {INT: 2}, paths: {magie-de-l-envouteur: 2}}
    steps:
      - {run: "power sommeil -a ench -t weak,t,gun", error: too many targets}
  - name: "magie-de-l-envouteur/injonction: a second failure does not lengthen the proof"
    source: COC p. 94
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power injonction -a ench -t t, dice: [2, 15]}
      - {run: game next}
      - {run: game next}
      - {run: power injonction -a ench -t t, dice: [2, 15]}
      - {run: game show t, expect: {conditions.0.rounds: 8639}}
  - name: "magie-de-l-envouteur/choc-du-retour: 1d6 that does not explode, for no mana"
    source: COC p. 95
    sheets:
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 5}}
    steps:
      - {run: power choc-du-retour -a ench, dice: [6]}
      - {run: game show ench, expect: {hp: 24, mana: 11}}
  - name: "magie-du-golem/golem-superieur: options add up, and outlast the adventure"
    source: COC p. 96
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      sav: {family: magie, level: 17, paths: {magie-du-golem: 4}}
    steps:
      - {run: power golem -a sav --use taille}
      - {run: power golem-superieur -a sav -t golem-de-savant --use puissant}
      - {run: power golem-superieur -a sav -t golem-de-savant --use puissant}
      - {run: power golem-superieur -a sav -t golem-de-savant --use arme-a-deux-mains}
      - {run: game show golem-de-savant, expect: {hp: 30, hp_max: 30}}
      - {run: game end adventure}
      - {run: attack -a golem-de-savant -t t, dice: [5, 2, 3], expect: {total: 15, damage: 11}}
      - {run: test -a golem-de-savant -s for, dice: [10], expect: {total: 16}}
  - name: "magie-du-golem/golem-superieur: a ballista of 2d6, grace and a brain"
    source: COC p. 96
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      sav: {family: magie, level: 13, paths: {magie-du-golem: 4}}
    steps:
      - {run: power golem -a sav}
      - {run: power tir-du-golem -a golem-de-savant -t t, error: true}
      - {run: "power golem-superieur -a sav -t golem-de-savant --use baliste,felin,cerveau"}
      - {run: power tir-du-golem -a golem-de-savant -t t, dice: [10, 2, 3], expect: {total: 15, damage: 5}}
      - {run: test -a golem-de-savant -s dex, dice: [10], expect: {total: 12}}
      - {run: test -a golem-de-savant -s per, dice: [10], expect: {total: 9}}
  - name: "magie-des-soins/guerison: a serious wound stays"
    source: COC p. 99
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      doc: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-des-soins: 5}}
    steps:
      - {run: game set t hp=0 wounded=true}
      - {run: power guerison -a doc -t t}
      - {run: game show t, expect: {hp: 40, wounded: true}}
      - {run: attack -a t -t doc, dice: [2], expect: {dice.0.sides: 12}}
  - name: "magie-du-golem/golem: no large golem under rank 4"
    source: COC p. 96
    sheets:
      sav: {family: magie, level: 3, paths: {magie-du-golem: 3}}
    steps:
      - {run: power golem -a sav --use taille, error: true}
  - name: "magie-du-demon/malediction: failed saves count toward its end, and passed ones do not"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      lock: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-demon: 1, magie-des-elixirs: 2}}
    steps:
      - {run: elixirs -a lock --doses 4}
      - {run: power malediction -a lock -t t, dice: [10]}
      - {run: power feu-gregeois -a lock -t t, dice: [1, 1, 2, 2]}
      - {run: power feu-gregeois -a lock -t t, dice: [1, 1, 18, 18]}
      - {run: power feu-gregeois -a lock -t t, dice: [1, 1, 2, 2]}
      - {run: game show t, expect: {conditions.0.name: maudit}}
      - {run: power feu-gregeois -a lock -t t, dice: [1, 1, 2, 2]}
      - {run: game show t, expect: {conditions: []}}
  - name: "magie-de-l-envouteur/sommeil: it takes 1d6 + INT targets, the first named"
    source: COC p. 94
    sheets:
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 2}}
      a: {hp_max: 3}
      b: {hp_max: 3}
      c: {hp_max: 3}
      d: {hp_max: 3}
    steps:
      - {run: "power sommeil -a ench -t a,b,c,d", dice: [1]}
      - {run: game show c, expect: {conditions.0.name: endormi}}
      - {run: game show d, expect: {conditions: []}}
  - name: "magie-elementaire/asphyxie: it ends when its caster is put to sleep"
    source: COC p. 97
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 2}}
      elem: {family: magie, level: 2, hp_max: 6, base_attack: {magic: 4}, stats: {INT: 14}, paths: {magie-elementaire: 1}}
    steps:
      - {run: power asphyxie -a elem -t t, dice: [10]}
      - {run: power sommeil -a ench -t elem, dice: [1]}
      - {run: game show t, expect: {conditions: []}}
  - name: "mechant-pulp/porteur-de-poisse: a villain's target resists a command with the worse of two dice"
    source: COC p. 88
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      boss: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 1, mechant-pulp: 3}}
    steps:
      - {run: power injonction -a boss -t t, dice: [5, 18, 4], expect: {dc: 4, outcome: success}}
  - name: "mechant-pulp/poudre-d-escampette: it escapes an opposed spell"
    source: COC p. 88
    sheets:
      boss: {family: action, npc: true, level: 5, hp_max: 40, paths: {mechant-pulp: 1}}
      ench: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-envouteur: 1}}
    steps:
      - {run: power injonction -a ench -t boss --vs-use poudre-d-escampette, dice: [12, 9], expect: {outcome: failure}}
  - name: "magie-de-l-exorcisme/protection-contre-le-mal: +2 to resist a demon's spell"
    source: COC p. 95
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, init: 10, hp_max: 40, base_attack: {melee: 0, magic: 0}, stats: {CON: 18}}
      fiend: {like: demon-invoque, init: 10, paths: {magie-de-l-envouteur: 1}, reserves: {mana: 5}}
      exo: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-de-l-exorcisme: 5}}
    steps:
      - {run: power protection-contre-le-mal -a exo -t t}
      - {run: power injonction -a fiend -t t, dice: [10, 10], expect: {dc: 12}}
  - name: "magie-du-metal/metal-brulant: its burns are a spell's, which a demon does not halve"
    source: COC pp. 93, 98
    sheets:
      fiend: {like: demon-invoque, init: 10, hp_max: 30}
      smith: {family: magie, npc: true, level: 8, hp_max: 30, init: 20, base_attack: {melee: 0, magic: 4},
        stats: {CON: 18, INT: 14, CHA: 16}, paths: {magie-du-metal: 2}}
    steps:
      - {run: game set fiend conditions+=armure-brulante}
      - {run: game next, dice: [4]}
      - {run: game show fiend, expect: {hp: 26}}
  - name: "magie-de-l-envouteur/sommeil: a wound wakes a sleeper, as a slap does"
    source: COC p. 95
    sheets:
      t: {family: action, npc: true, hp_max: 6, stats: {CON: 18}}
      ench: {family: magie, npc: true, level: 8, base_attack: {magic: 4}, stats: {INT: 14}, paths: {magie-de-l-envouteur: 2}}
    steps:
      - {run: power sommeil -a ench -t t, dice: [1]}
      - {run: game show t, expect: {conditions.0.name: endormi}}
      - {run: damage -t t --damage 2}
      - {run: game show t, expect: {hp: 4, conditions: []}}
  - name: "magie-du-demon/malediction: losing three times to a command ends it"
    source: COC p. 92
    sheets:
      t: {family: action, npc: true, level: 2, def: 12, hp_max: 40}
      m: {family: magie, npc: true, level: 8, base_attack: {magic: 4}, stats: {INT: 14}, paths: {magie-du-demon: 1, magie-de-l-envouteur: 1}}
    steps:
      - {run: power malediction -a m -t t, dice: [10]}
      - {run: power injonction -a m -t t, dice: [6, 10, 5]}
      - {run: power injonction -a m -t t, dice: [6, 10, 5]}
      - {run: power injonction -a m -t t, dice: [6, 10, 5]}
      - {run: power injonction -a m -t t, dice: [6, 5], expect: {dc: 5}}
  - name: a hit that a minion takes still uses up the attacker's tonic
    source: COC pp. 88, 93
    sheets:
      h: {family: action, base_attack: {melee: 0}}
      v: {def: 12, hp_max: 30, paths: {mechant-pulp: 2}}
    steps:
      - {run: game set h conditions+=fortifie}
      - {run: attack -a h -t v -w couteau --vs-use chair-a-canon, dice: [12, 2], expect: {total: 14, damage: 0}}
      - {run: game show h, expect: {conditions: []}}
  - name: a failed test against recoil counts toward a curse's end
    source: COC pp. 31, 92
    sheets:
      t: {family: action, npc: true, base_attack: {ranged: 0}, stats: {FOR: 18}}
      m: {family: magie, npc: true, level: 8, base_attack: {magic: 4}, stats: {INT: 14}, paths: {magie-du-demon: 1}}
    steps: # one failed test, then a miss and its recoil, make three
      - {run: power malediction -a m -t t, dice: [10]}
      - {run: test -a t -s for -d 15, dice: [5, 5]}
      - {run: attack -a t -w fusil-de-precision-lourd --def 15, dice: [8, 8, 2, 2]}
      - {run: game show t, expect: {conditions: []}}
