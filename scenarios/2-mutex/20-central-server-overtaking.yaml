title: The server can break happened-before order
about: >
  p1 asks, and then sends p2 a message of the application's own ("app"). p2 asks after
  reading it, so p1's request happened before p2's. But p1's link to the server is slow,
  and the server knows only the order of arrival. ME3 fails.
algorithm: central-server
processes: 2
network:
  links:
    - {from: p1, to: server, delay: 5}
script:
  - {at: 0, request: p1}
  - {at: 0, send: p1, to: p2}
  - {at: 2, request: p2}
expect:
  entry_order: [p2, p1]
  ME1: holds
  ME3: violated
  messages: 6
