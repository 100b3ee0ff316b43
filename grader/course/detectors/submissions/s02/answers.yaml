student: "s02"   # leave this as it is
fingerprint: {q1: v2cd8cb0d, q2: v1731e045, q3: vfd79d1d8, q4: v9a9fe5e0}   # and this
q1:
  messages: 28
  detection_time: 9
q2:
  false_suspicions: 2
  state.p1.timeouts: [6, 7]
  state.p2.timeouts: [7, 6]
q6: |
  The longest delay must be known. A long timeout makes detection slow.
