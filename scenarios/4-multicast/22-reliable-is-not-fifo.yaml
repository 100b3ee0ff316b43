title: Reliable does not mean in order
about: >
  p1's second message overtakes its first. Everyone delivers both, as reliable multicast
  promises, but p2 closes before it opens.
algorithm: reliable-multicast
processes: 2
network:
  fifo: false
  links:
    - {from: p1, to: p2, during: [0, 0], delay: 4}
script:
  - {at: 0, multicast: p1, value: open}
  - {at: 1, multicast: p1, value: close}
expect:
  delivered: {p1: [open, close], p2: [close, open]}
  agreement: holds
  fifo_order: violated
  messages: 8
