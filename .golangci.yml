version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    lll:
      line-length: 120
    misspell:
      ignore-rules: [rela] # the thesis's name for an apposition
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
