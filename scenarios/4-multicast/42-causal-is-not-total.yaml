title: Concurrent messages have no causal order
about: >
  p1 and p2 multicast at once, so neither message is a cause of the other, and each
  delivers its own first. Two copies of an account that add and double in different orders
  end up different.
algorithm: causal-multicast
processes: 2
script:
  - {multicast: p1, value: add}
  - {multicast: p2, value: double}
expect:
  delivered: {p1: [add, double], p2: [double, add]}
  causal_order: holds
  total_order: violated
  messages: 2
