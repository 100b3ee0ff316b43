title: Missing heartbeats start an election
about: >
  No script says who has crashed. The coordinator p3 falls silent, both others suspect it
  when their timeout runs out, and p2 takes over and sends the heartbeats.
algorithm: bully-heartbeat
processes: 3
coordinator: p3
period: 3
crashes:
  - {process: p3, at: 4}
until: 12
expect:
  at.7.coordinator: p3
  coordinator: p2
  most_coordinators: 1
  false_suspicions: 0
  E1: holds
  sent: {election: 1, answer: 1, coordinator: 2, heartbeat: 3}
