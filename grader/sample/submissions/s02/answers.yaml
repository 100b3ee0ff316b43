student: "s02"   # leave this as it is
fingerprint: {q1: v2f594dd8, q4: v9f65f2a0}   # and this
q1:
  messages: 17
  coordinator: 96
q2:
  decisions: {p2: bottom, p3: bottom, p4: w}
  agreement: yes
q6: It cannot know who is lying.
