algorithm: ring-election
processes: 6
script:
  - {elect: p1}
