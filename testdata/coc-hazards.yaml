pack: coc
cases:
  # Jumps, COC p. 53.
  - {name: a running jump is 3 a metre, run: jump -m 2 --distance 4, dice: [10], expect: {dc: 12, outcome: success}}
  - {name: a standing jump is 6 a metre, run: jump -m 2 --distance 3 --standing, dice: [15], expect: {dc: 18, outcome: failure}}
  - {name: armour takes its DEF from a jump, source: COC p. 32, run: jump --distance 4 --armour cotte-de-maille, dice: [15], expect: {total: 11}}

  # Falls, COC p. 53.
  - {name: a die for each 3 m, run: fall --height 9, dice: [9, 1, 2, 3], expect: {dc: 10, damage: 6}}
  - {name: DEX 10 spares the first 3 m, run: fall --height 9, dice: [10, 1, 2], expect: {damage: 3}}
  - {name: only a full 3 m counts, run: fall --height 8 --no-test, dice: [1, 2], expect: {damage: 3}}
  - {name: 2 m do no harm, run: fall --height 2, dice: [5], expect: {damage: 0}}
  - {name: nor do 3 m landed well, run: fall --height 3, dice: [10], expect: {damage: 0}}
  - {name: 30 m give 10d6, source: COC p. 53, run: fall --height 30 --no-test, dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], expect: {damage: 10}}
  - {name: and no fall gives more, run: fall --height 100, dice: [15, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], expect: {damage: 10}}
  - {name: a fall explodes and wounds, run: fall --height 3 --hp 14 --con-score 10, dice: [5, 6, 4, 8], expect: {damage: 10, hp: 4, wound: serious-wound}}
  - {name: a vest hampers the landing and stops nothing, run: fall --height 3 --armour gilet-pare-balle, dice: [11, 4], expect: {total: 9, damage: 4}}

  # Fire, COC p. 53.
  - {name: the first round is CON 7 and 1d6, run: fire, dice: [7, 3], expect: {dc: 7, outcome: breathes, damage: 3}}
  - {name: the third round is CON 11, run: fire --round 3, dice: [10, 3], expect: {dc: 11, outcome: suffocates, damage: 3}}
  - {name: the victim's CON meets the smoke, run: fire --round 3 --hp 9 --con-score 14, dice: [9, 3], expect: {total: 11, outcome: breathes, hp: 6}}
  - {name: burning in the open has no test, run: fire --no-smoke, dice: [6, 2], expect: {damage: 8}}
  - {name: the non-living do not choke, run: fire --round 9 --non-living, dice: [2], expect: {outcome: breathes, damage: 2}}

  # Lifting, COC p. 53.
  - {name: half one's weight is 10, run: lift --load 40 --weight 80, dice: [10], expect: {dc: 10, outcome: success}}
  - {name: a little more is 15, run: lift --load 41 --weight 80, dice: [10], expect: {dc: 15}}
  - {name: one's own weight is 15, run: lift --load 80 --weight 80, dice: [10], expect: {dc: 15}}
  - {name: twice is 20, run: lift --load 160 --weight 80, dice: [10], expect: {dc: 20}}
  - {name: three times is 25, run: lift --load 240 --weight 80, dice: [10], expect: {dc: 25}}
  - {name: more is refused, run: lift --load 241 --weight 80, error: more than anyone}
  - {name: carrying gives +5, run: lift --load 80 --weight 80 --carry, dice: [10], expect: {total: 15}}
  - {name: dragging gives +10, run: lift --load 80 --weight 80 --drag, dice: [10], expect: {total: 20}}

  # Poisons, COC p. 53. Dice: the test, the onset, then the effect.
  - {name: a weakening poison acts in 1d6 rounds for 1d6 hours, run: poison --poison affaiblissant, dice: [9, 2, 5], expect: {outcome: poisoned, time: 2, time_unit: rounds, conditions.affaibli.time: 5, conditions.affaibli.time_unit: hours}}
  - {name: CON 10 resists it, run: poison --poison affaiblissant, dice: [10], expect: {outcome: resisted, damage: 0}}
  - {name: a slow poison deals 1d6 after a day, run: poison --poison lent, dice: [9, 4], expect: {damage: 4, time: 1, time_unit: days}}
  - {name: or nothing that day, run: poison --poison lent, dice: [10], expect: {damage: 0}}
  - {name: a fast poison deals 2d6 at once, run: poison --poison rapide, dice: [9, 3, 4], expect: {damage: 7, time: 0}}
  - {name: or half, run: poison --poison rapide, dice: [10, 3, 4], expect: {outcome: resisted, damage: 3}}
  - {name: a deadly poison kills in 2d6 minutes, run: poison --poison violent --hp 30 --con-score 10, dice: [9, 3, 4], expect: {wound: dead, hp: 0, time: 7, time_unit: minutes}}
  - {name: or deals 2d6, run: poison --poison violent --hp 30 --con-score 12, dice: [9, 3, 4, 1, 2], expect: {total: 10, damage: 3, hp: 27, time: 7}}
  - {name: a poison may be more virulent, run: poison --poison lent --dc 15, dice: [14, 4], expect: {outcome: poisoned}}
  - {name: the non-living are immune, run: poison --poison violent --non-living --seed 1, expect: {outcome: resisted, damage: 0}}
  - {name: a blade is coated on 10, run: coat, dice: [10], expect: {outcome: coated}}
  - {name: a failure wastes the dose, run: coat, dice: [9], expect: {outcome: wasted}}
  - {name: a critical failure poisons oneself, run: coat -m 5, dice: [1], expect: {outcome: self-poisoned}}

  # Structures, COC pp. 53-54. A blow of 21 shows each one's solidity and DR.
  - {name: forcing is FOR against the solidity, run: force -m 3 --structure porte-simple-en-bois, dice: [12], expect: {dc: 15, outcome: success}}
  - {name: a wooden door, run: smash --structure porte-simple-en-bois --damage 21, expect: {damage: 16, hp: 0, outcome: broken}}
  - {name: a thick door, run: smash --structure porte-epaisse --damage 21, expect: {damage: 14, hp: 6, outcome: damaged}}
  - {name: a reinforced door, run: smash --structure porte-renforcee --damage 21, expect: {damage: 11, hp: 14}}
  - {name: an armoured door, run: smash --structure porte-blindee --damage 21, expect: {damage: 6, hp: 24}}
  - {name: plain bars, run: smash --structure barreaux-simples --damage 21, expect: {damage: 1, hp: 24}}
  - {name: crossed bars, run: smash --structure barreaux-croises --damage 21, expect: {damage: 1, hp: 29}}
  - {name: a partition, run: smash --structure cloison-de-bois-et-platre --damage 21, expect: {damage: 16, hp: 4}}
  - {name: a brick wall, run: smash --structure mur-de-briques --damage 21, expect: {damage: 11, hp: 14}}
  - {name: a stone wall, run: smash --structure mur-de-pierres --damage 21, expect: {damage: 1, hp: 29}}
  - {name: a stone wall counts each 30 cm begun, run: smash --structure mur-de-pierres --thickness 61 --damage 21, expect: {damage: 1, hp: 89}}
  - {name: a door has no thickness to smash, run: smash --structure porte-epaisse --thickness 60 --damage 21, error: does not depend on it}
  - {name: nor to force, run: force --structure porte-epaisse --thickness 60, error: does not depend on it}
  - {name: an axe finishes a damaged door, run: smash --structure porte-epaisse -w hache-a-2-mains --damage-bonus 2 --hp 4, dice: [9], expect: {damage: 4, outcome: broken}}
  - {name: a blow within the DR leaves it intact, run: smash --structure porte-epaisse -w epee, dice: [7], expect: {hp: 20, outcome: intact}}
  - {name: a point does nothing, run: smash --structure porte-simple-en-bois -w rapiere --damage-bonus 9, expect: {damage: 0}}
  - {name: nor do fists, run: smash --structure porte-simple-en-bois -w mains-nues --damage-bonus 9, expect: {damage: 0}}
  - {name: nor does an edge to masonry, run: smash --structure mur-de-briques -w hache-a-2-mains --damage-bonus 20, expect: {damage: 0}}
  - {name: a bullet harms a door, run: smash --structure porte-simple-en-bois -w fusil-a-pompe, dice: [9], expect: {damage: 4}}
  - {name: dynamite is doubled before the DR, source: COC p. 33, run: smash --structure mur-de-briques -w dynamite, dice: [3, 4, 5], expect: {damage: 14, hp: 11}}
  - {name: so is a rocket, source: COC p. 31, run: smash --structure mur-de-briques -w lance-roquette, dice: [3, 4, 5, 1], expect: {damage: 16}}

  # Traps, COC pp. 54-55.
  - {name: a wolf trap is seen on 15, run: trap --trap piege-a-loup, dice: [15], expect: {dc: 15, outcome: detected, damage: 0}}
  - {name: or deals 1 and holds, run: trap --trap piege-a-loup, dice: [14], expect: {outcome: sprung, damage: 1, conditions.0.name: immobilise}}
  - {name: searching is 5 easier, run: trap --trap piege-a-loup --searching, dice: [10], expect: {dc: 10, outcome: detected}}
  - {name: a wolf trap is disarmed on 5, run: trap --trap piege-a-loup --disarm, dice: [5], expect: {dc: 5, outcome: disarmed}}
  - {name: failing to disarm springs it, run: trap --trap piege-a-loup --disarm, dice: [4], expect: {outcome: sprung, damage: 1}}
  - {name: caltrops are seen on 5, run: trap --trap chausse-trappe, dice: [4], expect: {dc: 5, damage: 1, conditions.0.name: ralenti}}
  - {name: or on 15 when hidden, run: trap --trap chausse-trappe --hidden, dice: [15], expect: {dc: 15}}
  - {name: caltrops are cleared on 5, run: trap --trap chausse-trappe --disarm, dice: [5], expect: {dc: 5}}
  - {name: a pit deals 2d6, run: trap --trap fosse-a-pieu, dice: [14, 3, 4, 14], expect: {dc: 15, dodged: false, damage: 7}}
  - {name: halved on DEX 15, run: trap --trap fosse-a-pieu --sprung --dex-mod 1, dice: [3, 4, 14], expect: {dodged: true, damage: 3}}
  - {name: a superior DEX keeps the better die to dodge, source: COC p. 84, run: trap --trap fosse-a-pieu --sprung --dex-mod 1 --dex-best, dice: [3, 4, 2, 14], expect: {dodged: true, damage: 3}}
  - {name: a pit is made safe on 5, run: trap --trap fosse-a-pieu --disarm, dice: [5], expect: {dc: 5}}
  - {name: a needle gives its poison, run: trap --trap aiguille-empoisonnee --poison rapide, dice: [19, 10, 3, 4], expect: {dc: 20, outcome: sprung, damage: 3}}
  - {name: a needle is disarmed on 10, run: trap --trap aiguille-empoisonnee --poison rapide --disarm, dice: [10], expect: {dc: 10, outcome: disarmed}}
  - {name: a needle needs a poison, run: trap --trap aiguille-empoisonnee, error: --poison}
  - {name: a net holds and fells, run: trap --trap filet, dice: [14], expect: {dc: 15, damage: 0, conditions.0.name: immobilise, conditions.1.name: renverse}}
  - {name: a net is disarmed on 10, run: trap --trap filet --disarm, dice: [10], expect: {dc: 10}}
  - {name: a mine missed on 20 is felt on 15, run: trap --trap mine-antipersonnelle -m 1, dice: [18, 14], expect: {dc: 20, outcome: underfoot, damage: 0}}
  - {name: the best of two dice counts to feel it too, run: trap --trap mine-antipersonnelle -m 1 --best, dice: [18, 2, 3, 14], expect: {outcome: underfoot}}
  - {name: a mine maims under CON 10 plus its damage, run: trap --trap mine-antipersonnelle --hp 20 --con-score 10, dice: [19, 14, 1, 2, 3, 15, 8], expect: {damage: 6, resisted: false, wound: serious-wound, conditions.0.name: ralenti}}
  - {name: and only hurts on that total, run: trap --trap mine-antipersonnelle --sprung --hp 20 --con-score 10, dice: [1, 2, 3, 16], expect: {hp: 14, resisted: true, wound: hurt}}
  - {name: a mine is disarmed on 10, run: trap --trap mine-antipersonnelle --disarm, dice: [10], expect: {dc: 10, outcome: disarmed}}
  - {name: a failure to disarm it sets it off at once, source: COC pp. 54-55, run: trap --trap mine-antipersonnelle --disarm, dice: [9, 1, 2, 3, 16], expect: {outcome: sprung, damage: 6, resisted: true}}
  - {name: or on 20 underfoot, run: trap --trap mine-antipersonnelle --disarm --stepped -m 2, dice: [18], expect: {dc: 20, outcome: disarmed}}
  - {name: a claymore deals 3d6, run: trap --trap claymore, dice: [14, 1, 2, 4, 19], expect: {dc: 15, damage: 7}}
  - {name: halved on DEX 20, run: trap --trap claymore --disarm --dex-mod 1, dice: [9, 1, 2, 4, 19], expect: {dc: 10, damage: 3}}

  # Travel, COC pp. 50-51.
  - {name: two periods of 10 km plus CON, run: travel --con-mod 2, expect: {km: 24, penalty: 0}}
  - {name: half off the path, run: travel --con-mod 2 --off-road, expect: {km: 12}}
  - {name: half on rough ground, run: travel --con-mod 2 --rough, expect: {km: 12}}
  - {name: a quarter with both, run: travel --con-mod 2 --rough --off-road, expect: {km: 6}}
  - {name: half with a serious wound, run: travel --con-mod 2 --wounded, expect: {km: 12}}
  - {name: half when exhausted, run: travel --con-mod 2 --exhausted, expect: {km: 12}}
  - {name: never under 1 km a period, run: travel --rough --off-road --wounded --exhausted, expect: {km: 2}}
  - {name: armour takes its DEF, run: travel --armour cotte-de-maille, expect: {km: 12}}
  - {name: or half of it in the bag, run: travel --armour cotte-de-maille --packed, expect: {km: 16}}
  - {name: armour comes off before the halving, run: travel --armour cotte-de-maille --off-road, expect: {km: 6}}
  - {name: a mule adds 2 and carries the armour, run: travel --armour cotte-de-maille --mule, expect: {km: 24}}
  - {name: a forced march goes 10 + 10 + 8 + 6, run: travel --periods 4, expect: {km: 34, penalty: -4}}
  - {name: a horse goes 15 whatever the rider, run: travel --mount cheval --con-mod 3, expect: {km: 30}}
  - {name: a pony goes 12, run: travel --mount poney, expect: {km: 24}}
  - {name: a forced ride costs 1 a period, run: travel --mount cheval --periods 4, expect: {km: 54, penalty: -2}}
  - {name: a horse is led like a mule on rough ground, run: travel --mount cheval --rough, expect: {km: 12}}
  - {name: hunting leaves one period, run: travel --hunting, expect: {km: 10}}
  - {name: and not two, run: travel --hunting --periods 2, error: lower --periods}

  # Survival, COC pp. 51-53.
  - {name: a forest is PER 10, run: guide --terrain foret, dice: [10], expect: {dc: 10, outcome: safe}}
  - {name: a desert is PER 10, run: guide --terrain desert, dice: [10], expect: {dc: 10}}
  - {name: a jungle is PER 15, run: guide --terrain jungle, dice: [15], expect: {dc: 15}}
  - {name: a swamp is PER 15, run: guide --terrain marais, dice: [15], expect: {dc: 15}}
  - {name: high mountains are PER 15, run: guide --terrain haute-montagne, dice: [15], expect: {dc: 15}}
  - {name: a 1 is an accident dodged on DEX 15, run: guide --terrain foret --dex-mod 1, dice: [9, 1, 14], expect: {outcome: accident, damage: 0}}
  - {name: a 2 is an accident of 1d6, run: guide --terrain foret, dice: [9, 2, 14, 3], expect: {outcome: accident, damage: 3}}
  - {name: or 2d6 in a harsh terrain, run: guide --terrain jungle, dice: [9, 2, 14, 3, 4], expect: {damage: 7}}
  - {name: a 3 is an obstacle, run: guide --terrain foret, dice: [9, 3], expect: {outcome: obstacle}}
  - {name: a 5 is a predator, run: guide --terrain foret, dice: [9, 5], expect: {outcome: predator}}
  - {name: the three dangers are equally likely, run: guide --terrain foret, odds: {safe: 11/20, accident: 3/20, obstacle: 3/20, predator: 3/20}}
  - {name: a forest is CON 10, run: survive --terrain foret, dice: [10], expect: {dc: 10, outcome: fit, hp_lost: 0}}
  - {name: a desert is CON 15 or 1 hit point, run: survive --terrain desert, dice: [14], expect: {dc: 15, outcome: exhausted, hp_lost: 1}}
  - {name: a jungle is CON 15, run: survive --terrain jungle, dice: [15], expect: {dc: 15}}
  - {name: a swamp is CON 15, run: survive --terrain marais, dice: [15], expect: {dc: 15}}
  - {name: poor gear adds 5 and costs two d4 that do not explode, run: survive --terrain haute-montagne --unequipped -m 2, dice: [18, 4, 2], expect: {dc: 20, outcome: fit, hp_lost: 6}}
  - {name: exhaustion adds to that loss, run: survive --terrain desert --unequipped, dice: [19, 1, 2], expect: {outcome: exhausted, hp_lost: 4}}
  - {name: a forest needs no gear, run: survive --terrain foret --unequipped, dice: [10], expect: {dc: 10, hp_lost: 0}}
  - {name: food is found on the terrain's CON with the path's rank, run: forage --terrain desert --rank 2, dice: [13], expect: {dc: 15, outcome: fed, hp_lost: 0}}
  - {name: hunger costs 1d4, run: forage --terrain foret, dice: [9, 4], expect: {outcome: hungry, hp_lost: 4}}

  # Clues, COC pp. 37-38.
  - {name: a search takes 2d6 minutes, run: search -m 1 --rank 2 -d 15, dice: [12, 3, 6], expect: {outcome: success, time: 9, time_unit: minutes}}
  - {name: even when it fails, run: search -d 15, dice: [12, 3, 4], expect: {outcome: failure, time: 7}}
  - {name: taking 10 is ten times as long, run: search -m 2 -d 12 --take 10, dice: [3, 4], expect: {total: 12, outcome: success, time: 70, time_unit: minutes}}
  - {name: taking 20 is 2d6 hours, run: search -d 20 --take 20, dice: [3, 4], expect: {outcome: success, time: 7, time_unit: hours}}
  - {name: a helper adds to a slow search, run: search -d 12 --take 10 --helper 0, dice: [10, 3, 4], expect: {total: 12}}

  # Fear, COC p. 56.
  - {name: courage holds, run: courage -d 15, dice: [15], expect: {outcome: calm}}
  - {name: a failure frightens, run: courage -d 15, dice: [14], expect: {outcome: frightened}}
  - {name: even a natural 1 only frightens, run: courage -d 15, dice: [1], expect: {outcome: frightened, erratic: false}}
  - {name: fright spares a test of courage, run: courage -d 15 --condition effraye, dice: [15], expect: {total: 15, outcome: frightened}}
  - {name: a second failure panics, run: courage -d 15 --condition effraye, dice: [14], expect: {outcome: panicked}}
  - {name: fright passes in safety on 10, run: courage --condition effraye --safe, dice: [10], expect: {dc: 10, outcome: calm}}
  - {name: a failure in safety is no worse, run: courage --condition effraye --safe, dice: [9], expect: {outcome: frightened}}
  - {name: panic eases to fright on 10, run: courage --condition panique, dice: [10], expect: {outcome: frightened}}
  - {name: panic rolls a d12, run: courage --condition panique, odds: {panicked: 3/4, frightened: 1/4}}
  - {name: a 1 in panic is erratic, run: courage --condition panique, dice: [1], expect: {outcome: panicked, erratic: true}}
  - {name: a psychologist calms on CHA 15 with the rank, run: soothe -m 1 --rank 3, dice: [11], expect: {dc: 15, outcome: calm}}
  - {name: and not on 14, run: soothe -m 1 --rank 3, dice: [10], expect: {outcome: frightened}}
