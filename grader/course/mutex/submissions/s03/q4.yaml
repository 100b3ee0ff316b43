script:
  - {request: p2, hold: 9}
  - {request: p3}
  - {request: p1}
crashes:
  - {process: server, at: 3, recover_at: 4}
