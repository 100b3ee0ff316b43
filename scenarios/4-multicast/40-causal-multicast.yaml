title: A vector timestamp makes the reply wait
about: >
  This is the run of fifo-is-not-causal. The reply is stamped [1, 1, 0], which tells p3
  that p2 had delivered one message of p1's. p3 holds it back until it has that one too.
algorithm: causal-multicast
processes: 3
network:
  links:
    - {from: p1, to: p3, delay: 5}
script:
  - {at: 0, multicast: p1, value: ask}
  - {at: 2, multicast: p2, value: reply}
expect:
  at.3.state.p3.hold_back: [reply]
  delivered.p3: [ask, reply]
  state.p3.vector: [1, 1, 0]
  causal_order: holds
  messages: 4
