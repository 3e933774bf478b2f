abilities:
  le-fouet-de-la-langue:
    name: {fr: le fouet de la langue, en: lash of the tongue}
    rank: 1
    limited: true
    power:
      roll: {with: magic, against: def, is: mental}
      does:
        - unless: [suicidaire]
          type: mental
          save: {stat: cha, dc: "10 + @cha + 5 * (@rank >= 5)"}
          inflict: [{state: sous-un-ordre, for: 1}]
        - when: [suicidaire]
          type: mental
          save: {stat: cha, dc: "5 + @cha + 5 * (@rank >= 5)"}
          inflict: [{state: sous-un-ordre, for: 1}]
  de-velours-est-ma-voix:
    name: {fr: de velours est ma voix, en: velvet voice}
    rank: 2
    effects:
      - {on: cha, bonus: 5}
    power:
      does:
        - if: >-
            (@target_surhumain + @target_sainte + @target_demon + @target_voile + @target_loup_garou
            + @target_vampire + @target_endogene + @target_exogene + @target_psychogene = 0)
          type: mental
          save: {stat: cha, dc: "10 + @cha + 5 * (@rank >= 5)"}
          inflict: [vieil-ami]
      says:
        en: "on an ordinary human, after 1d6 rounds of talk"
        fr: "sur un humain ordinaire, après 1d6 tours de paroles"
  attraction-irresistible:
    name: {fr: attraction irrésistible, en: irresistible pull}
    rank: 3
    limited: true
    power:
      aims: foes
      most: "@rank"
      does:
        - type: mental
          save: {stat: cha, dc: "10 + @cha + 5 * (@rank >= 5)"}
          inflict: [{state: attire-ou-repousse, for: 1}]
      says:
        en: "within 30 metres; victims spend a turn coming or going, at any risk"
        fr: "à 30 mètres ; les victimes passent un tour à venir ou à fuir, à tout risque"
  la-nuit-incarnee:
    name: {fr: la nuit incarnée, en: night incarnate}
    rank: 4
    power:
      aims: self
      does:
        - {unless: [fin], inflict: [en-chauve-souris], lift: en-sombre-loup}
        - {when: [fin], lift: en-chauve-souris}
  emprise-sur-les-vivants:
    name: {fr: emprise sur les vivants, en: hold on the living}
    rank: 5
    effects:
      # The path's other ranks count its +5 to their difficulties.
      - {on: cha, best: true}
