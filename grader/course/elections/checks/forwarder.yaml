title: Forwarding an id makes a process a participant
algorithm: ring-election
processes: 4
ids: [100, 9, 20, 3]
script:
  - {at: 0, elect: p1}
  - {at: 2, elect: p2}
expect: {coordinator: p1, messages: 8}
