title: With only f rounds, a chain of crashes wins
about: >
  p1 has the smallest value, and tells only p2 before it crashes. p2 tells only p3 before
  it crashes too. The rounds are now used up, so p3 has no time to tell p4.
algorithm: flooding-consensus
processes: 4
proposals: [1, 2, 3, 4]
faults: 2
rounds: 2
crashes:
  - {process: p1, round: 1, reaches: [p2]}
  - {process: p2, round: 2, reaches: [p3]}
expect:
  decisions: {p3: 1, p4: 2}
  agreement: violated
  messages: 17
