algorithm: flooding-consensus
processes: 5
proposals: [12, 30, 25, 41, 19]
faults: 2
rounds: 2
