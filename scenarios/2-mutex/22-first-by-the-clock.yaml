title: Asking first by the clock is not happened-before
about: >
  This is central-server-overtaking without p1's message to p2. p1 still asks first and
  enters second, yet ME3 holds. No chain of messages leads from one request to the other,
  so they are concurrent and either order is right.
algorithm: central-server
processes: 2
network:
  links:
    - {from: p1, to: server, delay: 5}
script:
  - {at: 0, request: p1}
  - {at: 2, request: p2}
expect:
  entry_order: [p2, p1]
  ME3: holds
  messages: 6
