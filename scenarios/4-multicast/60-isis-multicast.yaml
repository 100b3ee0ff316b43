title: The members agree on the numbers
about: >
  There is no sequencer. A number is (count, proposer's id). p1 and p2 each propose their
  own message first, but a message's number is the largest proposed for it: (2, 2) for add
  and (2, 3) for double. Nothing is delivered while a message that is only proposed stands
  before it.
algorithm: isis-multicast
processes: 3
script:
  - {multicast: p1, value: add}
  - {multicast: p2, value: double}
expect:
  at.1.state.p2.hold_back: [double, add]
  delivered: {p1: [add, double], p2: [add, double], p3: [add, double]}
  total_order: holds
  messages: 18
