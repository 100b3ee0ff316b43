title: A crash in mid-multicast leaves one behind
about: >
  p3 crashes after sending its proposal to p1 but not to p2. p1 decides, and p2 waits for
  ever. The same crash is survived in partial-multicast-reliable and in flooding-crash.
algorithm: majority-consensus
processes: 3
proposals: [2, 2, 1]
crashes:
  - {process: p3, at: 0, reaches: [p1]}
expect:
  decisions: {p1: 2, p2: undecided}
  termination: violated
  messages: 5
