algorithm: heartbeat
processes: 3
period: 4
timeout: 7
network:
  links:
    - {from: p3, to: p1, delay: {min: 1, max: 4}}
    - {from: p3, to: p2, delay: {min: 1, max: 4}}
crashes:
  - {process: p3, at: 9}
until: 30
