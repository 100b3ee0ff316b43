title: Reliable multicast reaches all or none
about: >
  This is the crash of partial-multicast, but everyone now passes on each proposal that is
  new to it. p2 gets p3's value from p1, and both decide. Had p3 reached nobody, both
  would still wait.
algorithm: majority-consensus
processes: 3
proposals: [2, 2, 1]
multicast: reliable
crashes:
  - {process: p3, at: 0, reaches: [p1]}
expect:
  decisions: {p1: 2, p2: 2}
  termination: holds
  agreement: holds
  messages: 13
