title: A chain of two crashes, in longer rounds
algorithm: flooding-consensus
processes: 4
proposals: [7, 4, 6, 2]
faults: 2
network: {delay: 3}
crashes:
  - {process: p4, round: 1, reaches: [p1]}
  - {process: p1, round: 2, reaches: [p3]}
expect: {decisions: {p2: 2, p3: 2}}
