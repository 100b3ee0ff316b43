voting_sets: {p1: [p1, p3], p2: [p2, p1], p3: [p3, p2]}
script:
  - request: [p3, p2, p1]
