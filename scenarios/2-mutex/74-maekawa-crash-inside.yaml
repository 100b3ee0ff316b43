title: A crash inside the voting set blocks
about: >
  p4 is down, and it is one of p1's voters. p1 collects the other two votes and keeps them
  while it waits for ever, so anyone who needs one of those would be stuck too.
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
  - {process: p4, at: 0}
expect:
  state.p1.awaiting: [p4]
  waiting: [p1]
  ME2: violated
  deadlock: false
  messages: 5
