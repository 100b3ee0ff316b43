title: Ids break a tie, not names, and a later request has a later stamp
algorithm: ricart-agrawala
processes: 4
ids: [30, 4, 12, 1]
script:
  - {at: 0, request: [p1, p2, p3], hold: 3}
  - {at: 3, request: p4}
expect: {entry_order: [p2, p3, p1, p4], ME1: holds, messages: 24}
