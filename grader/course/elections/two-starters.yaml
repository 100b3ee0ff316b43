algorithm: ring-election
processes: 7
script:
  - {elect: p1}
  - {elect: p4}
