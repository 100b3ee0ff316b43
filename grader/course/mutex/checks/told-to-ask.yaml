title: An application message carries the clock
algorithm: ricart-agrawala
processes: 3
clocks: [0, 0, 30]
network:
  links:
    - {from: p3, to: p1, delay: 9}
script:
  - {at: 0, request: p3}
  - {at: 0, send: p3, to: p2}
  - {at: 2, send: p2, to: p1}
  - {at: 4, request: p1}
expect: {entry_order: [p3, p1], ME1: holds, ME3: holds}
