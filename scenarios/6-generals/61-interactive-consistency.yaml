title: Agreeing on everyone's value
about: >
  Each process commands one run of oral messages. The traitor p3 says x to p1, y to p2 and
  z to p4, whatever it was told. The loyal three still decide the same vector, with their
  true values in it and ⊥ for p3.
algorithm: interactive-consistency
processes: 4
proposals: [a, b, c, d]
traitors:
  p3: {p1: x, p2: y, p4: z}
expect:
  decisions: {p1: [a, b, ⊥, d], p2: [a, b, ⊥, d], p4: [a, b, ⊥, d]}
  agreement: holds
  integrity: holds
  messages: 36
