title: Without a lock, an update is lost
about: >
  Each process reads a shared counter, works for 2 ticks and writes back one more. p2
  reads before p1 has written, so two increments add only one. Mutual exclusion (ME1) is
  what prevents this.
algorithm: no-lock
processes: 2
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 1, request: p2, hold: 2}
expect:
  entry_times: [0, 1]
  counter: 1
  lost_updates: 1
  ME1: violated
  messages: 0
