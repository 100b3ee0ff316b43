title: One crash blocks the majority algorithm
about: >
  p3 crashes before it proposes. p1 and p2 already agree, but the rule says to wait for
  all N values, and without a timeout they cannot tell that p3's will never come.
algorithm: majority-consensus
processes: 3
proposals: [2, 2, 1]
crashes:
  - {process: p3, at: 0}
expect:
  decisions: {p1: undecided, p2: undecided}
  termination: violated
  agreement: holds
  messages: 4
