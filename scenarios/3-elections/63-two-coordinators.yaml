title: A false suspicion makes two coordinators
about: >
  Nobody crashes, but one round of p3's heartbeats is slow. p2 takes over while p3 is
  still in office, and from tick 4 to tick 7 there are two coordinators. The heartbeat
  puts that right, but cannot undo what either did meanwhile.
algorithm: bully-heartbeat
processes: 3
coordinator: p3
period: 3
suspect_after: 4
network:
  links:
    - {from: p3, during: [3, 3], delay: 4}
until: 8
expect:
  at.6.elected: {p1: p2, p2: p2, p3: p3}
  most_coordinators: 2
  false_suspicions: 2
  coordinator: p3
  E1: violated
