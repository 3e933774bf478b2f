# Each rank's floor is counted at that rank alone, on the written score and the path's own points.
abilities:
  sante-surhumaine:
    name: {fr: Santé surhumaine, en: Superhuman health}
    rank: 1
    says: {fr: "vieillit moitié moins vite", en: "ages at half the pace"}
    effects:
      - {adds: {con: "@rank"}}
      - {on: rest, sets: {dice-times: 2}}
      - {on: recovery, bonus: "@level + @con"}
      - adds:
          for: "(@rank = 1) * max(0, 8 - @for_score)"
          dex: "(@rank = 1) * max(0, 8 - @dex_score)"
          con: "(@rank = 1) * max(0, 8 - @con_score - 1)"
          int: "(@rank = 1) * max(0, 8 - @int_score)"
          per: "(@rank = 1) * max(0, 8 - @per_score)"
          cha: "(@rank = 1) * max(0, 8 - @cha_score)"
  physique-augmente:
    name: {fr: Physique augmenté, en: Enhanced body}
    rank: 2
    effects:
      - {adds: {for: 1, dex: 1}}
      - {from: 4, adds: {for: 1, dex: 1}}
      - adds:
          for: "(@rank = 2) * max(0, 10 - @for_score - 1)"
          dex: "(@rank = 2) * max(0, 10 - @dex_score - 1)"
          con: "(@rank = 2) * max(0, 10 - @con_score - 2)"
          int: "(@rank = 2) * max(0, 10 - @int_score)"
          per: "(@rank = 2) * max(0, 10 - @per_score)"
          cha: "(@rank = 2) * max(0, 10 - @cha_score)"
  sans-defauts:
    name: {fr: Sans défauts, en: Flawless}
    rank: 3
    effects:
      - {adds: {per: 2, cha: 2}}
      - adds:
          for: "(@rank = 3) * max(0, 12 - @for_score - 1)"
          dex: "(@rank = 3) * max(0, 12 - @dex_score - 1)"
          con: "(@rank = 3) * max(0, 12 - @con_score - 3)"
          int: "(@rank = 3) * max(0, 12 - @int_score)"
          per: "(@rank = 3) * max(0, 12 - @per_score - 2)"
          cha: "(@rank = 3) * max(0, 12 - @cha_score - 2)"
  infatigable:
    name: {fr: Infatigable, en: Untiring}
    rank: 4
    effects:
      - {on: con, best: true}
      - {adds: {threshold: 5}}
      - adds:
          for: "(@rank = 4) * max(0, 14 - @for_score - 2)"
          dex: "(@rank = 4) * max(0, 14 - @dex_score - 2)"
          con: "(@rank = 4) * max(0, 14 - @con_score - 4)"
          int: "(@rank = 4) * max(0, 14 - @int_score)"
          per: "(@rank = 4) * max(0, 14 - @per_score - 2)"
          cha: "(@rank = 4) * max(0, 14 - @cha_score - 2)"
  perfection-humaine:
    name: {fr: Perfection humaine, en: Human perfection}
    rank: 5
    effects:
      - adds:
          for: "max(0, 16 - @for_score - 2)"
          dex: "max(0, 16 - @dex_score - 2)"
          con: "max(0, 16 - @con_score - 5)"
          int: "max(0, 16 - @int_score)"
          per: "max(0, 16 - @per_score - 2)"
          cha: "max(0, 16 - @cha_score - 2)"
