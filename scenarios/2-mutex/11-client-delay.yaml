title: What one entry costs when nobody else asks
about: >
  The last process asks, alone. Its wait of one round trip is the client delay, and the
  three messages are the bandwidth that an entry uses. `coordlab sweep` can run this
  workload with the other algorithms.
algorithm: central-server
processes: 4
script:
  - {request: p4}
expect:
  client_delay: [2]
  messages: 3
