title: "Misreading: no discard rule"
about: >
  Some notes leave out that a participant discards a smaller id. Then no election ever
  dies: each of the three turns into the winner's id, and p3 wins and announces three
  times. That takes 21 messages instead of 8.
algorithm: ring-election
processes: 3
discard: false
script:
  - {elect: all}
expect:
  coordinator: p3
  sent: {election: 12, elected: 9}
  messages: 21
