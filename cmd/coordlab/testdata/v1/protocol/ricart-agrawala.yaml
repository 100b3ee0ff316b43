algorithm: ricart-agrawala
processes: 2
script: [{request: all}, {at: 9, send: p1, to: p2}]
expect: {entry_order: [p1, p2], ME1: holds, ME2: holds}
