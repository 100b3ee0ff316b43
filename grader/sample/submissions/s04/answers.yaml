student: "s04"   # leave this as it is
fingerprint: {q1: v6700293b, q4: v2d26ed50}   # and this
q1:
  messages: 17
  coordinator: p3
q2:
  decisions: {p2: u, p3: v, p4: w}
  agreement: violated
q6:
