title: Two traitors beat a plan made for one
about: >
  Four generals can survive f = 1 traitor. Here the commander and p4 work together: both
  tell p2 u and p3 v. Each loyal lieutenant sees a clear majority, for a different value.
algorithm: byzantine
processes: 4
value: v
faults: 1
traitors:
  p1: {p2: u, p3: v}
  p4: {p2: u, p3: v}
expect:
  decisions: {p2: u, p3: v}
  agreement: violated
  assumptions: violated
