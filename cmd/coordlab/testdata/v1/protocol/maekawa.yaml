algorithm: maekawa
processes: 2
voting_sets: {p1: [p1, p2], p2: [p2]}
script: {request: p1}
expect: {entry_order: [p1]}
