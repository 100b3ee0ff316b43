algorithm: maekawa
processes: 3
voting_sets: {p1: [p1, p2], p2: [p2, p3], p3: [p3, p1]}
script:
  - request: all
