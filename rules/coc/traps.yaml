# pp. 54-55
piege-a-loup:
  name: {fr: piège à loup, en: wolf trap}
  detect: 15
  disarm: 5
  damage: 1
  effect: {inflicts: [{condition: immobilise}]}
  escape: {stat: FOR, difficulty: 15}
chausse-trappe:
  name: {en: caltrops}
  detect: 5
  hidden: 15
  disarm: 5
  damage: 1
  effect: {inflicts: [{condition: ralenti, until: treated}]}
fosse-a-pieu:
  name: {fr: fosse à pieu, en: spiked pit}
  detect: 15
  disarm: 5
  damage: 2d6
  effect: {dodge: 15}
  escape: {stat: DEX, difficulty: 15}
aiguille-empoisonnee:
  name: {fr: aiguille empoisonnée, en: poisoned needle}
  detect: 20
  disarm: 10
  poisoned: true
lasso-ou-filet:
  name: {fr: lasso ou filet, en: snare or net, also: [lasso, filet, snare, net]}
  detect: 15
  disarm: 10
  effect: {inflicts: [{condition: immobilise}, {condition: renverse}]}
mine-antipersonnelle:
  name: {fr: mine antipersonnelle, en: land mine}
  detect: 20
  notice: 15
  disarm: 10
  stepped: 20
  damage: 3d6
  effect: {resist: {difficulty: 10, plus_damage: true, failed: {wounds: true, inflicts: [{condition: ralenti, until: healed}]}}}
claymore:
  detect: 15
  disarm: 10
  damage: 3d6
  effect: {dodge: 20}
