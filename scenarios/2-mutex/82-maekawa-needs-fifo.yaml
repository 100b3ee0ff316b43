title: Without FIFO links the deadlock returns
about: >
  This is maekawa-deadlock-free, but p3's inquire overtakes the vote that it asks back. p3
  ignores an inquire for a vote that it does not have. The voter never asks twice, so the
  vote is never yielded.
algorithm: maekawa-deadlock-free
processes: 3
voting_sets:
  p1: [p1, p2]
  p2: [p2, p3]
  p3: [p3, p1]
network:
  fifo: false
  links:
    - {from: p3, to: p3, type: reply, delay: 3}
script:
  - {request: all}
expect:
  deadlock: true
  ME2: violated
  assumptions: violated
  messages: 12
