title: Seven generals survive two traitors
about: >
  These are the lies of six-generals, but N = 3f + 1. Each inner vote on a loyal
  lieutenant now goes three against two, and the outer one four against two. It takes
  three rounds and 156 messages; try --as p2.
algorithm: byzantine
processes: 7
value: v
traitors:
  p6: {all: u}
  p7: {all: u}
expect:
  decisions: {p2: v, p3: v, p4: v, p5: v}
  agreement: holds
  integrity: holds
  messages: 156
