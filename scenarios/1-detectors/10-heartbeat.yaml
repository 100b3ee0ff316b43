title: A crash is noticed by its silence
about: >
  Every process says "I am here" every 3 ticks, and suspects one that is silent for 4. p3
  crashes at tick 4. Watch its last heartbeat arrive, and the others' timers run out 4
  ticks later.
algorithm: heartbeat
processes: 3
period: 3
timeout: 4
crashes:
  - {process: p3, at: 4}
until: 8
expect:
  suspects: {p1: [p3], p2: [p3]}
  detection_time: 4
  accuracy: holds
  completeness: holds
  messages: 16
