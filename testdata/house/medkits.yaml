pack: ./packs/furious.yaml
sheets:
  sam: {profile: ganger, hp_max: 30}
  mur: {profile: ganger, hp_max: 30}
cases:
  - name: the variant's medkit heals again, unless a wound comes first
    source: COC p. 252
    steps:
      - {run: game set sam hp=10}
      - {run: game set mur hp=10}
      - {run: medkit -a sam --grade basique, dice: [4]}
      - {run: medkit -a mur --grade basique, dice: [4]}
      - {run: damage -t mur --damage 1}
      - {run: game end scene}
      - {run: game end scene}
      - {run: game show sam, expect: {hp: 18}}
      - {run: game show mur, expect: {hp: 13}}
