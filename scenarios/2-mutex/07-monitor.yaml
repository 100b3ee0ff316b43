title: "A monitor: one lock and a condition"
about: >
  p2 finds the counter busy and sleeps on the condition. p1 wakes it, but calls again and
  gets the lock first. So p2 must test busy once more when it runs, and goes back to
  sleep.
algorithm: monitor
processes: 2
script:
  - {at: 0, request: p1, hold: 2}
  - {at: 1, request: p2, hold: 2}
  - {at: 1, request: p1, hold: 2}
expect:
  entry_order: [p1, p1, p2]
  entry_times: [0, 2, 4]
  at.1.state.monitor.condition: [p2]
  counter: 3
  ME1: holds
  messages: 0
