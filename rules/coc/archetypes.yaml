# pp. 296-297. The two smallest sizes have one archetype each.
minuscule:
  name: {en: tiny}
  builds:
    standard: {nc: 0, mods: {FOR: -4, DEX: 4, CON: -4}, superior: [DEX], def: 16, hp: 1, init: 19, attack: 1, damage: 1}
tres-petite:
  name: {fr: très petite, en: very small}
  builds:
    standard: {nc: 0, mods: {FOR: -3, DEX: 3, CON: -3}, superior: [DEX], def: 15, hp: 2, init: 17, attack: 3, damage: 1}
petite:
  name: {en: small}
  builds:
    inferieur: {nc: 0, mods: {FOR: -2, DEX: 1, CON: -2}, def: 12, hp: 2, init: 15, attack: 1, damage: 1d4-2}
    rapide: {nc: 0, mods: {FOR: -2, DEX: 4, CON: -2}, superior: [DEX], def: 15, hp: 2, init: 19, attack: 4, damage: 1d4-2}
    standard: {nc: 0, mods: {FOR: -1, DEX: 2, CON: -1}, def: 13, hp: 3, init: 15, attack: 2, damage: 1d4-1}
    puissant: {nc: 0, mods: {FOR: 1, DEX: 1, CON: 1}, superior: [FOR], def: 12, hp: 4, init: 13, attack: 1, damage: 1d4+1}
moyenne:
  name: {en: medium}
  builds:
    inferieur: {nc: 0, mods: {FOR: 0, DEX: 0, CON: 0}, def: 10, hp: 4, init: 10, attack: 0, damage: 1d4}
    rapide: {nc: 1/2, mods: {FOR: 0, DEX: 4, CON: 0}, superior: [DEX], def: 14, hp: 6, init: 18, attack: 5, damage: 1d6}
    standard: {nc: 1/2, mods: {FOR: 1, DEX: 1, CON: 1}, def: 11, hp: 9, init: 12, attack: 2, damage: 1d6+1}
    puissant: {nc: 1, mods: {FOR: 3, DEX: 0, CON: 3}, superior: [FOR], def: 10, hp: 15, init: 10, attack: 5, damage: 1d6+3}
grande:
  name: {en: large}
  builds:
    inferieur: {nc: 2, mods: {FOR: 4, DEX: 0, CON: 4}, def: 12, hp: 20, init: 10, attack: 4, damage: 1d6+4}
    rapide: {nc: 3, mods: {FOR: 5, DEX: 4, CON: 5}, superior: [DEX], def: 15, hp: 20, init: 18, attack: 7, damage: 2d6+5}
    standard: {nc: 3, mods: {FOR: 6, DEX: 1, CON: 6}, def: 12, hp: 20, init: 12, attack: 8, damage: 2d6+6}
    puissant: {nc: 4, mods: {FOR: 8, DEX: 0, CON: 8}, superior: [FOR], def: 12, hp: 30, init: 10, attack: 10, damage: 2d6+8}
enorme:
  name: {fr: énorme, en: huge}
  builds:
    inferieur: {nc: 4, mods: {FOR: 7, DEX: 0, CON: 7}, def: 14, hp: 40, init: 10, attack: 7, damage: 2d6+7}
    rapide: {nc: 6, mods: {FOR: 9, DEX: 3, CON: 9}, superior: [DEX], def: 17, hp: 50, init: 16, attack: 11, damage: 3d6+9}
    standard: {nc: 7, mods: {FOR: 11, DEX: 0, CON: 11}, def: 14, hp: 70, init: 10, attack: 13, damage: 3d6+11}
    puissant: {nc: 8, mods: {FOR: 13, DEX: -1, CON: 13}, superior: [FOR], def: 16, hp: 70, init: 8, attack: 15, damage: 3d6+13}
colossale:
  name: {en: colossal}
  builds:
    inferieur: {nc: 7, mods: {FOR: 10, DEX: 0, CON: 10}, def: 16, hp: 70, init: 10, attack: 10, damage: 3d6+10}
    rapide: {nc: 10, mods: {FOR: 12, DEX: 2, CON: 12}, superior: [DEX], def: 19, hp: 100, init: 14, attack: 14, damage: 4d6+12}
    standard: {nc: 13, mods: {FOR: 15, DEX: 0, CON: 15}, def: 18, hp: 140, init: 10, attack: 17, damage: 4d6+15}
    puissant: {nc: 16, mods: {FOR: 18, DEX: -1, CON: 18}, superior: [FOR], def: 18, hp: 180, init: 8, attack: 20, damage: 4d6+18}
