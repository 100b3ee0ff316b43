title: "Best case: the second highest notices"
about: >
  p4 suspects the only process above it, so it has nobody to ask. It announces itself at
  once to the N−2 below.
algorithm: bully
processes: 5
coordinator: p5
script:
  - {elect: p4, suspects: [p5]}
crashes:
  - {process: p5, at: 0}
expect:
  coordinator: p4
  time: 1
  messages: 3
