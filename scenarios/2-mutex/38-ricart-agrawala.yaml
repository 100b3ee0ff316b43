title: The earlier timestamp enters first
about: >
  p1 and p2 ask at once, stamped 41 and 34. Each message shows its sender's Lamport clock,
  and (34, 2) is (timestamp, id). The idle p3 replies to both. p1 sees that 34 is earlier
  than its own stamp and replies; p2 holds its reply back until it leaves. An entry takes
  2 ticks at best, and a handover only 1.
algorithm: ricart-agrawala
processes: 3
clocks: {p1: 40, p2: 33}
script:
  - {request: [p1, p2]}
expect:
  timestamps: {p1: 41, p2: 34}
  at.1.state.p2.deferred: [p1]
  entry_order: [p2, p1]
  client_delay: [2, 4]
  sync_delay: [1]
  ME1: holds
  ME2: holds
  ME3: holds
  messages: 8
