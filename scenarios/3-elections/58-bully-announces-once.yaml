title: "Variant: the winner only answers a late call"
about: >
  This is bully-everyone-skips, but p4 does not announce a second time. Each process holds
  exactly one election, for N²−2N messages. With eight processes that is 48 instead of 78.
algorithm: bully
processes: 5
skip_suspects: everyone
late_election: answer
script:
  - {elect: p1, suspects: [p5]}
crashes:
  - {process: p5, at: 0}
expect:
  coordinator: p4
  sent: {election: 6, answer: 6, coordinator: 3}
  messages: 15
