script:
  - {request: p3}
  - {request: p1}
  - {request: p2}
