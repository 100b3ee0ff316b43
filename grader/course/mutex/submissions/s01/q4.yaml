script:
  - {request: p3}
  - {at: 1, request: p2, hold: 10}
  - {at: 8, request: p1}
