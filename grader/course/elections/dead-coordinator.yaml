algorithm: bully
processes: 5
ids: [9, 1, 2, 3, 4]
coordinator: p1
crashes:
  - {process: p1}
script:
  - {elect: p2}
