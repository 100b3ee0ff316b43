algorithm: ricart-agrawala
processes: 4
script:
  - {at: 0, request: p1}
  - {at: 0, request: p2}
  - {at: 0, request: p3}
  - {at: 2, request: p4}
