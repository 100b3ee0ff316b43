title: Lamport clocks keep happened-before order
about: >
  p1's request crawls towards p3, while word of it gets there sooner through p2. p3 then
  asks too. Each message carried a clock, so p3's stamp is the later one and it gives way.
  Compare central-server-overtaking, where ME3 fails.
algorithm: ricart-agrawala
processes: 3
ids: descending
network:
  links:
    - {from: p1, to: p3, type: request, delay: 5}
script:
  - {at: 0, request: p1}
  - {at: 2, send: p2, to: p3}
  - {at: 4, request: p3}
expect:
  timestamps: {p1: 1, p3: 5}
  entry_order: [p1, p3]
  ME3: holds
  messages: 8
