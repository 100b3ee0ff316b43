title: An adaptive timeout is fooled only once
about: >
  Two of p2's heartbeats are slow. The first is suspected, as in false-suspicion, and p1
  then allows p2 7 ticks instead of 4. So the second is in time. A fixed timeout would be
  wrong twice. (timeouts has one entry per process; p1 never uses its own.)
algorithm: adaptive-heartbeat
processes: 2
period: 3
timeout: 4
network:
  links:
    - {from: p2, to: p1, during: [3, 3], delay: 4}
    - {from: p2, to: p1, during: [12, 12], delay: 4}
until: 16
expect:
  false_suspicions: 1
  state.p1.timeouts: [4, 7]
  suspects: {p1: [], p2: []}
  messages: 12
