abilities:
  magie-demoniaque: {name: {fr: magie démoniaque, en: demonic magic}, rank: 1,
    effects: [{adds: {magic: "(1 - @surhumain) * (@cha - @int)"}}, {on: attack+melee+not-smash+not-power, flags: {type: impie}}]}
  destin-tragique:
    name: {fr: destin tragique, en: tragic fate}
    rank: 1
    says:
      fr: "le point peut plutôt rendre critique l'échec d'une cible en vue de niveau inférieur"
      en: "the point may instead make a failure critical, for a lower-level target in sight"
    costs: {luck: 1}
    effects:
      - {is: luckless}
      - {on: [attack, opposed], against: true, when: used, bonus: -10, is: on-lesser}
      - {on: [test, attack, power], allies: true, bonus: -10}
  acheter-une-ame:
    name: {fr: acheter une âme, en: buying a soul}
    rank: 1
    page: 163
    effects: [{hp: "0 - @contrats"}]
    power:
      aims: self
      does: [{gain: {contrats: 1}}]
      says: {en: the mortal has one of the demon's powers, fr: le mortel reçoit l'un des pouvoirs du démon}
  recolter-une-ame: # once that mortal has died
    name: {fr: récolter une âme, en: reaping a soul}
    rank: 1
    page: 163-164
    costs: {contrats: 1}
    power:
      aims: self
      does: [{if: "(@ames >= 5)", gain: {luck: 1000}}, {gain: {ames: 1}}]
  resistance-aux-elements:
    name: {fr: résistance aux éléments, en: resistance to the elements}
    rank: 1
    effects: [{when: [feu, froid], seen: [feu, froid], halves: true}]
  vitalite-impie:
    name: {fr: vitalité impie, en: unholy vitality}
    rank: 1
    effects:
      - {adds: {con: "@rank"}}
      - {is: [impure-blood, unholy, dark]}
      - {when: sacre, seen: sacre, against: true, is: exposed}
      - {from: 3, on: poison, negates: true}
      - {from: 3, immune: [ichor-noir, mort-lente]}
  vision-nocturne:
    name: {fr: vision nocturne, en: night sight}
    rank: 1
    page: 164
    effects:
      - {on: attack+unlit, ignores: dark}
  sentir-les-faiblesses:
    name: {fr: sentir les faiblesses, en: sensing weakness}
    rank: 2
    power:
      roll: {with: per, against: cha}
      says: {en: "name the sin that tempts the target most", fr: "nommer le péché qui tente le plus la cible"}
  fais-moi-mal:
    name: {en: hurt me}
    rank: 3
    effects: [{after: falls, does: [{inflict: [{state: acharne, for: "@rank"}]}]}]
  mepris-pour-les-jouets:
    name: {fr: mépris pour les jouets, en: scorn for toys}
    rank: 4
    effects:
      - {on: [ranged+not-power, firearm], halves: true}
      - {when: [feu, froid], seen: [feu, froid], negates: true}
  infliger-la-douleur:
    name: {fr: infliger la douleur, en: inflicting pain}
    rank: 5
    limited: true
    power:
      roll: {with: magic, against: def}
      does:
        - {damage: 1d6 + @cha, type: magique}
        - {type: magique, save: {stat: con, dc: 12 + @cha}, inflict: [{state: tordu-de-douleur, for: 1}]}
