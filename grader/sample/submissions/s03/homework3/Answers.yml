student: "s03"   # leave this as it is
fingerprint: {q1: v72a70f5d, q4: v2d26ed50}   # and this
q1:
  messages: 15
  coordinator: P4
q2:
  decisions: {p2: bottom, p3: bottom, p4: bottom
  agreement: holds
q6: Three generals are too few.
