title: A semaphore saves the lost update
about: >
  Three threads on one machine each add 1 to the counter of lost-update. p2 and p3 find
  the semaphore at 0 and sleep, so each reads only after the one before has written.
algorithm: semaphore
processes: 3
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 1, request: [p2, p3], hold: 2}
expect:
  entry_times: [0, 2, 4]
  at.1.state.semaphore.queue: [p2, p3]
  counter: 3
  ME1: holds
  messages: 0
