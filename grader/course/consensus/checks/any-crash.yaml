title: Any one process crashes at any moment
algorithm: flooding-consensus
processes: 3
proposals: [2, 1, 2]
explore:
  check: [termination, agreement, integrity]
  crashes: 1
