title: Flooding needs a synchronous system
about: >
  Nobody crashes, but p1's messages take longer than both rounds together. The others
  decide without its value. Rounds help only if there is a known bound on delay.
algorithm: flooding-consensus
processes: 3
proposals: [1, 2, 3]
round_length: 1
network:
  links:
    - {from: p1, delay: 3}
expect:
  decisions: {p1: 1, p2: 2, p3: 2}
  agreement: violated
  assumptions: violated
