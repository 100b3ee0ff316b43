algorithm: token-ring
processes: 2
script: {request: p2}
until: 3
expect: {entry_order: [p2]}
