algorithm: majority-consensus
processes: 3
proposals: [u, v, v]
expect: {decisions: {p1: v, p2: v, p3: v}}
