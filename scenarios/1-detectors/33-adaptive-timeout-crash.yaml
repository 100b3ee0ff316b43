title: A longer timeout is slower to see a crash
about: >
  One slow heartbeat teaches p1 to allow 7 ticks. Then p2 really crashes, and p1 takes 7
  ticks to notice, where its first timeout would have taken 4.
algorithm: adaptive-heartbeat
processes: 2
period: 3
timeout: 4
network:
  links:
    - {from: p2, to: p1, during: [3, 3], delay: 4}
crashes:
  - {process: p2, at: 10}
until: 17
expect:
  false_suspicions: 1
  detection_time: 7
  completeness: holds
