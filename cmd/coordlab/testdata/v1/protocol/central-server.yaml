algorithm: central-server
processes: 1
script: {request: p1}
expect: {entry_order: [p1], messages: 3}
