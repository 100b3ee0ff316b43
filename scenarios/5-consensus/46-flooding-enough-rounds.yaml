title: With f + 1 rounds, one has no crash
about: >
  These are the two crashes of flooding-too-few-rounds. Two crashes cannot spoil three
  rounds: in the third, p3 tells p4, and they agree.
algorithm: flooding-consensus
processes: 4
proposals: [1, 2, 3, 4]
faults: 2
crashes:
  - {process: p1, round: 1, reaches: [p2]}
  - {process: p2, round: 2, reaches: [p3]}
expect:
  decisions: {p3: 1, p4: 1}
  agreement: holds
  assumptions: holds
  messages: 23
