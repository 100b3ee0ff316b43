algorithm: central-server
processes: 4
network:
  links:
    - {from: p1, delay: {min: 1, max: 5}}
    - {from: p2, delay: {min: 1, max: 5}}
    - {from: p3, delay: {min: 1, max: 5}}
    - {from: p4, delay: {min: 1, max: 5}}
script:
  - {at: 0, request: p1, hold: 3}
  - {at: 0, request: p2, hold: 2}
  - {at: 1, request: p3, hold: 2}
  - {at: 2, request: p4, hold: 2}
