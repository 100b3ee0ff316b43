title: A late heartbeat takes the suspicion back
algorithm: heartbeat
processes: 2
period: 3
timeout: 4
network:
  links:
    - {from: p1, to: p2, during: 6, delay: 4}
until: 14
expect: {at.8.suspects.p2: [p1], at.10.suspects.p2: [], false_suspicions: 1}
