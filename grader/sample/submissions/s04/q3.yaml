algorithm: maekawa
processes: 2
script:
  - request: all
