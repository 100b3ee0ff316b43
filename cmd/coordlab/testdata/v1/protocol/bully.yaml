algorithm: bully
processes: 3
crashes: [{process: p3, at: 0, recover_at: 10}]
script: [{at: 1, elect: p1, suspects: [p3]}]
expect: {coordinator: p3}
