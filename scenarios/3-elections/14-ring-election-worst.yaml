title: "Worst case for one starter: 3N−1"
about: >
  The starter sits just after the winner. It takes N−1 messages to reach the winner, N for
  the winner's id to come back, and N to announce it.
algorithm: ring-election
processes: 5
script:
  - {elect: p1}
expect:
  coordinator: p5
  sent: {election: 9, elected: 5}
  messages: 14
