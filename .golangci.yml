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
      # A test holds the project's own imports to the order in docs/architecture.md.
      rules:
        frameworks:
          files: [$all, "!**/internal/cli/**", "!**/internal/bench/empty/**"]
          deny:
            - {pkg: github.com/spf13, desc: only cli imports cobra and viper}

formatters:
  enable: [gofmt, golines]
  settings:
    golines: {max-len: 140, reformat-tags: false}

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
