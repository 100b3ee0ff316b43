title: A token goes round the ring
about: >
  p2 and p4 want to enter. They send no request, and wait for the token to come by. Watch
  p1 and p3 pass it straight on. It would go on circling for ever; the run stops when
  nobody is left to serve.
algorithm: token-ring
processes: 4
script:
  - {request: [p2, p4]}
expect:
  entry_order: [p2, p4]
  client_delay: [1, 4]
  sync_delay: [2]
  ME1: holds
  ME2: holds
  messages: 4
