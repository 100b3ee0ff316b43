title: A crash outside the voting set does no harm
about: >
  p7 is down, but p1 needs only p1, p2 and p4, and enters as usual. Ricart–Agrawala would
  be blocked.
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
script:
  - {request: p1}
crashes:
  - {process: p7, at: 0}
expect:
  entry_order: [p1]
  ME2: holds
  messages: 9
