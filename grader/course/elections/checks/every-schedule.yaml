title: Every schedule of two starters
algorithm: ring-election
processes: 3
ids: [5, 9, 2]
script:
  - {elect: [p1, p3]}
explore:
  check: [E1, E2]
