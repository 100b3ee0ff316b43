title: A slow heartbeat raises a false suspicion
about: >
  Nobody crashes, but one heartbeat from p2 takes 4 ticks instead of 1. The timeout does
  not allow for that, so p1 suspects a live process until the heartbeat turns up.
algorithm: heartbeat
processes: 2
period: 3
timeout: 4
network:
  links:
    - {from: p2, to: p1, during: [3, 3], delay: 4}
until: 8
expect:
  at.5.suspects.p1: [p2]
  suspects: {p1: [], p2: []}
  false_suspicions: 1
  accuracy: violated
  assumptions: violated
