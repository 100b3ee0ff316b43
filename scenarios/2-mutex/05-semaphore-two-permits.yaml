title: A semaphore that starts at 2 is no lock
about: >
  A semaphore lets as many threads through as its first value says. That suits a pool of
  two printers, but here two threads read the same counter and an update is lost again.
algorithm: semaphore
processes: 3
permits: 2
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 1, request: [p2, p3], hold: 2}
expect:
  entry_times: [0, 1, 2]
  ME1: violated
  counter: 2
  lost_updates: 1
