algorithm: interactive-consistency
processes: 2
faults: 0
proposals: [u, v]
expect: {decisions.p1: [u, v], decisions.p2: [u, v]}
