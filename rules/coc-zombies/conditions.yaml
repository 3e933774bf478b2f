infecte: {name: {fr: infecté, en: infected}} # p. 102
sursis: {name: {fr: en sursis, en: about to turn}} # p. 103; the time that the infected have left
zombifie: {name: {fr: devenu zombie, en: turned into a zombie}}
encombre: {name: {fr: ralenti par sa charge, en: slowed by a load}, risk: -1, one_action: true} # p. 111
famelique: {name: {fr: famélique, en: starving}, weakens: true} # p. 110
cameleon: # p. 105
  name: {fr: sous traitement caméléon, en: passing for a zombie}
  effects:
    - {on: attack, after: hit, does: [{self: true, lift: cameleon}]}
    - {on: attack, after: miss, does: [{self: true, lift: cameleon}]}
    - {on: [blast, molotov], is: ends}
broye: # p. 117
  name: {fr: broyé, en: crushed}
  passing: true
  effects:
    - after: turn
      does: [{damage: 1d6 + 4}]
      says: {en: "it ends with break-free, or when the brute is down", fr: "cela cesse avec break-free, ou quand le costaud tombe"}
# The option of p. 115, for the GM to put on zombies
de-jour: {name: {fr: engourdi par le jour, en: dulled by day}, melee: -2}
de-nuit: {name: {fr: excité par la nuit, en: roused by night}, def: 2}
