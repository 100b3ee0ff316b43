title: A longer timeout is accurate but slow
about: >
  This is the slow heartbeat of false-suspicion, but the timeout is now the period plus
  the longest delay, 3 + 4. The false suspicion is gone. The price is that p2's real crash
  at tick 8 goes unnoticed until tick 14.
algorithm: heartbeat
processes: 2
period: 3
timeout: 7
network:
  links:
    - {from: p2, to: p1, during: [3, 3], delay: 4}
crashes:
  - {process: p2, at: 8}
until: 14
expect:
  false_suspicions: 0
  detection_time: 6
  accuracy: holds
  completeness: holds
  assumptions: holds
