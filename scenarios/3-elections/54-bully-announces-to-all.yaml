title: "Variant: the winner tells everyone"
about: >
  In some courses the winner sends coordinator to all others, the dead included. The best
  case then costs N−1 messages instead of N−2.
algorithm: bully
processes: 5
announce_to: all
script:
  - {elect: p4, suspects: [p5]}
crashes:
  - {process: p5, at: 0}
expect:
  coordinator: p4
  messages: 4
