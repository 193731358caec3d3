version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    misspell:
      ignore-rules: [rela] # the thesis's name for an apposition
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
