title: The server is a single point of failure
about: >
  The server crashes while p1 is inside and p2 is queued. The queue dies with it, p1's
  release goes nowhere, and p2 waits for ever. Safety (ME1) survives, but liveness (ME2)
  does not.
algorithm: central-server
processes: 2
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 1, request: p2}
crashes:
  - {process: server, at: 3}
expect:
  entry_order: [p1]
  waiting: [p2]
  ME1: holds
  ME2: violated
  deadlock: false
  messages: 4
