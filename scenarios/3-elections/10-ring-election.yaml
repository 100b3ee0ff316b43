title: The largest id goes all the way round
about: >
  The process with id 17 begins. Watch the message change to 24 and then to 28, which
  nobody can replace. It takes 3 hops to reach the winner, 8 for 28 to come back, and 8 to
  tell everyone.
algorithm: ring-election
processes: 8
ids: [3, 17, 24, 1, 28, 15, 9, 4]
script:
  - {elect: p2}
expect:
  coordinator: p5
  sent: {election: 11, elected: 8}
  E1: holds
  E2: holds
  messages: 19
