title: Votes go by arrival, not by happened-before
about: >
  p1 asks, and then sends p3 a message. p3 asks after reading it. Their shared voter, p4,
  hears from p3 first and votes for it, so ME3 fails.
algorithm: maekawa
processes: 7
voting_sets:
  p1: [p1, p2, p4]
  p2: [p2, p3, p5]
  p3: [p3, p4, p6]
  p4: [p4, p5, p7]
  p5: [p1, p5, p6]
  p6: [p2, p6, p7]
  p7: [p1, p3, p7]
network:
  links:
    - {from: p1, to: p4, type: request, delay: 5}
script:
  - {at: 0, request: p1}
  - {at: 0, send: p1, to: p3}
  - {at: 2, request: p3}
expect:
  entry_order: [p3, p1]
  ME3: violated
  messages: 18
