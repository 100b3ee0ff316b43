title: A process crashes, comes back and crashes again
algorithm: heartbeat
processes: 2
period: 2
timeout: 3
crashes:
  - {process: p2, at: 3, recover_at: 9}
  - {process: p2, at: 14}
until: 20
expect: {at.6.suspects.p1: [p2], at.10.suspects.p1: [], at.16.suspects.p1: [], at.17.suspects.p1: [p2]}
