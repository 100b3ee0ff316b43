title: The smaller timestamp enters first
algorithm: ricart-agrawala
processes: 3
clocks: [20, 7, 12]
script:
  - {request: all, hold: 2}
expect: {entry_order: [p2, p3, p1], ME1: holds, messages: 12}
