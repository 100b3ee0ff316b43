title: Total order need not be FIFO or causal
about: >
  p1's second message reaches the sequencer before its first. Everyone delivers them in
  the same order, and it is the wrong one.
algorithm: sequencer-multicast
sequencer: p2
processes: 2
network:
  fifo: false
  links:
    - {from: p1, to: p2, during: [0, 0], delay: 4}
script:
  - {at: 0, multicast: p1, value: open}
  - {at: 1, multicast: p1, value: close}
expect:
  delivered: {p1: [close, open], p2: [close, open]}
  total_order: holds
  fifo_order: violated
  causal_order: violated
  messages: 8
