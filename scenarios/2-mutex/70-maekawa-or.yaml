title: 'Misreading: "not HELD or not voted"'
about: >
  A voter may vote if it is not HELD and has not voted. Some notes print "or". Under that
  rule p4, the one voter that p1 and p3 share, votes for both, and both enter.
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
vote_rule: or
script:
  - {request: [p1, p3]}
expect:
  entry_times: [2, 2]
  ME1: violated
  messages: 18
