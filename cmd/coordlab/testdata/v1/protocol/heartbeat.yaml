algorithm: heartbeat
processes: 2
period: 2
timeout: 3
crashes: [{process: p2, at: 1, recover_at: 6}]
until: 8
expect: {messages: 8, at.5.suspects.p1: [p2], suspects.p1: []}
