title: Giving a vote back breaks the deadlock
about: >
  This begins as maekawa-deadlock does, but requests now have priorities. p3 has the
  latest stamp and is told that it has failed. It yields its own vote, which goes to p2,
  and the circle is broken. Nobody tells p2 that it has failed, so it keeps its own vote
  and enters before p1, whose stamp is earlier.
algorithm: maekawa-deadlock-free
processes: 3
voting_sets:
  p1: [p1, p2]
  p2: [p2, p3]
  p3: [p3, p1]
script:
  - {request: all}
expect:
  entry_order: [p2, p1, p3]
  entry_times: [3, 5, 7]
  sent: {request: 6, reply: 7, release: 6, failed: 1, inquire: 2, yield: 1}
  deadlock: false
  ME1: holds
  ME2: holds
