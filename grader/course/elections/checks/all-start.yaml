title: Participants discard smaller ids
algorithm: ring-election
processes: 4
ids: [3, 8, 5, 6]
script:
  - {elect: all}
expect: {coordinator: p2, sent: {election: 8, elected: 4}}
