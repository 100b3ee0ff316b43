title: Three votes out of seven are enough
about: >
  Each process asks only its own set of K = 3. The sets of p1 and p3 share one voter, p4,
  and its single vote keeps them apart. The handover takes 2 ticks: a release to p4, and
  then p4's vote.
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
  - {at: 0, request: p1, hold: 3}
  - {at: 2, request: p3}
expect:
  at.3.state.p4.queue: [p3]
  entry_order: [p1, p3]
  client_delay: [2, 5]
  sync_delay: [2]
  ME1: holds
  ME2: holds
  messages: 18
