student: "s01"   # leave this as it is
fingerprint: {q1: v06446663, q4: vc6e0d3db}   # and this
q1:
  messages: 12
  coordinator: p1
q2:
  decisions: {p2: ⊥, p3: ⊥, p4: ⊥}
  agreement: holds
q6: |
  p2 hears the same two messages when the commander is the traitor, and must then decide otherwise.
