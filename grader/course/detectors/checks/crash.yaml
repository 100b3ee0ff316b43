title: The count starts at the last heartbeat
algorithm: heartbeat
processes: 3
period: 4
timeout: 6
crashes:
  - {process: p2, at: 6}
until: 15
expect: {suspects: {p1: [p2], p3: [p2]}, detection_time: 5, accuracy: holds}
