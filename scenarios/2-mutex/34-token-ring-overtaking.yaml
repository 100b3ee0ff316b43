title: The ring serves by position, not by order
about: >
  p4 asks, and then sends p3 a message. p3 asks after reading it, so p4's request happened
  before p3's. The token reaches p3 first all the same, and ME3 fails.
algorithm: token-ring
processes: 4
script:
  - {at: 0, request: p4}
  - {at: 0, send: p4, to: p3}
  - {at: 2, request: p3}
expect:
  entry_order: [p3, p4]
  ME3: violated
  messages: 4
