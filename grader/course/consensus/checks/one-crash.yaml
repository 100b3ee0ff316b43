title: The second round repairs a partial first
algorithm: flooding-consensus
processes: 4
proposals: [5, 3, 8, 6]
crashes:
  - {process: p2, round: 1, reaches: [p4]}
expect: {decisions: {p1: 3, p3: 3, p4: 3}}
