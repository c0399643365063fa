version: "2"
run:
  build-tags: [otherbrowsers]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, intrange, misspell, nilerr, nolintlint, predeclared, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    revive:
      rules: [{ name: exported }, { name: package-comments }, { name: error-strings }, { name: indent-error-flow }, { name: var-naming }, { name: unreachable-code }]
  exclusions:
    # A listing holds every method, and its main calls one.
    rules: [{ path: puzzles/.*/listing/, linters: [unused] }]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
