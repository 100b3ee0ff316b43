script:
  - {request: p2}
  - {request: p3, hold: 4}
  - {at: 6, request: p1}
