title: Total order is as hard as consensus
about: >
  The sequencer is down, so nothing is delivered and nobody decides. Replacing it would
  need the others to agree on what it had numbered, which is consensus again.
algorithm: total-order-consensus
processes: 3
proposals: [u, v, w]
sequencer: p2
crashes:
  - {process: p2, at: 0}
expect:
  termination: violated
  messages: 6
