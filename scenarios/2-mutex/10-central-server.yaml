title: A server lends out one token
about: >
  p3 has the token when p4 and then p2 ask for it. The server does not say no: it queues
  them in silence. It hands the token on when the token returns and the queue is not
  empty; the queue is never "full".
algorithm: central-server
processes: 4
script:
  - {at: 0, request: p3, hold: 4}
  - {at: 2, request: p4}
  - {at: 3, request: p2}
expect:
  at.4.state.server.queue: [p4, p2]
  entry_order: [p3, p4, p2]
  client_delay: [2, 6, 8]
  sync_delay: [2, 2]
  ME1: holds
  ME2: holds
  messages: 9
