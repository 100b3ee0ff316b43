title: "Worst case: the lowest begins"
about: >
  p1 calls everyone above it, and each of them does the same. Every live process answers
  every lower one, so the cost grows with the square of N: N²−N−1.
algorithm: bully
processes: 5
script:
  - {elect: p1}
crashes:
  - {process: p5, at: 0}
expect:
  coordinator: p4
  sent: {election: 10, answer: 6, coordinator: 3}
  messages: 19
