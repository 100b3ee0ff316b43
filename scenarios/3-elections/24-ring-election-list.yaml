title: "Variant: a growing list of ids"
about: >
  In some courses each process adds its id to a list, and dead processes are skipped. When
  the list is back, the starter picks the largest and announces it. That is two laps of
  the four live processes.
algorithm: ring-election
processes: 5
method: list
script:
  - {elect: p2, suspects: [p5]}
crashes:
  - {process: p5, at: 0}
expect:
  coordinator: p4
  sent: {election: 4, elected: 4}
  E1: holds
  E2: holds
