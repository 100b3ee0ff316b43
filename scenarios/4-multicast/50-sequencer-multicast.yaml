title: A sequencer gives everyone one order
about: >
  These are the messages of causal-is-not-total. p3 numbers them as they reach it, and
  double happens to come first. Even p1 must hold its own message back until its turn.
algorithm: sequencer-multicast
processes: 3
sequencer: p3
network:
  links:
    - {from: p1, to: p3, delay: 2}
script:
  - {multicast: p1, value: add}
  - {multicast: p2, value: double}
expect:
  delivered: {p1: [double, add], p2: [double, add], p3: [double, add]}
  total_order: holds
  messages: 12
