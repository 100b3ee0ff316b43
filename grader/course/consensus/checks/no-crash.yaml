title: f + 1 full rounds, then the smallest number
algorithm: flooding-consensus
processes: 3
proposals: [10, 9, 25]
faults: 2
expect: {decisions: {p1: 9, p2: 9, p3: 9}, messages: 18}
