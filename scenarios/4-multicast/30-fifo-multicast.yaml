title: FIFO multicast holds an early message back
about: >
  This is the network of reliable-is-not-fifo. p2 sees that number 2 has come before
  number 1, and keeps it in a hold-back queue until the gap is filled.
algorithm: fifo-multicast
processes: 2
network:
  fifo: false
  links:
    - {from: p1, to: p2, during: [0, 0], delay: 4}
script:
  - {at: 0, multicast: p1, value: open}
  - {at: 1, multicast: p1, value: close}
expect:
  at.2.state.p2.hold_back: [close]
  delivered: {p1: [open, close], p2: [open, close]}
  fifo_order: holds
  messages: 4
