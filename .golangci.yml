version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - testifylint
    - thelper
    - unconvert
    - unparam
  settings:
    misspell:
      # Comments only: strings hold French.
      mode: restricted
    revive:
      enable-default-rules: true
      rules:
        - name: file-length-limit
          arguments: [{max: 400}]
    depguard:
      # Imports point down the list in docs/architecture.md.
      rules:
        frameworks:
          files: [$all, "!**/internal/cli/**", "!**/internal/bench/empty/**"]
          deny:
            - {pkg: github.com/spf13, desc: only cli imports cobra and viper}
        cli:
          files: ["**/internal/cli/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/game, alea/internal/sheet, alea/internal/batch, alea/internal/check,
                  alea/internal/render, alea/internal/engine, alea/internal/system/generic,
                  alea/internal/action, alea/internal/contest, alea/internal/pack, alea/internal/yamldoc,
                  alea/internal/notation, alea/internal/odds, alea/internal/dice, alea/internal/i18n]
        check-and-batch:
          files: ["**/internal/check/**", "**/internal/batch/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/game, alea/internal/sheet, alea/internal/render, alea/internal/engine,
                  alea/internal/system/generic, alea/internal/action, alea/internal/contest,
                  alea/internal/pack, alea/internal/yamldoc, alea/internal/notation, alea/internal/odds,
                  alea/internal/dice, alea/internal/i18n]
        game:
          files: ["**/internal/game/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/render, alea/internal/sheet, alea/internal/engine,
                  alea/internal/system/generic, alea/internal/action, alea/internal/contest,
                  alea/internal/pack, alea/internal/yamldoc, alea/internal/notation, alea/internal/odds,
                  alea/internal/dice, alea/internal/i18n]
        render:
          files: ["**/internal/render/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/sheet, alea/internal/engine, alea/internal/system/generic,
                  alea/internal/action, alea/internal/contest, alea/internal/pack, alea/internal/yamldoc,
                  alea/internal/notation, alea/internal/odds, alea/internal/dice, alea/internal/i18n]
        engine:
          files: ["**/internal/engine/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/sheet, alea/internal/system/generic, alea/internal/action,
                  alea/internal/contest, alea/internal/pack, alea/internal/yamldoc, alea/internal/notation,
                  alea/internal/odds, alea/internal/dice, alea/internal/i18n]
        d20:
          files: ["**/internal/system/d20/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/ability, alea/internal/sheet, alea/internal/system/d20, alea/internal/action, alea/internal/contest,
                  alea/internal/pack, alea/internal/yamldoc, alea/internal/notation, alea/internal/odds,
                  alea/internal/dice, alea/internal/i18n]
        riskdie:
          files: ["**/internal/system/riskdie/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/ability, alea/internal/sheet, alea/internal/system/riskdie, alea/internal/action,
                  alea/internal/contest, alea/internal/pack, alea/internal/yamldoc, alea/internal/notation,
                  alea/internal/odds, alea/internal/dice, alea/internal/i18n]
        pool:
          files: ["**/internal/system/pool/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/sheet, alea/internal/action, alea/internal/contest, alea/internal/pack,
                  alea/internal/yamldoc, alea/internal/notation, alea/internal/odds, alea/internal/dice,
                  alea/internal/i18n]
        generic:
          files: ["**/internal/system/generic/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/sheet, alea/internal/action, alea/internal/contest, alea/internal/pack,
                  alea/internal/yamldoc, alea/internal/notation, alea/internal/odds, alea/internal/dice,
                  alea/internal/i18n]
        ability:
          files: ["**/internal/ability/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/action, alea/internal/sheet, alea/internal/pack, alea/internal/yamldoc,
                  alea/internal/notation, alea/internal/dice, alea/internal/i18n]
        action:
          files: ["**/internal/action/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/sheet, alea/internal/contest, alea/internal/pack, alea/internal/yamldoc,
                  alea/internal/notation, alea/internal/odds, alea/internal/dice, alea/internal/i18n]
        contest:
          files: ["**/internal/contest/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/pack, alea/internal/yamldoc, alea/internal/notation, alea/internal/odds,
                  alea/internal/dice, alea/internal/i18n]
        pack-and-sheet:
          files: ["**/internal/pack/**", "**/internal/sheet/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/yamldoc, alea/internal/notation, alea/internal/odds, alea/internal/dice,
                  alea/internal/i18n]
        yamldoc:
          files: ["**/internal/yamldoc/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/notation, alea/internal/odds, alea/internal/dice, alea/internal/i18n]
        notation:
          files: ["**/internal/notation/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/odds, alea/internal/dice, alea/internal/i18n]
        odds:
          files: ["**/internal/odds/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/dice, alea/internal/i18n]
        dice:
          files: ["**/internal/dice/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]
          allow: [alea/internal/i18n]
        i18n:
          files: ["**/internal/i18n/**", "!$test"]
          list-mode: lax
          deny: [{pkg: alea/, desc: imports point down only}]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
