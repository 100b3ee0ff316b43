title: Sets that do not meet let two in
about: >
  The sets of p1 and p3 have no voter in common. Each collects all of its votes without
  the other's voters ever hearing of it, and both enter.
algorithm: maekawa
processes: 4
voting_sets:
  p1: [p1, p2]
  p2: [p1, p2]
  p3: [p3, p4]
  p4: [p3, p4]
script:
  - {request: [p1, p3]}
expect:
  entry_times: [2, 2]
  sets.intersect: violated
  ME1: violated
  messages: 12
