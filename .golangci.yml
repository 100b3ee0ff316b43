version: "2"
run:
  build-tags: [full]
linters:
  default: standard
  settings:
    staticcheck:
      # The defaults, less QF1008: where two embedded structs have a field of one name, we say which.
      checks: [all, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022, -QF1008]
      dot-import-whitelist: [coordlab/lab/internal/problems/textbook]
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
