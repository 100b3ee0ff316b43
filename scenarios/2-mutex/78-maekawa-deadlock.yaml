title: Three voters deadlock
about: >
  All three ask at once, and each votes for itself first. Then p1 waits for p2's vote, p2
  for p3's and p3 for p1's. Nothing has crashed and nothing is lost, yet nobody will ever
  enter.
algorithm: maekawa
processes: 3
voting_sets:
  p1: [p1, p2]
  p2: [p2, p3]
  p3: [p3, p1]
script:
  - {request: all}
expect:
  waiting: [p1, p2, p3]
  deadlock: true
  ME1: holds
  ME2: violated
  assumptions: holds
  messages: 9
