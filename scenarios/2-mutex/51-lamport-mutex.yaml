title: "Lamport's algorithm: everyone keeps the queue"
about: >
  p1 and p2 ask at once, and every process sorts the two requests alike. Replies are never
  held back, so p2 has them all and still waits, until p1's release puts it first. That
  costs 3(N−1) per entry, against Ricart–Agrawala's 2(N−1).
algorithm: lamport-mutex
processes: 3
script:
  - {request: [p1, p2]}
expect:
  at.1.state.p3.queue: [p1, p2]
  entry_order: [p1, p2]
  entry_times: [2, 4]
  ME1: holds
  ME3: holds
  messages: 12
