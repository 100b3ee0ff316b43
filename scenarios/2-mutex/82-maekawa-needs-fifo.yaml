title: Without FIFO links the deadlock returns
about: >
  p1 and p4 each get one of the two votes that they share. p3 asks p4 for its vote back,
  but the inquire overtakes the vote itself. p4 ignores an inquire for a vote that it does
  not have, and p3 never asks twice, so the vote is never yielded.
algorithm: maekawa-deadlock-free
processes: 4
voting_sets: grid
network:
  fifo: false
  links:
    - {from: p1, to: p3, type: request, delay: 2}
    - {from: p3, to: p4, type: reply, delay: 4}
script:
  - {request: [p1, p4]}
expect:
  waiting: [p1, p4]
  deadlock: true
  ME2: violated
  assumptions: violated
  sent: {request: 6, reply: 4, failed: 1, inquire: 1}
  messages: 12
