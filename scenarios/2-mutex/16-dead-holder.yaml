title: A client crashes with the token
about: >
  The server is fine, but p1 crashes inside and never releases the token. The server
  cannot tell a dead client from a slow one, so p2 waits for ever.
algorithm: central-server
processes: 2
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 1, request: p2}
crashes:
  - {process: p1, at: 3}
expect:
  state.server.holder: p1
  waiting: [p2]
  ME2: violated
  messages: 3
