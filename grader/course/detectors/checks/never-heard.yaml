title: A process that is down from the start is suspected too
algorithm: heartbeat
processes: [north, east, south, west]
period: 2
timeout: 5
crashes:
  - {process: east}
until: 9
expect: {detection_time: 5, accuracy: holds, completeness: holds}
