title: "Variant: only the highest starter's run survives"
about: >
  In some courses a message names its starter, as in election(4, p1), and a process
  ignores runs begun by a lower id than one it has seen. p3 drops p1's run although it
  carries the winning id, 4. p3's own run finds that id again.
algorithm: ring-election
processes: 4
ids: [1, 4, 2, 3]
method: highest-starter
script:
  - {elect: [p1, p3]}
expect:
  coordinator: p2
  sent: {election: 9, elected: 4}
  E1: holds
  E2: holds
